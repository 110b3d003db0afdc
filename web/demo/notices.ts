// The messages on the stage. Each has a topic, and whoever raised it clears it when it stops being true.
import { byId, make } from './dom.ts';

/** An error is the logo's, and a failure an export's. */
export type Topic =
  'error' | 'failure' | 'hint' | 'page' | 'backdrop' | 'missing' | 'motion' | 'home';

const shown = new Map<Topic, { text: string; element: HTMLElement }>();

/** No text clears it. One that has been dismissed stays away for as long as it says the same. */
export function notify(topic: Topic, text = '', action?: [label: string, act: () => void]): void {
  if (shown.get(topic)?.text === text) return;
  shown.get(topic)?.element.remove();
  const element = make('p', { className: 'notice' }, make('span', {}, text));
  if (action) element.append(make('button', { type: 'button', onclick: action[1] }, action[0]));
  element.append(
    make('button', {
      type: 'button',
      className: 'dismiss',
      ariaLabel: 'Dismiss',
      onclick: () => element.remove(),
    }),
  );
  shown.set(topic, { text, element });
  if (text) byId(topic === 'error' || topic === 'failure' ? 'error' : 'status').append(element);
}
