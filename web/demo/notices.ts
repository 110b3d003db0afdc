// The page's messages. Each has a topic, and whoever raised it clears it when it stops being true.
import { make } from '../common/dom.ts';
import { byId } from './dom.ts';

/** An error is the logo's, and a failure an export's. */
const ALERTS = ['error', 'gone', 'failure'] as const;

export type Topic =
  (typeof ALERTS)[number] | 'page' | 'backdrop' | 'missing' | 'motion' | 'storage' | 'export';

export type Action = [label: string, act: () => void];

const shown = new Map<Topic, { text: string; element: HTMLElement }>();

/** No text clears it. One that has been dismissed stays away for as long as it says the same. */
export function notify(topic: Topic, text = '', ...actions: Action[]): void {
  if (shown.get(topic)?.text === text) return;
  shown.get(topic)?.element.remove();
  const buttons = actions.map(([label, onclick]) => make('button', { onclick }, label));
  const element = make(
    'p',
    { className: 'notice' },
    make('span', {}, make('span', {}, text), ...buttons),
    make('button', {
      className: 'dismiss',
      ariaLabel: 'Dismiss',
      onclick: () => element.remove(),
    }),
  );
  shown.set(topic, { text, element });
  if (text) byId(ALERTS.some((each) => each === topic) ? 'error' : 'status').prepend(element);
}
