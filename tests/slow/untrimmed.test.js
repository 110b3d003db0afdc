// The engine on SDL's own video driver, with nothing cut.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bundleRuntime } from '../../tools/bundle.ts';
import { compileWasm } from '../../tools/compile.ts';
import { eventually, open, serve } from '../browser/harness.js';
import { count, identical, isOrange, screenshot } from '../browser/pictures.js';

const PAGE = `<logo-dissolve preset="wildfire" style="width: 600px"></logo-dissolve>
  <logo-dissolve id="other" src="/dist/marks/tidal.svg"></logo-dissolve>`;

async function openSettled() {
  const page = await open(PAGE);
  await page.evaluate(() => Promise.all([logo.ready, other.ready]).then(stillness));
  return page;
}

test('with LD_TRIM_SDL off, it draws the same logos, dissolves and heals', async () => {
  const trimmed = await screenshot(await openSettled(), 'body');
  const folder = compileWasm('wasm-untrimmed', '-DLD_TRIM_SDL=OFF');
  for (const file of [...(await bundleRuntime(folder, folder)), 'engine.wasm'])
    serve(`/dist/${file}`, readFileSync(join(folder, file)));
  assert.ok(readFileSync(join(folder, 'engine.js'), 'utf8').includes('eglCreateContext'));

  const page = await openSettled();
  assert.ok(identical(await screenshot(page, 'body'), trimmed));
  await page.hover('logo-dissolve');
  await eventually(async () => assert.ok(count(await screenshot(page), isOrange) > 100));
  await page.mouse.move(-1, -1);
  await eventually(async () => assert.ok(identical(await screenshot(page, 'body'), trimmed)));
});
