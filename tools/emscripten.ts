// Finds Emscripten, or installs it in the cache folder.
import { existsSync, mkdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { BUILD, CACHE, ROOT } from './paths.ts';
import { findProgram, outputOf, requireProgram, run } from './run.ts';

const VERSION = '4.0.9';

export interface Emscripten {
  /** Holds emcc, the CMake toolchain file and the licence. */
  folder: string;
  /** For the wasm build alone: its PATH has another node and another clang. */
  env: NodeJS.ProcessEnv;
}

/** Runs `install` unless it has once run to its end. */
function installOnce(folder: string, install: () => void): void {
  const stamp = join(folder, '.installed');
  if (existsSync(stamp)) return;
  console.log(`Installing Emscripten ${VERSION} in ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  install();
  writeFileSync(stamp, '');
}

/** conda-forge pairs this Emscripten with a Binaryen that is too old for it. */
function newerBinaryen(prefix: string): string {
  const bin = join(BUILD, 'binaryen', 'bin');
  rmSync(bin, { recursive: true, force: true });
  mkdirSync(bin, { recursive: true });
  for (const tool of ['wasm-opt', 'wasm-metadce'])
    symlinkSync(join(ROOT, 'node_modules/binaryen/bin', tool), join(bin, tool));
  symlinkSync(join(prefix, 'bin/wasm-emscripten-finalize'), join(bin, 'wasm-emscripten-finalize'));
  return dirname(bin);
}

function fromConda(conda: string): Emscripten {
  const prefix = join(CACHE, `emscripten-${VERSION}`);
  installOnce(prefix, () =>
    run(conda, [
      'create',
      '-y',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      `emscripten=${VERSION}`,
    ]),
  );
  const PATH = join(prefix, 'bin') + delimiter + process.env.PATH;
  return {
    folder: dirname(realpathSync(join(prefix, 'bin/emcc'))),
    env: { ...process.env, PATH, EM_BINARYEN_ROOT: newerBinaryen(prefix) },
  };
}

function fromEmsdk(): Emscripten {
  const sdk = join(CACHE, `emsdk-${VERSION}`);
  requireProgram('python3');
  installOnce(sdk, () => {
    run(requireProgram('git'), [
      'clone',
      '--depth=1',
      `--branch=${VERSION}`,
      'https://github.com/emscripten-core/emsdk.git',
      sdk,
    ]);
    for (const step of ['install', 'activate']) run(join(sdk, 'emsdk'), [step, VERSION]);
  });
  return { folder: join(sdk, 'upstream/emscripten'), env: process.env };
}

export function findEmscripten(): Emscripten {
  const version = outputOf('emcc', ['-dumpversion']);
  const folder = version?.startsWith('4.') && outputOf('em-config', ['EMSCRIPTEN_ROOT'])?.trim();
  if (folder) return { folder, env: process.env };
  const conda = findProgram('micromamba', 'mamba', 'conda');
  return conda ? fromConda(conda) : fromEmsdk();
}
