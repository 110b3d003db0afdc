// Paints a description again, on the very pixels where the page has it.
import { make, pixelsIn, transformOf } from '../common/dom.ts';
import { failure } from '../common/errors.ts';
import { nameOf } from '../common/fetch.ts';
import type { Region } from '../common/types.ts';
import { boxImage, imageOf, loadImage } from './images.ts';
import type { Description, Frame, Item, PictureItem, TextItem } from './items.ts';
import { fontOf, loadFont, setFont, textCanvas } from './lettering.ts';

type Context = CanvasRenderingContext2D;
type Edges = [left: number, top: number, width: number, height: number];

/** Moves the origin to the frame's centre if it is turned. Returns its edges, in pixels and unrounded. */
function enter(
  context: Context,
  { x, y, width, height, turn }: Frame,
  { left, top, pixelRatio }: Region,
): Edges {
  const centre = [(x - left) * pixelRatio, (y - top) * pixelRatio] as const;
  context.setTransform(new DOMMatrix(turn && [...turn, ...centre]));
  const [atX, atY] = turn ? [0, 0] : centre;
  return [
    atX - (width * pixelRatio) / 2,
    atY - (height * pixelRatio) / 2,
    width * pixelRatio,
    height * pixelRatio,
  ];
}

/** A browser puts the edges of boxes on whole pixels. */
function snap([left, top, width, height]: Edges): Edges {
  const [x, y, right, bottom] = [left, top, left + width, top + height].map((edge) =>
    Math.round(edge + 0.004),
  ) as Edges;
  return [x, y, right - x, bottom - y];
}

/** The page's own <img> if a canvas may read it, and otherwise a copy that is fetched with CORS. */
async function readable(image: HTMLImageElement): Promise<HTMLImageElement> {
  // WebKit draws nothing of an image that it is still decoding, and completes a <picture> with no event.
  if (!image.complete || !document.hidden) await image.decode().catch(() => {});
  const name = nameOf(new URL(image.currentSrc || image.src, image.baseURI));
  const probe = textCanvas();
  try {
    probe.drawImage(image, 0, 0);
  } catch {
    throw failure('network', name, 'did not load');
  }
  try {
    probe.getImageData(0, 0, 1, 1);
    return image;
  } catch {
    return loadImage(image.currentSrc).catch(() => {
      throw failure(
        'network',
        name,
        'is on another origin, and may not be read',
        'Have its server allow this site by CORS (Access-Control-Allow-Origin)',
      );
    });
  }
}

async function paintPicture(context: Context, item: PictureItem, region: Region): Promise<void> {
  const { source, address, position } = item;
  const image = await (typeof source === 'string' ? imageOf(source) : readable(source));
  const [left, top, width, height] = snap(enter(context, item, region));
  const { naturalWidth, naturalHeight } = typeof source === 'string' ? image : source;
  const [across, down] = [width / (naturalWidth || width), height / (naturalHeight || height)];
  // An SVG keeps its own shape within whatever box it is stretched to.
  const isSvg = /^data:image\/svg|\.svg([?#]|$)/i.test(address);
  const fit = item.fit === 'fill' && isSvg ? 'contain' : item.fit;
  const [contain, own] = [Math.min(across, down), region.pixelRatio];
  const scale = {
    contain,
    cover: Math.max(across, down),
    none: own,
    'scale-down': Math.min(contain, own),
  }[fit];
  const size =
    scale && naturalWidth ? [naturalWidth * scale, naturalHeight * scale] : [width, height];
  const [x = 0, y = 0] = (position.match(/calc\(.*?\)|\S+/g) ?? []).map((text, axis) => {
    const spare = (axis ? height : width) - (size[axis] ?? 0);
    const terms = text.replaceAll(' ', '').match(/-?[\d.]+(%|px)/g) ?? [];
    return terms.reduce(
      (sum, term) => sum + pixelsIn(term) * (term.endsWith('%') ? spare / 100 : own),
      0,
    );
  });
  context.imageSmoothingQuality = 'medium';
  const [atX, atY, ...drawn] = snap([left + x, top + y, size[0] ?? 0, size[1] ?? 0]);
  // Firefox rounds an SVG's size up, so the least error would add a pixel.
  const trim = isSvg ? 0.001 : 0;
  context.drawImage(image, atX, atY, drawn[0] - trim, drawn[1] - trim);
}

/** Browsers shape words at the screen's size or at CSS's, and with hinting or without. The page's
 * widths tell which. Sets that font, and returns its scale. */
function matchFont(
  context: Context,
  { words, lettering, size }: TextItem,
  pixelRatio: number,
): number {
  const errorOf = ([scale, textRendering]: [number, CanvasTextRendering]) => {
    setFont(Object.assign(context, { textRendering }), lettering, size * scale);
    return words.reduce(
      (sum, { text, width }) => sum + Math.abs(context.measureText(text).width / scale - width),
      0,
    );
  };
  const ways: [number, CanvasTextRendering][] = [
    [pixelRatio, 'auto'],
    [pixelRatio, 'geometricPrecision'],
    [1, 'auto'],
  ];
  const best = ways.reduce((one, other) =>
    errorOf(other) < errorOf(one) - 0.02 * words.length ? other : one,
  );
  errorOf(best);
  return best[0];
}

/** How much of a word's height lies above its baseline. A canvas rounds this otherwise than a page. */
function ascentShare({ lettering, size }: TextItem, beside: Element): number {
  const [word, baseline] = [
    make('span', `font: ${fontOf(lettering, size)}; ${lettering.css}`),
    make('span', 'display: inline-block'),
  ];
  word.append('x', baseline);
  beside.after(word);
  const { top, height } = word.getBoundingClientRect();
  const share = (baseline.getBoundingClientRect().bottom - top) / height;
  word.remove();
  return share || 0.8;
}

/** Calls `paint` for each word, with the origin at the start of its baseline, in the font's pixels. */
function forEachWord(
  context: Context,
  item: TextItem,
  region: Region,
  paint: (text: string, width: number, scale: number, gap: number) => void,
): void {
  const scale = matchFont(context, item, region.pixelRatio);
  const [pixel, zoom] = [region.pixelRatio, region.pixelRatio / scale];
  const rise = ascentShare(item, context.canvas);
  let following = Number.NaN;
  for (const [index, word] of item.words.entries()) {
    let [left, top, width, height] = enter(context, word, region);
    const box = context.measureText(word.text);
    // WebKit rounds a word's bounds outwards, so there the word before it tells its place better.
    if (width - zoom * box.width > 0.1 && Math.abs(following - left - 0.4 * pixel) < 0.6 * pixel)
      left = following;
    following = left + zoom * context.measureText(`${word.text} `).width + item.spacing * pixel;
    context.translate(left, word.turn ? top + rise * height : Math.round(top + rise * height));
    // Where a canvas lacks a feature of the font, the word still keeps its width.
    const stretch = width / zoom / box.width;
    context.scale(
      zoom * (Math.abs(width - zoom * box.width) > 1 + 0.12 * item.size * pixel ? stretch : 1),
      zoom,
    );
    const next = item.words[index + 1];
    const gap =
      next?.y === word.y
        ? (next.x - word.x - (Math.sign(next.x - word.x) * (next.width + word.width)) / 2) * scale
        : 0;
    paint(word.text, word.width * scale, scale, gap);
  }
}

async function paintText(context: Context, item: TextItem, region: Region): Promise<void> {
  const { lettering, size, fill, stroke } = item;
  await loadFont(fontOf(lettering, size), item.words.map(({ text }) => text).join(''));
  const { width, height } = context.canvas;
  if (fill) {
    const background = await boxImage(fill.css, fill.width, fill.height, region.pixelRatio);
    const letters = textCanvas(width, height);
    context.canvas.after(letters.canvas);
    forEachWord(letters, item, region, (text) => letters.fillText(text, 0, 0));
    letters.canvas.remove();
    letters.globalCompositeOperation = 'source-in';
    letters.drawImage(background, ...snap(enter(letters, fill, region)));
    context.drawImage(letters.canvas, 0, 0);
  }
  for (const shadow of item.shadows) {
    // Only the shadow is wanted, so its words are drawn far off the canvas.
    const [x = 0, y = 0, blur = 0] = (shadow.match(/-?[\d.]+px/g) ?? []).map(
      (length) => pixelsIn(length) * region.pixelRatio,
    );
    Object.assign(context, {
      shadowColor: shadow.match(/[a-z]+\(.*\)/)?.[0],
      shadowOffsetX: x,
      shadowOffsetY: y + 2 * height,
      shadowBlur: blur,
    });
    forEachWord(context, item, { ...region, top: region.top + 2 * region.height }, (text) =>
      context.fillText(text, 0, 0),
    );
  }
  context.shadowColor = '#0000';
  forEachWord(context, item, region, (text, wordWidth, scale, gap) => {
    for (const [line, colour, given, offset] of item.lines) {
      const thickness = Math.max(Math.floor((given || size / 12) * scale), 1);
      const rise = line.includes('under')
        ? -(offset * scale || Math.ceil(thickness / 2))
        : size * scale * (line.includes('over') ? 0.95 : 0.33);
      context.fillStyle = colour;
      context.fillRect(Math.min(gap, 0), -Math.round(rise), wordWidth + Math.abs(gap), thickness);
    }
    Object.assign(context, {
      fillStyle: item.colour,
      lineWidth: stroke[0] * scale || 1,
      strokeStyle: stroke[1],
    });
    context.fillText(text, 0, 0);
    if (stroke[0]) context.strokeText(text, 0, 0);
  });
}

async function paintItem(context: Context, item: Item, region: Region): Promise<void> {
  if (item.filter && !('filter' in CanvasRenderingContext2D.prototype))
    throw failure(
      'unsupported',
      'The content',
      'has a CSS filter, which this browser cannot copy',
      'Put the filter on an element around it',
    );
  const filter = item.filter.replace(
    /-?[\d.]+px/g,
    (length) => `${pixelsIn(length) * region.pixelRatio}px`,
  );
  if (filter) context.filter = filter;
  context.globalAlpha = item.opacity;
  const { pixelRatio } = region;
  for (const clip of item.clips) {
    const radii = clip.radii.map(({ x, y }) => ({ x: x * pixelRatio, y: y * pixelRatio }));
    context.beginPath();
    context.roundRect(...snap(enter(context, clip, region)), radii);
    context.clip();
    context.resetTransform();
  }
  if (item.kind === 'text') return paintText(context, item, region);
  if (item.kind === 'picture') return paintPicture(context, item, region);
  const [left, top, width, height] = snap(enter(context, item, region));
  const margin = Math.ceil(item.margin * pixelRatio);
  const image = await boxImage(
    item.css,
    width / pixelRatio,
    height / pixelRatio,
    pixelRatio,
    margin / pixelRatio,
  );
  context.drawImage(image, left - margin, top - margin);
}

/** Fonts are measured, and a canvas has a style, only within a document. So `host` lends a hidden place. */
export async function paint({ items, region }: Description, host: Element): Promise<ImageBitmap> {
  const context = textCanvas(
    Math.round(region.width * region.pixelRatio),
    Math.round(region.height * region.pixelRatio),
  );
  const holder = make(
    'u',
    'position: fixed; contain: strict; visibility: hidden; white-space: pre',
  );
  holder.append(context.canvas);
  host.shadowRoot?.append(holder);
  holder.style.transform = `${transformOf(holder).inverse()}`;
  try {
    for (const item of items) {
      context.save();
      await paintItem(context, item, region);
      context.restore();
    }
    return await createImageBitmap(context.canvas);
  } finally {
    holder.remove();
  }
}
