// The importer's entry point: a worker, or a plain module where the page allows no workers.
import { detailOf } from '../common/errors.ts';
import { asLogoError } from '../common/failures.ts';
import type { Imported, Job, Outcome, PictureJob } from '../import/job.ts';
import { findLogo } from '../import/margins.ts';
import { startTracer } from '../import/wasm-importer.ts';
import { importModel } from './model.ts';
import { decodePixels } from './pixels.ts';

async function importPicture({
  module,
  picture,
  name,
  side,
  options,
}: PictureJob): Promise<Imported> {
  const tracer = await startTracer(module, options);
  const pixels = await decodePixels(picture, name, side, (image, aspect) =>
    findLogo(image, aspect, tracer),
  );
  const error = tracer.c.import_picture(...tracer.storeImage(pixels));
  if (error) throw tracer.heap.error(error, name);
  return { ...tracer.takeLogo(), warnings: [], sideFiles: [] };
}

export async function runJob(job: Job, signal?: AbortSignal): Promise<Outcome> {
  try {
    if (job.kind === 'model') return { result: await importModel({ ...job, signal }) };
    if (job.kind === 'picture') return { result: await importPicture(job) };
    return { result: await decodePixels(job.picture, job.name, job.side) };
  } catch (thrown) {
    return { error: detailOf(asLogoError(thrown, job.name)) };
  }
}

if (typeof document === 'undefined') {
  // An empty message says that it is alive.
  self.onmessage = async ({ data: job }: MessageEvent<Job>) => {
    const pulse = setInterval(() => postMessage(null), 1000);
    const outcome = await runJob(job);
    clearInterval(pulse);
    const values = 'result' in outcome ? Object.values(outcome.result) : [];
    postMessage(outcome, {
      transfer: values.filter(ArrayBuffer.isView).map(({ buffer }) => buffer),
    });
  };
  self.onunhandledrejection = ({ reason }) => reportError(reason);
  postMessage(null);
}
