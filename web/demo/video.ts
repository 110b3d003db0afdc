// Takes a video's frames from the element, one by one, and hands each to an encoder.
import { contextOf } from '../common/canvas.ts';
import { pause } from '../common/deferred.ts';
import type { LogoDissolve, SnapshotOptions } from '../index.ts';
import type { Format, Video } from './encoders.ts';

export interface Order extends Video {
  seconds: number;
  format: Format;
  /** The colour behind the logo, if any. */
  page?: string;
  signal: AbortSignal;
  progress(share: number): void;
}

/** Milliseconds: for which a lost GL context is waited for, and between tries. */
const [PATIENCE, RETRY] = [10_000, 250];

/** Lets the page paint and hear Cancel. Unlike a timer, it is not slowed in a hidden tab. */
const breathe = () =>
  new Promise((onmessage) => {
    const { port1, port2 } = new MessageChannel();
    Object.assign(port1, { onmessage });
    port2.postMessage(0);
  });

async function frameOf(logo: LogoDissolve, options: SnapshotOptions, signal: AbortSignal) {
  for (let waited = 0; waited < PATIENCE; waited += RETRY) {
    signal.throwIfAborted();
    const frame = await logo
      .capture(options)
      .catch((error) => (error.code === 'no-webgl' ? pause(RETRY) : Promise.reject(error)));
    if (frame) return frame;
  }
  throw new Error('The browser has taken its graphics away. Try a smaller size, or reload.');
}

export async function makeVideo(logo: LogoDissolve, order: Order): Promise<Blob> {
  const { width, height, rate, seconds, loops, page, signal } = order;
  const video = { seconds, loop: loops };
  // This frees the buffers that other frames have grown. Filtering rounds by their size, so the first
  // frame would differ in its last bit with what was drawn before.
  await frameOf(logo, { width: 1, height: 1 }, signal);
  const context = Object.assign(contextOf(width, height), { fillStyle: page });
  const encoder = await order.format.start(context);
  try {
    for (let index = 0, count = Math.round(seconds * rate); index < count; index++) {
      const frame = await frameOf(logo, { time: index / rate, video, width, height }, signal);
      context[page ? 'fillRect' : 'clearRect'](0, 0, width, height);
      context.drawImage(frame, 0, 0);
      frame.width = 0; // Its memory is given back now.
      await encoder.add(index);
      order.progress((index + 1) / count);
      await breathe();
    }
    signal.throwIfAborted();
  } catch (error) {
    await encoder.cancel?.();
    throw error;
  }
  return encoder.finish();
}
