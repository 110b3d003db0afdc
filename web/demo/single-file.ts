// A whole site in one HTML file, which also opens from a disk.
import { leafOf } from '../import/side-files.ts';
import type { LogoDissolve } from '../index.ts';
import { MODEL } from './files.ts';
import { dataUrlOf, download, pack } from './packing.ts';
import { type Look, valueIn, wholePage } from './snippets.ts';

/** What models need beyond the standalone script, which takes each from an attribute of that name. */
async function partsFor(models: File[]): Promise<string> {
  const parts = new Map<string, string>();
  for (const model of models) {
    const text = await model.slice(0, 2 ** 22).text();
    const format = model.name.replace(/.*\./, '').toLowerCase().replace('glb', 'gltf');
    parts.set(format, `${format}.wasm`);
    if (text.includes('_meshopt_')) parts.set('meshopt', 'meshopt.js');
    if (text.includes('_draco_')) parts.set('draco', 'draco.js').set('draco-wasm', 'draco.wasm');
  }
  const spelt = [...parts].map(
    async ([name, file]) => ` data-${name}="${await dataUrlOf(await download(file))}"`,
  );
  return (await Promise.all(spelt)).join('');
}

async function sideFilesScript(files: File[]): Promise<string> {
  if (files.length === 0) return '';
  const packed = await Promise.all(
    files.map(async (file) => [leafOf(file.name), (await dataUrlOf(file)).split(',').pop()]),
  );
  const list = JSON.stringify(packed).replaceAll('<', '\\u003c');
  return `<script>document.querySelector('logo-dissolve').sideFiles = ${list}.map(([name, bytes]) => new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name))</script>\n`;
}

export async function singleFile(logo: LogoDissolve, look: Look, poster: Blob): Promise<Blob> {
  const [own, ...sideFiles] = logo.text || !logo.src ? [] : logo.files;
  const { attributes } = await pack(logo, look.attributes, Number.POSITIVE_INFINITY, true);
  const next = valueIn(look.attributes, 'to-src');
  const logos = [own ?? [], next ? new File([await download(next)], next) : []].flat();
  const parts = await partsFor(logos.filter(({ name }) => MODEL.test(name)));
  const script = `<script${parts}>${await (await download('logo-dissolve.standalone.js')).text()}</script>\n`;
  const page = wholePage(
    { ...look, attributes },
    await dataUrlOf(poster),
    '',
    (await sideFilesScript(sideFiles)) + script,
  );
  return new Blob([page], { type: 'text/html' });
}
