// Everything besides its file that an import may depend on.

import type { REIMPORTING } from '../common/layout.ts';
import { prefersDark } from '../common/painting.ts';
import type { Settings } from '../common/parameters.ts';
import type { Measures } from '../common/types.ts';
import { countFonts } from '../content/fonts.ts';
import { backgroundOf, paintsText } from '../content/images.ts';
import { type Lettering, letteringOf } from '../content/lettering.ts';

export interface Needs extends Pick<Settings, (typeof REIMPORTING)[number]> {
  /** Pixels along a picture's longer side. */
  side: number;
  /** The element's, in CSS pixels, to within a few in a hundred. */
  box: [width: number, height: number];
  tinted: boolean;
  /** Roughly how light it is, from 0 to 1; or -1 if the logo's own colours will not show on it. */
  page: number;
  ink: string;
  /** The CSS of a background that is clipped to the letters, if there is one. */
  letterBackground: string;
  lettering: Lettering;
  scheme: 'light' | 'dark';
  /** How many of the page's fonts have loaded. */
  fonts: number;
  sideFiles: readonly File[];
}

/** The one that an <img> here would give its SVG. */
function schemeOf({ colorScheme }: CSSStyleDeclaration): Needs['scheme'] {
  const meta = document.querySelector<HTMLMetaElement>('meta[name="color-scheme"]');
  const offered = colorScheme === 'normal' ? (meta?.content ?? '') : colorScheme;
  const [light, dark] = [offered.includes('light'), offered.includes('dark')];
  return (light === dark ? prefersDark().matches : dark) ? 'dark' : 'light';
}

export class NeedsTracker {
  readonly #sideFiles: () => readonly File[];
  readonly #host: HTMLElement;
  #side = 0;
  #wanted = { pixels: 0, until: 0 };

  constructor(host: HTMLElement, sideFiles: () => readonly File[]) {
    [this.#host, this.#sideFiles] = [host, sideFiles];
  }

  /** For a snapshot, and for any that soon follow it. */
  sharpenFor(pixels: number): void {
    const now = performance.now();
    this.#wanted = {
      pixels: Math.max(pixels, now < this.#wanted.until ? this.#wanted.pixels : 0),
      until: now + 30_000,
    };
  }

  /** Pictures are drawn at one of a few sizes, and again smaller only once they are twice too large, so
   * that dragging a window does not redraw them. */
  #sideFor(pixels: number): number {
    const most = Math.max(pixels, performance.now() < this.#wanted.until ? this.#wanted.pixels : 0);
    // A small one gets twice its pixels. With many more, a hairline would fall between the screen's.
    const steps = Math.min(
      Math.max(Math.ceil(2 * Math.log2(Math.max(most, Math.min(2 * most || 512, 512)) / 512)), -4),
      6,
    );
    const side = Math.round(512 * Math.SQRT2 ** steps);
    if (side > this.#side || (pixels > 0 && side < 0.6 * this.#side)) this.#side = side;
    return this.#side;
  }

  measure(settings: Settings, { width, height, pixelRatio }: Measures, page: number): Needs {
    const { color, texture, material } = settings;
    const style = getComputedStyle(this.#host);
    const roughly = (length: number) => 1.05 ** Math.round(Math.log(length) / Math.log(1.05));
    return {
      ...settings,
      side: this.#sideFor(Math.max(width, height) * pixelRatio),
      box: [roughly(width), roughly(height)],
      tinted: !!color,
      page: color || texture || material !== 'matte' ? -1 : Math.round(8 * page) / 8,
      ink: style.color,
      lettering: letteringOf(this.#host),
      letterBackground: paintsText(style) ? backgroundOf(style) : '',
      scheme: schemeOf(style),
      fonts: countFonts(),
      sideFiles: this.#sideFiles(),
    };
  }
}
