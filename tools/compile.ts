// Drives CMake, for WebAssembly and for this machine.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { emscriptenEnvironment } from './emscripten.ts';
import { BUILD, ROOT } from './paths.ts';
import { outputOf, run } from './run.ts';
import { writeShaders } from './shaders.ts';

function compile(name: string, configure: string[], options: string[], env = process.env): string {
  const folder = join(BUILD, name);
  const [program = '', ...words] = configure;
  console.log(`Compiling ${name}`);
  run(program, [...words, '-S', ROOT, '-B', folder, '-DCMAKE_TARGET_MESSAGES=OFF', ...options], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  run(
    'cmake',
    ['--build', folder, '--parallel', String(availableParallelism()), '--', '--no-print-directory'],
    { env },
  );
  return folder;
}

// Each returns the folder that it has built.

export function compileWasm(name = 'wasm', ...options: string[]): string {
  return compile(
    name,
    ['emcmake', 'cmake'],
    [`-DLD_SHADERS=${writeShaders()}`, ...options],
    emscriptenEnvironment(),
  );
}

/** Whether this machine has what the viewer and the tests that draw are built on. */
export const canDrawNatively = (): boolean =>
  outputOf('pkg-config', ['--exists', 'sdl2 >= 2.0.22', 'SDL2_image >= 2.6', 'glesv2']) !==
  undefined;

export const compileNative = (): string => compile('native', ['cmake'], []);

/** All that does not draw, under the sanitizers. */
export function compileSanitized(name = 'sanitized', ...options: string[]): string {
  return compile(name, ['cmake'], ['-DLD_VIEWER=OFF', '-DLD_SANITIZE=ON', ...options]);
}
