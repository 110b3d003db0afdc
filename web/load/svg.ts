// Draws an SVG as an image, so that its scripts never run and it can fetch nothing. It is read with
// patterns and not parsed: parsing it here would trip the page's Content Security Policy.
import { failure, type LogoError } from '../common/errors.ts';
import { loadImage } from '../content/images.ts';
import { type Cropper, drawCrop, WHOLE } from '../import/margins.ts';
import type { Needs } from './needs.ts';

export interface Svg {
  readonly name: string;
  readonly file: Blob;
  readonly url: URL;
  readonly text: string;
  /** How much of it is drawn in `currentColor`. */
  readonly inked: 'none' | 'some' | 'all';
  /** It has colours for a light page and for a dark one. */
  readonly schemed: boolean;
}

type Page = Pick<Needs, 'ink' | 'scheme'>;

/** The longer side of the image that is drawn from. It stays sharp at any size. */
const NOMINAL_SIDE = 2048;
/** A drawing that states no size is looked for within this many units. */
const SEARCH_AREA = 4096;
const PIXELS_PER_UNIT: Record<string, number> = {
  '': 1,
  px: 1,
  pt: 4 / 3,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  em: 16,
  rem: 16,
  ex: 8,
};

/** What comes before the root's attributes. Each piece can match in one way only, so that a file of
 * many comments fails in linear time. */
const ROOT_START =
  /^(?:\s|<\?[^>]*>|<!--(?:(?!-->).)*-->|<!DOCTYPE[^[>]*(?:\[(?:(?!\]\s*>).)*\]\s*)?>)*<[\w:-]+/is;

const hasFill = (tag: string): boolean => /\bfill\s*[=:]/.test(tag);

export async function readSvg(name: string, file: Blob, url: URL): Promise<Svg> {
  const text = (await file.text()).trimStart();
  const paints = [...text.matchAll(/\b(fill|stroke|color)\s*[=:]\s*["']?\s*([^\s"';>}]+)/gi)];
  const onlyInk =
    paints.every(([, , paint]) => /^(none|currentcolor)$/i.test(paint ?? '')) &&
    !text.includes('<image');
  // With no fill on the root, a shape without one of its own is black.
  const shapes = text.match(/<(path|rect|circle|ellipse|poly\w+|text|use)\b[^>]*/g) ?? [];
  const allFilled = [[rootOf(text).attributes], shapes].some((tags) => tags.every(hasFill));
  const isBare = onlyInk && !/currentcolor|<(filter|foreignObject)\b/i.test(text);
  return {
    name,
    file,
    url,
    text,
    inked: isBare
      ? 'all'
      : !/currentcolor/i.test(text)
        ? 'none'
        : onlyInk && allFilled
          ? 'all'
          : 'some',
    schemed: /prefers-color-scheme|light-dark\(/.test(text),
  };
}

/** An image may load no other file, so the browser leaves such a picture out. */
export const missingPictureIn = ({ name, text }: Svg): LogoError | undefined =>
  /<image\b[^<>]*\bhref\s*=\s*["'](?!\s*data:)/.test(text)
    ? failure(
        'unsupported',
        name,
        'links to a picture in another file',
        'Export it with its images embedded',
      )
    : undefined;

function rootOf(text: string): { start: number; attributes: string } {
  const start = text.match(ROOT_START)?.[0].length ?? 0;
  return { start, attributes: text.slice(start).match(/^(?:[^>"']|"[^"]*"|'[^']*')*/)?.[0] ?? '' };
}

const attributePattern = (name: string): RegExp =>
  new RegExp(`\\s${name}\\s*=\\s*(["'])(.*?)\\1`, 's');
const attributeIn = (attributes: string, name: string): string | undefined =>
  attributes.match(attributePattern(name))?.[2];

function lengthOf(text = ''): number {
  const [, number, unit = ''] = text.trim().match(/^([\d.e+-]+?)([a-z]*)$/) ?? [];
  return Number(number) * (PIXELS_PER_UNIT[unit] ?? Number.NaN);
}

/** The drawing's size, and its text with that size and the page's colour spelt out. */
function normalise(
  { text, schemed }: Svg,
  { ink, scheme }: Page,
): { width: number; height: number; text: string; complete: boolean } {
  const { start, attributes } = rootOf(text);
  const sides = ['width', 'height'].map((name) => attributeIn(attributes, name));
  let [width = 0, height = 0] = sides.map(lengthOf);
  const [, , boxWidth = 0, boxHeight = 0] =
    attributeIn(attributes, 'viewBox')
      ?.trim()
      .split(/[\s,]+/)
      .map(Number) ?? [];
  const sized = width > 0 && height > 0;
  const boxed = boxWidth > 0 && boxHeight > 0;
  if (!sized) [width, height] = boxed ? [boxWidth, boxHeight] : [SEARCH_AREA, SEARCH_AREA];

  const scale = NOMINAL_SIDE / Math.max(width, height);
  const set: Record<string, unknown> = {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  };
  if (!boxed) set.viewBox = `0 0 ${width} ${height}`;
  if (!attributeIn(attributes, 'color')) set.color = ink;
  if (schemed)
    set.style = `color-scheme: ${scheme};${attributeIn(attributes, 'style')?.replaceAll('"', "'") ?? ''}`;
  // Markup copied from a web page has no namespaces.
  if (!attributeIn(attributes, 'xmlns')) set.xmlns = 'http://www.w3.org/2000/svg';
  if (text.includes('xlink:') && !text.includes('xmlns:xlink'))
    set['xmlns:xlink'] = 'http://www.w3.org/1999/xlink';

  let rewritten = attributes;
  for (const [name, value] of Object.entries(set))
    rewritten = ` ${name}="${value}"${rewritten.replace(attributePattern(name), '')}`;
  const shapedByBox = boxed && sides.some((side) => !side || side.includes('%'));
  const complete = (sized || shapedByBox) && !set.xmlns && !set['xmlns:xlink'];
  return {
    width,
    height,
    complete,
    // On a canvas an image goes by the visitor's own preference, and not by the page's.
    text: (text.slice(0, start) + rewritten + text.slice(start + attributes.length)).replace(
      /prefers-color-scheme\s*:\s*(\w+)/g,
      (_, word) => (word === scheme ? 'min-width: 0px' : 'max-width: 0px'),
    ),
  };
}

async function load(svg: Svg, page: Page): Promise<{ image: HTMLImageElement; aspect: number }> {
  const { width, height, text, complete } = normalise(svg, page);
  // The text has been decoded, so whatever encoding it declared no longer holds.
  const rewritten = () =>
    loadImage(`data:image/svg+xml,${encodeURIComponent(text.replace(/^<\?xml\s[^>]*>/, ''))}`);
  // From anything but a data: URL, a foreignObject makes the canvas unreadable.
  const original = () =>
    text.includes('<foreignObject') ? Promise.reject() : loadImage(svg.url.href);
  // A strict policy allows an image from the site's own server, but not from a data: URL.
  const direct =
    complete &&
    svg.inked !== 'some' &&
    !svg.schemed &&
    svg.file.type.startsWith('image/svg') &&
    svg.url.protocol.startsWith('http') &&
    svg.url.origin === origin;
  const image = await (direct ? original().catch(rewritten) : rewritten().catch(original)).catch(
    () => {
      throw failure(
        'corrupt',
        svg.name,
        "is not well-formed SVG, or the page's Content Security Policy needs img-src data:",
      );
    },
  );
  return { image, aspect: width / height };
}

/** With a cropper, margins are cut off first. */
export async function drawSvg(
  svg: Svg,
  page: Page,
  side: number,
  cropper?: Cropper,
): Promise<ImageBitmap> {
  const { image, aspect } = await load(svg, page);
  const crop = cropper?.(image, aspect) ?? WHOLE;
  return drawCrop(image, aspect, crop, side).canvas.transferToImageBitmap();
}
