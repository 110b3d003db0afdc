// Matters of taste are held by pictures. After a change that is meant, `npm run golden` makes them again.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PRESETS } from '../../web/common/table.ts';
import { open } from '../browser/harness.js';
import { CELL, drawSheet, LOGOS, pathOf } from '../golden/sheets.js';

/** Levels of 255, as the mean over a row. Another version of the encoder stays well within it. */
const MOST = 0.6;

/** Runs in the page. Gives the mean difference of each row of cells. */
async function compare([files, height]) {
  const [one, other] = await Promise.all(
    files.map(async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height);
    }),
  );
  const size = 4 * one.width * height;
  const rows = Array(one.height / height).fill(0);
  for (const [at, value] of one.data.entries())
    rows[Math.floor(at / size)] += Math.abs(value - other.data[at]) / (0.75 * size);
  return rows;
}

for (const [name, [markup]] of Object.entries(LOGOS))
  test(`every preset looks as in the golden picture of the ${name}`, async () => {
    const page = await open(markup, { deadline: 400_000 });
    const files = [await drawSheet(page, name), readFileSync(pathOf(name))];
    const rows = await page.evaluate(compare, [files.map((file) => [...file]), CELL.height]);
    const changed = Object.keys(PRESETS).filter((_, row) => !(rows[row] <= MOST));
    assert.deepEqual(changed, [], `${rows}`);
  });
