// Everything besides its file that an import may depend on.
import type { Settings } from '../common/parameters.ts';
import type { Placement } from '../common/types.ts';
import { type Lettering, letteringOf } from './text.ts';

export interface Needs extends Pick<Settings, 'fit' | 'depth' | 'backdrop'> {
  /** Pixels along a picture's longer side. */
  side: number;
  ink: string;
  lettering: Lettering;
  /** Goes up whenever the page finishes loading fonts. */
  fontCount: number;
  sideFiles: readonly File[];
}

export class NeedsTracker {
  sideFiles: readonly File[] = [];
  readonly #host: HTMLElement;
  #side = 0;
  #fontCount = 0;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  watch(signal: AbortSignal, changed: () => void): void {
    const fontsLoaded = () => {
      this.#fontCount++;
      changed();
    };
    document.fonts.addEventListener('loadingdone', fontsLoaded, { signal });
  }

  /** Pictures are drawn at one of a few sizes, so that dragging a window does not redraw them. */
  sharpenFor(pixels: number): void {
    const steps = Math.min(Math.max(Math.ceil(2 * Math.log2(pixels / 512)), 0), 6);
    this.#side = Math.max(this.#side, Math.round(512 * Math.SQRT2 ** steps));
  }

  measure({ fit, depth, backdrop }: Settings, { width, height, pixelRatio }: Placement): Needs {
    this.sharpenFor(Math.max(width, height) * pixelRatio);
    const style = getComputedStyle(this.#host);
    const { sideFiles } = this;
    return {
      fit,
      depth,
      backdrop,
      side: this.#side,
      ink: style.color,
      lettering: letteringOf(style),
      fontCount: this.#fontCount,
      sideFiles,
    };
  }
}
