// The presets and effects that a page has defined for itself.
import type { Name } from './parameters.ts';
import { type Explicit, parseValue } from './settings.ts';
import { PARAMETERS } from './table.ts';

/** An event of the type `preset` or `effect` tells of each new one. */
interface Definitions extends EventTarget {
  /** Its values, where `preset` is the built-in one beneath them. */
  preset: Map<string, Explicit>;
  /** Its GLSL. */
  effect: Map<string, string>;
}

const SHARED = Symbol.for('logo-dissolve');
const page = globalThis as { [SHARED]?: Definitions };
// A page may load two copies of the script, and only the first has the element.
page[SHARED] ??= Object.assign(new EventTarget(), { preset: new Map(), effect: new Map() });
export const DEFINED = page[SHARED];

export const isDefinable = (name: Name): name is 'preset' | 'effect' => name in DEFINED;

/** As parseValue, but it knows the page's own names. */
export function parseSetting(name: Name, text: string): unknown {
  const word = text.trim().toLowerCase();
  return isDefinable(name) && DEFINED[name].has(word) ? word : parseValue(PARAMETERS[name], text);
}
