// The old picture of a morph. It stays on show, and the element keeps its room, whatever the update does meanwhile.
import { ancestorsOf, boundsOf, isBox } from '../common/dom.ts';
import { centreOf, localPoint } from '../common/transforms.ts';
import type { ClientPoint } from '../common/types.ts';
import { canvasOf, moved } from '../content/pair.ts';
import type { Copied } from '../host/copied.ts';
import type { Layer } from '../host/layer.ts';
import { GONE } from '../host/mask.ts';
import type { Timing } from '../player/timing.ts';
import { layerOver } from './pictures.ts';
import { Room } from './room.ts';

/** A corner that moves as the element does when anything scrolls, and that the update leaves alone. */
function anchorOf(element: Element): ClientPoint {
  const around = ancestorsOf(element).slice(1).find(isBox) ?? element;
  const { left, top } = around.getBoundingClientRect();
  const scrolls = around !== element.ownerDocument.scrollingElement;
  return {
    clientX: left - (scrolls ? around.scrollLeft : 0),
    clientY: top - (scrolls ? around.scrollTop : 0),
  };
}

export class Frozen {
  readonly layer: Layer;
  readonly #old: Copied | undefined;
  readonly #canvas: HTMLCanvasElement | null;
  readonly #room: Room;
  /** The point that the old picture's region counts from, as seen from the anchor. */
  readonly #offset: [x: number, y: number];
  #hasLeft = false;

  constructor(element: Element, old: Copied | undefined, signal: AbortSignal) {
    [this.layer, this.#old, this.#room] = [layerOver(element), old, new Room(element, signal)];
    this.#canvas = old && old.underlay !== 'unread' ? canvasOf(old.pixels) : null;
    const [centre, anchor] = [
      centreOf(boundsOf(old?.site.subject.root ?? element)),
      anchorOf(element),
    ];
    this.#offset = [centre.clientX - anchor.clientX, centre.clientY - anchor.clientY];
    const followAlways = () => {
      if (this.#hasLeft) return;
      this.follow();
      requestAnimationFrame(followAlways);
    };
    followAlways();
    signal.addEventListener('abort', () => this.#leave());
  }

  /** Makes up for whatever has changed. Gives the old picture, with its place in the content as that now is. */
  follow(): Copied | undefined {
    const [layer, old] = [this.layer, this.#old];
    this.#room.keep();
    const subject = layer.uncovered((each) => each);
    if (!old) return void layer.veil(true);
    const [anchor, [x, y]] = [anchorOf(layer.target), this.#offset];
    const centre = localPoint(subject.root, {
      clientX: anchor.clientX + x,
      clientY: anchor.clientY + y,
    });
    layer.site = { ...old.site, subject, region: moved(old.site.region, centre) };
    if (this.#canvas) layer.show(this.#canvas, GONE);
    return { ...old, site: layer.site };
  }

  /** The morph has its first frame. */
  thaw(timing: Timing): void {
    if (this.#hasLeft) return;
    this.#leave();
    this.#room.ease(timing);
  }

  #leave(): void {
    this.#hasLeft = true;
    this.layer.show(null);
    this.layer.veil(false);
    if (this.#canvas) this.#canvas.width = 0;
  }
}
