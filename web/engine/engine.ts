// The page's one wasm instance, with its one GL context and its loop.
import { failure, type LogoError, trap } from '../common/errors.ts';
import { fetchWasm } from '../common/fetch.ts';
import { urlOf } from '../common/files.ts';
import { type Address, Heap } from '../common/heap.ts';
import { FORMATS, HEAD_SIZE } from '../common/table.ts';
import type { EngineExports, Presented } from './exports.ts';
import instantiate from './glue.js';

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

let running: Promise<Engine> | undefined;

export class Engine {
  /** SDL's window. */
  readonly window = document.createElement('canvas');
  readonly clients = new Map<Address, Client>();
  /** Once it has stopped, each of these does nothing and gives 0. */
  readonly c = {} as EngineExports;
  heap!: Heap;
  /** Why it has stopped. The next logo to load starts another. */
  stopped: LogoError | undefined;
  #opened = false;
  #frameRequested = false;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  async start(): Promise<this> {
    if (typeof WebAssembly !== 'object')
      throw failure('no-webgl', 'The logo', 'needs WebAssembly, which this browser does not give');
    const module = await instantiate({
      wasm: (await fetchWasm(urlOf('engine'))).bytes,
      canvas: this.window,
      begin: (stage) => this.#useColourSpace(this.clients.get(stage)?.colourSpace ?? 'srgb'),
      present: (stage, ...frame) => {
        this.clients.get(stage)?.present(...frame);
        clearTimeout(this.#idleTimer);
        this.#idleTimer = setTimeout(this.c._trim, IDLE);
      },
    });
    for (const [name, call] of Object.entries(module))
      if (name.startsWith('_'))
        Object.assign(this.c, { [name]: this.#guard(call as () => number) });
    this.heap = new Heap(() => module.HEAPU8.buffer, this.c._allocate);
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

  openWindow(): void {
    if (!this.#opened) {
      this.#opened = true;
      const error = this.c._open_window();
      if (error) this.#stop(this.heap.error(error, 'The logo'));
      else this.#allowHalfFloats();
      this.window.addEventListener('webglcontextlost', (event) => {
        event.preventDefault(); // Asks for it back.
        this.c._set_context_lost(true);
        for (const client of this.clients.values()) client.contextLost();
      });
      this.window.addEventListener('webglcontextrestored', () => {
        this.#allowHalfFloats();
        this.c._set_context_lost(false);
        this.requestFrame();
      });
    }
    this.check(0);
  }

  /** WebGL hides what it can do until it is asked. C tries them, and can do without. */
  #allowHalfFloats(): void {
    for (const name of ['float', 'half_float'])
      this.window.getContext('webgl2')?.getExtension(`EXT_color_buffer_${name}`);
  }

  /** Setting it clears the window. */
  #useColourSpace(wanted: PredefinedColorSpace): void {
    const gl = this.window.getContext('webgl2');
    if (!gl || (gl.drawingBufferColorSpace ?? wanted) === wanted) return;
    gl.drawingBufferColorSpace = wanted;
    // Chromium copies from it in the old one, until it has had another size.
    for (const step of [1, -1]) this.window.width += step;
  }

  requestFrame(): void {
    if (this.#frameRequested) return;
    this.#frameRequested = true;
    requestAnimationFrame(() => {
      this.#frameRequested = false;
      if (this.c._step()) this.requestFrame();
      for (const client of this.clients.values()) client.deliverEvents();
    });
  }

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

/** Bytes of the engine's memory that hold something. */
export const memoryInUse = async (): Promise<number> => (await startEngine()).c._memory_in_use();
