// Each page of browser/cases.js, in Firefox and WebKit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertCase, CASES } from '../browser/cases.js';
import { BROWSERS, needs, OBEY, openDesktop } from './desktop.js';

for (const name of Object.keys(BROWSERS))
  test(`in ${name} the page keeps its look in every case`, needs(name), async (t) => {
    const visitor = await openDesktop(t, name);
    const faults = [];
    for (const each of Object.keys(CASES))
      await assertCase(visitor, each, OBEY).catch(({ message }) => faults.push(message));
    assert.deepEqual(faults, []);
  });
