// A fetched file or some text, which can be imported again whenever the element's needs change.

import { quietly } from '../common/deferred.ts';
import { failure } from '../common/failures.ts';
import { type FetchOptions, fetchFile, nameOf } from '../common/fetch.ts';
import { urlOf } from '../common/files.ts';
import { isModel, type ModelFormat } from '../common/formats.ts';
import { HEAD_SIZE } from '../common/layout.ts';
import { enumOf } from '../common/parameters.ts';
import { part } from '../common/parts.ts';
import type { Pixels } from '../common/types.ts';
import { startEngine } from '../engine/engine.ts';
import { importerFor, optionsOf, pictureSource, type Source, trace } from './tracing.ts';
import { runJob, wakeWorker } from './workers.ts';

export const loadDrawings = () => part('drawings.js', import('./drawings.ts'));

/** C knows the formats that it reads, and the browser has the rest. */
async function formatOf(file: Blob, name: string) {
  const head = new Uint8Array(await file.slice(0, HEAD_SIZE).arrayBuffer());
  return (await startEngine()).detectFormat(head, file.size, name);
}

export async function openText(text: string): Promise<Source> {
  importerFor('picture');
  wakeWorker();
  return (await loadDrawings()).openText(text);
}

function modelSource(name: string, file: Blob, url: URL, format: ModelFormat): Source {
  const decoders = {
    meshopt: urlOf('meshopt').href,
    draco: urlOf('draco').href,
    dracoWasm: urlOf('dracoWasm').href,
  };
  return {
    name,
    file,
    format,
    recipe: () => [],
    import: async ({ fit, up, bevel, sideFiles }, signal) =>
      runJob(
        {
          kind: 'model',
          name,
          module: await importerFor(format),
          file,
          url: url.href,
          sideFiles,
          options: [enumOf('fit', fit), enumOf('up', up), bevel],
          decoders,
        },
        signal,
      ),
  };
}

/** The extension is only a guess, which saves a round trip when it is right. */
function prefetchImporter(url: URL): void {
  const [, extension = ''] =
    nameOf(url)
      .toLowerCase()
      .match(/\.(\w+)$/) ?? [];
  const guess = extension === 'glb' ? 'gltf' : extension;
  if (isModel(guess)) importerFor(guess);
  else if (guess) importerFor('picture');
  if (guess === 'svg') quietly(loadDrawings());
  wakeWorker();
}

export function parseUrl(address: string): URL {
  try {
    return new URL(address, document.baseURI);
  } catch {
    throw failure('network', `"${address.slice(0, 80)}"`, 'is not a URL');
  }
}

export async function openFile(address: string, options: FetchOptions): Promise<Source> {
  const asked = parseUrl(address);
  const name = nameOf(asked);
  const download = fetchFile(asked, options);
  prefetchImporter(asked);
  const fetched = await download;
  const format = await formatOf(fetched.file, name);
  if (isModel(format)) return modelSource(name, fetched.file, fetched.url, format);
  if (format === 'svg') return (await loadDrawings()).openSvg(name, fetched);
  const { file } = fetched;
  return pictureSource({
    name,
    file,
    format,
    recipe: () => [],
    import: (needs, signal) =>
      trace(name, file, needs.side, optionsOf('raster', needs, false, needs.tinted), signal),
  });
}

const IMAGE_SIDE = 2048;

/** A map or a texture. */
export async function fetchImage(address: string, signal: AbortSignal): Promise<Pixels> {
  const asked = parseUrl(address);
  const name = nameOf(asked);
  const fetched = await fetchFile(asked, { signal });
  const format = await formatOf(fetched.file, name);
  if (isModel(format)) throw failure('format', name, 'is a model, not an image', 'Use a picture');
  const drawings = format === 'svg' && (await loadDrawings());
  const plain = { ink: '#000', scheme: 'light' as const, box: [0, 0] as [number, number] };
  const picture = drawings
    ? await drawings.drawSvg(await drawings.readSvg(name, fetched), plain, IMAGE_SIDE / 2)
    : fetched.file;
  return runJob({ kind: 'image', name, picture, side: IMAGE_SIDE }, signal);
}
