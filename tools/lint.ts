// npm run lint: the formatters, the linters and the type checker. Any warning fails.
import './build.ts';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { BUILD, ROOT } from './paths.ts';
import { requireProgram, run } from './run.ts';

const options = { cwd: ROOT };
const inFolder = (folder: string) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, String(path)));
const cFiles = ['src', 'tests', 'tools', 'cmake']
  .flatMap(inFolder)
  .filter((path) => /\/\w+\.[ch]$/.test(path));

run(join(ROOT, 'node_modules/.bin/biome'), ['ci', '--error-on-warnings', '.'], options);
run(join(ROOT, 'node_modules/.bin/tsc'), ['-p', 'tools'], options);
run(requireProgram('clang-format'), ['--dry-run', '--Werror', ...cFiles], options);

const { sdl, cglm, meshoptimizer, emscripten } = JSON.parse(
  readFileSync(join(BUILD, 'wasm/sources.json'), 'utf8'),
);
const systemIncludes = (...folders: string[]) => folders.map((folder) => `-isystem${folder}`);
const common = [
  '-std=gnu11',
  '-fno-caret-diagnostics', // Or it counts the warnings that it hides in the libraries.
  '-Isrc',
  '-DCGLM_ALL_UNALIGNED',
  '-DLD_IMPORTER=ld_import_gltf',
  ...systemIncludes(
    join(BUILD, 'wasm'),
    `${cglm}/include`,
    `${meshoptimizer}/extern`,
    `${meshoptimizer}/src`,
  ),
];
const forWasm = [
  '--target=wasm32-unknown-emscripten',
  '-D__EMSCRIPTEN__',
  ...systemIncludes(`${sdl}/include`, `${sdl}/src`, `${emscripten}/cache/sysroot/include`),
];
// With SSE, cglm and SDL bring in the x86 intrinsics, which take longer to check than our own code.
const forThisMachine = [
  '-U__SSE__',
  '-U__SSE2__',
  '-U__MMX__',
  '-DSDL_DISABLE_IMMINTRIN_H',
  ...systemIncludes('/usr/include/SDL2'),
];

const sources = cFiles.filter((path) => path.endsWith('.c'));
const isForWasm = (path: string) => /^cmake|_exports/.test(path);
for (const [files, flags] of [
  [sources.filter(isForWasm), forWasm],
  [sources.filter((path) => !isForWasm(path)), forThisMachine],
] as const) {
  const command = [requireProgram('clang-tidy'), '--quiet', '{}', '--', ...common, ...flags];
  run('xargs', ['-P', String(availableParallelism()), '-I{}', ...command], {
    ...options,
    input: files.join('\n'),
    stdio: ['pipe', 'inherit', 'inherit'],
  });
}
