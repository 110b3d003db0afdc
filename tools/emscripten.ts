// Finds Emscripten, or installs it in the cache folder.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CACHE } from './paths.ts';
import { findProgram, outputOf, requireProgram, run } from './run.ts';

const VERSION = '4.0.9';
/** conda-forge pairs that Emscripten with a Binaryen that is too old for it. */
const BINARYEN = '121';

/** Runs `install` unless it has once run to its end. */
function installOnce(name: string, install: (folder: string) => void): string {
  const folder = join(CACHE, name);
  const stamp = join(folder, '.installed');
  if (existsSync(stamp)) return folder;
  console.log(`Installing ${name} in ${CACHE}`);
  rmSync(folder, { recursive: true, force: true });
  install(folder);
  writeFileSync(stamp, '');
  return folder;
}

const withPath = (folder: string) => ({
  ...process.env,
  PATH: folder + delimiter + process.env.PATH,
});

function fromConda(conda: string): NodeJS.ProcessEnv {
  const install = (name: string, version: string) =>
    installOnce(`${name}-${version}`, (folder) =>
      run(conda, [
        'create',
        '-qy',
        '-p',
        folder,
        '--override-channels',
        '-c',
        'conda-forge',
        `${name}=${version}`,
      ]),
    );
  return {
    ...withPath(join(install('emscripten', VERSION), 'bin')),
    EM_BINARYEN_ROOT: install('binaryen', BINARYEN),
  };
}

function fromEmsdk(): NodeJS.ProcessEnv {
  for (const program of ['git', 'python3']) requireProgram(program);
  const sdk = installOnce(`emsdk-${VERSION}`, (folder) => {
    run('git', [
      'clone',
      '--depth=1',
      `--branch=${VERSION}`,
      'https://github.com/emscripten-core/emsdk.git',
      folder,
    ]);
    for (const step of ['install', 'activate']) run(join(folder, 'emsdk'), [step, VERSION]);
  });
  return withPath(join(sdk, 'upstream/emscripten'));
}

/** For the wasm build alone: its PATH may have another node and another clang. */
export function emscriptenEnvironment(): NodeJS.ProcessEnv {
  if (outputOf('emcc', ['-dumpversion'])?.startsWith('4.')) return process.env;
  const conda = findProgram('micromamba', 'mamba', 'conda');
  return conda ? fromConda(conda) : fromEmsdk();
}
