// The values that attributes give, however those are spelt, over those of a page's own preset.
import { afterLoad } from '../common/deferred.ts';
import { DEFINED, isDefinable, parseSetting } from '../common/definitions.ts';
import type { Name } from '../common/parameters.ts';
import { complaint, type Explicit } from '../common/settings.ts';
import { PARAMETERS } from '../common/table.ts';

/** `before` is undefined if it had no explicit value. */
type Changed = (name: Name, before: unknown) => void;

export class ExplicitValues {
  /** Those that are there and valid. Its `preset` is always a built-in one. */
  readonly explicit: Explicit = {};
  /** Those of the attributes alone. */
  readonly own: Explicit = {};
  readonly #texts: Partial<Record<Name, string | null>> = {};
  readonly #complain: (message: string) => void;
  readonly #changed: Changed;

  constructor(complain: (message: string) => void, changed: Changed) {
    [this.#complain, this.#changed] = [complain, changed];
  }

  set(name: Name, text: string | null, attribute: string): void {
    const isAbsent = text === '' && !['boolean', 'text'].includes(PARAMETERS[name].kind);
    this.#texts[name] = isAbsent ? null : text;
    this.#update(name, true);
    const check = () =>
      text &&
      this.#texts[name] === text &&
      parseSetting(name, text) === undefined &&
      this.#complain(complaint(name, text, attribute));
    // A script may be about to define it.
    if (isDefinable(name) && !(name in this.own)) afterLoad(check);
    else check();
  }

  /** Takes up the page's definitions, now and until the signal. */
  watch(signal: AbortSignal): void {
    for (const name of ['effect', 'preset'] as const) {
      // An effect's GLSL may change under the same name.
      const update = (event?: Event) =>
        this.#update(
          name,
          !!event && name === 'effect' && DEFINED.effect.has(`${this.explicit.effect}`),
        );
      update();
      DEFINED.addEventListener(name, update, { signal });
    }
  }

  /** Tells of every value that changes, and if `tells` of that one in any case. */
  #update(name: Name, tells: boolean): void {
    const [own, explicit] = [this.own, this.explicit] as Record<string, unknown>[] as [
      Record<string, unknown>,
      Record<string, unknown>,
    ];
    const text = this.#texts[name];
    own[name] = text == null ? undefined : parseSetting(name, text);
    if (own[name] === undefined) delete own[name];
    const [before, defined] = [{ ...explicit }, DEFINED.preset.get(`${own.preset}`)];
    for (const each in before) delete explicit[each];
    Object.assign(explicit, defined, own, defined && { preset: defined.preset });
    for (const each in { [name]: 0, ...before, ...explicit })
      if (before[each] !== explicit[each] || (tells && each === name))
        this.#changed(each as Name, before[each]);
  }
}
