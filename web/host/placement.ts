// A placement is where a logo's pixels go: the element's own box, or a layer over the page's content.
// It knows nothing of where they come from.
import type { Given } from '../common/settings.ts';
import type { ClientPoint, Measures, Region } from '../common/types.ts';

/** Rules for the <div> around a canvas. They keep its bleed from adding a scrollbar, or swelling the
 * focus ring of a link around it. */
export const BLEEDING = `
div { contain: layout }
@supports (overflow-clip-margin: 1px) { div { overflow: clip; overflow-clip-margin: 99999px } }`;

/** What the element knows, for whatever shows in place of the canvas. */
export interface Status {
  given: Given;
  /** Its accessible name, if that is not the fallback's. */
  name: string | undefined;
  failed: boolean;
  /** Its logo is as its attributes and the page now say, and no better one is on the way. */
  current: boolean;
  /** Motion is reduced, or the page is being printed. */
  still: boolean;
  /** It will form on view, so nothing should show before that. */
  veiled: boolean;
  /** It keeps its shape, whatever logo it shows. */
  keepsShape: boolean;
}

export interface Placement {
  /** What a visitor sees and points at. */
  readonly target: Element;
  /** Takes its place until the signal, and calls back when what it is over may have changed. */
  watch(signal: AbortSignal, changed: () => void): void;
  update(status: Status): void;
  measure(): Pick<Measures, 'width' | 'height' | 'pixelRatio' | 'fills'>;
  /** Where a point of the window lies, from 0 to 1 across the logo's box. */
  locate(at: ClientPoint): [number, number];

  // The stage tells it these.
  readonly canvas: HTMLCanvasElement | null;
  show(canvas: HTMLCanvasElement | null): void;
  /** `region` comes with a logo that is a copy of the page's content. */
  receive?(region?: Region): void;
  reshape(aspect: number, bleed: number): void;
  /** Whether the canvas shows more than the logo at rest. */
  disturb?(disturbed: boolean): void;
}
