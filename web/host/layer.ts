// The placement over content of the page. At rest there is only that content. While it is disturbed it
// has a hole, and a canvas lies next to it in the page. Nothing here takes room or catches a click.
import { ANY_CHANGE, boundsOf, LAYER, make, restyle, watchMutations } from '../common/dom.ts';
import { centreOf, localPoint, transformOf } from '../common/transforms.ts';
import type { ClientPoint, Hole, Region, Underlay } from '../common/types.ts';
import { lastOf, type Subject, subjectOf } from '../content/subject.ts';
import { GONE, Mask } from './mask.ts';
import { watchMotion } from './motion.ts';
import { BLEEDING, type Placement } from './placement.ts';
import { seat } from './seat.ts';
import { clipOn, effectsOn, keepOrder } from './stacking.ts';

const RULES = `
:host::backdrop { display: none !important }
div { position: absolute; top: 0; left: 0 }
${BLEEDING}
span, canvas { position: absolute; transform-origin: 0 0 }`;

/** Where a copy belongs. */
export interface Site {
  subject: Subject;
  region: Region;
  /** The highest z-index among the content's parts. */
  level: number;
}

/** What is on the page while a canvas is. */
interface Seated {
  beside: Element;
  level: number;
  host: Element;
  /** A point to measure from, with the content's stacking. */
  anchor: HTMLElement;
  /** It clips the canvas, where the content's ancestors do not. */
  frame: HTMLElement;
  /** They keep the stack in order. */
  holds: Animation[];
  end: AbortController;
}

function setBox(
  { style }: HTMLElement,
  ...box: [x: number, y: number, width: number, height: number]
): void {
  [style.left = '', style.top = '', style.width = '', style.height = ''] = box.map(
    (length) => `${length}px`,
  );
}

export class Layer implements Placement {
  readonly target: Element;
  readonly mask: Mask;
  canvas: HTMLCanvasElement | null = null;
  site: Site | undefined;
  /** What may be done to the content under that copy. */
  underlay: Underlay = 'intact';
  readonly #slot: HTMLSlotElement | undefined;
  #hole: Hole | undefined;
  #bleed = 0;
  #veiled = false;
  #seated: Seated | undefined;

  /** With a `slot`, the target is only the wrapper of the content. */
  constructor(target: Element, slot?: HTMLSlotElement) {
    this.target = target;
    this.#slot = slot;
    this.mask = new Mask(slot);
  }

  /** Reads the page as it would be without us. */
  uncovered<T>(read: (subject: Subject) => T): T {
    const [cover, holds = []] = [this.mask.lift(), this.#seated?.holds];
    for (const each of holds) each.cancel();
    try {
      return read(subjectOf(this.target, !!this.#slot));
    } finally {
      for (const each of holds) each.finish();
      cover();
    }
  }

  /** Whether the content is out of sight while no canvas stands in for it. */
  veil(veiled: boolean): void {
    if (veiled === this.#veiled) return;
    this.#veiled = veiled;
    this.#refresh();
  }

  /** Whether its last frame left nothing of the content. */
  get isGone(): boolean {
    return !this.canvas && this.#hole?.[5] === 0;
  }

  measure() {
    const { width = 0, height = 0, pixelRatio = 1 } = this.site?.region ?? {};
    return { width, height, pixelRatio, fills: true, underlay: this.underlay };
  }

  locate(at: ClientPoint): [number, number] {
    const { x, y } = localPoint(this.site?.subject.root ?? this.target, at);
    const { left = 0, top = 0, width = 0, height = 0 } = this.site?.region ?? {};
    return [(x - left) / width, (y - top) / height];
  }

  show(canvas: HTMLCanvasElement | null, hole?: Hole): void {
    if (canvas !== this.canvas) this.#release();
    this.canvas = canvas;
    this.#hole = hole;
    this.#refresh();
  }

  reshape(_aspect: number, bleed: number): void {
    this.#bleed = bleed;
    if (this.#seated) this.#position();
  }

  /** The GL canvas passes from one element to the next. */
  #release(): void {
    if (!this.canvas || this.canvas.parentNode !== this.#seated?.frame) return;
    this.canvas.remove();
    this.canvas.removeAttribute('style');
  }

  #refresh(): void {
    const { canvas, site } = this;
    const seated = this.#seated;
    const stays =
      canvas &&
      site &&
      seated?.beside === lastOf(site.subject) &&
      seated.level === site.level &&
      seated.host.isConnected;
    if (!stays) {
      seated?.end.abort();
      this.#seated = undefined;
      if (canvas && site) this.#seat(site);
    }
    if (canvas && canvas.parentNode !== this.#seated?.frame) this.#seated?.frame.append(canvas);
    if (this.#seated) this.#position();
    else if (this.#veiled) this.mask.cut(site?.subject ?? this.uncovered((each) => each), GONE);
    else if (site && this.isGone) this.mask.cut(site.subject, GONE);
    else this.mask.heal();
  }

  #seat({ subject, level }: Site): void {
    const [beside, host, anchor] = [lastOf(subject), document.createElement(LAYER), make('div')];
    if (!beside.isConnected) return;
    host.ariaHidden = 'true';
    this.mask.heal();
    const isWrapped =
      subject.childrenOnly || (beside !== this.target && this.target.contains(beside));
    seat(host, beside, isWrapped ? this.#slot : undefined);
    // Only once it is seated: WebKit forgets the sheet of a shadow root that has been moved.
    const root = host.attachShadow({ mode: 'open' });
    const frame = root.appendChild(anchor).appendChild(make('span'));
    restyle(root, RULES);
    const ordered =
      subject.childrenOnly && beside === subject.root ? (this.#slot ?? beside) : beside;
    const [zIndex, holds] = keepOrder(ordered, host, level);
    anchor.style.zIndex = `${zIndex}`;

    const end = new AbortController();
    this.#seated = { beside, level, host, anchor, frame, holds, end };
    end.signal.addEventListener('abort', () => {
      host.remove();
      for (const each of holds) each.cancel();
    });
    // Anything on the page may push the content about, or take the layer away.
    let request = 0;
    const follow = () => {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(() => this.#refresh());
    };
    watchMutations([beside.getRootNode()], ANY_CHANGE, end.signal, follow);
    watchMotion(beside, end.signal, () => this.#position());
  }

  #position(): void {
    const [{ canvas, site }, hole, bleed] = [this, this.#hole, this.#bleed];
    if (!canvas || !site || !this.#seated) return;
    const [{ subject, region }, { beside, host, anchor, frame }] = [site, this.#seated];
    Object.assign(anchor.style, effectsOn(beside, host));
    // Then the canvas has only fire and dust, and none of the content.
    if (this.underlay === 'unread') anchor.style.mixBlendMode = '';
    const [toWindow, fromWindow] = [transformOf(subject.root), transformOf(anchor).inverse()];
    const origin = anchor.getBoundingClientRect();
    const inAnchor = (x: number, y: number) =>
      fromWindow.transformPoint({ x: x - origin.left, y: y - origin.top });

    const clip = clipOn(beside, anchor);
    const [from, to] = clip
      ? [inAnchor(clip.left, clip.top), inAnchor(clip.right, clip.bottom)]
      : [new DOMPoint(), new DOMPoint()];
    const radii = (axis: 'x' | 'y') => clip?.radii.map((each) => `${each[axis]}px`).join(' ');

    const { clientX, clientY } = centreOf(boundsOf(subject.root));
    const offset = toWindow.transformPoint({ x: region.left - bleed, y: region.top - bleed });
    const corner = inAnchor(clientX + offset.x, clientY + offset.y);
    const between = fromWindow.multiply(toWindow);
    if (hole) this.mask.cut(subject, hole, region);

    setBox(frame, from.x, from.y, to.x - from.x, to.y - from.y);
    frame.style.overflow = clip ? 'clip' : '';
    frame.style.borderRadius = clip ? `${radii('x')} / ${radii('y')}` : '';
    setBox(
      canvas,
      corner.x - from.x,
      corner.y - from.y,
      region.width + 2 * bleed,
      region.height + 2 * bleed,
    );
    canvas.style.transform = between.isIdentity ? '' : `${between}`;
  }
}
