// The build puts Emscripten's output in this module's place.
import type { EngineExports, EngineOptions } from './exports.ts';

export default function instantiate(
  options: EngineOptions,
): Promise<EngineExports & { HEAPU8: Uint8Array<ArrayBuffer> }>;
