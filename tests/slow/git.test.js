// An install from git compiles the whole product again.
import { test } from 'node:test';
import { ROOT } from '../../tools/paths.ts';
import { assertServes, PLAIN_SITE, project } from '../package/install.js';

test('installed from a git URL, it builds itself and dissolves a logo', async (t) => {
  await assertServes(t, project(PLAIN_SITE, `git+file://${ROOT}`));
});
