// Reads what the browser has laid out. It never lays out anything itself, so every word stays in place.
import { ancestorsOf, centreOf, isInline, pixelsIn, transformOf } from '../common/dom.ts';
import { cannotDraw, failure } from '../common/errors.ts';
import { backgroundOf, declarationsOf, paintsText } from './images.ts';
import { inlineSvgMarkup } from './inline-svg.ts';
import type { Clip, Common, Description, Frame, Item, PictureItem, TextItem } from './items.ts';
import { letteringOf, transformCase } from './lettering.ts';
import { type Extent, regionOf, round } from './region.ts';

/** The id of the animations that hide content while its copy shows. */
export const HIDING = 'logo-dissolve';

const MAX_WORDS = 2000;
const SIDES = ['top', 'right', 'bottom', 'left'];
const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];
const EDGES = [
  ...SIDES.map((side) => `border-${side}`),
  'border-radius',
  'box-shadow',
  'outline',
  'outline-offset',
  'padding',
];

const isClear = (colour: string): boolean => /^rgba\(.*, 0\)$/.test(colour);
const shadowsIn = (list: string): string[] => (list === 'none' ? [] : list.split(/,(?![^(]*\))/));
const reachOf = (shadows: string): number =>
  Math.max(
    0,
    ...shadowsIn(shadows).map(
      (shadow) =>
        1.5 * (shadow.match(/[\d.]+px/g) ?? []).reduce((sum, each) => sum + pixelsIn(each), 0),
    ),
  );

export const haveSameWords = (one: Element, other: Element): boolean =>
  one.textContent.trim() === other.textContent.trim();

class Reader {
  readonly items: Item[] = [];
  readonly extents: Extent[] = [];
  readonly #root: Element;
  readonly #centre;
  readonly #fromWindow: DOMMatrix;
  readonly #range = new Range();
  #wordCount = 0;
  #before = '';

  constructor(root: Element) {
    this.#root = root;
    this.#centre = centreOf(root.getBoundingClientRect());
    this.#fromWindow = transformOf(root).inverse();
  }

  /** Turns the bounds of things that are drawn with an element back into their own frames. */
  #framer(element: Element): (bounds: DOMRect) => Frame {
    const toWindow = transformOf(element);
    const within = this.#fromWindow.multiply(toWindow);
    const turn = [within.a, within.b, within.c, within.d].map(round);
    // At exactly 45 degrees the bounds do not tell a width from a height.
    const [a = 1, b = 0, c = 0, d = 1] = [toWindow.a, toWindow.b, toWindow.c, toWindow.d].map(
      Math.abs,
    );
    const determinant = a * d - b * c;
    if (Math.abs(determinant) < 0.01 * a * d) throw cannotDraw('a turn of 45 degrees');
    return (bounds) => {
      const { clientX, clientY } = centreOf(bounds);
      const { x, y } = this.#fromWindow.transformPoint({
        x: clientX - this.#centre.clientX,
        y: clientY - this.#centre.clientY,
      });
      const [width, height] = [
        d * bounds.width - c * bounds.height,
        a * bounds.height - b * bounds.width,
      ];
      return {
        x: round(x),
        y: round(y),
        width: round(width / determinant),
        height: round(height / determinant),
        turn: `${turn}` === '1,0,0,1' ? undefined : turn,
      };
    };
  }

  /** With `childrenOnly`, the element's own box stays on the page. */
  read(element: Element, around: Common, childrenOnly = false): void {
    const style = getComputedStyle(element);
    if (style.display === 'none' || element.localName === 'noscript') return;
    const clips = style.overflow !== 'visible' && style.display !== 'inline';
    // Words that are only for screen readers.
    if (clips && element.clientWidth <= 1 && element.clientHeight <= 1) return;
    const common = childrenOnly
      ? around
      : {
          ...around,
          opacity: around.opacity * pixelsIn(style.opacity),
          filter: `${style.filter} ${around.filter}`.replace('none', '').trim(),
        };
    const [isShown, isPicture] = [style.visibility === 'visible', element.matches('img, svg')];
    if (isShown && !childrenOnly) {
      if (/^(video|canvas|iframe|input|select|textarea|object|embed)$/.test(element.localName))
        throw cannotDraw(`a <${element.localName}>`);
      if (/\(/.test(style.maskImage)) throw cannotDraw('a CSS mask');
      for (const pseudo of ['::before', '::after'])
        if (/^("[^"]|url|counter)/.test(getComputedStyle(element, pseudo).content))
          throw cannotDraw(`content from ${pseudo}`);
      this.#readBox(element, style, common);
      if (isPicture) this.#readPicture(element, style, common);
    }
    if (isPicture) return;
    const within = clips
      ? { ...common, clips: [...common.clips, this.#inside(element, style, ['border-*-width'])] }
      : common;
    for (const child of element.childNodes)
      if (child instanceof Element) this.read(child, within);
      else if (child instanceof Text && isShown) this.#readText(child, element, style, within);
  }

  #readBox(element: Element, style: CSSStyleDeclaration, common: Common): void {
    const hasBackground =
      !paintsText(style) && (style.backgroundImage !== 'none' || !isClear(style.backgroundColor));
    const outline =
      style.outlineStyle === 'none'
        ? 0
        : pixelsIn(style.outlineWidth) + Math.abs(pixelsIn(style.outlineOffset)) + 2;
    const margin = Math.ceil(Math.max(reachOf(style.boxShadow), outline));
    if (!hasBackground && !margin && !/[1-9]/.test(style.borderWidth)) return;
    const css = (hasBackground ? backgroundOf(style) : '') + declarationsOf(style, EDGES);
    for (const frame of [...element.getClientRects()].map(this.#framer(element))) {
      this.items.push({ kind: 'box', css, margin, ...common, ...frame });
      this.extents.push([frame, margin + reachOf(common.filter), common.clips]);
    }
  }

  /** What is left of a box within some of its edges, which are named with * for the side. */
  #inside(element: Element, style: CSSStyleDeclaration, edges: string[]): Clip {
    const outer = this.#framer(element)(element.getBoundingClientRect());
    const insets = SIDES.map((side) =>
      edges.reduce(
        (sum, edge) => sum + pixelsIn(style.getPropertyValue(edge.replace('*', side))),
        0,
      ),
    );
    const [top = 0, right = 0, bottom = 0, left = 0] = insets;
    const frame = {
      ...outer,
      x: outer.x + (left - right) / 2,
      y: outer.y + (top - bottom) / 2,
      width: outer.width - left - right,
      height: outer.height - top - bottom,
    };
    const radii = CORNERS.map((corner, index) => {
      const [across = '', down = across] = style
        .getPropertyValue(`border-${corner}-radius`)
        .split(' ');
      const length = (text: string, whole: number, inset: number) =>
        Math.max(pixelsIn(text) * (text.endsWith('%') ? whole / 100 : 1) - inset, 0);
      return {
        x: length(across, outer.width, index % 3 ? right : left),
        y: length(down, outer.height, index < 2 ? top : bottom),
      };
    });
    return { ...frame, radii };
  }

  #readPicture(element: Element, style: CSSStyleDeclaration, common: Common): void {
    const frame = this.#inside(element, style, ['border-*-width', 'padding-*']);
    if (!(frame.width > 0 && frame.height > 0)) return;
    const image = element instanceof HTMLImageElement ? element : undefined;
    const source: PictureItem['source'] =
      image ?? inlineSvgMarkup(element as SVGSVGElement, frame.width, frame.height);
    const address = image ? `${image.currentSrc || image.src}` : '';
    this.items.push({
      kind: 'picture',
      source,
      address,
      fit: image ? style.objectFit : 'fill',
      position: style.objectPosition,
      ...common,
      ...frame,
      clips: [...common.clips, frame],
    });
    this.extents.push([frame, reachOf(common.filter), common.clips]);
  }

  /** A word that is broken over lines, or has parts that run both ways, comes in pieces. */
  #piecesOf(node: Text, start: number, end: number): [string, DOMRect][] {
    const rectsOf = (from: number, to: number) => {
      this.#range.setStart(node, from);
      this.#range.setEnd(node, to);
      return [...this.#range.getClientRects()].filter(
        ({ width, height }) => width > 0 && height > 0,
      );
    };
    const [rect, ...more] = rectsOf(start, end);
    if (!rect) return [];
    if (more.length === 0 || end - start < 2) return [[node.data.slice(start, end), rect]];
    let cut = start + 1;
    while (cut < end - 1 && rectsOf(start, cut + 1).length < 2) cut++;
    return [...this.#piecesOf(node, start, cut), ...this.#piecesOf(node, cut, end)];
  }

  #readText(node: Text, parent: Element, style: CSSStyleDeclaration, common: Common): void {
    const matches = [...node.data.matchAll(/[^ \t\r\n]+/g)];
    const before = this.#before;
    this.#before = node.data.slice(-1);
    if (matches.length === 0) return;
    this.#wordCount += matches.length;
    if (this.#wordCount > MAX_WORDS)
      throw failure(
        'too-large',
        'The content',
        `has more than ${MAX_WORDS} words`,
        'Wrap less of it',
      );
    if (!style.writingMode.startsWith('horizontal')) throw cannotDraw('vertical text');
    const [lettering, frameOf, size] = [
      letteringOf(parent),
      this.#framer(parent),
      pixelsIn(style.fontSize),
    ];
    const words = matches.flatMap(({ 0: word, index }) => {
      let previous = index ? ' ' : before;
      return this.#piecesOf(node, index, index + word.length).map(([piece, rect]) => {
        const text = transformCase(piece, lettering, previous);
        previous = piece.slice(-1);
        return { text, ...frameOf(rect) };
      });
    });
    const around = ancestorsOf(parent).map((each) => [each, getComputedStyle(each)] as const);
    const [painter, painterStyle] = around.find(([, each]) => paintsText(each)) ?? [];
    // Such a gradient can only be hidden as a whole.
    if (painter?.contains(this.#root) && !haveSameWords(painter, this.#root))
      throw cannotDraw('a gradient that it shares with other words', 'Wrap all of them');
    const [block, blockStyle] = around.find(([each]) => !isInline(each)) ?? [];
    if (block && blockStyle?.textOverflow === 'ellipsis' && block.scrollWidth > block.clientWidth)
      throw cannotDraw('words that an ellipsis cuts short');
    const item: TextItem = {
      kind: 'text',
      words,
      lettering,
      size,
      spacing: pixelsIn(style.wordSpacing),
      colour: style.webkitTextFillColor || style.color,
      stroke: [pixelsIn(style.webkitTextStrokeWidth), style.webkitTextStrokeColor],
      shadows: shadowsIn(style.textShadow).reverse(),
      // An underline reaches its element's descendants, though not into an inline block.
      lines: around
        .slice(
          0,
          around.findIndex(([, { display }]) => display.startsWith('inline-')) + 1 || undefined,
        )
        .filter(([, each]) => each.textDecorationLine !== 'none')
        .map(([, each]) => [
          each.textDecorationLine,
          each.textDecorationColor,
          pixelsIn(each.textDecorationThickness),
          pixelsIn(each.textUnderlineOffset),
        ]),
      fill: painter &&
        painterStyle && {
          css: backgroundOf(painterStyle),
          ...this.#framer(painter)(painter.getBoundingClientRect()),
        },
      ...common,
    };
    this.items.push(item);
    const reach = 0.35 * size + item.stroke[0] + reachOf(style.textShadow) + reachOf(common.filter);
    for (const word of words) this.extents.push([word, reach, common.clips]);
  }
}

/** With `childrenOnly`, the root is only a wrapper. */
export function describe(root: Element, childrenOnly: boolean): Description {
  // What hides the content must not be taken for its own look.
  const hiding = [...ancestorsOf(root), ...root.children, root.shadowRoot]
    .flatMap((each) => each?.getAnimations() ?? [])
    .filter(({ id }) => id === HIDING);
  for (const animation of hiding) animation.cancel();
  try {
    if (getComputedStyle(root).display === 'contents')
      throw cannotDraw('no box, because of display: contents', 'Give it another display');
    const reader = new Reader(root);
    reader.read(root, { opacity: 1, filter: '', clips: [] }, childrenOnly);
    const region = regionOf(root, reader.extents);
    if (!region)
      throw failure(
        'empty',
        'The content',
        'has nothing visible in it',
        'Give it a picture or some words',
      );
    return { items: reader.items, region };
  } finally {
    for (const animation of hiding) animation.finish();
  }
}
