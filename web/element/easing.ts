import { warn } from '../common/errors.ts';
import type { Curve } from '../common/types.ts';

const NAMED = new Map<string, Curve>([
  ['linear', [0, 0, 1, 1]],
  ['ease', [0.25, 0.1, 0.25, 1]],
  ['ease-in', [0.42, 0, 1, 1]],
  ['ease-out', [0, 0, 0.58, 1]],
  ['ease-in-out', [0.42, 0, 0.58, 1]],
]);

export function parseEasing(easing = 'ease-in-out'): Curve {
  const text = String(easing).trim().toLowerCase();
  const numbers = text
    .match(/^cubic-bezier\((.*)\)$/)?.[1]
    ?.split(',')
    .map(Number);
  const valid = numbers?.every(Number.isFinite) && CSS.supports('transition-timing-function', text);
  const curve = valid ? (numbers as unknown as Curve) : NAMED.get(text);
  if (!curve)
    warn(
      `easing "${text}" is ignored. It takes ${[...NAMED.keys()].join(', ')} or cubic-bezier().`,
    );
  return curve ?? parseEasing();
}
