// The element's own box: a frame for the canvas, over the fallback children.
import { make, pixelsIn, restyle } from '../common/dom.ts';
import type { Explicit } from '../common/settings.ts';
import { BLEEDING } from './placement.ts';
import { StandIn } from './stand-in.ts';

// The strut gives an unsized element the width of an unsized canvas, and is a replaced element so that
// it shrinks as an <img> does.
const RULES = `
:host { display: inline-block; position: relative; max-width: 100%; min-width: 0; min-height: 0 }
:host([hidden]) { display: none }
div { position: absolute; inset: 0; padding: inherit; pointer-events: none }
${BLEEDING}
canvas {
  display: block; margin: calc(-1 * var(--bleed, 0px));
  width: calc(100% + 2 * var(--bleed, 0px)); height: calc(100% + 2 * var(--bleed, 0px));
}
svg { display: block; width: 300px; max-width: 100%; height: 0 }
::slotted(:is(img, svg)) {
  display: block; height: auto; object-fit: contain;
  min-width: 100%; max-width: 100%; min-height: 100%; max-height: 100%;
}
.covering ~ slot { visibility: hidden }
.covering ~ svg + slot { display: none }
${StandIn.RULES}`;

/** What the element knows, for whatever shows in place of the canvas. */
export interface Status {
  explicit: Explicit;
  /** Its accessible name, if that is not the fallback's. */
  name: string | undefined;
  /** No canvas is coming, or not soon. */
  standsIn: boolean;
  /** It will form on view, so nothing should show before that. */
  veiled: boolean;
  /** It keeps its shape, whatever logo it shows. */
  keepsShape: boolean;
}

const isUsable = (aspect = 0): boolean => aspect > 0 && aspect < Number.POSITIVE_INFINITY;

function aspectOf(picture: HTMLImageElement): number | undefined {
  const stated = Number(picture.getAttribute('width')) / Number(picture.getAttribute('height'));
  return [stated, picture.naturalWidth / picture.naturalHeight].find(isUsable);
}

function wordsIn(host: HTMLElement): string {
  const shown = [...host.childNodes].filter(
    ({ nodeName }) => !/^(#comment|noscript|script|style)$/i.test(nodeName),
  );
  return shown
    .map((node) => node.textContent)
    .join('')
    .trim();
}

export class Box {
  /** Its content box is the element's. */
  readonly target = make('div');
  canvas: HTMLCanvasElement | null = null;
  readonly #root: ShadowRoot;
  readonly #slot: HTMLSlotElement;
  readonly #strut = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  readonly #standIn = new StandIn(() => this.#refresh());
  #status: Status | undefined;
  #aspect: number | undefined;
  #rules = '';
  #revived = '';
  /** Whether the logo fills the box, and the size and rules for which that was found. */
  #fills = { value: false, when: '' };

  constructor(slot: HTMLSlotElement) {
    this.#root = slot.getRootNode() as ShadowRoot;
    this.#slot = slot;
    this.#strut.ariaHidden = 'true';
  }

  /** Takes its place until the signal, and calls back when its children may have changed. */
  watch(signal: AbortSignal, changed: () => void): void {
    this.#slot.before(this.target);
    for (const type of ['slotchange', 'load', 'error'])
      this.#slot.addEventListener(type, changed, { capture: true, signal });
    signal.addEventListener('abort', () => {
      for (const part of [this.target, this.#strut]) part.remove();
      this.#status = undefined;
      this.#rules = '';
    });
  }

  update(status: Status): void {
    this.#status = status;
    this.#refresh();
  }

  /** Whether a logo fills the box, which now has this computed style. */
  fills(style: CSSStyleDeclaration): boolean {
    const when = `${style.width} ${style.height} ${this.#rules}`;
    if (when !== this.#fills.when) this.#fills = { when, value: this.#followsAspect(style) };
    return this.#fills.value;
  }

  /** CSS does not tell whether a side is automatic, but a slightly different aspect shows it. */
  #followsAspect(style: CSSStyleDeclaration): boolean {
    const [width, height] = [pixelsIn(style.width), pixelsIn(style.height)];
    if (!this.#strut.parentNode || !isUsable(width / height)) return false;
    restyle(this.#root, `${this.#rules} :host { aspect-ratio: ${(0.9 * width) / height} }`);
    const follows = pixelsIn(style.width) !== width || pixelsIn(style.height) !== height;
    restyle(this.#root, this.#rules);
    return follows;
  }

  show(canvas: HTMLCanvasElement | null): void {
    if (canvas === this.canvas) return;
    this.canvas = canvas;
    this.#refresh();
  }

  reshape(aspect: number, bleed: number): void {
    this.target.style.setProperty('--bleed', `${bleed}px`);
    if (aspect === this.#aspect || (this.#aspect && this.#status?.keepsShape)) return;
    this.#aspect = aspect;
    this.#refresh();
  }

  /** In a flex row, WebKit keeps the height of 0 that it had before its aspect, until it is laid out afresh. */
  #reviveHeight(host: HTMLElement): void {
    if (this.#revived === this.#rules || host.offsetHeight > 0 || host.offsetWidth === 0) return;
    this.#revived = this.#rules;
    restyle(this.#root, ':host { display: none !important }');
    host.getBoundingClientRect();
    restyle(this.#root, this.#rules);
  }

  #refresh(): void {
    const [status, host] = [this.#status, this.#root.host as HTMLElement];
    if (!status) return;
    const picture = host.querySelector<HTMLImageElement>('img, svg');
    const words = wordsIn(host);
    const hasFallback = !!(picture || words);
    const name = status.name ?? picture?.getAttribute('alt') ?? (words || 'Logo');
    const standIn = this.#standIn.update(host, status.explicit, status.standsIn, name);
    const shown = this.canvas ?? (hasFallback ? null : standIn);
    if (shown !== this.target.firstChild) this.target.replaceChildren(...(shown ? [shown] : []));
    this.target.className = this.canvas || status.veiled ? 'covering' : '';

    // A fallback picture keeps deciding the size, so that nothing moves when the logo takes over.
    const broken = picture?.complete && !picture.naturalWidth && !aspectOf(picture);
    const { width = 0, height = 0 } = status.explicit;
    const sizedByFallback =
      (picture && !broken) || (hasFallback && !this.#aspect && !width && !height);
    const guess = this.#standIn.aspect;
    const own =
      !this.#aspect || (guess && Math.abs(guess / this.#aspect - 1) < 0.04) ? guess : this.#aspect;
    const aspect = [
      width / height,
      sizedByFallback ? picture && aspectOf(picture) : (own ?? 2),
    ].find((each) => isUsable(each ?? 0));
    const size = width ? `width: ${width}px` : height ? `height: ${height}px` : '';
    const rules = `${RULES} :host { aspect-ratio: ${aspect ?? 'auto'}; ${size} }`;
    if (rules !== this.#rules || this.#root.adoptedStyleSheets.length === 0)
      restyle(this.#root, rules);
    this.#rules = rules;
    if (sizedByFallback) this.#strut.remove();
    else if (!this.#strut.parentNode) this.#slot.before(this.#strut);
    if (!sizedByFallback && this.#aspect) this.#reviveHeight(host);

    // While the fallback shows, it speaks for itself.
    const named = name !== '' && (this.target.className || !hasFallback);
    this.target.role = named ? 'img' : null;
    this.target.ariaLabel = named ? name : null;
  }
}
