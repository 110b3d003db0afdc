// A fetched file or some text, which can be imported again whenever the element's needs change.
import { memoise } from '../deferred.ts';
import { failure, type LogoError } from '../errors.ts';
import { urlOf } from '../files.ts';
import type { Settings } from '../parameters.ts';
import { type FetchOptions, fetchFile, fetchWasm, nameOf } from './fetch.ts';
import { type Imported, Matte, type Pixels } from './job.ts';
import { isModel, type ModelFormat, sniff } from './sniff.ts';
import { drawSvg, missingPictureIn, readSvg } from './svg.ts';
import { checkText, drawText, hasEmoji, type Lettering } from './text.ts';
import { runJob, wakeWorker } from './worker-client.ts';

/** Everything besides the file that an import may depend on. */
export interface Needs extends Pick<Settings, 'fit' | 'depth' | 'backdrop'> {
  /** Pixels along a picture's longer side. */
  side: number;
  ink: string;
  lettering: Lettering;
  /** Goes up whenever the page finishes loading fonts. */
  fontCount: number;
  sideFiles: readonly File[];
}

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

async function tracePicture(
  name: string,
  picture: Blob | ImageBitmap,
  needs: Needs,
  matte: number,
  takesPageColour: boolean,
): Promise<Imported> {
  const { side, depth } = needs;
  const module = await importerFor('picture');
  return runJob({
    kind: 'picture',
    name,
    module,
    picture,
    side,
    depth,
    takesPageColour,
    fit: needs.fit === 'contain',
    matte,
  });
}

export function openText(text: string): Source {
  checkText(text);
  importerFor('picture');
  wakeWorker();
  const coloured = hasEmoji(text);
  return {
    name: 'The text',
    recipe: ({ fit, side, depth, lettering, fontCount, ink }) => [
      fit,
      side,
      depth,
      lettering,
      fontCount,
      coloured && ink,
    ],
    import: async (needs) => {
      const drawn = await drawText(
        text,
        needs.lettering,
        coloured ? needs.ink : '#000',
        needs.side,
      );
      return tracePicture('The text', drawn, needs, 0, !coloured);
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
        fit: fit === 'contain',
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

/** An empty address is the project's own logo. */
export async function openFile(address: string, options: FetchOptions): Promise<Source> {
  const asked = address ? parseUrl(address) : urlOf('logo');
  const name = nameOf(asked);
  const download = fetchFile(asked, options);
  prefetchImporter(asked);
  const { file, url } = await download;
  const format = await sniff(file, name);
  if (isModel(format)) return modelSource(name, file, url, format);

  const svg = format === 'svg' ? await readSvg(name, file, url) : undefined;
  // An SVG's coloured card is part of its design: the format could have left it out.
  const plainCards =
    Matte.dropWhite | (svg ? 0 : Matte.dropAny) | (svg || format === 'png' ? 0 : Matte.lossy);
  return {
    name,
    file,
    recipe: ({ fit, side, depth, backdrop, ink }) => [
      fit,
      side,
      depth,
      backdrop,
      svg?.inked === 'some' && ink,
    ],
    import: async (needs) => {
      const matte = needs.backdrop === 'keep' ? 0 : plainCards;
      const picture = svg ? await drawSvg(svg, needs.ink, needs.side, matte) : file;
      const missing = svg && missingPictureIn(svg);
      const imported = await tracePicture(name, picture, needs, matte, svg?.inked === 'all').catch(
        (error: LogoError) => Promise.reject((error.code === 'empty' && missing) || error),
      );
      return missing ? { ...imported, warnings: [missing.message] } : imported;
    },
  };
}

const IMAGE_SIDE = 2048;

/** A map or a texture. */
export async function fetchImage(
  address: string,
  signal: AbortSignal,
): Promise<Pixels | undefined> {
  const asked = parseUrl(address);
  const name = nameOf(asked);
  const { file, url } = await fetchFile(asked, { signal });
  const format = await sniff(file, name);
  if (isModel(format))
    throw failure('format', name, 'is a model, not an image', 'Use an SVG, PNG, JPEG or WebP file');
  const picture =
    format === 'svg' ? await drawSvg(await readSvg(name, file, url), '#000', IMAGE_SIDE / 2) : file;
  return (await runJob({ kind: 'image', name, picture, side: IMAGE_SIDE })).images[0];
}
