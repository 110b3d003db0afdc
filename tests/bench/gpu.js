// npm run bench:gpu -- [GLB files]: builds and runs gpu.c, by default on the project's logo.
import { join } from 'node:path';
import { compileNative } from '../../tools/compile.ts';
import { ROOT } from '../../tools/paths.ts';
import { run } from '../../tools/run.ts';

const logos = process.argv.length > 2 ? process.argv.slice(2) : ['assets/logo.glb'];
run(join(compileNative('bench'), 'gpu'), logos, { cwd: ROOT });
