// The values that attributes give, however those are spelt.
import type { Name } from '../common/parameters.ts';
import { complaint, type Given, parseValue } from '../common/settings.ts';
import { PARAMETERS } from '../common/table.ts';

export class GivenValues {
  /** Those that are there and valid. */
  readonly given: Given = {};
  readonly #complain: (message: string) => void;

  constructor(complain: (message: string) => void) {
    this.#complain = complain;
  }

  /** Returns the value that it had, or undefined if the attribute was absent or bad. */
  set(name: Name, text: string | null, attribute: string): unknown {
    const [given, parameter] = [this.given as Record<string, unknown>, PARAMETERS[name]];
    const before = given[name];
    const absent = text === null || (text === '' && !['boolean', 'text'].includes(parameter.kind));
    const value = absent ? undefined : parseValue(parameter, text);
    if (value !== undefined) given[name] = value;
    else delete given[name];
    if (!absent && value === undefined) this.#complain(complaint(name, text, attribute));
    return before;
  }
}
