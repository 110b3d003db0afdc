// From `duration`, `delay` and `easing` to the engine's numbers.
import { warnOnce } from '../common/errors.ts';
import type { Explicit } from '../common/settings.ts';
import type { Curve } from '../common/types.ts';

/** Times are in milliseconds. */
export type Timing = Pick<Explicit, 'duration' | 'delay' | 'easing'>;

const NAMED = new Map<string, Curve>([
  ['linear', [0, 0, 1, 1]],
  ['ease', [0.25, 0.1, 0.25, 1]],
  ['ease-in', [0.42, 0, 1, 1]],
  ['ease-out', [0, 0, 0.58, 1]],
  ['ease-in-out', [0.42, 0, 0.58, 1]],
]);

const tell = warnOnce();

/** Nothing, for no easing or a bad one. */
export function curveOf(easing = ''): Curve | undefined {
  const text = String(easing).trim().toLowerCase();
  const numbers = text
    .match(/^cubic-bezier\((.*)\)$/)?.[1]
    ?.split(',')
    .map(Number);
  const valid = numbers?.every(Number.isFinite) && CSS.supports('transition-timing-function', text);
  const curve = valid ? (numbers as unknown as Curve) : NAMED.get(text);
  if (text && !curve)
    tell(
      `easing "${text}" is ignored. It takes ${[...NAMED.keys()].join(', ')} or cubic-bezier().`,
    );
  return curve;
}

export const PLAY_CURVE = NAMED.get('ease-in-out') as Curve;

/** An ld_timing, in which 0 is the trigger's own. */
export const numbersOf = ({ duration, delay = 0, easing }: Timing) =>
  [
    duration === undefined ? 0 : Math.max(duration, 1) / 1000,
    delay / 1000,
    ...(curveOf(easing) ?? [0, 0, 0, 0]),
  ] as const;
