// Puts a look's files where they can travel: inside it, or at addresses that work from anywhere.
import { fetchFile } from '../common/fetch.ts';
import type { LogoDissolve } from '../index.ts';
import type { Attributes } from '../pages/query.ts';
import { here } from './snippets.ts';

export const download = async (address: string): Promise<Blob> =>
  (await fetchFile(new URL(here(address)))).file;

export const isAddress = ([name, value]: Attributes[number]): boolean =>
  /src$|texture$/.test(name) || (name === 'map' && /[./:?]/.test(value));

/** An <img> takes an SVG only by its type, which a chosen file may lack. */
export async function dataUrlOf(file: Blob): Promise<string> {
  const isSvg =
    !file.type.startsWith('image') && (await file.slice(0, 4096).text()).includes('<svg');
  return new Promise((resolve, onerror) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result as string),
      onerror,
    });
    reader.readAsDataURL(isSvg ? file.slice(0, file.size, 'image/svg+xml') : file);
  });
}

/** The part of an address that picks a sprite. A chosen file's is only its name. */
export const fragmentOf = (address: string): string =>
  address.startsWith('blob:') ? '' : new URL(here(address)).hash;

/**
 * Files of up to `most` bytes go inside, if they are the visitor's or ours, or with `all` anyone's.
 * `left` is the name of a chosen file that could not.
 */
export async function pack(
  logo: LogoDissolve,
  look: Attributes,
  most: number,
  all = false,
): Promise<{ attributes: Attributes; left: string }> {
  let left = '';
  const packOne = async (attribute: Attributes[number]): Promise<Attributes[number]> => {
    const [name, value] = attribute;
    if (!isAddress(attribute) || !URL.canParse(value, location.href)) return attribute;
    const isNear = all || new URL(here(value)).origin === location.origin;
    const [own, ...sideFiles] = name === 'src' ? logo.files : [];
    const file =
      isNear &&
      (all || sideFiles.length === 0) &&
      (await download(value).catch((error) => (all && !own ? Promise.reject(error) : own)));
    if (file && file.size <= most) return [name, (await dataUrlOf(file)) + fragmentOf(value)];
    if (!value.startsWith('blob:')) return [name, here(value)];
    left = own?.name ?? '';
    return [name, encodeURIComponent(left)];
  };
  return { attributes: await Promise.all(look.map(packOne)), left };
}
