// Clones content with its styles, by modern-screenshot, and mends what that gets wrong.
import { createContext, destroyContext, domToForeignObjectSvg } from 'modern-screenshot';
import { ancestorsOf, isElement, isOurs, make } from '../common/dom.ts';
import { failure } from '../common/failures.ts';
import { lodge } from '../common/painting.ts';
import { LETTERS, PAINTER } from './gradient-letters.ts';
import { fetchAsDataUrl, paintsText, SVG } from './images.ts';
import { isClear, pseudoStylesOf, type Subject } from './subject.ts';

export type Styled = Element & ElementCSSInlineStyle;

/** Each takes most of a millisecond. */
const MOST_ELEMENTS = 1500;
/** Properties that change no still picture, or that repeat others. */
const NEEDLESS =
  /^(--|-webkit-border-image|animation|transition|view-|scroll|overscroll|touch|cursor|pointer|user-|caret|content-vis|will-|interest|timeline|offset|perspective-origin|corner-(start|end)|border-(start|end))|(^|-)(block|inline)(-|$)/;

/** One pass of the library over some content, with what it leaves to us. */
export class Cloner {
  readonly clones = new Map<Element, Styled>();
  /** The text in each font. */
  readonly texts = new Map<string, string>();
  rules = '';
  /** The first file that could not be fetched. */
  error: unknown;
  readonly #subject: Subject;
  readonly #roots: Element[];
  readonly #path: Set<Element>;
  /** The library tells of each element before its children, and of its clone after them. */
  readonly #open: Element[] = [];

  /** `roots` are boxes that hold the content, and perhaps other things that push it about. */
  constructor(subject: Subject, roots: Element[]) {
    this.#subject = subject;
    this.#roots = roots;
    this.#path = new Set(roots.flatMap(ancestorsOf));
  }

  /** `cloned` is called as soon as the page's styles have been read. */
  async run(cloned: () => void): Promise<SVGElement> {
    // The library gives an SVG back as it is, so it starts from an element further out.
    const { root } = this.#subject;
    const outermost = this.#roots.find((each) => ancestorsOf(root).includes(each)) ?? root;
    const holder = ancestorsOf(outermost).find(
      (each) => each !== outermost && each.localName !== 'slot',
    );
    const context = await createContext<Element>(make('i'), {
      width: 1,
      height: 1,
      font: false,
      includeStyleProperties: [...getComputedStyle(document.body)].filter(
        (name) => !NEEDLESS.test(name),
      ),
      features: { copyScrollbar: false, restoreScrollPosition: true },
      filter: (node) => this.#enters(node),
      onCloneEachNode: (clone) => this.#mend(clone),
      onCloneNode: () => {
        leave();
        cloned();
      },
      fetchFn: (address) =>
        fetchAsDataUrl(new URL(address, document.baseURI).href).catch((error) => {
          this.error ??= error;
          return 'data:,';
        }),
    });
    // It reads default styles in a frame, which it would otherwise add to the page's body.
    Object.assign(context, { node: holder, sandbox: make('iframe') });
    const leave = lodge(context.sandbox as Node);
    try {
      return await domToForeignObjectSvg(context);
    } finally {
      leave();
      destroyContext(context);
    }
  }

  #enters(node: Node): boolean {
    const isWithin = this.#roots.some((root) => this.#open.includes(root));
    if (!isElement(node)) return isWithin;
    if (this.clones.size > MOST_ELEMENTS)
      throw failure('too-large', 'The content', `has more than ${MOST_ELEMENTS} elements`);
    // The library would wait for these, and the page would be seen uncovered.
    if (isWithin && node.matches('video, iframe'))
      throw failure(
        'unsupported',
        'The content',
        `is next to a <${node.localName}>`,
        'Give it a box of its own',
      );
    const isHidden = () => getComputedStyle(node).display === 'none' && node.namespaceURI !== SVG;
    const isWanted = isWithin
      ? !isOurs(node) && !node.matches('source, noscript') && !isHidden()
      : this.#path.has(node);
    if (isWanted) this.#open.push(node);
    return isWanted;
  }

  #mend(node: Node): void {
    const original = isElement(node) && this.#open.pop();
    if (!original) return;
    const clone = node as Styled;
    const style = getComputedStyle(original);
    const { root, childrenOnly } = this.#subject;
    const isContent = original === root || this.#open.includes(root);
    this.clones.set(original, clone);
    clone.style.visibility = isContent ? style.visibility : 'hidden';
    if (!isContent) clone.removeAttribute('src');
    clone.removeAttribute('popover'); // No clone is open.
    // The library leaves out defaults, and reads them in quirks mode, where Firefox has other margins.
    for (const side of ['marginTop', 'marginBottom'] as const) clone.style[side] = style[side];
    // WebKit turns a percentage of an inline into the wrong pixels.
    if (style.position === 'absolute' && 'computedStyleMap' in original)
      for (const side of ['top', 'right', 'bottom', 'left'])
        clone.style.setProperty(side, `${original.computedStyleMap().get(side)}`);
    if (original === root && childrenOnly)
      Object.assign(clone.style, {
        background: 'none',
        borderColor: 'transparent',
        boxShadow: 'none',
        outline: 'none',
      });

    clone.toggleAttribute(PAINTER, isContent && paintsText(style));
    clone.toggleAttribute(LETTERS, isContent && isClear(style.webkitTextFillColor));

    let text = mendField(original, clone);
    for (const child of clone.childNodes) if (!isElement(child)) text += child.textContent;
    this.#noteText(style, text);
    for (const [name, pseudo] of pseudoStylesOf(original)) {
      // The library keeps only plain strings.
      clone.setAttribute('data-clone', `${this.clones.size}`);
      this.rules += `[data-clone="${this.clones.size}"]${name} { content: ${pseudo.content} !important }`;
      this.#noteText(pseudo, pseudo.content.replace(/^"|"$/g, ''));
    }
  }

  #noteText({ fontStyle, fontWeight, fontFamily }: CSSStyleDeclaration, text: string): void {
    const font = `${fontStyle} ${fontWeight} 1px ${fontFamily}`;
    if (text.trim())
      this.texts.set(font, `${this.texts.get(font) ?? ''}${text}${text.toUpperCase()}`);
  }
}

/** Markup does not say what a visitor has typed or chosen. Returns the text that a field shows. */
function mendField(original: Element, clone: Element): string {
  const { checked, selected, value, placeholder } = original as HTMLInputElement &
    HTMLOptionElement;
  if (original.localName === 'option') clone.toggleAttribute('selected', selected);
  if (original.localName === 'input') clone.toggleAttribute('checked', checked);
  if (original.localName === 'textarea') clone.textContent = value;
  return original.matches('input, textarea') ? value + placeholder : '';
}
