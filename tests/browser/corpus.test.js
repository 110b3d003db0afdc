// Other people's files, as they were published.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { slowTest } from '../slow-test.js';
import { assertNear, load, NEEDS_SAMPLES, openLogo, SAMPLES } from './harness.js';
import { likeness } from './likeness.js';

const manifest = () => JSON.parse(readFileSync(join(SAMPLES, 'corpus/manifest.json')));
const urlOf = (file) => `/samples/corpus/${file}`;

test("all 29 models give the manifest's triangles and bounds", NEEDS_SAMPLES, async () => {
  const page = await openLogo();
  const models = manifest().filter((entry) => entry.triangles);
  assert.equal(models.length, 29);
  for (const { file, triangles, bounds } of models) {
    const info = await load(page, { src: urlOf(file) });
    const expected = [...bounds.min, ...bounds.max];
    assert.equal(info.triangles, triangles, file);
    assertNear(
      [...info.bounds.min, ...info.bounds.max],
      expected,
      1e-5 * Math.max(...expected.map(Math.abs)),
      file,
    );
  }
});

slowTest(
  "all 37 pictures overlap the browser's drawing by 0.95, in their colours",
  NEEDS_SAMPLES,
  async (t) => {
    const page = await openLogo('depth="0" backdrop="keep"');
    await page.addStyleTag({ content: 'body { color: #000 }' });
    const pictures = manifest().filter((entry) => !entry.triangles);
    assert.equal(pictures.length, 37);
    const scores = [];
    for (const { file } of pictures) {
      await load(page, { src: urlOf(file) });
      const { overlap, colourError } = await likeness(page, urlOf(file));
      scores.push({ file, overlap, colourError });
    }
    const worst = (measure, pick) => pick(...scores.map((score) => score[measure])).toFixed(3);
    t.diagnostic(
      `least overlap ${worst('overlap', Math.min)}, greatest colour error ${worst('colourError', Math.max)}`,
    );
    assert.deepEqual(
      scores.filter(({ overlap, colourError }) => !(overlap >= 0.95 && colourError < 4)),
      [],
    );
  },
);
