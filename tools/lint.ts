// npm run lint: the formatters, the linters and the type checker. Any warning fails.
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { findEmscripten } from './emscripten.ts';
import { generateHeaders } from './generate.ts';
import { fetchLibraries } from './libraries.ts';
import { GENERATED, ROOT } from './paths.ts';
import { requireProgram, run } from './run.ts';

const options = { cwd: ROOT };
const inFolder = (folder: string) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, String(path)));
const cFiles = ['src', 'tests'].flatMap(inFolder).filter((path) => /\.[ch]$/.test(path));

run(join(ROOT, 'node_modules/.bin/biome'), ['ci', '--error-on-warnings', '.'], options);
run(join(ROOT, 'node_modules/.bin/tsc'), ['-p', 'tools'], options);
run(requireProgram('clang-format'), ['--dry-run', '--Werror', ...cFiles], options);

const { SDL, CGLM, MESHOPTIMIZER } = fetchLibraries();
generateHeaders();
const systemIncludes = (...folders: string[]) => folders.map((folder) => `-isystem${folder}`);
const common = [
  '-std=gnu11',
  '-fno-caret-diagnostics', // Or it counts the warnings that it hides in the libraries.
  '-Isrc',
  `-I${GENERATED}`,
  '-DCGLM_ALL_UNALIGNED',
  '-DLD_READER=ld_read_gltf',
  ...systemIncludes(join(CGLM, 'include'), join(MESHOPTIMIZER, 'extern')),
];
const { folder } = findEmscripten();
const forWasm = [
  '--target=wasm32-unknown-emscripten',
  '-D__EMSCRIPTEN__',
  ...systemIncludes(join(SDL, 'include'), join(SDL, 'src'), join(folder, 'cache/sysroot/include')),
];
// With SSE, cglm brings in the x86 intrinsics, which take longer to check than our own code.
const forThisMachine = ['-U__SSE__', '-U__SSE2__'];

const sources = cFiles.filter((path) => path.endsWith('.c'));
const isForWasm = (path: string) => /^src.(platform|render)/.test(path);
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
