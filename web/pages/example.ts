// The example portfolio's only script: cards that can be dismissed, and brought back.
import { dissolve, form } from '../index.ts';

const find = (selector: string) => document.querySelector(selector) as HTMLElement;
const [heading, list, restore] = [find('#news h2'), find('#news ul'), find('#restore')];
const cards = [...list.children];

for (const card of cards)
  card.querySelector('button')?.addEventListener('click', async (event) => {
    heading.focus({ preventScroll: true });
    await dissolve(card, { preset: 'snap', origin: event, remove: true });
    restore.hidden = cards.every(({ isConnected }) => isConnected);
  });

restore.addEventListener('click', () => {
  const missing = cards.filter(({ isConnected }) => !isConnected);
  heading.focus({ preventScroll: true });
  restore.hidden = true;
  list.append(...missing);
  form(missing, { preset: 'snap', stagger: 150 });
});
