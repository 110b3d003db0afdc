// A whole site in a zip: a page, the logo, a poster and the runtime. The demo loads it on demand.
import { zipSync } from 'fflate';
import { decodeUri, fetchFile } from '../common/fetch.ts';
import { FILES } from '../common/files.ts';
import { placesOf } from '../import/side-files.ts';
import type { LogoDissolve } from '../index.ts';
import type { Attributes } from '../pages/query.ts';
import { attributesOf, elementTag, escapeHtml, nameOf, scriptTag } from './snippets.ts';

type Entries = Map<string, Blob>;

const download = async (address: string | URL): Promise<Blob> =>
  (await fetchFile(new URL(address, location.href))).file;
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

async function addImages(logo: LogoDissolve, entries: Entries): Promise<Attributes> {
  const moved: Attributes = [];
  for (const [name, value] of attributesOf(logo)) {
    const isImage = name.endsWith('texture') || (name === 'map' && /[./:?]/.test(value));
    if (isImage) entries.set(`images/${name}`, await download(value));
    if (name !== 'src') moved.push([name, isImage ? `images/${name}` : value]);
  }
  return moved;
}

export async function siteZip(
  logo: LogoDissolve,
  poster: Blob,
  background: string,
  ink: string,
): Promise<Blob> {
  const entries: Entries = new Map([['poster.png', poster]]);
  const runtime = [
    'logo-dissolve.js',
    'THIRD-PARTY-NOTICES.txt',
    ...Object.values(FILES).map((url) => url().pathname.split('/').pop() ?? ''),
  ];
  await Promise.all(
    runtime.map(async (name) => entries.set(`logo-dissolve/${name}`, await download(name))),
  );

  const src = logo.src && addLogo(logo.files, entries);
  const attributes = await addImages(logo, entries);
  if (src) attributes.unshift(['src', src]);
  const name = escapeHtml(nameOf(logo));
  const image = `\n  <img src="poster.png" alt="${name}" style="display: block; width: 100%; height: 100%; object-fit: contain">\n`;
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name}</title>
<link rel="icon" href="poster.png">
<body style="margin: 0; background-color: ${escapeHtml(background)}; color: ${escapeHtml(ink)}">
<!-- Upload this folder to any static host. Opened from a disk, it shows only the poster. -->
${scriptTag('logo-dissolve/logo-dissolve.js')}
${elementTag(attributes, 'display: block; width: 100%; height: 100dvh', image)}
</body>
</html>
`;
  entries.set('index.html', new Blob([page]));
  const files = await Promise.all(
    [...entries].map(async ([path, blob]) => [path, new Uint8Array(await blob.arrayBuffer())]),
  );
  return new Blob([zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>], {
    type: 'application/zip',
  });
}
