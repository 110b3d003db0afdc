// The importer's entry point: a worker, or a plain module where the page allows no workers.
import { asLogoError } from '../errors.ts';
import type { Imported, Job, Outcome, PictureJob } from '../load/job.ts';
import { importModel } from './model.ts';
import { decodePixels } from './pixels.ts';
import { WasmImporter } from './wasm-importer.ts';

async function importPicture(job: PictureJob): Promise<Imported> {
  // Shrinking by a little would only blur it.
  const { data, width, height } = await decodePixels(
    job.picture,
    job.name,
    Math.min(job.side * 2, 4096),
    job.matte,
  );
  const wasm = await WasmImporter.start(job.module, job.name);
  const pixels = wasm.store(data);
  const logo = wasm.takeLogo(
    wasm.c.import_picture(
      pixels,
      width,
      height,
      job.depth,
      job.matte,
      job.takesPageColour,
      job.fit,
    ),
  );
  data.set(wasm.bytes(pixels, data.length));
  return { logo, images: [{ data, width, height }], warnings: [], sideFiles: [] };
}

export async function runJob(job: Job): Promise<Outcome> {
  try {
    if (job.kind === 'model') return { imported: await importModel(job) };
    if (job.kind === 'picture') return { imported: await importPicture(job) };
    const image = await decodePixels(job.picture, job.name, job.side);
    return { imported: { logo: new Uint8Array(), images: [image], warnings: [], sideFiles: [] } };
  } catch (thrown) {
    const { code, message } = asLogoError(thrown, job.name);
    return { error: { code, message } };
  }
}

if (typeof document === 'undefined') {
  self.onmessage = async ({ data: [id, job] }: MessageEvent<[number, Job]>) => {
    const outcome = await runJob(job);
    const arrays =
      'imported' in outcome
        ? [outcome.imported.logo, ...outcome.imported.images.map((image) => image?.data)]
        : [];
    postMessage([id, outcome], { transfer: arrays.flatMap((array) => array?.buffer ?? []) });
  };
  postMessage([]);
}
