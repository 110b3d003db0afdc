// A fetched file or some text, which can be imported again whenever the element's needs change.

import { memoise } from '../common/deferred.ts';
import { failure, type LogoError } from '../common/errors.ts';
import { type FetchOptions, fetchFile, fetchWasm, nameOf } from '../common/fetch.ts';
import { urlOf } from '../common/files.ts';
import { isModel, type ModelFormat } from '../common/formats.ts';
import { enumOf } from '../common/parameters.ts';
import { HEAD_SIZE, PICTURE_KINDS } from '../common/table.ts';
import type { Format, Pixels } from '../common/types.ts';
import { startEngine } from '../engine/engine.ts';
import type { Imported, PictureOptions } from '../import/job.ts';
import { findLogo } from '../import/margins.ts';
import { startTracer } from '../import/wasm-importer.ts';
import type { Needs } from './needs.ts';
import { readSvg, type Svg } from './svg.ts';
import { drawSvg, isTile } from './svg-image.ts';
import { checkText, drawText, hasEmoji } from './text.ts';
import { runJob, wakeWorker } from './workers.ts';

export interface Source {
  readonly name: string;
  /** Text has neither. */
  readonly file?: Blob;
  readonly format?: Format;
  /** Those of the needs, other than settings, that matter to it: it is imported again when they change. */
  recipe(needs: Needs): unknown[];
  import(needs: Needs, signal: AbortSignal): Promise<Imported>;
}

const importerFor = memoise(
  async (kind: ModelFormat | 'picture') => (await fetchWasm(urlOf(kind))).module,
);

/** C knows the formats that it reads, and the browser has the rest. */
async function formatOf(file: Blob, name: string) {
  const head = new Uint8Array(await file.slice(0, HEAD_SIZE).arrayBuffer());
  return (await startEngine()).detectFormat(head, file.size, name);
}

const optionsOf = (
  kind: (typeof PICTURE_KINDS)[number],
  { backdrop, fit, depth, bevel, page }: Needs,
  takesInk: boolean,
  tinted = false,
): PictureOptions => [
  PICTURE_KINDS.indexOf(kind),
  enumOf('backdrop', backdrop),
  enumOf('fit', fit),
  depth,
  bevel,
  takesInk,
  tinted,
  page,
];

const trace = async (
  name: string,
  picture: Blob | ImageBitmap,
  side: number,
  options: PictureOptions,
  signal: AbortSignal,
) =>
  runJob(
    { kind: 'picture', name, module: await importerFor('picture'), picture, side, options },
    signal,
  );

function prefetchTracer(): void {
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
      needs.side,
      needs.lettering,
      needs.fonts,
      needs.letterBackground,
      hasEmoji(text) && needs.ink,
    ],
    import: async (needs, signal) => {
      const ink = hasEmoji(text) && !needs.letterBackground ? needs.ink : '#000';
      const drawn = await drawText(text, needs.lettering, ink, needs.letterBackground, needs.side);
      return trace(
        'The text',
        drawn,
        needs.side,
        optionsOf('drawing', { ...needs, backdrop: 'keep' }, !isColoured(needs)),
        signal,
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

async function traceSvg(svg: Svg, needs: Needs, signal: AbortSignal): Promise<Imported> {
  const backdrop = (await isTile(svg, needs)) ? 'keep' : needs.backdrop;
  const options = optionsOf('drawing', { ...needs, backdrop }, svg.inked === 'all', needs.tinted);
  const tracer = await startTracer(await importerFor('picture'), options);
  signal.throwIfAborted();
  const drawn = await drawSvg(svg, needs, needs.side, (image, aspect) =>
    findLogo(image, aspect, tracer),
  );
  const imported = await trace(svg.name, drawn, needs.side, options, signal).catch(
    (error: LogoError) => Promise.reject((error.code === 'empty' && svg.missing) || error),
  );
  return svg.missing ? { ...imported, warnings: [svg.missing.message] } : imported;
}

function pictureSource(name: string, file: Blob, svg?: Svg): Source {
  let hasBackdrop = false;
  return {
    name,
    file,
    format: svg ? 'svg' : 'other',
    recipe: ({ side, tinted, page, ink, scheme, box }) => [
      side,
      tinted,
      hasBackdrop && page,
      svg?.inked === 'some' && ink,
      svg?.schemed && scheme,
      svg?.sized && box,
    ],
    import: async (needs, signal) => {
      const imported = await (svg
        ? traceSvg(svg, needs, signal)
        : trace(name, file, needs.side, optionsOf('raster', needs, false, needs.tinted), signal));
      hasBackdrop = !!(imported.info.lostBackdrop || imported.info.keptBackdrop);
      return imported;
    },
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
  return pictureSource(
    name,
    fetched.file,
    format === 'svg' ? await readSvg(name, fetched) : undefined,
  );
}

const IMAGE_SIDE = 2048;

/** A map or a texture. */
export async function fetchImage(address: string, signal: AbortSignal): Promise<Pixels> {
  const asked = parseUrl(address);
  const name = nameOf(asked);
  const fetched = await fetchFile(asked, { signal });
  const format = await formatOf(fetched.file, name);
  if (isModel(format)) throw failure('format', name, 'is a model, not an image', 'Use a picture');
  const picture =
    format === 'svg'
      ? await drawSvg(
          await readSvg(name, fetched),
          { ink: '#000', scheme: 'light', box: [0, 0] },
          IMAGE_SIDE / 2,
        )
      : fetched.file;
  return runJob({ kind: 'image', name, picture, side: IMAGE_SIDE }, signal);
}
