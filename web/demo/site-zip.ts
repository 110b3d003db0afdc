// A whole site in a zip: a page, the logo, a poster and the runtime. The demo loads it on demand.
import { zipSync } from 'fflate';
import { decodeUri } from '../common/fetch.ts';
import { FILES } from '../common/files.ts';
import { placesOf } from '../import/side-files.ts';
import type { Attributes } from '../pages/query.ts';
import { type Asset, downloadPart, fragmentOf, type Parcel } from './packing.ts';
import { wholePage } from './snippets.ts';

/** The build fills this in: the module, and all that it imports. */
declare const SCRIPTS: string[];

type Entries = Map<string, Blob>;

const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

/** Returns its address, which is within `top`. Its side files go wherever it will look for them. */
function addAsset(asset: Asset, top: string, entries: Entries): string {
  const [logo, ...sideFiles] = asset.files;
  const paths = sideFiles.map((file) => file.name.replaceAll('\\', '/'));
  const climb = Math.max(0, ...paths.map((path) => path.split('../').length - 1));
  const folder = top.repeat(climb + 1);
  const path = folder + logo.name.replace(/[\\/:*?"<>|]|^\./g, '_');
  entries.set(path, logo);
  for (const file of sideFiles) {
    const inside = placesOf(file.name)
      .map((place) => new URL(place, `zip://site/${folder}`).href.replace(/\?.*/, ''))
      .map((href) => decodeUri(href.replace('zip://site/', '')))
      .find((place) => place.startsWith(top) && !place.split(/[\\/]/).includes('..'));
    if (inside) entries.set(inside, file);
  }
  return encodePath(path) + fragmentOf(asset);
}

export async function siteZip(parcel: Parcel, poster: Blob): Promise<Blob> {
  const entries: Entries = new Map([['poster.png', poster]]);
  const runtime = [
    ...SCRIPTS,
    'THIRD-PARTY-NOTICES.txt',
    ...Object.values(FILES).map((url) => url().pathname.split('/').pop() ?? ''),
  ];
  await Promise.all(
    runtime.map(async (name) => entries.set(`logo-dissolve/${name}`, await downloadPart(name))),
  );

  const attributes: Attributes = parcel.attributes.map(([name, value]) => {
    const asset = parcel.assets.get(name);
    return [name, asset ? addAsset(asset, name === 'src' ? 'logo/' : `${name}/`, entries) : value];
  });
  const note =
    '<!-- Upload this folder to any static host. Opened from a disk, it shows only the poster. -->';
  const script = `${note}\n<script type="module" src="logo-dissolve/logo-dissolve.js"></script>`;
  entries.set('index.html', new Blob([wholePage({ ...parcel, attributes }, 'poster.png', script)]));
  const files = await Promise.all(
    [...entries].map(async ([path, blob]) => [path, new Uint8Array(await blob.arrayBuffer())]),
  );
  return new Blob([zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>], {
    type: 'application/zip',
  });
}
