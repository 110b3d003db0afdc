// Runs import jobs in one worker, which goes away, with its memory, when there are none.
import { type Deferred, defer } from '../common/deferred.ts';
import { failure, LogoError } from '../common/errors.ts';
import { urlOf } from '../common/files.ts';
import type { Job, JobRunner, Outcome, ResultOf } from '../import/job.ts';

const IDLE_MILLISECONDS = 5000;

let worker: Promise<Worker | undefined> | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;
let lastId = 0;
const waiting = new Map<number, Deferred<Outcome>>();

/** Resolves with nothing if the page forbids it. */
function spawn(): Promise<Worker | undefined> {
  const url = urlOf('worker');
  // A worker must come from the page's origin, but may then import from any other.
  const stub =
    url.origin === origin
      ? undefined
      : URL.createObjectURL(
          new Blob([`import ${JSON.stringify(url)}`], { type: 'text/javascript' }),
        );
  return new Promise<Worker | undefined>((resolve) => {
    const spawned = new Worker(stub ?? url, { type: 'module' });
    spawned.onerror = (event) => {
      event.preventDefault();
      resolve(undefined);
    };
    // Its first message says only that it has started.
    spawned.onmessage = ({ data }: MessageEvent<[number, Outcome]>) => {
      resolve(spawned);
      waiting.get(data[0])?.resolve(data[1]);
    };
  })
    .catch(() => undefined)
    .finally(() => stub && URL.revokeObjectURL(stub));
}

/** Starts the worker ahead of a job, so that it downloads alongside the logo. */
export function wakeWorker(): Promise<Worker | undefined> {
  worker ??= spawn();
  const woken = worker;
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => {
    if (waiting.size > 0) return;
    worker = undefined;
    woken.then((idle) => idle?.terminate());
  }, IDLE_MILLISECONDS);
  return woken;
}

async function runOnMainThread(job: Job): Promise<Outcome> {
  const url = urlOf('worker').href;
  const importer: JobRunner = await import(/* @vite-ignore */ /* webpackIgnore: true */ url).catch(
    () => {
      throw failure(
        'network',
        'importer.js',
        'could not be fetched',
        'Put it on the server beside logo-dissolve.js',
      );
    },
  );
  return importer.runJob(job);
}

export async function runJob<J extends Job>(job: J): Promise<ResultOf<J>> {
  const id = ++lastId;
  const reply = defer<Outcome>();
  waiting.set(id, reply);
  try {
    const running = await wakeWorker();
    running?.postMessage(
      [id, job],
      'picture' in job && job.picture instanceof ImageBitmap ? [job.picture] : [],
    );
    const outcome = await (running ? reply.promise : runOnMainThread(job));
    if ('error' in outcome) throw new LogoError(outcome.error);
    return outcome.result as ResultOf<J>;
  } finally {
    waiting.delete(id);
    wakeWorker();
  }
}
