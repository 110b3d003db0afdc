import { decodeUri } from '../common/fetch.ts';

export const leafOf = (name: string): string => decodeUri(name).split(/[\\/]/).pop() ?? '';

/** Where to look for a file that a model names, in order and relative to the model. The name may be
 * a URL, a plain file name, or a path on the machine that exported it. */
export function placesOf(name: string): string[] {
  const path = name.replaceAll('\\', '/');
  if (/^(https?|blob):/.test(path)) return [path];
  const encoded = path.split('/').map(encodeURIComponent);
  const asWritten = /^\w+:/.test(path)
    ? []
    : [path.replace(/#|%(?![\da-f]{2})/gi, encodeURIComponent), encoded.join('/')];
  return [...asWritten, encodeURIComponent(leafOf(path))];
}
