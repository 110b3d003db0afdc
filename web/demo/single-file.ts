// A whole site in one HTML file, which also opens from a disk.
import { leafOf } from '../import/side-files.ts';
import type { LogoDissolve } from '../index.ts';
import { MODEL } from './files.ts';
import { dataUrlOf, download, pack } from './packing.ts';
import { type Look, wholePage } from './snippets.ts';

/** What models need beyond the standalone script, which takes each from an attribute of that name. */
async function partsFor(model: File): Promise<string> {
  const text = await model.slice(0, 2 ** 22).text();
  const format = model.name.split('.').pop()?.toLowerCase().replace('glb', 'gltf');
  const parts = [
    [format, `${format}.wasm`],
    ...(text.includes('_meshopt_') ? [['meshopt', 'meshopt.js']] : []),
    ...(text.includes('_draco_')
      ? [
          ['draco', 'draco.js'],
          ['draco-wasm', 'draco.wasm'],
        ]
      : []),
  ];
  const spelt = parts.map(
    async ([name, file = '']) => ` data-${name}="${await dataUrlOf(await download(file))}"`,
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
  const parts = own && MODEL.test(own.name) ? await partsFor(own) : '';
  const script = `<script${parts}>${await (await download('logo-dissolve.standalone.js')).text()}</script>\n`;
  const page = wholePage(
    { ...look, attributes },
    await dataUrlOf(poster),
    '',
    (await sideFilesScript(sideFiles)) + script,
  );
  return new Blob([page], { type: 'text/html' });
}
