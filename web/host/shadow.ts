// What is inside the element: a frame for the canvas, over the fallback children. Styles are
// constructed, because a strict Content Security Policy forbids <style>.
const RULES = `
:host { display: inline-block; position: relative; max-width: 100%; min-width: 0; min-height: 0 }
:host([hidden]) { display: none }
div { position: absolute; inset: 0; padding: inherit; pointer-events: none }
canvas { display: block; width: 100%; height: 100% }
b { display: block; width: 300px }
::slotted(:is(img, svg)) {
  display: block; height: auto; object-fit: contain;
  min-width: 100%; max-width: 100%; min-height: 100%; max-height: 100%;
}
div:not(:empty) ~ slot { visibility: hidden }
div:not(:empty) ~ b + slot { display: none }
`;

const isUsable = (aspect: number): boolean => aspect > 0 && aspect < Number.POSITIVE_INFINITY;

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

export class Shadow {
  readonly root: ShadowRoot;
  /** Its content box is the element's, and the canvas fills it. */
  readonly frame = document.createElement('div');
  readonly #host: HTMLElement;
  readonly #slot = document.createElement('slot');
  /** Gives an unsized element the width of an unsized canvas. */
  readonly #strut = document.createElement('b');
  #aspect: number | undefined;
  #name: string | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.root = host.attachShadow({ mode: 'open' });
    this.root.append(this.frame, this.#slot);
    for (const type of ['slotchange', 'load', 'error'])
      this.#slot.addEventListener(type, () => this.refresh(), { capture: true });
  }

  get canvas(): HTMLCanvasElement | null {
    return this.frame.firstChild as HTMLCanvasElement | null;
  }

  /** Without a canvas, the fallback shows. */
  show(canvas: HTMLCanvasElement | null): void {
    if (canvas === this.canvas) return;
    this.frame.replaceChildren(...(canvas ? [canvas] : []));
    this.refresh();
  }

  set aspect(aspect: number | undefined) {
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
    const picture = this.#host.querySelector<HTMLImageElement>('img, svg');
    const words = wordsIn(this.#host);
    const broken = picture?.complete && !picture.naturalWidth && !aspectOf(picture);
    // A fallback picture keeps deciding the size, so that nothing moves when the logo takes over.
    const sizedByFallback = (picture && !broken) || ((picture || words) && !this.#aspect);
    const aspect = sizedByFallback ? picture && aspectOf(picture) : (this.#aspect ?? 2);
    this.#restyle(`${RULES} :host { aspect-ratio: ${aspect ?? 'auto'} }`);
    if (sizedByFallback) this.#strut.remove();
    else if (!this.#strut.parentNode) this.#slot.before(this.#strut);

    // While the fallback shows, it speaks for itself.
    const name = this.#name ?? picture?.getAttribute('alt') ?? (words || 'Logo');
    const named = name !== '' && (this.canvas || !(picture || words));
    this.frame.role = named ? 'img' : null;
    this.frame.ariaLabel = named ? name : null;
  }

  /** A sheet belongs to one document, and is dropped when the element moves to another. */
  #restyle(rules: string): void {
    const view = this.#host.ownerDocument.defaultView;
    if (!view) return;
    const [sheet = new view.CSSStyleSheet()] = this.root.adoptedStyleSheets;
    sheet.replaceSync(rules);
    this.root.adoptedStyleSheets = [sheet];
  }
}
