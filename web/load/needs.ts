// Everything besides its file that an import may depend on.
import type { Settings } from '../common/parameters.ts';
import type { Measures } from '../common/types.ts';
import { backgroundOf } from '../content/images.ts';
import { type Lettering, letteringOf } from '../content/lettering.ts';

export interface Needs extends Pick<Settings, 'fit' | 'depth' | 'bevel' | 'backdrop'> {
  /** Pixels along a picture's longer side. */
  side: number;
  ink: string;
  /** The CSS of a background that is clipped to the letters, if there is one. */
  letterBackground: string;
  lettering: Lettering;
  scheme: 'light' | 'dark';
  /** Goes up whenever the page's layout or style may have changed. */
  pageVersion: number;
  /** Goes up whenever the page finishes loading fonts. */
  fontCount: number;
  sideFiles: readonly File[];
}

const prefersDark = () => matchMedia('(prefers-color-scheme: dark)');

/** The one that an <img> here would give its SVG. */
function schemeOf({ colorScheme }: CSSStyleDeclaration): Needs['scheme'] {
  const meta = document.querySelector<HTMLMetaElement>('meta[name="color-scheme"]');
  const offered = colorScheme === 'normal' ? (meta?.content ?? '') : colorScheme;
  const [light, dark] = [offered.includes('light'), offered.includes('dark')];
  return (light === dark ? prefersDark().matches : dark) ? 'dark' : 'light';
}

export class NeedsTracker {
  pageVersion = 0;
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
    prefersDark().addEventListener('change', changed, { signal });
  }

  /** Pictures are drawn at one of a few sizes, so that dragging a window does not redraw them. */
  sharpenFor(pixels: number): void {
    const steps = Math.min(Math.max(Math.ceil(2 * Math.log2(pixels / 512)), 0), 6);
    this.#side = Math.max(this.#side, Math.round(512 * Math.SQRT2 ** steps));
  }

  measure(
    { fit, depth, bevel, backdrop }: Settings,
    { width, height, pixelRatio }: Measures,
  ): Needs {
    this.sharpenFor(Math.max(width, height) * pixelRatio);
    const style = getComputedStyle(this.#host);
    const { sideFiles } = this;
    return {
      fit,
      depth,
      bevel,
      backdrop,
      side: this.#side,
      ink: style.color,
      lettering: letteringOf(this.#host),
      letterBackground: style.backgroundClip.includes('text') ? backgroundOf(style) : '',
      scheme: schemeOf(style),
      pageVersion: this.pageVersion,
      fontCount: this.#fontCount,
      sideFiles,
    };
  }
}
