// Gathers the files that a look uses, and puts them where they can travel.
import { make } from '../common/dom.ts';
import { dataUrlOf, fetchFile } from '../common/fetch.ts';
import type { Format, LogoDissolve } from '../index.ts';
import type { Attributes } from '../pages/query.ts';
import { sizeOf } from './files.ts';
import { lookOf, pageOf } from './look.ts';
import { here, type Look } from './snippets.ts';
import type { Stage } from './stage.ts';
import { type Edit, edited } from './state.ts';

/** What an attribute's address stands for. */
export interface Asset {
  address: string;
  /** Its own, and then a model's side files. */
  files: [File, ...File[]];
  format?: Format;
}

export interface Parcel extends Look {
  /** By attribute. */
  assets: Map<string, Asset>;
}

const download = async (address: string): Promise<Blob> =>
  (await fetchFile(new URL(here(address)))).file;

export const OFFLINE =
  'A part of the demo could not be fetched. Check the connection, and reload: your work is kept.';

/** One of our own files. */
export const downloadPart = (name: string): Promise<Blob> =>
  download(name).catch(() => Promise.reject(new Error(OFFLINE)));

const isAddress = ([name, value]: Attributes[number]): boolean =>
  /src$|texture$/.test(name) || (name === 'map' && /[./:?]/.test(value));

export const isChosen = ({ address }: Asset): boolean => address.startsWith('blob:');

/** The part of its address that picks a sprite. A chosen file's is only its name. */
export const fragmentOf = (asset: Asset): string =>
  isChosen(asset) ? '' : new URL(asset.address).hash;

async function assetOf(logo: LogoDissolve): Promise<Asset> {
  await logo.ready;
  const [own, ...sideFiles] = logo.files as Asset['files'];
  const { format } = logo;
  // An <img> takes an SVG only by its type.
  const type = format === 'svg' ? 'image/svg+xml' : '';
  return {
    address: here(logo.src),
    files: [new File([own], own.name, { type }), ...sideFiles],
    format,
  };
}

/** Only an element knows what a file is, and which others it needs. */
async function findLogo(src: string): Promise<Asset> {
  const logo = make('logo-dissolve', { src, loading: 'eager', hidden: true });
  document.body.append(logo);
  return assetOf(logo).finally(() => logo.remove());
}

async function findImage(name: string, address: string): Promise<Asset> {
  const image = await download(address);
  return { address: here(address), files: [new File([image], name, image)], format: 'other' };
}

/** The look on the stage, after an edit. It rejects if a file that is needed cannot be had. */
export async function gather(
  { logo, state: shown }: Stage,
  edit: Edit = {},
  needless: string[] = [],
): Promise<Parcel> {
  // A `scroll-target` names a part of this page.
  const own = edited(shown, { attributes: { 'scroll-target': null, trigger: logo.trigger } });
  const state = edited(own, edit);
  await logo.ready.catch((error) => error.code === 'no-webgl' || Promise.reject(error));
  // A visitor who cannot hover would otherwise see nothing.
  const attributes = lookOf(
    { ...state, attributes: { ...state.attributes, hint: state.attributes.hint ?? 'touch' } },
    logo.traits,
  );
  const needed = attributes.filter(([name]) => !needless.includes(name));
  const assets = needed.filter(isAddress).map(async ([name, value]) => {
    const finding =
      name === 'src' ? assetOf(logo) : name === 'to-src' ? findLogo(value) : findImage(name, value);
    return [name, await finding] as const;
  });
  return { attributes, background: pageOf(state), assets: new Map(await Promise.all(assets)) };
}

export interface Packed extends Look {
  inside: Asset[];
  /** Those that stay behind. A chosen one is then named as if it lay beside the page. */
  outside: Asset[];
}

/** The assets that fit go inside, as data: URLs. Their side files are left to the caller. */
export async function pack(
  { attributes, background, assets }: Parcel,
  fits: (asset: Asset, bytes: number) => boolean,
): Promise<Packed> {
  const inside = [...assets.values()].filter((each) => fits(each, sizeOf(each.files)));
  const addressOf = async (asset: Asset) => {
    const [own] = asset.files;
    if (inside.includes(asset)) return (await dataUrlOf(own)) + fragmentOf(asset);
    return isChosen(asset) ? encodeURIComponent(own.name) : asset.address;
  };
  const packed = attributes.map(async ([name, value]): Promise<Attributes[number]> => {
    const asset = assets.get(name);
    return [name, asset ? await addressOf(asset) : value];
  });
  const outside = [...assets.values()].filter((each) => !inside.includes(each));
  return { attributes: await Promise.all(packed), background, inside, outside };
}
