// Draws a film frame by frame, and hands each to an encoder.
import type { LogoDissolve } from '../index.ts';
import { contextOf } from './dom.ts';
import { withDouble } from './double.ts';
import type { Film, Format } from './encoders.ts';
import { scriptFor } from './film-script.ts';
import { givenIn } from './look.ts';
import type { Work } from './work.ts';

export interface Order extends Film {
  seconds: number;
  format: Format;
  /** Leaves the page's colour out, in a format that has alpha. */
  clear: boolean;
  signal: AbortSignal;
  progress(share: number): void;
}

/** Lets the page paint and hear Cancel. Unlike a timer, it is not slowed in a hidden tab. */
const breathe = () =>
  new Promise((onmessage) => {
    const { port1, port2 } = new MessageChannel();
    Object.assign(port1, { onmessage });
    port2.postMessage(0);
  });

export function makeFilm(logo: LogoDissolve, work: Work, order: Order): Promise<Blob> {
  const { width, height, rate, seconds, loops, format, signal } = order;
  return withDouble(logo, work, [width, height], async (double) => {
    // Its sway takes 25 seconds to come round.
    if (loops) double.float = false;
    let failure: Error | undefined;
    double.addEventListener('error', ({ detail }) => {
      failure = new Error(detail.message);
    });
    // A snapshot frees the buffers that other logos have grown. Filtering rounds by their size, so the
    // first frames would differ in their last bit with what was drawn before.
    await double.snapshot({ width: 1, height: 1 });
    const script = scriptFor(double, givenIn(work), seconds, loops);
    const context = Object.assign(contextOf(width, height), { fillStyle: work.background });
    const encoder = await format.start(context);
    try {
      for (let index = 0, count = Math.round(seconds * rate); index < count; index++) {
        const { progress, ...pose } = script(index / rate);
        double.progress = progress;
        double.draw(pose);
        if (failure || !double.canvas) throw failure ?? new Error('The logo could not be drawn.');
        context[order.clear && format.hasAlpha ? 'clearRect' : 'fillRect'](0, 0, width, height);
        context.drawImage(double.canvas, 0, 0, width, height);
        await encoder.add(index);
        order.progress((index + 1) / count);
        await breathe();
        signal.throwIfAborted();
      }
    } catch (error) {
      await encoder.cancel?.();
      throw error;
    }
    return encoder.finish();
  });
}
