// Paints plain words and pictures again, on the very pixels where the page has them. That needs no font
// to be fetched, and takes a millisecond or two.
import { contextOf } from '../common/canvas.ts';
import { make, pixelsIn } from '../common/dom.ts';
import { failure } from '../common/failures.ts';
import { nameOf } from '../common/fetch.ts';
import { lodge } from '../common/painting.ts';
import type { Region } from '../common/types.ts';
import { loadFont } from './fonts.ts';
import { isSvg, keeping, loadImage } from './images.ts';
import { fontOf, missingSpace, setFont } from './lettering.ts';
import type { Picture, Run, Shape, Survey } from './survey.ts';
import { fillSpaced } from './writing.ts';

type Context = CanvasRenderingContext2D;
type Edges = [left: number, top: number, width: number, height: number];

/** In the canvas's pixels, and unrounded. */
const edgesOf = ({ x, y, width, height }: DOMRect, { left, top, pixelRatio }: Region): Edges =>
  [x - left, y - top, width, height].map((length) => length * pixelRatio) as Edges;

/** A browser puts the edges of boxes on whole pixels. */
function snap([left, top, width, height]: Edges): Edges {
  const [x, y, right, bottom] = [left, top, left + width, top + height].map((edge) =>
    Math.round(edge + 0.004),
  ) as Edges;
  return [x, y, right - x, bottom - y];
}

function trace(context: Context, { frame, radii }: Shape, region: Region): void {
  const scaled = radii.map(({ x, y }) => ({ x: x * region.pixelRatio, y: y * region.pixelRatio }));
  context.beginPath();
  context.roundRect(...snap(edgesOf(frame, region)), scaled.length > 0 ? scaled : 0);
}

const loadWithCors = keeping(loadImage);

type Drawable = HTMLImageElement | ImageBitmap;

/** Rejects if a canvas may not read it. A bitmap can be closed, where a browser keeps whatever it has
 * decoded of an <img> for a canvas. */
async function drawableOf(image: HTMLImageElement, address: string): Promise<Drawable> {
  // WebKit draws nothing of an image that it is still decoding, and completes a <picture> with no event.
  if (!image.complete || (isSvg(address) && !document.hidden)) await image.decode().catch(() => {});
  const drawable = isSvg(address) ? image : await createImageBitmap(image).catch(() => image);
  const probe = contextOf();
  probe.drawImage(drawable, 0, 0);
  probe.getImageData(0, 0, 1, 1);
  return drawable;
}

/** From the page's own <img>, or else from one that is fetched with CORS. */
const readable = ({ image, address }: Picture): Promise<Drawable> =>
  drawableOf(image, address)
    .catch(async () => drawableOf(await loadWithCors(address), address))
    .catch(() => {
      const name = nameOf(new URL(address, image.baseURI));
      const advice = 'Check the address, and that its server allows this site by CORS';
      throw failure('network', name, 'could not be read', advice);
    });

function paintPicture(context: Context, picture: Picture, image: Drawable, region: Region): void {
  const [left, top, width, height] = snap(edgesOf(picture.frame, region));
  const { naturalWidth, naturalHeight } = picture.image;
  const [across, down] = [width / (naturalWidth || width), height / (naturalHeight || height)];
  const [contain, own] = [Math.min(across, down), region.pixelRatio];
  const scale = {
    contain,
    cover: Math.max(across, down),
    none: own,
    'scale-down': Math.min(contain, own),
  }[picture.fit];
  const size =
    scale && naturalWidth ? [naturalWidth * scale, naturalHeight * scale] : [width, height];
  const [x = 0, y = 0] = (picture.position.match(/calc\(.*?\)|\S+/g) ?? []).map((text, axis) => {
    const spare = (axis ? height : width) - (size[axis] ?? 0);
    const terms = text.replaceAll(' ', '').match(/-?[\d.]+(%|px)/g) ?? [];
    return terms.reduce(
      (sum, term) => sum + pixelsIn(term) * (term.endsWith('%') ? spare / 100 : own),
      0,
    );
  });
  const [atX, atY, ...drawn] = snap([left + x, top + y, size[0] ?? 0, size[1] ?? 0]);
  // Firefox rounds an SVG's size up, so the least error would add a pixel.
  const trim = isSvg(picture.address) ? 0.001 : 0;
  context.save();
  trace(context, picture, region);
  context.clip();
  Object.assign(context, { globalAlpha: picture.opacity, imageSmoothingQuality: 'medium' });
  context.drawImage(image, atX, atY, drawn[0] - trim, drawn[1] - trim);
  context.restore();
  if ('close' in image) image.close();
}

/** Words enough to tell how a run was shaped. */
const SAMPLE = 40;

/** Browsers shape words at the screen's size or at CSS's, and with hinting or without. The page's
 * widths tell which. Sets that font, and returns its scale. */
function matchFont(context: Context, { words, lettering, size }: Run, pixelRatio: number): number {
  const sample = words.slice(0, SAMPLE);
  const errorOf = ([scale, textRendering]: [number, CanvasTextRendering]) => {
    setFont(Object.assign(context, { textRendering }), lettering, size * scale);
    return sample.reduce((sum, { text, frame }) => {
      const width = context.measureText(text).width / scale + missingSpace(text, lettering, size);
      return sum + Math.abs(width - frame.width);
    }, 0);
  };
  const ways: [number, CanvasTextRendering][] = [
    [pixelRatio, 'auto'],
    [pixelRatio, 'geometricPrecision'],
    [1, 'auto'],
  ];
  const best = ways.reduce((one, other) =>
    errorOf(other) < errorOf(one) - 0.02 * sample.length ? other : one,
  );
  errorOf(best);
  return best[0];
}

/** How much of a word's height lies above its baseline. A canvas rounds this otherwise than a page. */
function ascentShare({ lettering, size }: Run, beside: Element): number {
  const [word, baseline] = [
    make('span', { style: `font: ${fontOf(lettering, size)}; ${lettering.css}` }),
    make('span', { style: 'display: inline-block' }),
  ];
  word.append('x', baseline);
  beside.after(word);
  const { top, height } = word.getBoundingClientRect();
  const share = (baseline.getBoundingClientRect().bottom - top) / height;
  word.remove();
  return share || 0.8;
}

function paintRun(context: Context, run: Run, region: Region): void {
  const scale = matchFont(context, run, region.pixelRatio);
  const [pixel, zoom] = [region.pixelRatio, region.pixelRatio / scale];
  const rise = ascentShare(run, context.canvas);
  const missingIn = (text: string) => missingSpace(text, run.lettering, run.size * scale);
  const widthOf = (text: string) => zoom * (context.measureText(text).width + missingIn(text));
  Object.assign(context, { fillStyle: run.colour, globalAlpha: run.opacity });
  let following = Number.NaN;
  for (const { text, frame } of run.words) {
    let [left, top, width, height] = edgesOf(frame, region);
    const short = width - widthOf(text);
    // WebKit rounds a word's bounds outwards, so there the word before it tells its place better.
    if (short > 0.1 && Math.abs(following - left - 0.4 * pixel) < 0.6 * pixel) left = following;
    following = left + widthOf(`${text} `) + run.spacing * pixel;
    // Where a canvas lacks a feature of the font, the word still keeps its width.
    const lacking = Math.abs(short) > 1 + 0.12 * run.size * pixel ? short / zoom : 0;
    context.setTransform(zoom, 0, 0, zoom, left, Math.round(top + rise * height));
    fillSpaced(context, text, 0, 0, missingIn(text) + lacking);
  }
  context.resetTransform();
}

function paintWords(context: Context, { runs, region }: Survey): void {
  if (runs.length === 0) return;
  // Fonts are measured, and a canvas has a style, only within a document.
  const leave = lodge(context.canvas);
  try {
    for (const run of runs) paintRun(context, run, region);
  } finally {
    leave();
  }
}

/** Rejects if a picture cannot be read. */
export async function paintPlainly(context: Context, survey: Survey): Promise<void> {
  const { pictures, runs, region } = survey;
  const fonts = runs.map(({ lettering, size, words }) =>
    loadFont(fontOf(lettering, size), words.map(({ text }) => text).join('')),
  );
  const [images] = await Promise.all([Promise.all(pictures.map(readable)), ...fonts]);
  for (const [index, picture] of pictures.entries())
    paintPicture(context, picture, images[index] ?? picture.image, region);
  paintWords(context, survey);
}

/** The shape of content whose colours are not known. */
export function paintOutline(context: Context, survey: Survey): void {
  for (const shape of [...survey.shapes, ...survey.pictures]) {
    trace(context, shape, survey.region);
    context.fill();
  }
  paintWords(context, survey);
}
