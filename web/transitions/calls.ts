// dissolve(), form() and morph(). Their end states are here, in the module itself, so that nothing which may
// fail or be slow stands before them. The animation on the way is a part that is fetched.
import { defer, pause } from '../common/deferred.ts';
import { hold, isElement, isOnScreen, reducedMotion } from '../common/dom.ts';
import { checked, refuse } from '../common/options.ts';
import type { Settings } from '../common/parameters.ts';
import type { ClientPoint } from '../common/types.ts';
import { type Call, type Kind, LONGEST_WAIT } from './call.ts';
import { hide, show } from './hiding.ts';

export type Elements = Element | Iterable<Element>;

/** Any attributes, by their property names. Times are in milliseconds. */
export interface AnimationOptions extends Partial<Settings> {
  /** Where in the window it starts: an event, or a point. */
  origin?: ClientPoint | { x: number; y: number };
  /** Takes it to its end at once. */
  signal?: AbortSignal;
}

export interface DissolveOptions extends AnimationOptions {
  /** Removes the element afterwards, and closes the gap. */
  remove?: boolean;
}

const isEasing = (text = 'ease'): boolean =>
  /^(linear$|ease|cubic)/.test(text) && CSS.supports('transition-timing-function', text);

/** The last call on each element. */
const calls = new WeakMap<Element, { stop: AbortController; ended: Promise<unknown> }>();

/** Gives a function that each of them calls. Once all have, `then` runs, and all get its outcome. */
function meeting(
  elements: Element[],
  then?: () => unknown,
): (element: Element) => Promise<unknown> {
  const [missing, outcome] = [new Set(elements), defer()];
  return (element) => {
    if (missing.delete(element) && missing.size === 0)
      outcome.resolve(new Promise((resolve) => resolve(then?.())));
    return outcome.promise;
  };
}

/** What holds for as long as the call lasts. To hide what is to form would take its focus, so it is only clear. */
function styleFor({ kind, element }: Call): Keyframe {
  if (kind !== 'form') return kind === 'dissolve' ? { pointerEvents: 'none' } : {};
  return getComputedStyle(element).display === 'contents'
    ? { visibility: 'hidden' }
    : { opacity: 0 };
}

/** Resolves with whether nothing stopped it, once a morph's update has started. That may make further calls. */
async function run(
  call: Call,
  stop: AbortController,
  earlier?: Promise<unknown>,
): Promise<boolean> {
  const { kind, element, signal } = call;
  await earlier;
  if (kind === 'form') await show(element);
  const held = hold(element, styleFor(call));
  if (!signal.aborted && isOnScreen(element) && !document.hidden && !reducedMotion().matches) {
    const overdue = pause(LONGEST_WAIT);
    const fetched = Promise.all([import('./animate.ts'), import('../player/player.ts')]);
    const animating = Promise.race([fetched, overdue]).then((parts) =>
      parts?.[0].animate(call, overdue, held),
    );
    await Promise.race([
      animating.catch(() => {}),
      new Promise((resolve) => signal.addEventListener('abort', resolve)),
    ]);
  }
  const wasStopped = signal.aborted;
  stop.abort();
  held.cancel();
  if (call.remove) element.remove();
  else if (kind === 'dissolve') hide(element);
  call.ready(element);
  call.updated(element);
  return !wasStopped;
}

function listOf(kind: Kind, targets: Elements): Element[] {
  const isList =
    typeof targets === 'object' &&
    !isElement(targets as Node) &&
    Symbol.iterator in (targets ?? {});
  const all = [...new Set(isList ? (targets as Element[]) : [targets as Element])];
  return all.every(isElement) ? all : refuse(kind, targets, 'an element or a list of them');
}

/** A key's event has no place, and the click that a key makes is at (0, 0). */
function placeOf(origin: object): ClientPoint | undefined {
  const { type, x, y, clientX = x, clientY = y } = origin as Partial<MouseEvent>;
  if (type && !clientX && !clientY) return undefined;
  const isPoint = [clientX, clientY].every(Number.isFinite);
  return isPoint
    ? ({ clientX, clientY } as ClientPoint)
    : refuse('origin', origin, 'a point or an event');
}

/** `styled` is the element whose attributes give the look, if that is not each target itself. */
export async function transition(
  kind: Kind,
  targets: Elements,
  options: DissolveOptions,
  update?: () => unknown,
  styled?: Element,
): Promise<boolean> {
  const elements = listOf(kind, targets);
  if (kind === 'morph' && typeof update !== 'function')
    refuse(kind, update, 'a function that changes it');
  const explicit = checked(options, ['origin', 'signal', kind === 'dissolve' && 'remove']);
  const { signal, remove = false } = options;
  const origin = options.origin == null ? undefined : placeOf(options.origin);
  if (signal != null && !signal.throwIfAborted) refuse('signal', signal, 'an AbortSignal');
  if (typeof remove !== 'boolean') refuse('remove', remove, 'true or false');
  if (!isEasing(explicit.easing))
    refuse('easing', explicit.easing, 'a CSS keyword or cubic-bezier()');

  if (elements.length === 0) await update?.();
  const shared = {
    kind,
    explicit,
    remove,
    styled,
    origin,
    ready: meeting(elements),
    updated: meeting(elements, update),
  };
  const all = elements.map((element, index) => {
    const [earlier, stop] = [calls.get(element), new AbortController()];
    earlier?.stop.abort();
    if (signal?.aborted) stop.abort();
    signal?.addEventListener('abort', () => stop.abort(), { signal: stop.signal });
    const ended = run({ ...shared, element, index, signal: stop.signal }, stop, earlier?.ended);
    calls.set(element, { stop, ended: ended.catch(() => {}) });
    return ended;
  });
  const ends = await Promise.all(all);
  if (elements[0]) await shared.updated(elements[0]);
  return !ends.includes(false);
}

// Each resolves when its last particle has gone: with true, or with false if it was aborted or a later call took over.

/** Takes elements away, and leaves them hidden in their places. */
export const dissolve = (elements: Elements, options: DissolveOptions = {}): Promise<boolean> =>
  transition('dissolve', elements, options);

/** Shows elements, which may be hidden, as they form in reading order. */
export const form = (elements: Elements, options: AnimationOptions = {}): Promise<boolean> =>
  transition('form', elements, options);

/** Turns elements into whatever `update` makes of them. It may be async, and always runs. */
export const morph = (
  elements: Elements,
  update: () => unknown,
  options: AnimationOptions = {},
): Promise<boolean> => transition('morph', elements, options, update);
