// A whole site in a zip: a page, the logo, a poster and the runtime. The demo loads it on demand.
import { zipSync } from 'fflate';
import { decodeUri } from '../common/fetch.ts';
import { FILES } from '../common/files.ts';
import { placesOf } from '../import/side-files.ts';
import type { LogoDissolve } from '../index.ts';
import type { Attributes } from '../pages/query.ts';
import { download, fragmentOf, isAddress } from './packing.ts';
import { type Look, scriptTag, wholePage } from './snippets.ts';

type Entries = Map<string, Blob>;

const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

/** Returns the logo's address. Its side files go wherever it will look for them. */
function addLogo([logo, ...sideFiles]: File[], entries: Entries): string {
  if (!logo) return '';
  const paths = sideFiles.map((file) => file.name.replaceAll('\\', '/'));
  const climb = Math.max(0, ...paths.map((path) => path.split('../').length - 1));
  const folder = 'logo/'.repeat(climb + 1);
  const path = folder + logo.name.replace(/[\\/:*?"<>|]|^\./g, '_');
  entries.set(path, logo);
  for (const file of sideFiles) {
    const inside = placesOf(file.name)
      .map((place) => new URL(place, `zip://site/${folder}`).href.replace(/\?.*/, ''))
      .map((href) => decodeUri(href.replace('zip://site/', '')))
      .find((place) => place.startsWith('logo/') && !place.split(/[\\/]/).includes('..'));
    if (inside) entries.set(inside, file);
  }
  return encodePath(path);
}

export async function siteZip(logo: LogoDissolve, look: Look, poster: Blob): Promise<Blob> {
  const entries: Entries = new Map([['poster.png', poster]]);
  const runtime = [
    'logo-dissolve.js',
    'screenshot.js',
    'THIRD-PARTY-NOTICES.txt',
    ...Object.values(FILES).map((url) => url().pathname.split('/').pop() ?? ''),
  ];
  await Promise.all(
    runtime.map(async (name) => entries.set(`logo-dissolve/${name}`, await download(name))),
  );

  const attributes: Attributes = [];
  for (const [name, value] of look.attributes) {
    if (!isAddress([name, value])) attributes.push([name, value]);
    else if (name === 'src')
      attributes.push([name, addLogo(logo.files, entries) + fragmentOf(value)]);
    else {
      entries.set(`images/${name}`, await download(value));
      attributes.push([name, `images/${name}${fragmentOf(value)}`]);
    }
  }
  const note =
    '<!-- Upload this folder to any static host. Opened from a disk, it shows only the poster. -->';
  const script = `${note}\n${scriptTag('logo-dissolve/logo-dissolve.js')}`;
  entries.set('index.html', new Blob([wholePage({ ...look, attributes }, 'poster.png', script)]));
  const files = await Promise.all(
    [...entries].map(async ([path, blob]) => [path, new Uint8Array(await blob.arrayBuffer())]),
  );
  return new Blob([zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>], {
    type: 'application/zip',
  });
}
