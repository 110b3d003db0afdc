// What every kind of source shares: its importer, and for a picture the tracing.

import { fetchWasm } from '../common/fetch.ts';
import { urlOf } from '../common/files.ts';
import type { ModelFormat } from '../common/formats.ts';
import { PICTURE_KINDS } from '../common/layout.ts';
import { enumOf } from '../common/parameters.ts';
import { memoise } from '../common/tasks.ts';
import type { Format } from '../common/types.ts';
import type { Imported, PictureOptions } from '../import/job.ts';
import type { Needs } from './needs.ts';
import { runJob } from './workers.ts';

export interface Source {
  readonly name: string;
  /** Text has neither. */
  readonly file?: Blob;
  readonly format?: Format;
  /** Those of the needs, other than settings, that matter to it: it is imported again when they change. */
  recipe(needs: Needs): unknown[];
  import(needs: Needs, signal: AbortSignal): Promise<Imported>;
}

export const importerFor = memoise(
  async (kind: ModelFormat | 'picture') => (await fetchWasm(urlOf(kind))).module,
);

export const optionsOf = (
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

export const trace = async (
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

/** Adds what any picture's import depends on. */
export function pictureSource(own: Source): Source {
  let hasBackdrop = false;
  return {
    ...own,
    recipe: (needs) => [needs.side, needs.tinted, hasBackdrop && needs.page, ...own.recipe(needs)],
    import: async (needs, signal) => {
      const imported = await own.import(needs, signal);
      hasBackdrop = !!(imported.info.lostBackdrop || imported.info.keptBackdrop);
      return imported;
    },
  };
}
