// The pages in the samples' cases/ folder, in each browser, against the same page without the script.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertPage } from '../browser/cases.js';
import { NEEDS_SAMPLES, SAMPLES, serve, visit } from '../browser/harness.js';
import { visitorOf } from '../browser/keeping.js';
import { BROWSERS, needs, OBEY, openDesktop } from './desktop.js';

/** They are written for this window, so the pages that centre things are kept to it. */
const WINDOW =
  '<style>html { width: 640px } body, dialog { max-height: 300px; min-height: 0 !important }</style>';

/** Where a page does not say where to point, and what else it needs. */
const OPTIONS = {
  'blend-mode': { uncopiedIn: 'WebKit' },
  'flex-link': { at: [45, 40] },
  'grid-body': {
    at: [320, 150],
    // Its right result is the page without the element.
    more: '<style>body { height: 300px } :not(:defined) { display: none }</style>',
  },
  'hover-overlay': { at: [200, 150] },
  'under-dialog': {
    at: [320, 130],
    covered: true,
    more: '<style>h1 { margin: 75px 0 !important } dialog { margin: 40px 150px; height: 180px !important } input { display: none }</style>',
  },
  'under-header': {
    at: [30, 40],
    covered: true,
    more: '<script>addEventListener("load", () => scrollTo(0, 80))</script>',
  },
};

async function assertAllPages(visitor, extra = '') {
  const folder = join(SAMPLES, 'cases');
  const faults = [];
  const files = readdirSync(folder);
  for (const file of files) serve(`/${file}`, readFileSync(join(folder, file)));
  const pages = files.filter((file) => file.endsWith('.html'));
  assert.ok(pages.length >= 17);
  for (const file of pages) {
    const name = file.replace('.html', '');
    const html = readFileSync(join(folder, file), 'utf8').replace(
      /<script type="module".*?<\/script>/,
      '',
    );
    const at = html
      .match(/pointer at (\d+), (\d+)/)
      ?.slice(1)
      .map(Number);
    const { more = '', ...options } = OPTIONS[name] ?? {};
    await assertPage(visitor, name, html + WINDOW + more, { at, ...options }, extra).catch(
      ({ message }) => faults.push(message),
    );
  }
  assert.deepEqual(faults, []);
}

test('in Chromium every shared case gives its right result', NEEDS_SAMPLES, async () =>
  assertAllPages(visitorOf(await visit('/blank.html', { viewport: { width: 640, height: 300 } }))),
);

for (const name of Object.keys(BROWSERS))
  test(
    `in ${name} every shared case gives its right result`,
    { skip: NEEDS_SAMPLES.skip || needs(name).skip },
    async (t) => assertAllPages(await openDesktop(t, name), OBEY),
  );
