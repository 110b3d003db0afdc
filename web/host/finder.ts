// Follows what a `for` selector finds, as the page adds, replaces and removes things.
import { watchMutations } from '../common/dom.ts';
import { warn } from '../common/errors.ts';

/** Gives the first match now, and calls `changed` once that is no longer so. */
export function findTarget(
  host: Element,
  selector: string,
  signal: AbortSignal,
  changed: () => void,
): Element | undefined {
  const root = host.getRootNode() as Document;
  // What holds the element would hide the element's canvas along with itself.
  const find = () => [...root.querySelectorAll(selector)].find((each) => !each.contains(host));
  try {
    const found = find();
    watchMutations(
      [root],
      { subtree: true, childList: true, attributeFilter: ['id', 'class'] },
      signal,
      () => find() !== found && changed(),
    );
    return found;
  } catch {
    warn(`for="${selector.slice(0, 60)}" is ignored. It takes a CSS selector.`);
    return undefined;
  }
}

/** Whatever a `scroll-target` finds at this moment. */
export function findSection(host: Element, selector: string): Element | null {
  try {
    return (
      (host.getRootNode() as Document).querySelector(selector) ??
      host.ownerDocument.querySelector(selector)
    );
  } catch {
    return null;
  }
}
