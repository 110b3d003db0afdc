// Takes away what the canvas stands in for: a round hole in the content, or all of it. The content stays
// selectable, clickable and read aloud, also within the hole.
import { ancestorsOf, boundsOf, hold, isBox, isElement } from '../common/dom.ts';
import { childrenOf } from '../common/painting.ts';
import { centreOf, localPoint, transformOf } from '../common/transforms.ts';
import type { Hole, Region } from '../common/types.ts';
import type { Subject } from '../content/subject.ts';

export const GONE: Hole = [0, 0, 0, 0, 0, 0];

/** Each element's style, for a hole. */
type Styles = Map<Element, (hole: Hole) => Keyframe>;

/** In Chromium no-clip goes only as far as the box itself paints, so it is given something clear to paint.
 * A shadow comes second, because holding one stops its transitions. */
function roomFor({ outlineStyle, boxShadow }: CSSStyleDeclaration, room: number): Keyframe {
  return outlineStyle === 'none' && !matchMedia('(forced-colors: active)').matches
    ? { outline: `${room}px solid #0000` }
    : { boxShadow: `${boxShadow}, 0 0 0 ${room}px #0000`.replace('none, ', '') };
}

/** A mask ends with its box unless it is told otherwise, which would cut off shadows and descenders. */
function maskOf(box: Element, room: number): (gradient: string) => Keyframe {
  const own = getComputedStyle(box);
  const hasOwn = own.maskImage !== 'none';
  // WebKit ignores no-clip, but has a border image that may stand out.
  if (!hasOwn && CSS.supports('mask-border-source', 'none'))
    return (maskBorderSource) => ({
      maskBorderSource,
      maskBorderSlice: '0 fill',
      maskBorderOutset: `${room}px`,
    });
  const size = `calc(100% + ${2 * room}px)`;
  const layer = {
    maskSize: `${size} ${size}`,
    maskPosition: 'center',
    maskRepeat: 'no-repeat',
    maskOrigin: 'border-box',
    maskClip: 'no-clip',
    maskMode: 'alpha',
    maskComposite: hasOwn ? 'intersect' : 'add',
  };
  // A list that is shorter than that of the images repeats, and must not come round to ours.
  const layers = hasOwn ? own.maskImage.split('(').length : 0;
  const lists = (Object.keys(layer) as (keyof typeof layer)[]).map((name) => [
    name,
    layer[name] + `, ${own[name]}`.repeat(layers),
  ]);
  const [rest, images] = [
    { ...Object.fromEntries(lists), ...(!hasOwn && roomFor(own, room)) },
    hasOwn ? `, ${own.maskImage}` : '',
  ];
  return (gradient) => ({ ...rest, maskImage: gradient + images });
}

/** CSS pixels by which a mask stands out, at least. */
const ROOM = 64;

function gradientOf(hole: Hole, box: Element, root: Element, region: Region): string {
  const [x, y, inner, outer, within, beyond] = hole;
  const { clientX, clientY } = centreOf(boundsOf(root));
  const offset = transformOf(root).transformPoint({
    x: region.left + region.width / 2 + x,
    y: region.top + region.height / 2 + y,
  });
  const centre = { clientX: clientX + offset.x, clientY: clientY + offset.y };
  const at = localPoint(box, centre, box.getBoundingClientRect());
  const stops = `rgb(0 0 0 / ${within}) ${inner}px, rgb(0 0 0 / ${beyond}) ${outer}px`;
  return `radial-gradient(circle at calc(50% + ${at.x}px) calc(50% + ${at.y}px), ${stops})`;
}

const holesIn = (parts: Element[], root: Element, region: Region): Styles =>
  new Map(
    parts.map((box) => {
      const { width, height } = box.getBoundingClientRect();
      const overhang = Math.max(region.width - width, region.height - height, 0);
      const mask = maskOf(box, ROOM + Math.ceil(overhang));
      return [box, (hole) => mask(gradientOf(hole, box, root, region))];
    }),
  );

/** No property that pages are apt to animate: a finished animation of theirs would be discarded for ours. */
const hidden = (element: Element): Keyframe =>
  isBox(element) ? { maskImage: 'linear-gradient(#0000 0 0)' } : { filter: 'opacity(0)' };

/** The inline that holds some words. A wrapper's slot can be one, unless that would make one item of several. */
function inlineOf({ root, childrenOnly }: Subject, slot?: HTMLSlotElement): Element | undefined {
  const displays = ancestorsOf(root).map((each) => getComputedStyle(each).display);
  if (!childrenOnly) return displays[0] === 'contents' ? undefined : root;
  const hasItems = /flex|grid|table|box/.test(displays.find((each) => each !== 'contents') ?? '');
  return hasItems && root.firstElementChild ? undefined : slot;
}

function hidingOf(subject: Subject, inline: Element | undefined): Styles {
  const { root, boxes } = subject;
  // In WebKit, what is done to an inline does not reach the blocks in it.
  const parts = boxes.length > 0 ? boxes : [...childrenOf(root), inline].filter(isElement);
  const styles: Styles = new Map(parts.map((part) => [part, () => hidden(part)]));
  return boxes.length > 0 || inline
    ? styles
    : styles.set(root, () => ({ color: 'transparent', textShadow: 'none' }));
}

/** The masks that need a slot to be an inline. In a transition, it has more than one. */
const inliners = new WeakMap<Element, Set<Mask>>();

export class Mask {
  readonly #slot: HTMLSlotElement | undefined;
  #holds: Animation[] = [];
  #styles: Styles = new Map();
  #cut: [Subject, Hole, Region | undefined] | undefined;
  #isLifted = false;

  /** `slot` is a wrapper's. */
  constructor(slot?: HTMLSlotElement) {
    this.#slot = slot;
  }

  /** Whether it can have a hole. Browsers mask each line of an inline by itself, so it must have just one. */
  fits(subject: Subject): boolean {
    const cover = this.lift();
    const inline = this.#inlineOf(subject);
    // Until it has a style of its own, Chromium gives an inline the rectangles of its children.
    if (inline) this.#holds = [hold(inline, hidden(inline))];
    const fits = subject.boxes.length > 0 || inline?.getClientRects().length === 1;
    cover();
    return fits;
  }

  /** With no region, it can only hide everything. */
  cut(subject: Subject, hole: Hole, region?: Region): void {
    const isGone = hole[4] === 0 && hole[5] === 0;
    if (isGone && this.#cut?.[0] === subject && this.#cut[1] === GONE) return;
    const [lastSubject, lastHole, lastRegion] = this.#cut ?? [];
    this.#cut = [subject, isGone ? GONE : hole, region];
    // In most frames only the hole has moved, and the content's own styles need not be read again.
    const onlyMoves =
      subject === lastSubject && region === lastRegion && !isGone && lastHole !== GONE;
    if (!onlyMoves || this.#isLifted) this.#apply();
    else
      for (const [index, style] of this.#stylesFor(hole).entries())
        (this.#holds[index]?.effect as KeyframeEffect | undefined)?.setKeyframes([style, style]);
  }

  heal(): void {
    this.#cut = undefined;
    this.#apply();
  }

  /** So that the content's own styles can be read. Returns a way to put it back. */
  readonly lift = (): (() => void) => {
    const set = (isLifted: boolean) => {
      this.#isLifted = isLifted;
      this.#apply();
    };
    set(true);
    return () => set(false);
  };

  #apply(): void {
    // The content's own mask is read without ours.
    for (const each of this.#holds.splice(0)) each.cancel();
    this.#setInline(false);
    if (!this.#cut || this.#isLifted) return;
    const [subject, hole, region] = this.#cut;
    const inline = this.#inlineOf(subject);
    this.#styles =
      hole === GONE || !region
        ? hidingOf(subject, inline)
        : holesIn(inline ? [inline] : subject.boxes, subject.root, region);
    const styles = this.#stylesFor(hole);
    this.#holds = [...this.#styles.keys()].map((element, index) =>
      hold(element, styles[index] ?? {}),
    );
  }

  /** All are worked out before any is set, so that the page is laid out once. */
  #stylesFor(hole: Hole): Keyframe[] {
    return Array.from(this.#styles.values(), (styleOf) => styleOf(hole));
  }

  /** If that is the slot, it is an inline until the mask next changes. */
  #inlineOf(subject: Subject): Element | undefined {
    const inline = subject.boxes.length > 0 ? undefined : inlineOf(subject, this.#slot);
    if (inline === this.#slot) this.#setInline(true);
    return inline;
  }

  #setInline(isInline: boolean): void {
    const slot = this.#slot;
    if (!slot) return;
    const masks = inliners.get(slot) ?? new Set();
    masks[isInline ? 'add' : 'delete'](this);
    inliners.set(slot, masks);
    slot.style.display = masks.size > 0 ? 'inline' : '';
  }
}
