// Draws an SVG as an <img> would show it once it has come to rest. As an image, its scripts never run and
// it can fetch nothing.
import { failure } from '../common/failures.ts';
import { decodeUri } from '../common/fetch.ts';
import { loadImage, SVG } from '../content/images.ts';
import { type Cropper, drawCrop, WHOLE } from '../import/margins.ts';
import type { Needs } from './needs.ts';
import { INERT_STYLE, type Svg } from './svg.ts';

type Page = Pick<Needs, 'ink' | 'scheme' | 'box'>;

/** The longer side of the image. WebKit draws masks and filters at that size, however it is scaled. */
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
const ANIMATIONS = 'animate, animateTransform, animateMotion, set';

const addressOf = (text: string): string => `data:image/svg+xml,${encodeURIComponent(text)}`;

function lengthOf(text: string | null): number {
  const [, number, unit = ''] = text?.trim().match(/^([\d.e+-]+?)([a-z]*)$/) ?? [];
  return Number(number) * (PIXELS_PER_UNIT[unit] ?? Number.NaN);
}

/** A canvas takes an image's first frame, so each animation that ends is made to end there. */
function finishAnimations(root: Element): string {
  for (const animation of root.querySelectorAll(ANIMATIONS)) {
    const value = (name: string) => animation.getAttribute(name) ?? '';
    const waits = /^\s*(indefinite|(\S+\.)?(click|mouse\w+|focus\w*))[^;]*$/.test(value('begin'));
    if (!waits && `${value('repeatCount')} ${value('repeatDur')}`.includes('indefinite')) continue;
    const stays =
      value('fill') === 'freeze' ||
      (animation.localName === 'set' && !value('dur') && !value('end'));
    if (waits || !stays) animation.remove();
    for (const name of ['end', 'repeatCount', 'repeatDur']) animation.removeAttribute(name);
    animation.setAttribute('dur', '100000s');
    animation.setAttribute('begin', '-99999.9s');
  }
  return '* { animation-delay: -100000s !important }';
}

/** Its size in its own units, or that of the <view> that its address names. */
function frame(root: SVGSVGElement, url: URL): [number, number] {
  const id = decodeUri(url.hash.slice(1));
  const target = [...root.querySelectorAll('[id]')].find((each) => each.id === id);
  // WebKit gives a data: URL no :target.
  target?.setAttribute('data-target', '');
  for (const sheet of root.querySelectorAll(INERT_STYLE))
    sheet.textContent = sheet.textContent.replaceAll(':target', '[data-target]');
  const view =
    (target?.localName === 'view' && target.getAttribute('viewBox')) ||
    id.match(/^svgView\(.*viewBox\((.*?)\)/)?.[1];
  if (view) root.setAttribute('viewBox', view);
  const [width = 0, height = 0] = view
    ? []
    : ['width', 'height'].map((name) => lengthOf(root.getAttribute(name)));
  const box = root.viewBox.baseVal;
  const isBoxed = box?.width > 0 && box.height > 0;
  const size: [number, number] =
    width > 0 && height > 0
      ? [width, height]
      : isBoxed
        ? [box.width, box.height]
        : [SEARCH_AREA, SEARCH_AREA];
  if (!isBoxed) root.setAttribute('viewBox', `0 0 ${size.join(' ')}`);
  return size;
}

async function load(
  svg: Svg,
  { ink, scheme, box }: Page,
): Promise<[HTMLImageElement, aspect: number]> {
  const root = svg.root.cloneNode(true) as SVGSVGElement;
  const [width, height] = frame(root, svg.url);
  // Strokes that do not scale go by the size at which it is shown.
  const shown = svg.sized && (Math.min(box[0] / width, (box[1] || box[0]) / height) || 1);
  const scale = shown || NOMINAL_SIDE / Math.max(width, height);
  const [across, down] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  root.setAttribute('width', `${across}`);
  root.setAttribute('height', `${down}`);
  if (!root.hasAttribute('color')) root.setAttribute('color', ink);
  const rules = `${finishAnimations(root)} ${svg.schemed ? `:where(:root) { color-scheme: ${scheme} }` : ''}`;
  // On a canvas an image goes by the visitor's own preference, and not by the page's.
  const text = new XMLSerializer()
    .serializeToString(root)
    .replace(/<\/[\w:-]+>$/, (end) => `<style xmlns="${SVG}">${rules}</style>${end}`)
    .replaceAll(INERT_STYLE, 'style')
    .replace(/(?<=color-scheme\s*:\s*)(light\s+dark|dark\s+light)/g, scheme)
    .replace(/prefers-color-scheme\s*:\s*(\w+)/g, (_, word) =>
      word === scheme ? 'min-width: 0px' : 'max-width: 0px',
    );

  // Firefox would size those strokes by the canvas, unless they are in an image of their own.
  const size = `width="${across}" height="${down}"`;
  const nested = () =>
    `<svg xmlns="${SVG}" ${size} viewBox="0 0 ${across} ${down}"><image ${size} href="${addressOf(text)}"/></svg>`;
  const edited = () => loadImage(addressOf(svg.sized ? nested() : text));
  // A strict policy allows an image from the site's own server, but not from a data: URL. From there,
  // though, a foreignObject makes the canvas unreadable.
  const original = () =>
    root.querySelector('foreignObject') ? Promise.reject() : loadImage(svg.url.href);
  const needsEdits =
    svg.inked === 'some' ||
    svg.schemed ||
    svg.sized ||
    width === SEARCH_AREA ||
    /<animate|@keyframes/.test(text) ||
    svg.url.hash;
  const image = await (svg.guarded && !needsEdits
    ? original().catch(edited)
    : edited().catch(original)
  ).catch(() => {
    throw failure(
      'corrupt',
      svg.name,
      'cannot be drawn',
      "Add img-src data: to the page's Content Security Policy",
    );
  });
  return [image, width / height];
}

/** With a cropper, margins are cut off first. */
export async function drawSvg(
  svg: Svg,
  page: Page,
  side: number,
  cropper?: Cropper,
): Promise<ImageBitmap> {
  const [image, aspect] = await load(svg, page);
  return drawCrop(
    image,
    aspect,
    cropper?.(image, aspect) ?? WHOLE,
    side,
  ).canvas.transferToImageBitmap();
}

/** For an <img>, which knows nothing of its page: the address of a copy in that page's colours. Nothing,
 * if it has only its own. */
export async function inPageColours(svg: Svg, page: Page): Promise<string | undefined> {
  if (svg.inked === 'none' && !svg.schemed) return undefined;
  const root = svg.root.cloneNode(true) as SVGSVGElement;
  if (svg.inked === 'all' && !root.hasAttribute('fill')) root.setAttribute('fill', 'currentColor');
  const [image] = await load({ ...svg, root, inked: 'some' }, page);
  return image.src;
}

/** Whether its outermost paint is the page's ink, which is no backdrop however white it is. */
export async function isTile(svg: Svg, page: Page): Promise<boolean> {
  if (svg.inked !== 'some') return false;
  const [image, aspect] = await load(svg, { ...page, ink: '#f0f' });
  const probe = drawCrop(image, aspect, WHOLE, 128);
  const { width, height } = probe.canvas;
  const pixels = new Uint32Array(probe.getImageData(0, 0, width, height).data.buffer);
  return pixels.find((pixel) => pixel >>> 24 === 255) === 0xffff00ff;
}
