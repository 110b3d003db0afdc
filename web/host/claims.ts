// While a transition has an element, any other effect on it, in it or around it leaves the content alone.
import { ancestorsOf } from '../common/dom.ts';

const claimed = new Set<{ element: Element }>();
const news = new EventTarget();

const overlap = (one: Element, other: Element): boolean =>
  ancestorsOf(one).includes(other) || ancestorsOf(other).includes(one);

/** Until the signal. */
export function claim(element: Element, signal: AbortSignal): void {
  const own = { element };
  const tell = () => news.dispatchEvent(new CustomEvent('change', { detail: element }));
  claimed.add(own);
  tell();
  signal.addEventListener('abort', () => claimed.delete(own) && tell());
}

export const isClaimed = (target: Element): boolean =>
  [...claimed].some(({ element }) => overlap(element, target));

export const watchClaims = (target: Element, signal: AbortSignal, changed: () => void): void =>
  news.addEventListener(
    'change',
    (event) => overlap((event as CustomEvent).detail, target) && changed(),
    { signal },
  );
