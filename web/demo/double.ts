// A second, unseen element with the stage's logo and look, from which exact frames are taken.
import type { LogoDissolve } from '../index.ts';
import { make } from './dom.ts';
import { lookOf } from './look.ts';
import { inkOn, type Work } from './work.ts';

/** These move it by themselves. */
const DRIVERS = ['autoplay', 'trigger', 'scroll-target'];

/** The size is in the device's pixels. */
export async function withDouble<T>(
  logo: LogoDissolve,
  work: Work,
  [width, height]: readonly [number, number],
  use: (double: LogoDissolve) => Promise<T>,
): Promise<T> {
  const double = make('logo-dissolve');
  for (const [name, value] of lookOf(work))
    if (!DRIVERS.includes(name)) double.setAttribute(name, value);
  Object.assign(double, { src: logo.src, sideFiles: logo.sideFiles, loading: 'eager', bleed: 0 });
  // Or its dust would fly on, and be drawn, between the frames that are asked for.
  double.paused = true;
  Object.assign(double.style, {
    width: `${width / devicePixelRatio}px`,
    height: `${height / devicePixelRatio}px`,
  });
  const holder = make('div', { className: 'double', inert: true }, double);
  Object.assign(holder.style, { backgroundColor: work.background, color: inkOn(work.background) });
  document.body.append(holder);
  try {
    await double.ready;
    return await use(double);
  } finally {
    holder.remove();
  }
}
