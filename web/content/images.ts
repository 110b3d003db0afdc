// Has the browser draw markup as an SVG image, which may load nothing else.

import { failure } from '../common/failures.ts';
import { dataUrlOf, fetchFile } from '../common/fetch.ts';

export const SVG = 'http://www.w3.org/2000/svg';
export const XHTML = 'http://www.w3.org/1999/xhtml';

export const isSvg = (address: string): boolean => /^data:image\/svg|\.svg([?#]|$)/i.test(address);

export function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous' });
  // Unlike decode(), this does not wait for a hidden tab to be shown.
  return new Promise((resolve, onerror) =>
    Object.assign(image, { onload: () => resolve(image), onerror, src }),
  );
}

/** Milliseconds for which a file is kept for the next copy. One that has failed is not asked for again. */
const KEEPING = 10_000;

/** Shares one result for each address. */
export function keeping<T>(get: (address: string) => Promise<T>): (address: string) => Promise<T> {
  const kept = new Map<string, Promise<T>>();
  return (address) => {
    const result = kept.get(address) ?? get(address);
    if (!kept.has(address))
      result.then(
        () => setTimeout(() => kept.delete(address), KEEPING),
        () => {},
      );
    kept.set(address, result);
    return result;
  };
}

export const fetchAsDataUrl = keeping(async (address) =>
  dataUrlOf((await fetchFile(new URL(address))).file),
);

/** Any files that its CSS names are put inside it first. */
export async function imageOf(markup: string): Promise<HTMLImageElement> {
  const pieces = markup.split(/(?<=url\((?:&quot;|"))((?:https?|blob):.*?)(?=(?:&quot;|")\))/);
  const whole = await Promise.all(
    pieces.map((piece, index) =>
      index % 2 ? fetchAsDataUrl(piece.replaceAll('&amp;', '&')) : piece,
    ),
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

export const backgroundOf = (style: CSSStyleDeclaration): string =>
  ['color', 'image', 'size', 'position', 'repeat']
    .map((part) => `background-${part}: ${style.getPropertyValue(`background-${part}`)};`)
    .join('');

/** A box with the declarations of `backgroundOf`. */
export const backgroundImage = (css: string, width: number, height: number) =>
  imageOf(
    `<svg xmlns="${SVG}" width="${width}" height="${height}"><foreignObject width="100%" height="100%"><div xmlns="${XHTML}" style="${escapeXml(css)} height: ${height}px"/></foreignObject></svg>`,
  );

/** Whether its background is clipped to its letters. */
export const paintsText = (style: CSSStyleDeclaration): boolean =>
  style.backgroundClip.includes('text');
