// Runs the C tests, and the fuzz targets on mutated seeds, under AddressSanitizer and UBSan.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { BUILD } from '../../tools/paths.ts';
import { TARGETS, writeSeeds } from '../fuzz/seeds.js';

const FOLDER = join(BUILD, 'unit');

function run(program, ...args) {
  const { status, stdout, stderr } = spawnSync(join(FOLDER, program), args, { encoding: 'utf8' });
  assert.equal(status, 0, stderr);
  return stdout;
}

for (const name of run('unit').trim().split('\n'))
  test(name.replaceAll('_', ' '), () => void run('unit', name));

// A picture is read by whole rows, and every one becomes a solid of thousands of triangles.
const effortFor = (target) => (target === 'picture' ? ['24', '50'] : ['1', '150']);

for (const target of TARGETS)
  test(`the ${target} importer survives every truncation and seeded mutations`, () =>
    void run(
      `fuzz_${target}`,
      ...effortFor(target),
      ...writeSeeds(target, join(FOLDER, `${target}-seeds`)),
    ));
