// Runs the C tests that do not draw, and the fuzz targets on mutated seeds, under the sanitizers.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { BUILD } from '../../tools/paths.ts';
import { TARGETS, writeSeeds } from '../fuzz/seeds.js';

const FOLDER = join(BUILD, 'sanitized');

function run(program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
}

test('CTest passes', () =>
  run('ctest', '--test-dir', FOLDER, '--output-on-failure', '--no-tests=error'));

// A picture is read by whole rows, and every one becomes a solid of thousands of triangles.
const effortFor = (target) => (target === 'picture' ? ['24', '50'] : ['1', '150']);

for (const target of TARGETS)
  test(`the ${target} target survives every truncation and seeded mutations`, () =>
    run(
      join(FOLDER, `tests/fuzz_${target}`),
      ...effortFor(target),
      ...writeSeeds(target, join(FOLDER, `${target}-seeds`)),
    ));
