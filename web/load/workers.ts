// Runs each import in a worker that has nothing else to do, so that a slow one holds up no other, and
// one that is no longer wanted can be stopped.

import { defer, pause } from '../common/deferred.ts';
import { LogoError } from '../common/errors.ts';
import { trap } from '../common/failures.ts';
import { loadImporter, urlOf } from '../common/files.ts';
import { part, STALL, stalled } from '../common/parts.ts';
import type { Job, Outcome, ResultOf } from '../import/job.ts';

/** Milliseconds: for which a spare worker is kept; after which a job counts as slow; for which one that
 * is cancelled may still end by itself; and after which a worker that says nothing is dead. */
const [IDLE, SLOW, GRACE, SILENCE] = [5000, 300, 600, 45_000];
/** Milliseconds for which a worker that is stopped may go on decoding a large picture. */
const DYING = 900;
/** Milliseconds within which a cancelled job has given its memory back. */
export const STOPPING = GRACE + DYING + 100;
/** A wall of logos takes turns at this many workers. Slow jobs do not count. */
const QUICK_JOBS = 2;

/** Nothing, where the page forbids workers. */
type Hired = Promise<Worker | undefined>;

let stalls = 0;
const spares = new Map<Hired, ReturnType<typeof setTimeout>>();
const turns: Promise<unknown>[] = Array(QUICK_JOBS).fill(Promise.resolve());

async function spawn(): Hired {
  const url = urlOf('worker');
  // A browser would queue it behind a request for the same address that has stalled.
  if (stalls > 0) url.searchParams.set('again', `${stalls}`);
  // A worker must come from the page's origin, but may then import from any other.
  const script = new Blob([`import ${JSON.stringify(url)}`], { type: 'text/javascript' });
  const address = url.origin === origin ? url.href : URL.createObjectURL(script);
  const started = defer<Worker | undefined>();
  try {
    // The standalone script's is classic, since no module may run from a file: page.
    const worker = new Worker(address, { type: url.protocol === 'blob:' ? 'classic' : 'module' });
    worker.onmessage = () => started.resolve(worker);
    worker.onerror = (event) => {
      event.preventDefault();
      started.resolve(undefined);
    };
    const timer = setTimeout(() => {
      stalls++;
      worker.terminate();
      started.reject(stalled('importer.js'));
    }, STALL);
    return started.promise.finally(() => {
      clearTimeout(timer);
      URL.revokeObjectURL(address);
    });
  } catch {
    return undefined;
  }
}

function keep(hired: Hired): void {
  const dismiss = () => {
    spares.delete(hired);
    hired.then((worker) => worker?.terminate()).catch(() => {});
  };
  hired.catch(dismiss);
  spares.set(hired, setTimeout(dismiss, IDLE));
}

/** Starts a worker ahead of a job, so that it downloads alongside the logo. */
export function wakeWorker(): void {
  if (spares.size === 0) keep(spawn());
}

function hire(): Hired {
  const [[hired, timer] = [spawn()]] = spares;
  clearTimeout(timer);
  spares.delete(hired);
  return hired;
}

/** Ends once the job has stopped using memory. */
async function runIn(worker: Worker, job: Job, signal: AbortSignal): Promise<Outcome> {
  const outcome = defer<Outcome>();
  const start = performance.now();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const listen = () => {
    clearTimeout(timer);
    timer = setTimeout(() => outcome.reject(trap(job.name, 'Its worker has died')), SILENCE);
  };
  worker.onmessage = ({ data }: MessageEvent<Outcome | null>) =>
    data ? outcome.resolve(data) : listen();
  worker.onerror = (event) => {
    event.preventDefault();
    outcome.reject(trap(job.name, event.message));
  };
  const cancel = () => pause(GRACE).then(() => outcome.reject(signal.reason));
  signal.addEventListener('abort', cancel);
  let isClean = false;
  try {
    listen();
    worker.postMessage(
      job,
      'picture' in job && job.picture instanceof ImageBitmap ? [job.picture] : [],
    );
    isClean = 'result' in (await outcome.promise) && performance.now() - start < 3 * SLOW;
    return await outcome.promise;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', cancel);
    // A long job leaves much garbage, and a failed one may leave a module that can never load.
    if (isClean) keep(Promise.resolve(worker));
    else worker.terminate();
    if (!isClean && signal.aborted) await pause(DYING);
  }
}

async function runOnMainThread(job: Job, signal: AbortSignal): Promise<Outcome> {
  const { runJob } = await part('importer.js', loadImporter());
  return runJob(job, signal);
}

export async function runJob<J extends Job>(job: J, signal: AbortSignal): Promise<ResultOf<J>> {
  const turn = defer<void>();
  turns.push(turn.promise);
  await turns.shift();
  try {
    signal.throwIfAborted();
    const hired = hire();
    const worker = await hired;
    if (!worker || signal.aborted) keep(hired);
    signal.throwIfAborted();
    pause(SLOW).then(turn.resolve);
    const outcome = await (worker ? runIn(worker, job, signal) : runOnMainThread(job, signal));
    if ('error' in outcome) throw new LogoError(outcome.error);
    return outcome.result as ResultOf<J>;
  } finally {
    turn.resolve();
  }
}
