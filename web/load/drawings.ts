// What the page draws before it is traced: text and SVG. Only a page that has either loads this.
import type { LogoError } from '../common/errors.ts';
import type { Download } from '../common/fetch.ts';
import type { Imported } from '../import/job.ts';
import { findLogo } from '../import/margins.ts';
import { startTracer } from '../import/wasm-importer.ts';
import type { Needs } from './needs.ts';
import { readSvg, type Svg } from './svg.ts';
import { drawSvg, inPageColours, isTile } from './svg-image.ts';
import { checkText, drawText, hasEmoji } from './text.ts';
import { importerFor, optionsOf, pictureSource, type Source, trace } from './tracing.ts';

export { drawSvg, inPageColours, readSvg };

export function openText(text: string): Source {
  checkText(text);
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

export async function openSvg(name: string, fetched: Download): Promise<Source> {
  const svg = await readSvg(name, fetched);
  return pictureSource({
    name,
    file: fetched.file,
    format: 'svg',
    recipe: ({ ink, scheme, box }) => [
      svg.inked === 'some' && ink,
      svg.schemed && scheme,
      svg.sized && box,
    ],
    import: (needs, signal) => traceSvg(svg, needs, signal),
  });
}
