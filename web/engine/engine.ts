// The page's one wasm instance, with its one GL context and its loop.
import { pause } from '../common/deferred.ts';
import type { LogoError } from '../common/errors.ts';
import { failure, trap } from '../common/failures.ts';
import { fetchWasm } from '../common/fetch.ts';
import { urlOf } from '../common/files.ts';
import { type Address, Heap } from '../common/heap.ts';
import { FORMATS, HEAD_SIZE } from '../common/layout.ts';
import type { EngineExports, Presented } from './exports.ts';
import instantiate from './glue.js';
import { Shaders } from './shaders.ts';

/** What the engine needs of each stage. */
export interface Client {
  readonly colourSpace: PredefinedColorSpace;
  present(...frame: Presented): void;
  deliverEvents(): void;
  contextLost(): void;
  fail(error: LogoError): void;
}

/** Milliseconds without a frame, after which the buffers for drawing are given back. */
const IDLE = 2000;
const [SLICE_PAUSE, HIDDEN_STEP] = [16, 250];

let running: Promise<Engine> | undefined;

export class Engine {
  /** SDL's window. */
  readonly window = document.createElement('canvas');
  readonly clients = new Map<Address, Client>();
  /** Once it has stopped, each of these does nothing and gives 0. */
  readonly c = {} as EngineExports;
  heap!: Heap;
  shaders!: Shaders;
  /** Why it has stopped. The next logo to load starts another. */
  stopped: LogoError | undefined;
  #opening: Promise<void> | undefined;
  #parallel: KHR_parallel_shader_compile | null | undefined;
  #slice: ReturnType<typeof setTimeout> | undefined;
  #frameRequested = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  async start(): Promise<this> {
    if (typeof WebAssembly !== 'object')
      throw failure('no-webgl', 'The logo', 'needs WebAssembly, which this browser does not give');
    const module = await instantiate({
      wasm: (await fetchWasm(urlOf('engine'))).bytes,
      canvas: this.window,
      begin: (stage) => this.#useColourSpace(this.clients.get(stage)?.colourSpace ?? 'srgb'),
      isLinked: (program) =>
        !this.#parallel ||
        this.#gl?.getProgramParameter(program, this.#parallel.COMPLETION_STATUS_KHR) !== false,
      fetchShader: (name, source) => this.shaders.fetch(name, source),
      present: (stage, ...frame) => {
        this.clients.get(stage)?.present(...frame);
        this.trimWhenIdle();
      },
    });
    for (const [name, call] of Object.entries(module))
      if (name.startsWith('_'))
        Object.assign(this.c, { [name]: this.#guard(call as () => number) });
    this.heap = new Heap(() => module.HEAPU8.buffer, this.c._allocate);
    this.shaders = new Shaders(this.heap, () => this.requestFrame());
    return this;
  }

  /** After a trap nothing in its memory can be trusted, so every logo falls back. */
  #guard(call: (...values: unknown[]) => number) {
    return (...values: unknown[]) => {
      try {
        if (!this.stopped) return call(...values);
      } catch (thrown) {
        this.#stop(trap('The logo', thrown));
      }
      return 0;
    };
  }

  #stop(error: LogoError): void {
    this.stopped = error;
    running = undefined;
    for (const client of this.clients.values()) client.fail(error);
  }

  /** Throws if a call has returned an ld_error, or has trapped. */
  check(error: Address, subject = 'The logo'): void {
    if (error) throw this.heap.error(error, subject);
    if (this.stopped) throw this.stopped;
  }

  async openWindow(): Promise<void> {
    this.#opening ??= this.#open();
    await this.#opening;
    this.check(0);
  }

  async #open(): Promise<void> {
    const error = this.c._open_window();
    if (error) return this.#stop(this.heap.error(error, 'The logo'));
    this.window.addEventListener('webglcontextlost', (event) => {
      event.preventDefault(); // Asks for it back.
      this.c._set_context_lost(true);
      for (const client of this.clients.values()) client.contextLost();
    });
    this.window.addEventListener('webglcontextrestored', () => {
      this.#askForExtensions();
      this.c._set_context_lost(false);
      this.requestFrame();
    });
    // A browser's first context keeps its GPU busy for a while, and any question would wait for that.
    const gl = this.#gl;
    const fence = !document.hidden && gl?.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl?.flush();
    while (fence && gl?.getSyncParameter(fence, gl.SYNC_STATUS) === gl?.UNSIGNALED) await pause(4);
    this.#askForExtensions();
  }

  /** WebGL hides what it can do until it is asked. C tries them, and can do without. */
  #askForExtensions(): void {
    const gl = this.#gl;
    gl?.getExtension('EXT_color_buffer_float') ?? gl?.getExtension('EXT_color_buffer_half_float');
    this.#parallel = gl?.getExtension('KHR_parallel_shader_compile');
  }

  get #gl(): WebGL2RenderingContext | null {
    return this.window.getContext('webgl2');
  }

  /** Compiles ahead, a little between each two frames. */
  #prepare(): void {
    this.#slice ??= setTimeout(() => {
      this.#slice = undefined;
      if (this.c._prepare()) this.#prepare();
      for (const client of this.clients.values()) client.deliverEvents();
    }, SLICE_PAUSE);
  }

  /** Setting it clears the window. */
  #useColourSpace(wanted: PredefinedColorSpace): void {
    const gl = this.#gl;
    if (!gl || (gl.drawingBufferColorSpace ?? wanted) === wanted) return;
    gl.drawingBufferColorSpace = wanted;
    // Chromium copies from it in the old one, until it has had another size.
    for (const step of [1, -1]) this.window.width += step;
  }

  trimWhenIdle(): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(this.c._trim, IDLE);
  }

  requestFrame(): void {
    this.#prepare();
    // A hidden tab has no frames, but a script there may be waiting for an animation to end.
    if (document.hidden) this.#timer ??= setTimeout(this.#step, HIDDEN_STEP);
    if (this.#frameRequested) return;
    this.#frameRequested = true;
    requestAnimationFrame(() => {
      this.#frameRequested = false;
      this.#step();
    });
  }

  readonly #step = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.c._step()) this.requestFrame();
    for (const client of this.clients.values()) client.deliverEvents();
  };

  detectFormat(head: Uint8Array, fileSize: number, name: string): (typeof FORMATS)[number] {
    // The result, the head and the name share one block, which starts as zeros.
    const spelt = new TextEncoder().encode(name);
    const size = Math.min(head.length, HEAD_SIZE);
    const block = this.heap.allocate(4 + size + spelt.length + 1);
    this.heap.bytes(block + 4).set(head.subarray(0, size));
    this.heap.bytes(block + 4 + size).set(spelt);
    const error = this.c._detect_format(block + 4, size, fileSize, block + 4 + size, block);
    const [format = 0] = this.heap.ints(block, 1);
    this.c._release(block);
    this.check(error, name);
    return FORMATS[format] ?? 'other';
  }
}

export function startEngine(): Promise<Engine> {
  running ??= new Engine().start().catch((error) => {
    running = undefined;
    throw error;
  });
  return running;
}
