// One instance of an importer: src/platform/importer_exports.c. It serves one import and is dropped,
// which returns all its memory whether the import succeeded or not.
import { type Address, Heap } from '../common/heap.ts';
import { LAYOUT } from '../common/layout.ts';
import type { Pixels } from '../common/types.ts';
import type { Imported, PictureOptions } from './job.ts';

type Image = [pixels: Address, width: number, height: number];

/** The imports return an ld_error, or 0. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): Address;
  imported_logo(): Address;
  import_model(data: Address, size: number, fit: number, up: number, bevel: number): Address;
  add_image(...image: Image): void;
  set_options(...options: PictureOptions): void;
  import_picture(...image: Image): Address;
  picture_content(...image: Image): Address;
}

/** The browser's own are no download. */
const MATH = Object.fromEntries(
  (['sin', 'cos', 'atan2', 'pow'] as const).map((name) => [`emscripten_math_${name}`, Math[name]]),
);

export class WasmImporter {
  readonly c: Exports;
  readonly heap: Heap;

  private constructor(exports: Exports) {
    this.c = exports;
    this.heap = new Heap(() => exports.memory.buffer, exports.allocate);
    exports._initialize();
  }

  /** `host` holds the functions of ld_host. */
  static async start(module: WebAssembly.Module, host = {}): Promise<WasmImporter> {
    const outOfMemory = () => {
      throw new RangeError();
    };
    const { exports } = await WebAssembly.instantiate(module, {
      // The memory's views are made afresh each time, and an importer exits only if it runs out.
      env: { ...host, ...MATH, emscripten_notify_memory_growth: () => {} },
      wasi_snapshot_preview1: { proc_exit: outOfMemory },
    });
    return new WasmImporter(exports as unknown as Exports);
  }

  storeImage(image?: Pixels): Image {
    return image ? [this.heap.store(image.data), image.width, image.height] : [0, 0, 0];
  }

  /** Piece by piece, so that a large file is never held a second time. */
  async storeFile(file: Blob): Promise<Address> {
    const address = this.heap.allocate(file.size);
    let end = address;
    const write = (piece: Uint8Array) => {
      this.heap.bytes(end).set(piece);
      end += piece.length;
    };
    await file.stream().pipeTo(new WritableStream({ write }));
    return address;
  }

  takeLogo(): Pick<Imported, 'logo' | 'info'> {
    const logo = this.c.imported_logo();
    const [size] = this.heap.ints(logo + LAYOUT.logoInfo.size, 1);
    return { logo: this.heap.bytes(logo, size).slice(), info: this.heap.logoInfo(logo) };
  }
}

export async function startTracer(
  module: WebAssembly.Module,
  options: PictureOptions,
): Promise<WasmImporter> {
  const tracer = await WasmImporter.start(module);
  tracer.c.set_options(...options);
  return tracer;
}
