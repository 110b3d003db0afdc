// On a wide screen, a copy in sRGB would be duller than the content around it.
import { contextOf } from '../common/canvas.ts';

export const widestColourSpace = (): PredefinedColorSpace =>
  matchMedia('(color-gamut: p3)').matches &&
  'drawingBufferColorSpace' in WebGL2RenderingContext.prototype
    ? 'display-p3'
    : 'srgb';

const PROBE_SIDE = 128;
/** Levels that rounding alone may change a colour by. */
const ROUNDING = 4;

/** sRGB, unless that would lose something. The engine's one window is dear to switch between them. */
export function colourSpaceFor({ canvas }: CanvasRenderingContext2D): PredefinedColorSpace {
  const colorSpace = widestColourSpace();
  if (colorSpace === 'srgb') return colorSpace;
  const probe = contextOf(PROBE_SIDE, PROBE_SIDE, colorSpace);
  const all = [0, 0, PROBE_SIDE, PROBE_SIDE] as const;
  // Colours are rounded coarsely where they are faint, so those are laid on black.
  probe.fillRect(...all);
  probe.drawImage(canvas, ...all);
  const wide = probe.getImageData(...all).data;
  probe.putImageData(probe.getImageData(...all, { colorSpace: 'srgb' }), 0, 0);
  const narrowed = probe.getImageData(...all).data;
  return wide.some((value, index) => Math.abs(value - (narrowed[index] ?? 0)) > ROUNDING)
    ? colorSpace
    : 'srgb';
}
