// The importer's entry point: a worker, or a plain module where the page allows no workers.
import { asLogoError, detailOf } from '../common/errors.ts';
import type { Imported, Job, Outcome, PictureJob } from '../import/job.ts';
import { findLogo } from '../import/margins.ts';
import { WasmImporter } from '../import/wasm-importer.ts';
import { importModel } from './model.ts';
import { decodePixels } from './pixels.ts';

async function importPicture({
  module,
  picture,
  name,
  side,
  options,
}: PictureJob): Promise<Imported> {
  const tracer = await WasmImporter.start(module);
  // Shrinking by a little would only blur it.
  const pixels = await decodePixels(picture, name, Math.min(side * 2, 4096), (image, aspect) =>
    findLogo(image, aspect, tracer, options),
  );
  const error = tracer.c.import_picture(...tracer.storeImage(pixels), ...options);
  if (error) throw tracer.heap.error(error, name);
  return { ...tracer.takeLogo(), warnings: [], sideFiles: [] };
}

export async function runJob(job: Job): Promise<Outcome> {
  try {
    if (job.kind === 'model') return { result: await importModel(job) };
    if (job.kind === 'picture') return { result: await importPicture(job) };
    return { result: await decodePixels(job.picture, job.name, job.side) };
  } catch (thrown) {
    return { error: detailOf(asLogoError(thrown, job.name)) };
  }
}

if (typeof document === 'undefined') {
  self.onmessage = async ({ data: [id, job] }: MessageEvent<[number, Job]>) => {
    const outcome = await runJob(job);
    const values = 'result' in outcome ? Object.values(outcome.result) : [];
    postMessage([id, outcome], {
      transfer: values.filter(ArrayBuffer.isView).map(({ buffer }) => buffer),
    });
  };
  postMessage([]);
}
