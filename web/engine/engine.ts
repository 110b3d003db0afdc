// The page's one wasm instance and one GL context.
import { memoise } from '../deferred.ts';
import { failure } from '../errors.ts';
import { urlOf } from '../files.ts';
import { fetchWasm } from '../load/fetch.ts';
import type { Address, EngineExports } from './exports.ts';
import instantiate from './glue.js';
import type { Stage } from './stage.ts';

export interface Engine {
  readonly c: EngineExports;
  /** SDL's window. A lone stage shows it; several each copy their frames from it. */
  readonly window: HTMLCanvasElement;
  readonly stages: Map<Address, Stage>;
}

const cannotRun = (need: string) =>
  failure('no-webgl', 'The logo', `needs ${need}, which this browser does not give`);

function makeWindow(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  // SDL is handed this same context, but cannot ask for one whose pixels last from frame to frame.
  const options = { antialias: false, depth: false, preserveDrawingBuffer: true };
  if (!canvas.getContext('webgl2', options)) throw cannotRun('WebGL2');
  return canvas;
}

function watchContext({ c, window, stages }: Engine): void {
  window.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // Asks for it back.
    c._set_context_lost(true);
    for (const stage of stages.values()) stage.contextLost();
  });
  window.addEventListener('webglcontextrestored', () => c._set_context_lost(false));
}

export const startEngine: (nothing?: undefined) => Promise<Engine> = memoise(async () => {
  if (typeof WebAssembly !== 'object') throw cannotRun('WebAssembly');
  // A context takes a while to make, so the download starts first.
  const download = fetchWasm(urlOf('engine'));
  await Promise.race([download, new Promise((resolve) => setTimeout(resolve))]);
  const window = makeWindow();
  const stages = new Map<Address, Stage>();
  const c = await instantiate({
    wasm: (await download).bytes,
    canvas: window,
    present: (stage, ...frame) => stages.get(stage)?.present(...frame),
    // A microtask later, C is no longer in the middle of its list of stages.
    notify: (address, events) => {
      const stage = stages.get(address);
      queueMicrotask(() => stage?.notify(events));
    },
  });
  if (!c._open_window()) throw cannotRun('WebGL2');
  const engine = { c, window, stages };
  watchContext(engine);
  return engine;
});

/** Bytes of the engine's memory that hold something. */
export const memoryInUse = async (): Promise<number> => (await startEngine()).c._memory_in_use();
