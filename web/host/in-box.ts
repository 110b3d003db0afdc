// The placement in the element's own box.
import { pixelsIn } from '../common/dom.ts';
import { localPoint, scaleOf, transformOf } from '../common/transforms.ts';
import type { ClientPoint } from '../common/types.ts';
import type { Box } from './box.ts';
import type { Placement } from './placement.ts';

export class InBox implements Placement {
  readonly target: HTMLElement;
  readonly #box: Box;
  #scale = 1;

  constructor(box: Box) {
    [this.#box, this.target] = [box, box.target];
  }

  get canvas(): HTMLCanvasElement | null {
    return this.#box.canvas;
  }

  /** Follows transforms in steps, so that a logo that grows on hover is not drawn afresh for each frame of that. */
  rescale(): void {
    const zoom = this.target.currentCSSZoom ?? 1;
    this.#scale =
      zoom * Math.max(Math.ceil((4 * scaleOf(transformOf(this.target))) / zoom - 0.01) / 4 || 1, 1);
  }

  measure() {
    // The computed size is the content box's, with fractions and without CSS transforms.
    const style = getComputedStyle(this.target);
    const [width, height] = [pixelsIn(style.width), pixelsIn(style.height)];
    const [pixelRatio, fills] = [devicePixelRatio * this.#scale, this.#box.fills(style)];
    return { width, height, pixelRatio, fills, underlay: 'none' as const };
  }

  locate(at: ClientPoint): [number, number] {
    const { x, y } = localPoint(this.target, at);
    const style = getComputedStyle(this.target);
    const offCentre = (before: string, after: string) => (pixelsIn(before) - pixelsIn(after)) / 2;
    return [
      0.5 + (x - offCentre(style.paddingLeft, style.paddingRight)) / pixelsIn(style.width),
      0.5 + (y - offCentre(style.paddingTop, style.paddingBottom)) / pixelsIn(style.height),
    ];
  }

  show(canvas: HTMLCanvasElement | null): void {
    this.#box.show(canvas);
  }

  reshape(aspect: number, bleed: number): void {
    this.#box.reshape(aspect, bleed);
  }
}
