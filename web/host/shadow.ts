// What is inside the element: a frame for the canvas, over the fallback children. Styles are
// constructed, because a strict Content Security Policy forbids <style>.
const RULES = `
:host { display: inline-block; position: relative; max-width: 100%; min-width: 0; min-height: 0 }
:host([hidden]) { display: none }
div { position: absolute; inset: 0; padding: inherit; pointer-events: none }
canvas { display: block; width: 100%; height: 100% }
b { display: block; width: 300px }
.blank canvas { opacity: 0 }
.painted ~ slot { visibility: hidden }
.painted ~ b + slot { display: none }
`;

let sharedSheet: CSSStyleSheet | undefined;

function sheetOf(rules: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  return sheet;
}

export class Shadow {
  readonly root: ShadowRoot;
  /** Its content box is the element's, and the canvas fills it. */
  readonly frame = document.createElement('div');
  readonly #host: HTMLElement;
  readonly #slot = document.createElement('slot');
  /** Gives an unsized element the width of an unsized canvas. */
  readonly #strut = document.createElement('b');
  readonly #sizing = new CSSStyleSheet();
  #aspect: number | undefined;
  #name: string | undefined;
  #painted = false;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.root = host.attachShadow({ mode: 'open' });
    sharedSheet ??= sheetOf(RULES);
    this.root.adoptedStyleSheets = [sharedSheet, this.#sizing];
    this.root.append(this.frame, this.#slot);
    this.#slot.addEventListener('slotchange', () => this.refresh());
  }

  get canvas(): HTMLCanvasElement | null {
    return this.frame.querySelector('canvas');
  }

  set canvas(canvas: HTMLCanvasElement | null) {
    if (canvas !== this.canvas) this.frame.replaceChildren(...(canvas ? [canvas] : []));
  }

  set painted(painted: boolean) {
    if (painted === this.#painted) return;
    this.#painted = painted;
    this.refresh();
  }

  set aspect(aspect: number) {
    if (aspect === this.#aspect) return;
    this.#aspect = aspect;
    this.refresh();
  }

  set name(name: string | undefined) {
    if (name === this.#name) return;
    this.#name = name;
    this.refresh();
  }

  refresh(): void {
    const picture = this.#host.querySelector('img, svg');
    const words = this.#host.textContent?.trim();
    // A fallback picture keeps deciding the size, so that nothing moves when the logo takes over.
    const sizedByFallback = picture || (words && !this.#aspect);
    this.#sizing.replaceSync(sizedByFallback ? '' : `:host { aspect-ratio: ${this.#aspect ?? 2} }`);
    if (sizedByFallback) this.#strut.remove();
    else if (!this.#strut.parentNode) this.#slot.before(this.#strut);
    this.frame.className = this.#painted ? 'painted' : 'blank';

    // While the fallback shows, it speaks for itself.
    const name = this.#name ?? picture?.getAttribute('alt') ?? (words || 'Logo');
    const named = name !== '' && (this.#painted || !(picture || words));
    this.frame.role = named ? 'img' : null;
    this.frame.ariaLabel = named ? name : null;
  }
}
