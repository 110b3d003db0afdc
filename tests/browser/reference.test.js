// The original demo's own frames.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { NEEDS_SAMPLES, open, SAMPLES } from './harness.js';
import { decodePng, difference, screenshot, snapshot } from './pictures.js';

const ORIGINAL = `<logo-dissolve src="/samples/reference/basement-logo.glb" mode="reveal" fit="none"
  color="#f2f2f2" style="width: 960px; height: 540px"></logo-dissolve>`;

for (const [layout, neighbour] of [
  ['alone', ''],
  ['sharing the context', '<logo-dissolve></logo-dissolve>'],
])
  test(`the six reference frames match within 0.5%, ${layout}`, NEEDS_SAMPLES, async (t) => {
    const page = await open(ORIGINAL + neighbour, { viewport: { width: 1300, height: 600 } });
    const frames = JSON.parse(readFileSync(join(SAMPLES, 'reference/frames.json')));
    assert.equal(frames.length, 6);
    for (const { file, time, centre, width, height, ...settings } of frames) {
      const expected = decodePng(readFileSync(join(SAMPLES, 'reference', file)));
      await page.evaluate(
        async ([settings, time, centre]) => {
          await change(settings);
          // The second frame redraws only what differs from the first, as live frames do.
          logo.draw({ time: time + 1, centre: [centre[0] + 0.3, centre[1], 0] });
          logo.draw({ time, centre });
        },
        [settings, time, centre],
      );
      const onScreen = difference(await screenshot(page), expected);
      const saved = difference(await snapshot(page, { time, centre, width, height }), expected);
      t.diagnostic(
        `${file}: ${(onScreen * 100).toFixed(3)}% on screen, ${(saved * 100).toFixed(3)}% saved`,
      );
      assert.ok(onScreen <= 0.005 && saved <= 0.005, `${file}: ${onScreen}, ${saved}`);
    }
  });
