// Tells formats apart by their content, because names and MIME types are often missing or wrong.
import { failure } from '../errors.ts';

export type ModelFormat = 'gltf' | 'obj' | 'stl';
export type RasterFormat = 'png' | 'jpeg' | 'webp';
export type Format = ModelFormat | RasterFormat | 'svg';

/** Room for an editor's preamble, or an OBJ file's licence. */
const HEAD_SIZE = 2 ** 18;

/** An XML file's root element: what comes before its name, and the name. Each piece can match in
 * one way only, so that a file of many comments fails in linear time. */
export const XML_ROOT =
  /^((?:\s|<\?[^>]*>|<!--(?:(?!-->).)*-->|<!DOCTYPE[^[>]*(?:\[(?:(?!\]\s*>).)*\]\s*)?>)*)<([\w:-]+)/is;

export const isModel = (format: string): format is ModelFormat =>
  ['gltf', 'obj', 'stl'].includes(format);

export function rasterFormat(head: Uint8Array): RasterFormat | undefined {
  const start = String.fromCharCode(...head.subarray(0, 12));
  if (start.startsWith('\x89PNG')) return 'png';
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg';
  return /^RIFF....WEBP/s.test(start) ? 'webp' : undefined;
}

/** It has no signature, but its size follows from its count of triangles. */
function isBinaryStl(head: Uint8Array, size: number): boolean {
  if (size < 84) return false;
  const triangles = new DataView(head.buffer).getUint32(80, true);
  const spare = size - 84 - 50 * triangles;
  return spare === 0 || (triangles > 0 && spare > 0 && spare < 50);
}

export async function sniff(file: Blob, name: string): Promise<Format> {
  const head = new Uint8Array(await file.slice(0, HEAD_SIZE).arrayBuffer());
  const text = new TextDecoder().decode(head).trimStart();
  if (!text) throw failure('empty', name, 'is empty');
  const raster = rasterFormat(head);
  if (raster) return raster;
  if (text.startsWith('glTF')) return 'gltf';
  if (isBinaryStl(head, file.size) || /^solid(\s|$)/i.test(text)) return 'stl';
  if (text.startsWith('{')) return 'gltf';

  const root = text.match(XML_ROOT)?.[2]?.toLowerCase();
  if (root?.replace(/.*:/, '') === 'svg') return 'svg';
  if (root && /<(!doctype html|html|head|body|title|h1)\b/i.test(text))
    throw failure(
      'format',
      name,
      'is an HTML page, perhaps an error page, and not a logo',
      "Use the file's own address",
    );
  if (/^[ \t]*v[ \t]+[-+.\d\\]/im.test(text)) return 'obj';
  if (/^\ufffd\ufffd.\0/s.test(text))
    throw failure('format', name, 'is UTF-16 text', 'Save it as UTF-8');
  // A damaged binary STL has only its name left to go by.
  if (/\.stl$/i.test(name) && head.includes(0)) return 'stl';
  throw failure('format', name, 'is not in a format that can be read');
}
