// Content that is marked with `data-dissolve`, which needs no element of ours.

import { describeError, warnOnce } from '../common/errors.ts';
import { ENTRIES, MARK, markOf } from '../common/parameters.ts';
import { watchMatches } from '../host/finder.ts';
import { ExplicitValues } from './explicit.ts';
import type { Owner } from './owner.ts';
import { ContentPlaceholder } from './placeholder.ts';
import { Readiness } from './readiness.ts';
import { Targets } from './targets.ts';

const NAMES = new Map(ENTRIES.map(([name]) => [markOf(name), name]));

/** A page may mark hundreds of things alike. */
const tell = warnOnce();

class Marked {
  readonly #element: Element;
  readonly #values = new ExplicitValues(tell, (...change) =>
    this.#placeholder.settingChanged(...change),
  );
  readonly #placeholder: ContentPlaceholder;

  constructor(element: Element) {
    this.#element = element;
    const owner: Owner = {
      element: element as HTMLElement,
      explicit: this.#values.explicit,
      readiness: new Readiness(),
      // Events would reach the page's own listeners for a picture's `load` and `error`.
      dispatch: () => {},
      finished: () => {},
      report: (error) => tell(describeError(error)),
    };
    this.#placeholder = new ContentPlaceholder(owner, element);
    for (const attribute of element.getAttributeNames()) this.attributeChanged(attribute);
  }

  connect(signal: AbortSignal): void {
    this.#values.watch(signal);
    this.#placeholder.connect(signal);
  }

  attributeChanged(attribute: string): void {
    const name = NAMES.get(attribute);
    if (name) this.#values.set(name, this.#element.getAttribute(attribute), attribute);
  }
}

export function watchMarked(): void {
  const targets = new Targets((element) => new Marked(element));
  const follow = (matches: Element[], records: MutationRecord[]) => {
    targets.follow(matches, records);
    for (const { target, attributeName } of records)
      if (attributeName) targets.get(target as Element)?.attributeChanged(attributeName);
  };
  watchMatches(document, `[${MARK}]`, new AbortController().signal, follow, [...NAMES.keys()]);
}
