// Has the browser draw any content: modern-screenshot clones it with its styles, and the clone goes into an
// SVG image. The module loads this file only for content that is more than plain words and pictures.
import { createContext, destroyContext, domToForeignObjectSvg } from 'modern-screenshot';
import {
  ancestorsOf,
  isBox,
  isElement,
  isGrouped,
  isOurs,
  isReplaced,
  lodge,
  make,
  turnOf,
} from '../common/dom.ts';
import { failure } from '../common/errors.ts';
import type { Region } from '../common/types.ts';
import { addGradientLetters, LETTERS, PAINTER } from './gradient-letters.ts';
import { dataUrlOf, escapeXml, imageOf, paintsText, SVG, XHTML } from './images.ts';
import { framerOf, upright } from './region.ts';
import { isClear, pseudoStylesOf, type Subject } from './subject.ts';
import { fontRulesFor } from './web-fonts.ts';

type Styled = Element & ElementCSSInlineStyle;

/** Each takes most of a millisecond. */
const MOST_ELEMENTS = 1500;
/** Properties that change no still picture, or that repeat others. */
const NEEDLESS =
  /^(--|-webkit-border-image|animation|transition|view-|scroll|overscroll|touch|cursor|pointer|user-|caret|content-vis|will-|interest|timeline|offset|perspective-origin|corner-(start|end)|border-(start|end))|(^|-)(block|inline)(-|$)/;

/** One pass of the library over some content, with what it leaves to us. */
class Cloner {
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
        dataUrlOf(new URL(address, document.baseURI).href).catch((error) => {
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

/** Lifts the clone of a box out of its surroundings, to where the box is in the region. */
function place(
  box: Element,
  clones: Map<Element, Styled>,
  root: Element,
  region: Region,
): Styled | undefined {
  const clone = clones.get(box);
  if (!clone) return undefined;
  // The root's own transform is the canvas's.
  const turn = box === root || box.contains(root) ? undefined : turnOf(box);
  const { x, y, width, height } = upright([box], () => framerOf(root)(box.getBoundingClientRect()));
  const [across, down] =
    turn && !turn.b && !turn.c ? [width / turn.a, height / turn.d] : [width, height];
  Object.assign(clone.style, {
    position: 'absolute',
    inset: `${y + (height - down) / 2 - region.top}px auto auto ${x + (width - across) / 2 - region.left}px`,
    margin: '0',
    boxSizing: 'border-box',
    width: `${across}px`,
    height: `${down}px`,
    minWidth: '0',
    minHeight: '0',
    maxWidth: 'none',
    maxHeight: 'none',
    transform: `${turn ?? 'none'}`,
    transformOrigin: 'center',
    translate: 'none',
    rotate: 'none',
    scale: 'none',
    zoom: '1',
    mixBlendMode: 'normal',
    isolation: isGrouped(getComputedStyle(box)) ? 'isolate' : 'auto',
  });
  // In the page, the margin of its first block may have lain outside it.
  const { top } = box.getBoundingClientRect();
  for (const [original, each] of clones)
    if (
      Number.parseFloat(each.style.marginTop) > 0 &&
      Math.abs(original.getBoundingClientRect().top - top) < 0.5
    )
      each.style.marginTop = '0';
  // An underline reaches into a block from whatever is around it.
  const lined = ancestorsOf(box).find((each) => {
    const { textDecorationLine, display, position } = getComputedStyle(each);
    return textDecorationLine !== 'none' || /^inline-|absolute|fixed/.test(display + position);
  });
  if (lined && !isReplaced(box))
    for (const part of ['line', 'color', 'style', 'thickness'])
      clone.style.setProperty(
        `text-decoration-${part}`,
        getComputedStyle(lined).getPropertyValue(`text-decoration-${part}`),
      );
  return clone;
}

const serialise = (node: Node): string =>
  // XML allows no control characters.
  new XMLSerializer().serializeToString(node).replace(/[^\t\n\r -\u{10ffff}]/gu, '');

/** Gradients, clips and filters may be defined anywhere in the page, and may name others in turn. */
function definitionsFor(markup: string, root: Element): string {
  let all = '';
  for (let unread = markup; unread; all += unread) {
    const ids = new Set(unread.match(/(?<=href="#|url\((&quot;|")?#)[^"&)]+/g));
    unread = [...ids]
      .filter((id) => !(markup + all).includes(` id="${id}"`))
      .map((id) => (root.getRootNode() as Document).getElementById(id))
      .map((element) => (element?.namespaceURI === SVG ? serialise(element) : ''))
      .join('');
  }
  return all;
}

/** The custom properties that definitions use, with the values that they have for the content. */
function variablesFor(definitions: string, within: Element): string {
  const style = getComputedStyle(within);
  return [...new Set(definitions.match(/(?<=var\()--[\w-]+/g))]
    .filter((name) => style.getPropertyValue(name))
    .map((name) => `${name}: ${style.getPropertyValue(name)};`)
    .join('');
}

/** `uncover` takes our own masks off the content, and returns a way to put them back. */
export async function paintScreenshot(
  context: CanvasRenderingContext2D,
  subject: Subject,
  region: Region,
  uncover: () => () => void,
): Promise<void> {
  const { root, boxes } = subject;
  const roots = boxes.length > 0 ? boxes : [ancestorsOf(root).find(isBox) ?? root];
  const cloner = new Cloner(subject, roots);
  let placed: (Styled | undefined)[] = [];
  // The library waits for nothing but promises until it has cloned, so no frame shows it uncovered.
  const cover = uncover();
  const svg = await cloner
    .run(() => {
      placed = upright(ancestorsOf(root), () =>
        roots.map((box) => place(box, cloner.clones, root, region)),
      );
      cover();
    })
    .catch((error) => {
      cover();
      throw error;
    });
  if (cloner.error) throw cloner.error;

  const body = placed.map((clone) => (clone ? serialise(clone) : '')).join('');
  const head = [...svg.querySelectorAll(':scope > :is(style, defs)')].map(serialise).join('');
  const definitions = head + definitionsFor(head + body, root);
  const variables = variablesFor(definitions, root.querySelector('use') ?? root);
  const rules = cloner.rules + (await fontRulesFor(cloner.texts));
  const { width, height } = context.canvas;
  const draw = (more = '') =>
    imageOf(
      `<svg xmlns="${SVG}" width="${width}" height="${height}" style="${escapeXml(variables)}"><style>${escapeXml(rules + more)}</style><defs>${definitions}</defs><foreignObject width="100%" height="100%"><div xmlns="${XHTML}" style="position: relative; zoom: ${region.pixelRatio}">${body}</div></foreignObject></svg>`,
    );
  context.drawImage(await draw(), 0, 0);
  if (body.includes(PAINTER)) await addGradientLetters(context, draw);
}
