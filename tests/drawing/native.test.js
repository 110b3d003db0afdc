// Runs the C tests with the viewer, which draw through this machine's own OpenGL ES.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { canDrawNatively } from '../../tools/compile.ts';
import { BUILD } from '../../tools/paths.ts';

const skip = !canDrawNatively() && 'it needs SDL2, SDL2_image and OpenGL ES 3';

test('CTest passes with the tests that draw', { skip }, () => {
  const options = ['--test-dir', join(BUILD, 'native'), '--output-on-failure', '--no-tests=error'];
  const { status, stdout, stderr } = spawnSync('ctest', options, { encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
});
