// A fetched file or some text, which can be imported again whenever the element's needs change.
import { memoise } from '../common/deferred.ts';
import { failure, type LogoError } from '../common/errors.ts';
import { type FetchOptions, fetchFile, fetchWasm, nameOf } from '../common/fetch.ts';
import { urlOf } from '../common/files.ts';
import { enumOf } from '../common/parameters.ts';
import { HEAD_SIZE, PICTURE_KINDS } from '../common/table.ts';
import type { Pixels } from '../common/types.ts';
import { startEngine } from '../engine/engine.ts';
import type { Imported, PictureOptions } from '../import/job.ts';
import { findLogo } from '../import/margins.ts';
import { rasterFormat } from '../import/raster.ts';
import { WasmImporter } from '../import/wasm-importer.ts';
import type { Needs } from './needs.ts';
import { drawSvg, missingPictureIn, readSvg } from './svg.ts';
import { checkText, drawText, hasEmoji } from './text.ts';
import { runJob, wakeWorker } from './worker-client.ts';

type ModelFormat = 'gltf' | 'obj' | 'stl';

const isModel = (format: string): format is ModelFormat => ['gltf', 'obj', 'stl'].includes(format);

export interface Source {
  readonly name: string;
  /** Text has none. */
  readonly file?: Blob;
  /** Those of the needs that matter to this source: it is imported again when they change. */
  recipe(needs: Needs): unknown[];
  import(needs: Needs): Promise<Imported>;
}

const importerFor = memoise(
  async (kind: ModelFormat | 'picture') => (await fetchWasm(urlOf(kind))).module,
);

/** C knows the formats that it reads, and the browser has the rest. */
async function formatOf(file: Blob, name: string) {
  const head = new Uint8Array(await file.slice(0, HEAD_SIZE).arrayBuffer());
  const format = rasterFormat(head) ?? (await startEngine()).detectFormat(head, file.size, name);
  if (format === 'other') throw failure('format', name, 'is not in a format that can be read');
  return format;
}

export const optionsOf = (
  kind: (typeof PICTURE_KINDS)[number],
  { backdrop, fit, depth, bevel }: Needs,
  takesInk: boolean,
): PictureOptions => [
  PICTURE_KINDS.indexOf(kind),
  enumOf('backdrop', backdrop),
  enumOf('fit', fit),
  depth,
  bevel,
  takesInk,
];

export const trace = async (
  name: string,
  picture: Blob | ImageBitmap,
  side: number,
  options: PictureOptions,
) =>
  runJob({ kind: 'picture', name, module: await importerFor('picture'), picture, side, options });

export function prefetchTracer(): void {
  importerFor('picture');
  wakeWorker();
}

export function openText(text: string): Source {
  checkText(text);
  prefetchTracer();
  const isColoured = ({ letterBackground }: Needs) => hasEmoji(text) || !!letterBackground;
  return {
    name: 'The text',
    recipe: (needs) => [
      needs.fit,
      needs.side,
      needs.depth,
      needs.bevel,
      needs.lettering,
      needs.fontCount,
      needs.letterBackground,
      hasEmoji(text) && needs.ink,
    ],
    import: async (needs) => {
      const ink = hasEmoji(text) && !needs.letterBackground ? needs.ink : '#000';
      const drawn = await drawText(text, needs.lettering, ink, needs.letterBackground, needs.side);
      return trace(
        'The text',
        drawn,
        needs.side,
        optionsOf('drawing', { ...needs, backdrop: 'keep' }, !isColoured(needs)),
      );
    },
  };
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
    recipe: ({ fit }) => [fit],
    import: async ({ fit, sideFiles }) =>
      runJob({
        kind: 'model',
        name,
        module: await importerFor(format),
        file,
        url: url.href,
        sideFiles,
        fit: enumOf('fit', fit),
        decoders,
      }),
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
  else if (/^(svg|png|jpe?g|webp)$/.test(guess)) importerFor('picture');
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
  const { file, url } = await download;
  const format = await formatOf(file, name);
  if (isModel(format)) return modelSource(name, file, url, format);

  const svg = format === 'svg' ? await readSvg(name, file, url) : undefined;
  const kind = svg ? 'drawing' : format === 'png' ? 'lossless' : 'lossy';
  return {
    name,
    file,
    recipe: ({ fit, side, depth, bevel, backdrop, ink, scheme }) => [
      fit,
      side,
      depth,
      bevel,
      backdrop,
      svg?.inked === 'some' && ink,
      svg?.schemed && scheme,
    ],
    import: async (needs) => {
      const options = optionsOf(kind, needs, svg?.inked === 'all');
      if (!svg) return trace(name, file, needs.side, options);
      const tracer = await WasmImporter.start(await importerFor('picture'));
      const drawn = await drawSvg(svg, needs, needs.side, (image, aspect) =>
        findLogo(image, aspect, tracer, options),
      );
      const missing = missingPictureIn(svg);
      const imported = await trace(name, drawn, needs.side, options).catch((error: LogoError) =>
        Promise.reject((error.code === 'empty' && missing) || error),
      );
      return missing ? { ...imported, warnings: [missing.message] } : imported;
    },
  };
}

const IMAGE_SIDE = 2048;

/** A map or a texture. */
export async function fetchImage(address: string, signal: AbortSignal): Promise<Pixels> {
  const asked = parseUrl(address);
  const name = nameOf(asked);
  const { file, url } = await fetchFile(asked, { signal });
  const format = await formatOf(file, name);
  if (isModel(format))
    throw failure('format', name, 'is a model, not an image', 'Use an SVG, PNG, JPEG or WebP file');
  const picture =
    format === 'svg'
      ? await drawSvg(
          await readSvg(name, file, url),
          { ink: '#000', scheme: 'light' },
          IMAGE_SIDE / 2,
        )
      : file;
  return runJob({ kind: 'image', name, picture, side: IMAGE_SIDE });
}
