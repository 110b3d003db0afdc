// Follows what a selector finds, as the page adds, changes and removes things.
import { boundsOf, isElement, isOurs, watchMutations } from '../common/dom.ts';

export function isSelector(selector: string): boolean {
  try {
    return !document.createDocumentFragment().querySelector(selector);
  } catch {
    return false;
  }
}

/** `records` are the mutations that led to these matches. */
type Found = (matches: Element[], records: MutationRecord[]) => void;

const movesElements = ({ type, addedNodes, removedNodes }: MutationRecord): boolean =>
  type === 'attributes' || [...addedNodes, ...removedNodes].some(isElement);

/** Gives every match now, and again whenever they may be others. `attributeFilter` names the attributes
 * that the selector depends on, where those are known. */
export function watchMatches(
  root: Document | ShadowRoot,
  selector: string,
  signal: AbortSignal,
  found: Found,
  attributeFilter?: string[],
): void {
  const find = (records: MutationRecord[]) =>
    found(
      [...root.querySelectorAll(selector)].filter((each) => !isOurs(each)),
      records,
    );
  const options = { subtree: true, childList: true, attributes: true, attributeFilter };
  watchMutations(
    [root],
    options,
    signal,
    (records) => records.some(movesElements) && find(records),
  );
  find([]);
}

const isDisplayed = (element: Element): boolean =>
  getComputedStyle(element).visibility === 'visible' && boundsOf(element).width > 0;

/** The same for one match: the first that is displayed, as of a light logo and a dark one. */
export function watchBestMatch(
  root: Document | ShadowRoot,
  selector: string,
  signal: AbortSignal,
  found: Found,
): void {
  let rivals: Element[] = [];
  const choose = (records: MutationRecord[]) => {
    const best = rivals.length > 1 && rivals.find(isDisplayed);
    found(best ? [best] : rivals.slice(0, 1), records);
  };
  // A media query swaps them with no mutation, but one of them then comes into view.
  const sight = new IntersectionObserver(() => choose([]));
  signal.addEventListener('abort', () => sight.disconnect());
  watchMatches(root, selector, signal, (matches, records) => {
    if (matches.length !== rivals.length || matches.some((each, index) => each !== rivals[index])) {
      sight.disconnect();
      for (const each of matches.length > 1 ? matches : []) sight.observe(each);
    }
    rivals = matches;
    choose(records);
  });
}

/** Whatever a `scroll-target` finds at this moment. */
export const findSection = (host: Element, selector: string): Element | null =>
  isSelector(selector)
    ? ((host.getRootNode() as Document).querySelector(selector) ??
      host.ownerDocument.querySelector(selector))
    : null;
