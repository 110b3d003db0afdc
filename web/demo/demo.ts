// The demo page. It uses the element as any page could, through its public contract.
import type { LogoDissolve } from '../index.ts';
import { type Attributes, readQuery, writeQuery } from '../pages/query.ts';
import { byId, toHex } from './dom.ts';
import { setUpOwnLogo } from './own-logo.ts';
import { setUpPanel } from './panel.ts';
import { attributesOf } from './snippets.ts';
import { type Page, setUpTakeHome } from './take-home.ts';

const OPENING_LOOK: Attributes = [
  ['preset', 'fire'],
  ['autoplay', ''],
];
const BLACK = '#000000';
/** Safari refuses more than three changes of address a second. */
const ADDRESS_PAUSE = 350;

await customElements.whenDefined('logo-dissolve');
const logo = byId<LogoDissolve>('logo');
const query = readQuery(location.search);
for (const [name, value] of query.attributes.length > 0 ? query.attributes : OPENING_LOOK)
  logo.setAttribute(name, value);

const page: Page = {
  background: BLACK,
  ink: '',
  link() {
    const attributes = attributesOf(logo).filter(([, value]) => !value.startsWith('blob:'));
    // A bare address means the opening look, so the element's defaults have to be spelt out.
    if (attributes.length === 0) attributes.push(['preset', logo.preset]);
    const background = page.background === BLACK ? undefined : page.background;
    return new URL(writeQuery({ attributes, background }), location.href).href;
  },
};

let pause: ReturnType<typeof setTimeout> | undefined;
function updateAddress(): void {
  if (pause || page.link() === location.href) return;
  history.replaceState(null, '', page.link());
  pause = setTimeout(() => {
    pause = undefined;
    updateAddress();
  }, ADDRESS_PAUSE);
}

const picker = byId<HTMLInputElement>('background');
function paintPage(colour: string): void {
  page.background = picker.value = toHex(colour);
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) =>
    Number.parseInt(page.background.slice(at, at + 2), 16),
  );
  page.ink = 0.3 * red + 0.6 * green + 0.1 * blue > 120 ? '#111111' : '#f2f2f2';
  Object.assign(byId('stage').style, { backgroundColor: page.background, color: page.ink });
}
function choosePage(colour: string): void {
  paintPage(colour);
  updateAddress();
}

paintPage(query.background ?? BLACK);
picker.oninput = () => choosePage(picker.value);
for (const swatch of document.querySelectorAll<HTMLElement>('[data-background]'))
  swatch.onclick = () => choosePage(swatch.dataset.background ?? BLACK);

setUpPanel(logo);
setUpTakeHome(logo, page);
setUpOwnLogo(logo, () => {
  const hides = page.background === BLACK;
  if (hides) choosePage('#ffffff');
  return hides;
});
new MutationObserver(updateAddress).observe(logo, { attributes: true });
