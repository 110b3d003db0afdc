// Reads where the browser has put some content, and decides how it can be copied. It lays nothing out.
import {
  ancestorsOf,
  boundsAround,
  boundsOf,
  isBox,
  isElement,
  isReplaced,
  pixelsIn,
  rectsIn,
} from '../common/dom.ts';
import { childrenOf, isGrouped, radiiOf } from '../common/painting.ts';
import { scaleOf, transformOf, turnOf } from '../common/transforms.ts';
import type { Region } from '../common/types.ts';
import { isSvg } from './images.ts';
import { type Lettering, letteringOf, transformCase } from './lettering.ts';
import { framerOf, regionOf, upright } from './region.ts';
import { hasDepth, isDecorated, looksBehind, pseudoStylesOf, type Subject } from './subject.ts';

/** Frames are in the root's CSS pixels, from its centre. */
export interface Shape {
  frame: DOMRect;
  radii: { x: number; y: number }[];
}

export interface Picture extends Shape {
  image: HTMLImageElement;
  address: string;
  fit: string;
  position: string;
  opacity: number;
}

/** All the words that have one style. */
export interface Run {
  words: { text: string; frame: DOMRect }[];
  lettering: Lettering;
  size: number;
  /** What is added to each space. */
  spacing: number;
  colour: string;
  opacity: number;
}

/** It is plain data, so two can be compared. */
export interface Survey {
  region: Region;
  runs: Run[];
  pictures: Picture[];
  /** Whatever else is painted, in outline. */
  shapes: Shape[];
  /** The runs and pictures are all there is to it. */
  isPlain: boolean;
  /** What it has that no copy could follow. */
  uncopied?: string;
  /** The lowest and highest z-index with which its parts reach out into the page's stack. */
  levels: [number, number];
}

const [MOST_WORDS, MOST_ELEMENTS] = [2000, 5000];
/** How far a letter may stick out of its box, in em. */
export const OVERHANG = 0.35;

/** Plain content has none of these. */
const EFFECTS = {
  filter: 'none',
  'clip-path': 'none',
  'mask-image': 'none',
  'text-shadow': 'none',
  'text-overflow': 'clip',
  '-webkit-line-clamp': 'none',
  'text-decoration-line': 'none',
  'text-emphasis-style': 'none',
  '-webkit-text-stroke-width': '0px',
  'writing-mode': 'horizontal-tb',
  'image-rendering': 'auto',
};

const hasEffects = (style: CSSStyleDeclaration): boolean =>
  Object.entries(EFFECTS).some(([name, none]) => (style.getPropertyValue(name) || none) !== none);

/** No less than any shadow or blur in this CSS reaches. */
const reachOf = (css: string): number =>
  Math.max(
    ...css
      .split(/,(?![^(]*\))/)
      .map((one) =>
        (one.match(/[\d.]+px/g) ?? []).reduce((sum, px) => sum + 1.5 * pixelsIn(px), 0),
      ),
  );

/** How far an element paints past its box. */
function overhangOf(element: Element, style: CSSStyleDeclaration): number {
  const outline =
    style.outlineStyle === 'none' ? '' : `${style.outlineWidth} ${style.outlineOffset}`;
  const marks = pseudoStylesOf(element).map(([, mark]) => {
    // It has no bounds to read, but may be larger than its element, or be moved out of it.
    const { width, height } = element.getBoundingClientRect();
    const sides = [mark.top, mark.right, mark.bottom, mark.left].map((side) => -pixelsIn(side));
    const beyond = Math.max(
      0,
      ...sides,
      pixelsIn(mark.width) - width,
      pixelsIn(mark.height) - height,
    );
    return beyond + OVERHANG * pixelsIn(mark.fontSize) + reachOf(mark.boxShadow);
  });
  const marker = style.display === 'list-item' ? 3 * pixelsIn(style.fontSize) : 0;
  return Math.max(reachOf(`${style.boxShadow}, ${outline}`), marker, ...marks);
}

/** Only the browser knows whether an SVG keeps its own shape in a box of another. */
const isStretchedSvg = (
  { currentSrc, naturalWidth, naturalHeight }: HTMLImageElement,
  { width, height }: DOMRect,
): boolean =>
  isSvg(currentSrc) && Math.abs((width * naturalHeight) / (height * naturalWidth) - 1) > 0.02;

export const grown = ({ x, y, width, height }: DOMRect, by: number): DOMRect =>
  new DOMRect(x - by, y - by, width + 2 * by, height + 2 * by);

function clipped(frame: DOMRect, clip = frame): DOMRect {
  const [left, top] = [Math.max(frame.left, clip.left), Math.max(frame.top, clip.top)];
  const [right, bottom] = [Math.min(frame.right, clip.right), Math.min(frame.bottom, clip.bottom)];
  return new DOMRect(left, top, right - left, bottom - top);
}

/** A word that is broken over lines, or has parts that run both ways, comes in pieces. */
function piecesOf(node: Text, start: number, end: number): [string, DOMRect][] {
  const [rect, more] = rectsIn(node, [start, end]);
  if (!rect) return [];
  if (!more || end - start < 2) return [[node.data.slice(start, end), rect]];
  let cut = start + 1;
  while (cut < end - 1 && rectsIn(node, [start, cut + 1]).length < 2) cut++;
  return [...piecesOf(node, start, cut), ...piecesOf(node, cut, end)];
}

/** What an element's ancestors within the content do to it. */
interface Around {
  opacity: number;
  /** How far their filters reach. */
  blur: number;
  clip?: DOMRect;
  /** One of them is a stacking context. */
  isGrouped?: boolean;
}

class Surveyor {
  readonly runs = new Map<string, Run>();
  readonly pictures: Picture[] = [];
  readonly shapes: Shape[] = [];
  readonly extents: DOMRect[] = [];
  isPlain = true;
  uncopied: string | undefined;
  readonly levels: [number, number] = [0, 0];
  readonly #subject: Subject;
  readonly #frameOf: (bounds: DOMRect) => DOMRect;
  #words = 0;
  #elements = 0;
  #before = '';

  constructor(subject: Subject) {
    this.#subject = subject;
    this.#frameOf = framerOf(subject.root);
  }

  get #isFull(): boolean {
    return this.#words > MOST_WORDS || this.#elements > MOST_ELEMENTS;
  }

  read(element: Element, around: Around): void {
    const style = getComputedStyle(element);
    if (style.display === 'none' || element.localName === 'noscript') return;
    const isRoot = element === this.#subject.root;
    const clips = style.overflow !== 'visible' && isBox(element) && !isReplaced(element);
    // Words that are only for screen readers.
    if (clips && element.clientWidth <= 1 && element.clientHeight <= 1) return;
    this.#elements++;
    const within = { ...around };
    const isShown = style.visibility === 'visible';
    if (!(isRoot && this.#subject.childrenOnly)) {
      within.opacity *= pixelsIn(style.opacity);
      within.blur += reachOf(style.filter);
      if (isShown) this.#readBox(element, style, within);
    }
    this.#readStacking(element, style, within);
    const isTurned = !isRoot && turnOf(element)?.isIdentity === false;
    this.isPlain &&=
      !hasEffects(style) && !isTurned && !(clips && /[1-9]/.test(style.borderRadius));
    if (isReplaced(element)) return;
    if (clips) within.clip = clipped(this.#frameOf(element.getBoundingClientRect()), around.clip);
    // An ellipsis has no bounds of its own.
    if (clips && within.clip && hasEffects(style)) this.extents.push(within.clip);
    for (const child of childrenOf(element)) {
      if (this.#isFull) break;
      if (isElement(child)) this.read(child, within);
      else if (isShown) this.#readText(child, element, style, within);
    }
    if (isRoot && this.#isFull) this.#giveUp(element);
  }

  #readStacking(element: Element, style: CSSStyleDeclaration, within: Around): void {
    const { root, boxes } = this.#subject;
    const noteLevel = ({ zIndex }: CSSStyleDeclaration) => {
      const [level, [lowest, highest]] = [within.isGrouped ? 0 : pixelsIn(zIndex), this.levels];
      this.levels.splice(0, 2, Math.min(lowest, level), Math.max(highest, level));
    };
    if (element !== root) noteLevel(style);
    within.isGrouped ||= style.zIndex !== 'auto' || isGrouped(style);
    for (const [, mark] of pseudoStylesOf(element)) noteLevel(mark);
    if (hasDepth(style)) this.uncopied = 'a 3D scene';
    if (boxes.length > 1 && looksBehind(style)) this.uncopied = 'parts that blend with the page';
  }

  #giveUp(root: Element): void {
    this.uncopied = `more than ${MOST_WORDS} words or ${MOST_ELEMENTS} elements`;
    const frame = this.#frameOf(boundsOf(root));
    this.runs.clear();
    this.shapes.push({ frame, radii: [] });
    this.extents.push(frame);
  }

  #note(frame: DOMRect, overhang: number, { blur, clip }: Around): void {
    const { width, height } = clipped(frame, clip);
    this.isPlain &&= width > frame.width - 1 && height > frame.height - 1;
    this.extents.push(clipped(grown(frame, overhang + blur), clip));
  }

  #readBox(element: Element, style: CSSStyleDeclaration, around: Around): void {
    const decorated = isDecorated(element, style);
    if (!decorated && !isReplaced(element)) return;
    const image = element.localName === 'img' ? (element as HTMLImageElement) : undefined;
    this.isPlain &&= !!image && !decorated && style.padding === '0px';
    if (isReplaced(element) && !element.matches('img, svg'))
      this.uncopied = `a <${element.localName}>`;
    const overhang = overhangOf(element, style);
    for (const frame of [...element.getClientRects()].map(this.#frameOf)) {
      const shape = { frame, radii: radiiOf(style, frame.width, frame.height) };
      this.#note(frame, overhang, around);
      this.isPlain &&= !(image && style.objectFit === 'fill' && isStretchedSvg(image, frame));
      if (!image) this.shapes.push(shape);
      else if (frame.width > 0 && frame.height > 0)
        this.pictures.push({
          ...shape,
          image,
          address: image.currentSrc || image.src,
          fit: style.objectFit,
          position: style.objectPosition,
          opacity: around.opacity,
        });
    }
  }

  #readText(node: Text, parent: Element, style: CSSStyleDeclaration, around: Around): void {
    const before = this.#before;
    this.#before = node.data.slice(-1);
    if (!node.data.trim()) return;
    const look = {
      lettering: letteringOf(parent),
      size: pixelsIn(style.fontSize),
      spacing: pixelsIn(style.wordSpacing),
      colour: style.webkitTextFillColor || style.color,
      opacity: around.opacity,
    };
    const key = JSON.stringify(look);
    const run = this.runs.get(key) ?? { ...look, words: [] };
    this.runs.set(key, run);
    const overhang =
      OVERHANG * look.size + pixelsIn(style.webkitTextStrokeWidth) + reachOf(style.textShadow);
    for (const { 0: word, index } of node.data.matchAll(/[^ \t\r\n]+/g)) {
      if (++this.#words > MOST_WORDS) break;
      let previous = index ? ' ' : before;
      for (const [piece, bounds] of piecesOf(node, index, index + word.length)) {
        const frame = this.#frameOf(bounds);
        run.words.push({ text: transformCase(piece, look.lettering, previous), frame });
        previous = piece.slice(-1);
        this.#note(frame, overhang, around);
      }
    }
  }
}

/** An ancestor may underline words, or cut them short with an ellipsis. */
const altersWords = (ancestor: Element): boolean => {
  const { textDecorationLine, textOverflow } = getComputedStyle(ancestor);
  return textDecorationLine !== 'none' || textOverflow !== 'clip';
};

/** Nothing, if there is nothing to see. */
export function survey(subject: Subject): Survey | undefined {
  const { root } = subject;
  const [ancestors, scale] = [ancestorsOf(root), scaleOf(transformOf(root))];
  return upright(ancestors, () => {
    const surveyor = new Surveyor(subject);
    surveyor.read(root, { opacity: 1, blur: 0 });
    const { pictures, shapes, isPlain, uncopied, levels } = surveyor;
    const [runs, shown] = [[...surveyor.runs.values()], boundsAround(surveyor.extents)];
    if (!(shown.width > 0)) return undefined;
    return {
      region: regionOf(root, shown, scale),
      runs,
      pictures,
      shapes,
      isPlain: isPlain && !(runs.length > 0 && ancestors.slice(1).some(altersWords)),
      uncopied,
      levels,
    };
  });
}
