// A placement is where a logo's pixels go: the element's own box, or a layer over the page's content.
// It knows nothing of where they come from.
import type { ClientPoint, Hole, Measures } from '../common/types.ts';

/** Rules for the <div> around a canvas. They keep its bleed from adding a scrollbar, or swelling the
 * focus ring of a link around it. */
export const BLEEDING = `
div { contain: layout }
@supports (overflow-clip-margin: 1px) { div { overflow: clip; overflow-clip-margin: 99999px } }`;

export interface Placement {
  /** What a visitor sees and points at. */
  readonly target: Element;
  measure(): Pick<Measures, 'width' | 'height' | 'pixelRatio' | 'fills' | 'underlay'>;
  /** Where a point of the window lies, from 0 to 1 across the logo's box. */
  locate(at: ClientPoint): [number, number];

  // The stage tells it these.
  readonly canvas: HTMLCanvasElement | null;
  /** Without a hole, there is no frame at all. */
  show(canvas: HTMLCanvasElement | null, hole?: Hole): void;
  reshape(aspect: number, bleed: number): void;
}
