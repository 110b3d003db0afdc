// An SVG file. The browser parses it, in whatever encoding, as a document that runs and fetches nothing.
import type { LogoError } from '../common/errors.ts';
import { failure } from '../common/failures.ts';
import { type Download, decodeUri } from '../common/fetch.ts';
import { SVG } from '../content/images.ts';

/** Elements, with each <use> counted as all that it stands for. */
const MOST_COPIES = 20_000;

export interface Svg {
  readonly name: string;
  readonly url: URL;
  readonly root: SVGSVGElement;
  /** How much of it is drawn in `currentColor`. */
  readonly inked: 'none' | 'some' | 'all';
  /** It has colours for a light page and for a dark one. */
  readonly schemed: boolean;
  /** Some strokes are as thick at any size. */
  readonly sized: boolean;
  /** Its own address is the one that the page's policy is most likely to allow. */
  readonly guarded: boolean;
  /** An image may load no other file, so the browser leaves such a picture out. */
  readonly missing?: LogoError;
}

/** What styles are called in `root`. Under their own name, a strict policy would report each of them. */
export const INERT_STYLE = 'inert-style';

/** Rejects if the address is not allowed. */
function read(address: string): Promise<XMLHttpRequest> {
  return new Promise((resolve, onerror) => {
    const request = Object.assign(new XMLHttpRequest(), {
      onload: () => resolve(request),
      onerror,
    });
    request.open('GET', address);
    request.overrideMimeType('image/svg+xml');
    request.send();
  });
}

async function rootOf(
  { file, url }: Download,
  guarded: boolean,
): Promise<Element | null | undefined> {
  const copy = URL.createObjectURL(file);
  const [first, second] = guarded ? [url.href, copy] : [copy, url.href];
  const request = await read(first)
    .catch(() => read(second))
    .finally(() => URL.revokeObjectURL(copy));
  const text = request.responseText.replace(/(?<=[\s</:])style(?=[\s=>])/g, INERT_STYLE);
  const parse = (type: DOMParserSupportedType) => new DOMParser().parseFromString(text, type);
  try {
    const root = parse('image/svg+xml').documentElement;
    if (root.namespaceURI === SVG && !root.querySelector('parsererror')) return root;
    // Markup that is copied from a web page lacks its namespaces, as HTML allows.
    return /<\/svg>\s*$/.test(text) ? parse('text/html').querySelector('svg') : null;
  } catch {
    return request.responseXML?.documentElement; // Trusted Types allow no other parser.
  }
}

const hrefOf = (element: Element): string =>
  element.getAttribute('href') ??
  element.getAttributeNS('http://www.w3.org/1999/xlink', 'href') ??
  '';

/** A few lines of <use> can stand for millions of shapes, which would freeze the page. */
function copiesIn(root: Element): number {
  const sizes = new Map<Element, number>();
  const sizeOf = (element: Element | null): number => {
    if (!element || sizes.has(element)) return (element && sizes.get(element)) ?? 0;
    sizes.set(element, 0); // One that uses itself draws nothing.
    let size = 1;
    if (element.localName === 'use')
      size += sizeOf(root.ownerDocument.getElementById(decodeUri(hrefOf(element).trim().slice(1))));
    for (const child of element.children) size += sizeOf(child);
    sizes.set(element, size);
    return size;
  };
  return sizeOf(root) - root.getElementsByTagName('*').length;
}

function inkOf(root: Element, text: string): Svg['inked'] {
  const paints = [...text.matchAll(/\b(?:fill|stroke|color)\s*[=:]\s*["']?\s*([^\s"';>}]+)/gi)];
  const onlyInk =
    !root.querySelector('image') &&
    paints.every(([, paint = '']) => /^(none|currentcolor)$/i.test(paint));
  if (!/currentcolor/i.test(text))
    return onlyInk && !root.querySelector('filter, foreignObject') ? 'all' : 'none';
  // A shape that is given no fill is black.
  const shapes = [
    ...root.querySelectorAll('path, rect, circle, ellipse, polygon, polyline, text, use'),
  ];
  return onlyInk && shapes.every((shape) => shape.closest(`[fill], [${INERT_STYLE}*="fill:"]`))
    ? 'all'
    : 'some';
}

export async function readSvg(name: string, download: Download): Promise<Svg> {
  const { url, headers } = download;
  const guarded =
    url.origin === origin &&
    (headers.has('content-security-policy') ||
      !!document.querySelector('meta[http-equiv="content-security-policy" i]'));
  const root = await rootOf(download, guarded);
  if (!(root instanceof SVGSVGElement)) throw failure('corrupt', name, 'is not well-formed SVG');
  if (copiesIn(root) > MOST_COPIES)
    throw failure('too-large', name, 'has <use> elements that make more than 20,000 copies');
  const text = root.outerHTML;
  const links = [...root.querySelectorAll('image')].some(
    (image) => !/^\s*(data:|$)/.test(hrefOf(image)),
  );
  return {
    name,
    url,
    root,
    guarded,
    inked: inkOf(root, text),
    schemed: /prefers-color-scheme|light-dark\(/.test(text),
    sized: text.includes('non-scaling-stroke'),
    missing: links
      ? failure(
          'unsupported',
          name,
          'links to a picture in another file',
          'Export it with its images embedded',
        )
      : undefined,
  };
}
