// The values that attributes give, however those are spelt.
import type { Name } from '../common/parameters.ts';
import { complaint, type Explicit, parseValue } from '../common/settings.ts';
import { PARAMETERS } from '../common/table.ts';

export class ExplicitValues {
  /** Those that are there and valid. */
  readonly explicit: Explicit = {};
  readonly #complain: (message: string) => void;

  constructor(complain: (message: string) => void) {
    this.#complain = complain;
  }

  /** Returns the value that it had, or undefined if the attribute was absent or bad. */
  set(name: Name, text: string | null, attribute: string): unknown {
    const [explicit, parameter] = [this.explicit as Record<string, unknown>, PARAMETERS[name]];
    const before = explicit[name];
    const absent = text === null || (text === '' && !['boolean', 'text'].includes(parameter.kind));
    const value = absent ? undefined : parseValue(parameter, text);
    if (value !== undefined) explicit[name] = value;
    else delete explicit[name];
    if (!absent && value === undefined) this.#complain(complaint(name, text, attribute));
    return before;
  }
}
