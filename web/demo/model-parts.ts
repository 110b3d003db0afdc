// What models need beyond the standalone script, spelt so that it lies within the page.
import { dataUrlOf } from '../common/fetch.ts';
import { isModel } from '../common/formats.ts';
import { leafOf } from '../import/side-files.ts';
import { type Asset, downloadPart } from './packing.ts';

/** Attributes for the script's tag, which has the importers and decoders in them. */
export async function partsFor(assets: Iterable<Asset>): Promise<string> {
  const parts = new Map<string, string>();
  for (const { files, format } of assets) {
    if (!isModel(format)) continue;
    const text = await files[0].slice(0, 2 ** 22).text();
    parts.set(format, `${format}.wasm`);
    if (text.includes('_meshopt_')) parts.set('meshopt', 'meshopt.js');
    if (text.includes('_draco_')) parts.set('draco', 'draco.js').set('draco-wasm', 'draco.wasm');
  }
  const spelt = [...parts].map(
    async ([name, file]) => ` data-${name}="${await dataUrlOf(await downloadPart(file))}"`,
  );
  return (await Promise.all(spelt)).join('');
}

/** A script that gives the side files to the last element before it; or nothing, if there are none. */
export async function sideFilesScript(assets: Asset[]): Promise<string> {
  const files = assets.flatMap((each) => each.files.slice(1));
  if (files.length === 0) return '';
  const packed = await Promise.all(
    files.map(async (file) => [leafOf(file.name), (await dataUrlOf(file)).split(',').pop()]),
  );
  const list = JSON.stringify(packed).replaceAll('<', '\\u003c');
  return `<script>[...document.querySelectorAll('logo-dissolve')].pop().sideFiles = ${list}.map(([name, bytes]) => new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name))</script>\n`;
}
