import type { LogoDissolve } from '../index.ts';
import { make } from './dom.ts';

export const VIDEO_SECONDS = 7;
const TYPES = ['video/mp4;codecs=avc1', 'video/webm;codecs=vp9', 'video/webm', 'video/mp4'];
const LONGEST_SIDE = 1920;

/** Records the logo as it plays by itself, so that its embers fly as they really do. */
export async function recordVideo(logo: LogoDissolve, background: string): Promise<Blob> {
  const mimeType = TYPES.find((type) => globalThis.MediaRecorder?.isTypeSupported(type));
  if (!mimeType || !logo.canvas)
    throw new Error('This browser cannot record video. Save a PNG instead.');
  if (matchMedia('(prefers-reduced-motion: reduce)').matches)
    throw new Error(
      'Your system asks for reduced motion, so the logo is still. Turn that off to record it.',
    );

  const scale = Math.min(
    devicePixelRatio,
    LONGEST_SIDE / Math.max(logo.clientWidth, logo.clientHeight),
  );
  const even = (length: number) => 2 * Math.round((length * scale) / 2); // Encoders refuse odd sizes.
  const [width, height] = [even(logo.clientWidth), even(logo.clientHeight)];
  const canvas = make('canvas', { width, height });
  const context = Object.assign(canvas.getContext('2d') as CanvasRenderingContext2D, {
    fillStyle: background,
  });
  const recorder = new MediaRecorder(canvas.captureStream(), {
    mimeType,
    videoBitsPerSecond: 12e6,
  });
  const recorded = new Promise<Blob>((resolve) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
  });

  const before = {
    autoplay: logo.autoplay,
    paused: logo.paused,
    trigger: logo.getAttribute('trigger'),
  };
  // Autoplay starts its path afresh when it is turned on.
  Object.assign(logo, { autoplay: false, paused: false, trigger: null });
  await new Promise(requestAnimationFrame);
  logo.autoplay = true;
  recorder.start();
  for (const end = performance.now() + VIDEO_SECONDS * 1000; performance.now() < end; ) {
    await new Promise(requestAnimationFrame);
    context.fillRect(0, 0, width, height);
    if (logo.canvas) context.drawImage(logo.canvas, 0, 0, width, height);
  }
  recorder.stop();
  Object.assign(logo, before);
  return recorded;
}
