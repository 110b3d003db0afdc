// Reads what the browser has laid out. It never lays out anything itself, so every word stays in place.
import { ancestorsOf, centreOf, pixelsIn, scaleOf, transformOf } from '../common/dom.ts';
import { failure } from '../common/errors.ts';
import { backgroundOf, declarationsOf } from './images.ts';
import { inlineSvgMarkup } from './inline-svg.ts';
import type { Description, Frame, Item, PictureItem, TextItem } from './items.ts';
import { letteringOf, transformCase } from './lettering.ts';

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

const round = (value: number): number => Math.round(value * 256) / 256;
const isClear = (colour: string): boolean => /^rgba\(.*, 0\)$/.test(colour);
const paintsText = (style: CSSStyleDeclaration): boolean => style.backgroundClip.includes('text');
const reachOf = (shadows: string): number =>
  Math.max(
    0,
    ...shadows
      .split(/,(?![^(]*\))/)
      .map(
        (shadow) =>
          1.5 * (shadow.match(/[\d.]+px/g) ?? []).reduce((sum, each) => sum + pixelsIn(each), 0),
      ),
  );

const cannotDraw = (what: string) =>
  failure('unsupported', 'The content', `has ${what}`, 'Leave that outside what dissolves');

class Reader {
  readonly items: Item[] = [];
  /** Each frame, with the room that it needs around it. */
  readonly extents: [Frame, number][] = [];
  readonly #centre;
  readonly #fromWindow: DOMMatrix;
  readonly #range = new Range();
  #wordCount = 0;
  #before = '';

  constructor(root: Element) {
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
  read(element: Element, opacity: number, filter: string, childrenOnly = false): void {
    const style = getComputedStyle(element);
    if (style.display === 'none' || element.localName === 'noscript') return;
    const common = childrenOnly
      ? { opacity, filter }
      : {
          opacity: opacity * pixelsIn(style.opacity),
          filter: `${style.filter} ${filter}`.replace('none', '').trim(),
        };
    const isShown = style.visibility === 'visible';
    if (isShown && !childrenOnly) {
      if (/^(video|canvas|iframe|input|select|textarea|object|embed)$/.test(element.localName))
        throw cannotDraw(`a <${element.localName}>`);
      for (const pseudo of ['::before', '::after'])
        if (/^("[^"]|url|counter)/.test(getComputedStyle(element, pseudo).content))
          throw cannotDraw(`content from ${pseudo}`);
      this.#readBox(element, style, common);
      if (element.matches('img, svg')) this.#readPicture(element, style, common);
    }
    if (element.matches('svg')) return;
    for (const child of element.childNodes)
      if (child instanceof Element) this.read(child, common.opacity, common.filter);
      else if (child instanceof Text && isShown) this.#readText(child, element, style, common);
  }

  #readBox(
    element: Element,
    style: CSSStyleDeclaration,
    common: Pick<Item, 'opacity' | 'filter'>,
  ): void {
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
      this.extents.push([frame, margin + reachOf(common.filter)]);
    }
  }

  #readPicture(
    element: Element,
    style: CSSStyleDeclaration,
    common: Pick<Item, 'opacity' | 'filter'>,
  ): void {
    const outer = this.#framer(element)(element.getBoundingClientRect());
    const insets = SIDES.map(
      (side) =>
        pixelsIn(style.getPropertyValue(`padding-${side}`)) +
        pixelsIn(style.getPropertyValue(`border-${side}-width`)),
    );
    const [top = 0, right = 0, bottom = 0, left = 0] = insets;
    const frame = {
      ...outer,
      x: outer.x + (left - right) / 2,
      y: outer.y + (top - bottom) / 2,
      width: outer.width - left - right,
      height: outer.height - top - bottom,
    };
    if (!(frame.width > 0 && frame.height > 0)) return;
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
      radii,
      ...common,
      ...frame,
    });
    this.extents.push([frame, reachOf(common.filter)]);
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
    if (!rect || more.length === 0) return rect ? [[node.data.slice(start, end), rect]] : [];
    let cut = start + 1;
    while (cut < end - 1 && rectsOf(start, cut + 1).length < 2) cut++;
    return cut >= end
      ? [[node.data.slice(start, end), rect]]
      : [...this.#piecesOf(node, start, cut), ...this.#piecesOf(node, cut, end)];
  }

  #readText(
    node: Text,
    parent: Element,
    style: CSSStyleDeclaration,
    common: Pick<Item, 'opacity' | 'filter'>,
  ): void {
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
    const item: TextItem = {
      kind: 'text',
      words,
      lettering,
      size,
      spacing: pixelsIn(style.wordSpacing),
      colour: style.webkitTextFillColor || style.color,
      stroke: [pixelsIn(style.webkitTextStrokeWidth), style.webkitTextStrokeColor],
      shadows: style.textShadow === 'none' ? [] : style.textShadow.split(/,(?![^(]*\))/).reverse(),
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
    for (const word of words)
      this.extents.push([
        word,
        0.35 * size + item.stroke[0] + reachOf(style.textShadow) + reachOf(common.filter),
      ]);
  }
}

/** Where an element's centre is, on the pixels that it is first drawn on: the window's, or those of an
 * ancestor that a transform moves. */
function placeInLayer(element: Element, toWindow: DOMMatrix): number[] {
  const moving = ancestorsOf(element).find((each) => {
    const { transform, translate, rotate, scale } = getComputedStyle(each);
    return [transform, translate, rotate, scale].some((value) => value !== 'none');
  });
  const { left, top, right, bottom } = moving?.getBoundingClientRect() ?? new DOMRect();
  const { clientX, clientY } = centreOf(element.getBoundingClientRect());
  const from = (x: number, y: number) =>
    toWindow.inverse().transformPoint({ x: clientX - x, y: clientY - y });
  const [one, other] = [from(left, top), from(right, bottom)];
  return [Math.max(one.x, other.x), Math.max(one.y, other.y)];
}

/** The box that holds all of it, on the grid of the screen's own pixels wherever that can be. */
function regionOf(root: Element, extents: [Frame, number][]) {
  const bounds = [0, 1].map((axis) =>
    extents.flatMap(([{ x, y, width, height, turn }, room]) => {
      const half = turn
        ? (Math.hypot(width, height) * Math.hypot(...turn)) / 2
        : (axis ? height : width) / 2;
      return [-1, 1].map((side) => (axis ? y : x) + side * (half + room));
    }),
  );
  const toWindow = transformOf(root);
  const longest = Math.max(...bounds.map((edges) => Math.max(...edges) - Math.min(...edges)));
  const area = bounds.reduce(
    (product, edges) => product * (Math.max(...edges) - Math.min(...edges)),
    1,
  );
  const pixelRatio = Math.min(
    devicePixelRatio * (round(scaleOf(toWindow)) || 1),
    4000 / longest,
    Math.sqrt(8e6 / area),
  );
  const place = placeInLayer(root, toWindow);
  // A browser that emulates a screen puts a canvas on whole CSS pixels, so those are better still.
  const grid = pixelRatio === Math.round(devicePixelRatio) ? 1 : pixelRatio;
  const [left = 0, width = 0, top = 0, height = 0] = bounds.flatMap((edges, axis) => {
    const centre = round(((place[axis] ?? 0) * grid) % 1);
    const [first, last] = [
      Math.floor(Math.min(...edges) * grid + centre) - 4,
      Math.ceil(Math.max(...edges) * grid + centre) + 4,
    ];
    return [(first - centre) / grid, (last - first) / grid];
  });
  return { left, top, width, height, pixelRatio };
}

/** With `childrenOnly`, the root is only a wrapper. */
export function describe(root: Element, childrenOnly: boolean): Description {
  // What hides the content must not be taken for its own look.
  const hiding = [...ancestorsOf(root), ...root.children, root.shadowRoot]
    .flatMap((each) => each?.getAnimations() ?? [])
    .filter(({ id }) => id === 'logo-dissolve');
  for (const animation of hiding) animation.cancel();
  try {
    const reader = new Reader(root);
    reader.read(root, 1, '', childrenOnly);
    if (reader.extents.length === 0)
      throw failure(
        'empty',
        'The content',
        'has nothing visible in it',
        'Give it a picture or some words',
      );
    return { items: reader.items, region: regionOf(root, reader.extents) };
  } finally {
    for (const animation of hiding) animation.finish();
  }
}
