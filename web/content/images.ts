// Has the browser draw what a canvas cannot: CSS boxes and inline SVG. Each becomes an SVG image, which
// may load nothing else.
import { failure } from '../common/errors.ts';
import { fetchFile } from '../common/fetch.ts';

export const SVG = 'http://www.w3.org/2000/svg';

export function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous' });
  // Unlike decode(), this does not wait for a hidden tab to be shown.
  return new Promise((resolve, onerror) =>
    Object.assign(image, { onload: () => resolve(image), onerror, src }),
  );
}

async function asDataUrl(address: string): Promise<string> {
  const { file } = await fetchFile(new URL(address));
  return new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result as string),
    });
    reader.readAsDataURL(file);
  });
}

/** Any pictures that it names are put inside it first. */
export async function imageOf(markup: string): Promise<HTMLImageElement> {
  const pieces = markup.split(
    /(?<=url\(&quot;|<image[^>]* href=")((?:https?|blob):.*?)(?=&quot;|")/,
  );
  const whole = await Promise.all(
    pieces.map((piece, index) => (index % 2 ? asDataUrl(piece.replaceAll('&amp;', '&')) : piece)),
  );
  return loadImage(`data:image/svg+xml,${encodeURIComponent(whole.join(''))}`).catch(() => {
    throw failure(
      'unsupported',
      'The content',
      'has SVG or a background that cannot be drawn',
      "Add img-src data: to the page's Content Security Policy",
    );
  });
}

export const escapeXml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

export const declarationsOf = (style: CSSStyleDeclaration, names: string[]): string =>
  names.map((name) => `${name}: ${style.getPropertyValue(name)};`).join('');

const BACKGROUND = ['color', 'image', 'size', 'position', 'repeat'].map(
  (part) => `background-${part}`,
);
export const backgroundOf = (style: CSSStyleDeclaration): string =>
  declarationsOf(style, BACKGROUND);

/** A box with these declarations, `margin` inside an image that has `scale` pixels for each of its own. */
export function boxImage(
  css: string,
  width: number,
  height: number,
  scale: number,
  margin = 0,
): Promise<HTMLImageElement> {
  const [across, down] = [width + 2 * margin, height + 2 * margin];
  const box = `${css} box-sizing: border-box; width: ${width}px; height: ${height}px; margin: ${margin}px; float: left`;
  return imageOf(
    `<svg xmlns="${SVG}" width="${across * scale}" height="${down * scale}"><foreignObject width="100%" height="100%"><div xmlns="http://www.w3.org/1999/xhtml" style="zoom: ${scale}; ${escapeXml(box)}"/></foreignObject></svg>`,
  );
}

/** Whether its background is clipped to its letters. */
export const paintsText = (style: CSSStyleDeclaration): boolean =>
  style.backgroundClip.includes('text');
