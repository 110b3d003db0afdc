// Takes away what the canvas stands in for: a round hole in the content, or all of it. The content stays
// selectable, clickable and read aloud, also within the hole.
import {
  ancestorsOf,
  boundsOf,
  centreOf,
  childrenOf,
  hold,
  isElement,
  localPoint,
  transformOf,
} from '../common/dom.ts';
import type { Hole, Region } from '../common/types.ts';
import type { Subject } from '../content/subject.ts';

export const GONE: Hole = [0, 0, 0, 0, 0, 0];

type Styles = Map<Element, Keyframe>;

/** A mask ends with its box unless it is told otherwise, which would cut off shadows and descenders. */
function maskOf(box: Element, gradient: string, room: number): Keyframe {
  const own = getComputedStyle(box);
  const hasOwn = own.maskImage !== 'none';
  // WebKit ignores no-clip, but has a border image that may stand out.
  if (!hasOwn && CSS.supports('mask-border-source', 'none'))
    return { maskBorderSource: gradient, maskBorderSlice: '0 fill', maskBorderOutset: `${room}px` };
  const size = `calc(100% + ${2 * room}px)`;
  const layer = {
    maskImage: gradient,
    maskSize: `${size} ${size}`,
    maskPosition: 'center',
    maskRepeat: 'no-repeat',
    maskOrigin: 'border-box',
    maskClip: 'no-clip',
    maskMode: 'alpha',
    maskComposite: hasOwn ? 'intersect' : 'add',
  };
  if (!hasOwn) return layer;
  // A list that is shorter than that of the images repeats, and must not come round to ours.
  const layers = own.maskImage.split('(').length;
  const withOwn = (Object.keys(layer) as (keyof typeof layer)[]).map((name) => [
    name,
    layer[name] + `, ${own[name]}`.repeat(name === 'maskImage' ? 1 : layers),
  ]);
  return Object.fromEntries(withOwn);
}

/** CSS pixels by which a mask stands out, at least. */
const ROOM = 64;

function holesIn({ root, boxes }: Subject, hole: Hole, region: Region): Styles {
  const [x, y, inner, outer, within, beyond] = hole;
  const { clientX, clientY } = centreOf(boundsOf(root));
  const offset = transformOf(root).transformPoint({
    x: region.left + region.width / 2 + x,
    y: region.top + region.height / 2 + y,
  });
  const centre = { clientX: clientX + offset.x, clientY: clientY + offset.y };
  const stops = `rgb(0 0 0 / ${within}) ${inner}px, rgb(0 0 0 / ${beyond}) ${outer}px`;
  return new Map(
    boxes.map((box) => {
      const [at, { width, height }] = [localPoint(box, centre), box.getBoundingClientRect()];
      const gradient = `radial-gradient(circle at calc(50% + ${at.x}px) calc(50% + ${at.y}px), ${stops})`;
      const overhang = Math.max(region.width - width, region.height - height, 0);
      const room = ROOM + Math.ceil(overhang);
      return [box, maskOf(box, gradient, room)];
    }),
  );
}

/** Words have no box. A wrapper's slot can be one for them, unless that would make one item of several. */
function hidingOf({ root, boxes, childrenOnly }: Subject, slot?: HTMLSlotElement): Styles {
  const [masked, hidden] = [{ maskImage: 'linear-gradient(#0000 0 0)' }, { opacity: 0 }];
  // Opacity would give each a layer on the GPU.
  if (boxes.length > 0) return new Map(boxes.map((box) => [box, masked]));
  const displays = ancestorsOf(root).map((each) => getComputedStyle(each).display);
  if (!childrenOnly && displays[0] !== 'contents') return new Map([[root, hidden]]);
  // An inline's opacity does not reach the blocks in it in WebKit.
  const children = [...childrenOf(root)].filter(isElement);
  const styles: Styles = new Map(children.map((child) => [child, hidden]));
  const hasItems = /flex|grid|table|box/.test(displays.find((each) => each !== 'contents') ?? '');
  return childrenOnly && slot && !(hasItems && children.length > 0)
    ? styles.set(slot, hidden)
    : styles.set(root, { color: 'transparent', textShadow: 'none' });
}

export class Mask {
  readonly #slot: HTMLSlotElement | undefined;
  #holds: Animation[] = [];
  #cut: [Subject, Hole, Region | undefined] | undefined;

  /** `slot` is a wrapper's. */
  constructor(slot?: HTMLSlotElement) {
    this.#slot = slot;
  }

  /** With no region, it can only hide everything. */
  cut(subject: Subject, hole: Hole, region?: Region): void {
    const isGone = hole[4] === 0 && hole[5] === 0;
    if (isGone && this.#cut?.[0] === subject && this.#cut[1] === GONE) return;
    // The content's own mask is read without ours.
    this.heal();
    const styles =
      isGone || !region ? hidingOf(subject, this.#slot) : holesIn(subject, hole, region);
    if (this.#slot && styles.has(this.#slot)) this.#slot.style.display = 'inline';
    this.#holds = [...styles].map(([element, style]) => hold(element, style));
    this.#cut = [subject, isGone ? GONE : hole, region];
  }

  heal(): void {
    for (const each of this.#holds.splice(0)) each.cancel();
    if (this.#cut) this.#slot?.style.removeProperty('display');
    this.#cut = undefined;
  }

  /** So that the content's own styles can be read. Returns a way to cut it again. */
  readonly lift = (): (() => void) => {
    const cut = this.#cut;
    this.heal();
    return () => cut && !this.#cut && this.cut(...cut);
  };
}
