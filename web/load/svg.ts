// Draws an SVG as an image, so that its scripts never run and it can fetch nothing. It is read with
// patterns and not parsed: parsing it here would trip the page's Content Security Policy.
import { failure } from '../errors.ts';
import { scaleFor, scratchCanvas } from './canvas.ts';
import { XML_ROOT } from './sniff.ts';

/** A part of the drawing, in fractions of the whole. */
interface Crop {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Svg {
  readonly name: string;
  readonly file: Blob;
  readonly url: URL;
  readonly text: string;
  /** How much of it is drawn in `currentColor`. */
  readonly inked: 'none' | 'some' | 'all';
}

const PROBE_SIDE = 256;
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
  ex: 8,
};

export async function readSvg(name: string, file: Blob, url: URL): Promise<Svg> {
  const text = (await file.text()).trimStart();
  const paints = [...text.matchAll(/\b(fill|stroke|color)\s*[=:]\s*["']?\s*([^\s"';>}]+)/gi)];
  const onlyInk =
    paints.every(([, , paint]) => /^(none|currentcolor)$/i.test(paint ?? '')) &&
    !text.includes('<image');
  // With no fill on the root, some shapes may be black by default.
  const allFilled =
    /\bfill\s*[=:]/.test(rootOf(text).attributes) || !paints.some(([, kind]) => kind === 'stroke');
  return {
    name,
    file,
    url,
    text,
    inked: !/currentcolor/i.test(text) ? 'none' : onlyInk && allFilled ? 'all' : 'some',
  };
}

function rootOf(text: string): { start: number; attributes: string } {
  const start = text.match(XML_ROOT)?.[0].length ?? 0;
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
  { text }: Svg,
  ink: string,
): { width: number; height: number; text: string; complete: boolean } {
  const { start, attributes } = rootOf(text);
  let [width, height] = [
    lengthOf(attributeIn(attributes, 'width')),
    lengthOf(attributeIn(attributes, 'height')),
  ];
  const [, , boxWidth = 0, boxHeight = 0] =
    attributeIn(attributes, 'viewBox')
      ?.trim()
      .split(/[\s,]+/)
      .map(Number) ?? [];
  const sized = width > 0 && height > 0;
  const boxed = boxWidth > 0 && boxHeight > 0;
  if (!sized) [width, height] = boxed ? [boxWidth, boxHeight] : [SEARCH_AREA, SEARCH_AREA];

  const scale = PROBE_SIDE / Math.max(width, height);
  const set: Record<string, unknown> = {
    width: Math.ceil(width * scale * 8),
    height: Math.ceil(height * scale * 8),
  };
  if (!boxed) set.viewBox = `0 0 ${width} ${height}`;
  if (!attributeIn(attributes, 'color')) set.color = ink;
  // Markup copied from a web page has no namespaces.
  if (!attributeIn(attributes, 'xmlns')) set.xmlns = 'http://www.w3.org/2000/svg';
  if (text.includes('xlink:') && !text.includes('xmlns:xlink'))
    set['xmlns:xlink'] = 'http://www.w3.org/1999/xlink';

  let rewritten = attributes;
  for (const [name, value] of Object.entries(set))
    rewritten = ` ${name}="${value}"${rewritten.replace(attributePattern(name), '')}`;
  const complete = (sized || boxed) && !set.xmlns && !set['xmlns:xlink'];
  return {
    width,
    height,
    complete,
    text: text.slice(0, start) + rewritten + text.slice(start + attributes.length),
  };
}

async function decode(source: string | Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous' });
  const url = typeof source === 'string' ? source : URL.createObjectURL(source);
  try {
    // Unlike decode(), this does not wait for a hidden tab to be shown.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
    return image;
  } finally {
    if (url !== source) URL.revokeObjectURL(url);
  }
}

async function load(
  svg: Svg,
  ink: string,
): Promise<{ image: HTMLImageElement; width: number; height: number }> {
  const { width, height, text, complete } = normalise(svg, ink);
  // The text has been decoded, so whatever encoding it declared no longer holds.
  const rewritten = new Blob([text.replace(/^<\?xml\s[^>]*>/, '')], { type: 'image/svg+xml' });
  // A strict policy allows an image from the site's own server, but not from a blob.
  const direct =
    complete &&
    svg.inked !== 'some' &&
    svg.file.type.startsWith('image/svg') &&
    svg.url.protocol.startsWith('http') &&
    svg.url.origin === origin;
  const [first, second] = direct ? [svg.url.href, rewritten] : [rewritten, svg.url.href];
  const image = await decode(first)
    .catch(() => decode(second))
    .catch(() => {
      throw failure(
        'corrupt',
        svg.name,
        "is not well-formed SVG, or the page's Content Security Policy needs img-src blob:",
      );
    });
  return { image, width, height };
}

function drawCrop(
  image: HTMLImageElement,
  aspect: number,
  crop: Crop,
  side: number,
): OffscreenCanvasRenderingContext2D {
  const scale = scaleFor(crop.width * aspect, crop.height, side);
  const context = scratchCanvas(crop.width * aspect * scale, crop.height * scale);
  const [width, height] = [context.canvas.width / crop.width, context.canvas.height / crop.height];
  context.drawImage(image, -crop.x * width, -crop.y * height, width, height);
  return context;
}

/** The part of `crop` that has anything in it, with a little to spare. */
function tighten(probe: OffscreenCanvasRenderingContext2D, crop: Crop): Crop {
  const { data, width, height } = probe.getImageData(0, 0, probe.canvas.width, probe.canvas.height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let i = 0; i < width * height; i++) {
    if (!data[i * 4 + 3]) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    left = Math.min(left, Math.max(x - 2, 0));
    top = Math.min(top, Math.max(y - 2, 0));
    right = Math.max(right, Math.min(x + 3, width));
    bottom = Math.min(y + 3, height);
  }
  if (right <= left) return crop;
  const [across, down] = [crop.width / width, crop.height / height];
  return {
    x: crop.x + left * across,
    y: crop.y + top * down,
    width: (right - left) * across,
    height: (bottom - top) * down,
  };
}

/** With `trim`, empty margins are cut off first, so that every pixel goes to the logo. */
export async function drawSvg(
  svg: Svg,
  ink: string,
  side: number,
  trim: boolean,
): Promise<ImageBitmap> {
  const { image, width, height } = await load(svg, ink);
  let crop = { x: 0, y: 0, width: 1, height: 1 };
  for (let zooming = trim, round = 0; zooming && round < 3; round++) {
    const tight = tighten(drawCrop(image, width / height, crop, PROBE_SIDE), crop);
    zooming = Math.max(tight.width / crop.width, tight.height / crop.height) < 0.25;
    crop = tight;
  }
  return drawCrop(image, width / height, crop, side).canvas.transferToImageBitmap();
}
