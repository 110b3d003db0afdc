// Drives CMake, for WebAssembly and for this machine.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type Emscripten, findEmscripten } from './emscripten.ts';
import { generateHeaders } from './generate.ts';
import { fetchLibraries } from './libraries.ts';
import { BUILD, ROOT } from './paths.ts';
import { findProgram, requireProgram, run } from './run.ts';

function compile(name: string, definitions: string[], env = process.env): string {
  const cmake = requireProgram('cmake');
  requireProgram('make');
  const libraries = Object.entries(fetchLibraries()).map(([key, path]) => `-D${key}_DIR=${path}`);
  generateHeaders();
  const folder = join(BUILD, name);
  console.log(`Compiling ${name}`);
  run(cmake, ['-S', ROOT, '-B', folder, ...libraries, ...definitions], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  run(
    cmake,
    ['--build', folder, '--parallel', String(availableParallelism()), '--', '--no-print-directory'],
    { env },
  );
  return folder;
}

export function compileWasm(): Emscripten {
  const emscripten = findEmscripten();
  const toolchain = join(emscripten.folder, 'cmake/Modules/Platform/Emscripten.cmake');
  compile('wasm', [`-DCMAKE_TOOLCHAIN_FILE=${toolchain}`], emscripten.env);
  return emscripten;
}

/** Returns the folder that holds the programs. */
export function compileNative(kind: 'unit' | 'fuzz' | 'bench'): string {
  const compiler =
    kind === 'fuzz' ? requireProgram('clang') : (findProgram('cc') ?? requireProgram('gcc'));
  return compile(kind, [`-DLD_NATIVE=${kind}`, `-DCMAKE_C_COMPILER=${compiler}`]);
}
