// Matches that come into view together form one after another, in the page's order. A later one waits for none.
import { isOnScreen } from '../common/dom.ts';
import type { Owner } from './owner.ts';

/** When each match starts. */
const turns = new WeakMap<Owner, { of: WeakMap<Element, number>; last: number }>();

/** Milliseconds. The browser reports them in any order, so those before it that are in view get theirs first. */
export function waitFor(target: Element, owner: Owner): number {
  const { stagger } = owner.explicit;
  if (!stagger) return 0;
  const [now, given] = [
    performance.now(),
    turns.get(owner) ?? { of: new WeakMap(), last: -stagger },
  ];
  turns.set(owner, given);
  const matches = owner.matches?.() ?? [];
  for (const each of matches.slice(0, matches.indexOf(target) + 1)) {
    if (given.of.has(each) || (each !== target && !isOnScreen(each))) continue;
    given.last = Math.max(given.last + stagger, now);
    given.of.set(each, given.last);
  }
  return Math.max((given.of.get(target) ?? now) - now, 0);
}
