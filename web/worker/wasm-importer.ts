// One instance of an importer: src/platform/importer_exports.c. It serves one import and is dropped,
// which returns all its memory whether the import succeeded or not.
import { type ErrorCode, failure } from '../errors.ts';

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): number;
  last_error(): number;
  import_model(data: number, size: number, fit: boolean): number;
  import_picture(
    pixels: number,
    width: number,
    height: number,
    depth: number,
    matte: number,
    takesPageColour: boolean,
    fit: boolean,
  ): number;
}

/** ld_code, after LD_OK. */
const CODES: ErrorCode[] = ['format', 'corrupt', 'unsupported', 'empty', 'too-large', 'network'];

export class WasmImporter {
  readonly c: Exports;
  readonly #name: string;

  private constructor(exports: Exports, name: string) {
    this.c = exports;
    this.#name = name;
    exports._initialize();
  }

  /** `host` holds the functions of src/import/host.h. */
  static async start(module: WebAssembly.Module, name: string, host = {}): Promise<WasmImporter> {
    const env = { ...host, emscripten_notify_memory_growth: () => {} };
    const { exports } = await WebAssembly.instantiate(module, { env });
    return new WasmImporter(exports as unknown as Exports, name);
  }

  /** A view, which lasts until the memory next grows. */
  bytes(address: number, size?: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.c.memory.buffer, address, size);
  }

  words(address: number, count: number): Uint32Array {
    return new Uint32Array(this.c.memory.buffer, address, count);
  }

  string(address: number): string {
    const rest = this.bytes(address);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  store(bytes: Uint8Array | Uint8ClampedArray): number {
    const address = this.c.allocate(bytes.length);
    this.bytes(address).set(bytes);
    return address;
  }

  /** Piece by piece, so that a large file is never held a second time. */
  async storeFile(file: Blob): Promise<number> {
    const address = this.c.allocate(file.size);
    let end = address;
    const write = (piece: Uint8Array) => {
      this.bytes(end).set(piece);
      end += piece.length;
    };
    await file.stream().pipeTo(new WritableStream({ write }));
    return address;
  }

  /** Copies out the logo that an import returned, or throws its ld_error. If that is only that a
   * side file is missing, `whyMissing` says more. */
  takeLogo(address: number, whyMissing?: Error): Uint8Array {
    if (address) return this.bytes(address, this.words(address, 1)[0]).slice();
    const error = this.c.last_error();
    const [code = 0, message = 0, line] = this.words(error, 3);
    if (CODES[code - 1] === 'network' && whyMissing) throw whyMissing;
    const cause = this.string(message).replace('{}', () => this.string(error + 12));
    throw failure(
      CODES[code - 1] ?? 'corrupt',
      this.#name,
      line ? `${cause}, on line ${line}` : cause,
    );
  }
}
