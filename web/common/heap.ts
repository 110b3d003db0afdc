// Reads and writes the memory of a WebAssembly module.
import type { ErrorCode, LogoError } from './errors.ts';
import { failure } from './failures.ts';
import { ADVICE, LAYOUT } from './layout.ts';
import type { LogoInfo, Point } from './types.ts';

export type Address = number;

export class Heap {
  readonly #buffer: () => ArrayBuffer;
  readonly #allocate: (size: number) => Address;

  constructor(buffer: () => ArrayBuffer, allocate: (size: number) => Address) {
    this.#buffer = buffer;
    this.#allocate = allocate;
  }

  // Views last until the memory next grows.

  bytes(address: Address, size?: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.#buffer(), address, size);
  }

  ints(address: Address, count: number): Int32Array {
    return new Int32Array(this.#buffer(), address, count);
  }

  floats(address: Address, count: number): Float32Array {
    return new Float32Array(this.#buffer(), address, count);
  }

  string(address: Address): string {
    const rest = this.bytes(address);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  allocate(size: number): Address {
    const address = this.#allocate(size || 1);
    if (!address) throw new RangeError();
    return address;
  }

  store(bytes: Uint8Array | Uint8ClampedArray, spare = 0): Address {
    const address = this.allocate(bytes.length + spare);
    this.bytes(address).set(bytes);
    return address;
  }

  /** Reads the ld_logo_info with which a logo starts. */
  logoInfo(logo: Address): LogoInfo {
    const { triangles, min, max, lostBackdrop, keptBackdrop } = LAYOUT.logoInfo;
    const point = (offset: number) => [...this.floats(logo + offset, 3)] as Point;
    return {
      triangles: this.ints(logo + triangles, 1)[0] ?? 0,
      bounds: { min: point(min), max: point(max) },
      ...(this.bytes(logo + lostBackdrop)[0] ? { lostBackdrop: true } : {}),
      ...(this.bytes(logo + keptBackdrop)[0] ? { keptBackdrop: true } : {}),
    };
  }

  /** Reads an ld_error. */
  error(address: Address, subject: string): LogoError {
    const { code, message, advice, cause } = LAYOUT.error;
    const int = (offset: number) => this.ints(address + offset, 1)[0] ?? 0;
    return failure(
      Object.keys(ADVICE)[int(code) - 1] as ErrorCode,
      subject,
      this.string(address + message),
      int(advice) ? this.string(int(advice)) : '',
      this.string(address + cause),
    );
  }
}
