// Runs the C tests with the viewer, which draw through this machine's own OpenGL ES.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { canDrawNatively, compileNative } from '../../tools/compile.ts';
import { BUILD } from '../../tools/paths.ts';
import { slowTest } from '../slow-test.js';

const skip = !canDrawNatively() && 'it needs SDL2, SDL2_image and OpenGL ES 3';

const LONGEST = '^(the_scissored_path|drops_whose_roots|nothing_flashes)';

function runCTest(...choice) {
  const options = ['--test-dir', join(BUILD, 'native'), '--output-on-failure', '--no-tests=error'];
  const { status, stdout, stderr } = spawnSync('ctest', [...options, ...choice], {
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout + stderr);
}

test('CTest passes with the tests that draw', { skip }, () => runCTest('-E', LONGEST));

slowTest('and with the longest of them', { skip }, () => {
  compileNative();
  runCTest('-R', LONGEST);
});
