// Each page of cases.js, against the same page without the script.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { slowTest } from '../slow-test.js';
import { assertCase, CASES } from './cases.js';
import { visit } from './harness.js';
import { visitorOf } from './keeping.js';

for (const [index, name] of Object.keys(CASES).entries())
  (index % 3 ? slowTest : test)(`the page keeps its look with ${name}`, async () => {
    const page = await visit('/blank.html', { viewport: { width: 640, height: 300 } });
    await assertCase(visitorOf(page), name);
    assert.deepEqual(page.warnings, []);
  });
