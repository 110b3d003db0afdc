// From explicit values to an ld_parameters.
import { DEFINED } from '../common/definitions.ts';
import type { Address, Heap } from '../common/heap.ts';
import { LAYOUT, OFFSETS } from '../common/layout.ts';
import { ENTRIES, enumOf } from '../common/parameters.ts';
import type { Explicit } from '../common/settings.ts';
import type { Colours } from '../common/types.ts';

/** A parameter's place in the table, and its field: so many ints, and then floats; or a byte. */
type Entry = [index: number, ints: number[], floats: readonly number[], byte?: number];

/** LD_SOURCE_COLOUR. */
const SOURCE = [0, 0, 0, -1];

/** Those that a stage reads. Of text and URLs, that is only whether they are given. */
export const entriesFor = (
  explicit: Explicit,
  colours: Colours,
  keep: (glsl: string) => Address,
): Entry[] =>
  ENTRIES.flatMap(([name, parameter], index): Entry[] => {
    const value = explicit[name];
    if (value === undefined) return [];
    switch (parameter.kind) {
      case 'number':
        return [[index, [], [Number(value)]]];
      case 'boolean':
        return [[index, [], [], Number(value)]];
      case 'color':
        return [[index, [], colours[name] ?? SOURCE]];
      case 'keyword': {
        // A colour or GLSL is in the next field.
        const place = enumOf(name, value);
        const glsl = parameter.or === 'glsl' && DEFINED.effect.get(`${value}`);
        return [[index, glsl ? [place, keep(glsl)] : [place], colours[name] ?? []]];
      }
      default:
        return /^text$|exture$/.test(name) ? [[index, [], []]] : [];
    }
  });

export function writeParameters(heap: Heap, struct: Address, entries: Entry[]): void {
  for (const [index, ints, floats, byte] of entries) {
    const field = struct + (OFFSETS[index] ?? 0);
    if (byte) heap.bytes(field)[0] = byte;
    if (ints.length > 0) heap.ints(field, ints.length).set(ints);
    if (floats.length > 0) heap.floats(field + 4 * ints.length, floats.length).set(floats);
    heap.bytes(struct + LAYOUT.given)[index] = 1;
  }
}
