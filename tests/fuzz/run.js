// npm run fuzz -- [seconds for each target] [targets]
import { join } from 'node:path';
import { compileSanitized } from '../../tools/compile.ts';
import { requireProgram, run } from '../../tools/run.ts';
import { TARGETS, writeSeeds } from './seeds.js';

const [seconds = 600, ...chosen] = process.argv.slice(2);
const folder = compileSanitized(
  'fuzz',
  '-DLD_FUZZ=ON',
  `-DCMAKE_C_COMPILER=${requireProgram('clang')}`,
);
for (const target of chosen.length > 0 ? chosen : TARGETS) {
  const corpus = join(folder, `${target}-corpus`);
  writeSeeds(target, corpus);
  const limits = [
    `-max_total_time=${seconds}`,
    '-rss_limit_mb=2048',
    '-malloc_limit_mb=512',
    '-timeout=60',
    `-max_len=${target === 'trace' ? 578 : 4096}`,
  ];
  run(join(folder, 'tests', `fuzz_${target}`), [
    corpus,
    ...limits,
    '-print_final_stats=1',
    `-artifact_prefix=${folder}/${target}-`,
  ]);
}
