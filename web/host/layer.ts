// The placement over content of the page. At rest that content shows, and otherwise a canvas stands
// exactly where it is. Nothing here takes room, catches a click or edits the page.
import {
  ancestorsOf,
  centreOf,
  localPoint,
  make,
  restyle,
  transformOf,
  watchMutations,
} from '../common/dom.ts';
import type { ClientPoint, Region } from '../common/types.ts';
import { HIDING, haveSameWords } from '../content/describe.ts';
import { paintsText } from '../content/images.ts';
import { watchMotion } from './motion.ts';
import { BLEEDING, type Placement, type Status } from './placement.ts';
import { followAncestors, isBuried, isLifted, lift } from './stacking.ts';

// An empty inline takes no room, and keeps the anchor within the content's own scroller.
const RULES = `
span { position: relative; pointer-events: none }
div { all: unset; position: absolute; top: 0; left: 0 }
div::backdrop { display: none }
${BLEEDING}
canvas { position: absolute; transform-origin: 0 0 }`;

/** In a flex or grid container, the slot passes that layout on to the children, and the span is no item. */
const AS_CONTAINER = 'slot { display: contents } span { position: absolute }';

const ANYTHING = { subtree: true, childList: true, characterData: true, attributes: true };

export class Layer implements Placement {
  readonly target: Element;
  canvas: HTMLCanvasElement | null = null;
  readonly #root: ShadowRoot;
  readonly #slot: HTMLSlotElement;
  readonly #holder = make('span');
  readonly #anchor = make('div');
  /** They hide the content, and leave it selectable, clickable and read aloud. */
  #hiding: Animation[] = [];
  #whileHiding = new AbortController();
  #frame = 0;
  /** Once a frame at most, since it lays the page out. */
  readonly #reposition = () => {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#position());
  };
  #region: Region | undefined;
  #bleed = 0;
  #disturbed = false;
  #status: Status | undefined;
  #rules = '';
  #changed = () => {};

  constructor(slot: HTMLSlotElement, target: Element) {
    this.target = target;
    this.#root = slot.getRootNode() as ShadowRoot;
    this.#slot = slot;
    this.#holder.append(this.#anchor);
    this.#holder.ariaHidden = 'true';
  }

  get #wraps(): boolean {
    return this.target === this.#root.host;
  }

  watch(signal: AbortSignal, changed: () => void): void {
    const { target } = this;
    this.#slot.after(this.#holder);
    signal.addEventListener('abort', () => {
      this.#holder.remove();
      this.#hide(false);
    });
    this.#changed = changed;
    // The element's own parameters change nothing in what it wraps.
    const matters = ({ target: node, attributeName }: MutationRecord) =>
      node !== this.#root.host || /^(class|style|lang|dir|null)$/.test(`${attributeName}`);
    watchMutations([target], ANYTHING, signal, (records) => records.some(matters) && changed());
    // A theme is set on some ancestor, but so is each step of a page that scrolls by transform.
    let pause: ReturnType<typeof setTimeout>;
    watchMutations(ancestorsOf(target).slice(1), { attributes: true }, signal, () => {
      clearTimeout(pause);
      pause = setTimeout(changed, 50);
    });
    for (const type of [
      'load',
      'error',
      'transitionend',
      'animationend',
      'pointerover',
      'pointerout',
      'focusin',
      'focusout',
    ])
      target.addEventListener(type, changed, { capture: true, passive: true, signal });
    document.addEventListener('selectionchange', () => this.#refresh(), { signal });
    watchMotion(target, signal, () => this.#hiding.length > 0 && this.#position());
  }

  update(status: Status): void {
    this.#status = status;
    const isContainer = /flex|grid|table|contents|box/.test(
      getComputedStyle(this.#root.host).display,
    );
    const rules = `${RULES} ${isContainer ? AS_CONTAINER : this.#wraps ? 'slot { display: inline }' : ''}`;
    if (rules !== this.#rules || this.#root.adoptedStyleSheets.length === 0)
      restyle(this.#root, rules);
    this.#rules = rules;
    this.#refresh();
  }

  measure() {
    const { width = 0, height = 0, pixelRatio = 1 } = this.#region ?? {};
    return { width, height, pixelRatio, fills: true };
  }

  locate(at: ClientPoint): [number, number] {
    const { x, y } = localPoint(this.target, at);
    const { left = 0, top = 0, width = 0, height = 0 } = this.#region ?? {};
    return [(x - left) / width, (y - top) / height];
  }

  show(canvas: HTMLCanvasElement | null): void {
    if (this.canvas !== canvas && this.canvas?.parentNode === this.#anchor)
      this.#release(this.canvas);
    this.canvas = canvas;
    this.#refresh();
  }

  /** The GL canvas passes from one element to the next. */
  #release(canvas: HTMLCanvasElement): void {
    canvas.remove();
    canvas.removeAttribute('style');
    lift(this.#anchor, false);
  }

  receive(region?: Region): void {
    this.#region = region;
  }

  reshape(_aspect: number, bleed: number): void {
    this.#bleed = bleed;
    this.#refresh();
  }

  disturb(disturbed: boolean): void {
    this.#disturbed = disturbed;
    // CSS can change unseen, so the copy is checked before it takes over.
    if (disturbed && this.#status) this.#status = { ...this.#status, current: false };
    if (disturbed) this.#changed();
    this.#refresh();
  }

  #refresh(): void {
    const { canvas } = this;
    const { failed, current, still, veiled } = this.#status ?? {};
    // A selection would not show on the canvas.
    const selection = getSelection();
    const isSelected =
      selection?.isCollapsed === false && selection.containsNode(this.target, true);
    const mayCover = current || (this.#hiding.length > 0 && !failed);
    const wanted = this.#disturbed && !still && !isSelected && mayCover;
    // An element that is not displayed has nowhere to show it.
    const covers = !!canvas && wanted && this.#anchor.getClientRects().length > 0;
    this.#hide(covers || !!veiled);
    if (!covers && canvas?.parentNode === this.#anchor) this.#release(canvas);
    if (covers && canvas.parentNode !== this.#anchor) this.#anchor.append(canvas);
    if (covers) this.#position();
  }

  #hide(hidden: boolean): void {
    if (hidden === this.#hiding.length > 0) return;
    for (const animation of this.#hiding.splice(0)) animation.cancel();
    this.#whileHiding.abort();
    if (!hidden) return;
    const { target } = this;
    this.#whileHiding = new AbortController();
    // Anything on the page may push the content about.
    watchMutations([target.getRootNode()], ANYTHING, this.#whileHiding.signal, this.#reposition);
    const hold = (element: Element, style: Keyframe) =>
      this.#hiding.push(element.animate([style, style], { id: HIDING, fill: 'both' }));
    // An inline's opacity does not reach the blocks in it in WebKit, and a container's slot has no box.
    for (const each of this.#wraps ? [this.#slot, ...target.children] : [target])
      hold(each, { opacity: 0 });
    if (this.#wraps && this.#rules.includes(AS_CONTAINER))
      hold(this.#slot, { color: 'transparent', textShadow: 'none' });
    // A gradient that an ancestor paints into the letters would stay.
    for (const each of ancestorsOf(target))
      if (paintsText(getComputedStyle(each)) && haveSameWords(each, target))
        hold(each, { backgroundSize: '0 0', backgroundColor: 'transparent' });
  }

  #position(): void {
    const [{ canvas, target }, region, bleed] = [this, this.#region, this.#bleed];
    if (!region || canvas?.parentNode !== this.#anchor) return;
    const bounds = this.#wraps ? undefined : followAncestors(this.#anchor, target);
    const toWindow = transformOf(target);
    const fromWindow = isLifted(this.#anchor)
      ? new DOMMatrix()
      : transformOf(this.#anchor).inverse();
    const corner = toWindow.transformPoint({ x: region.left - bleed, y: region.top - bleed });
    const { clientX, clientY } = centreOf(target.getBoundingClientRect());
    const origin = this.#anchor.getBoundingClientRect();
    const { x, y } = fromWindow.transformPoint({
      x: clientX + corner.x - origin.left,
      y: clientY + corner.y - origin.top,
    });
    const between = fromWindow.multiply(toWindow);
    const sides = {
      left: x,
      top: y,
      width: region.width + 2 * bleed,
      height: region.height + 2 * bleed,
    };
    for (const [name, value] of Object.entries(sides)) canvas.style.setProperty(name, `${value}px`);
    canvas.style.transform = this.#wraps || between.isIdentity ? '' : `${between}`;
    this.#anchor.style.clipPath = bounds
      ? `inset(${bounds[1] - origin.top}px ${origin.left - bounds[2]}px ${origin.top - bounds[3]}px ${bounds[0] - origin.left}px)`
      : '';
    if (this.#wraps || isLifted(this.#anchor) || !isBuried(canvas, target)) return;
    lift(this.#anchor, true);
    this.#position();
  }
}
