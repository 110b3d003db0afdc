// What a film shows at each moment. It depends on the time alone, so a slow machine makes the same film.
import type { Given } from '../common/settings.ts';
import type { LogoDissolve, Pose } from '../index.ts';
import { isIdle } from './look.ts';

export type Script = (time: number) => Pose & { progress: number };

/** In scene units and seconds: half a fitted logo's diagonal, and how long its dust lives. */
const [HALF_DIAGONAL, DUST_LIFE] = [1.875, 2.1];
/** A stroke needs this many seconds, so a shorter film runs faster. */
const SHORTEST_STROKE = 2.2;

const ramp = (value: number, from: number, to: number) =>
  Math.min(Math.max((value - from) / (to - from), 0), 1);

/** The pointer crosses the logo, from outside its reach until its dust has settled. So the film ends as
 * it began. */
function stroke(logo: LogoDissolve, seconds: number): Script {
  const { min = [], max = [] } = logo.info?.bounds ?? {};
  const [across = 1, high = 1, deep = 0] = max.map((value, axis) => value - (min[axis] ?? 0));
  const half = HALF_DIAGONAL * (Math.hypot(across, deep) / Math.hypot(across, high, deep));
  const grown = logo.cut === 'ragged' && high > 0.3 * across ? 1.7 : 1.05;
  const start = -Math.max(
    half + grown * (logo.radius + logo.transitionSize) + logo.offsetDistance,
    logo.follow ? 2.8 : 0,
  );
  const settling = Math.max(
    logo.embers || logo.smoke || logo.drips ? DUST_LIFE : 0,
    logo.trail && logo.trail + 0.8,
  );
  const hurry = Math.max((SHORTEST_STROKE + settling) / seconds, 1);
  const speed = (-2 * start) / (seconds * hurry - settling);
  return (time) => ({
    progress: 0,
    time: time * hurry,
    centre: [start + speed * time * hurry, 0, 0],
    velocity: [speed, 0],
  });
}

export function scriptFor(
  logo: LogoDissolve,
  given: Given,
  seconds: number,
  loops: boolean,
): Script {
  if (isIdle('progress', given)) return stroke(logo, seconds);
  return (time) => {
    const share = time / seconds;
    const done = loops ? ramp(share, 0.05, 0.45) - ramp(share, 0.55, 0.95) : ramp(share, 0.1, 0.9);
    return { time, progress: given.trigger === 'visible' ? 1 - done : done };
  };
}
