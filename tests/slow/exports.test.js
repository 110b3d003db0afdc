// Every export beside the demo's stage: on a host that sends no CORS header and has a style of its own,
// for visitors in light and in dark mode.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import {
  choose,
  copied,
  file,
  INKED,
  notice,
  openDemo,
  press,
  saved,
  settled,
  THEMED,
} from '../browser/demo-page.js';
import { assertNear, eventually, otherOrigin, serve, visit } from '../browser/harness.js';
import {
  count,
  decodePng,
  difference,
  pixelAt,
  screenshot,
  snapshot,
} from '../browser/pictures.js';
import { texturedSquare } from '../fixtures/gltf.js';

const POSE = { time: 2, centre: [0.3, 0, 0], width: 400, height: 200 };
const HOST = `<!doctype html><meta charset="utf-8"><body style="color-scheme: light dark; color: red; background: grey;
  font: italic small-caps 100 9px / 3 serif; text-transform: uppercase; letter-spacing: 4px; word-spacing: 9px">`;
/** More than the address of a request may have. */
const padded = (svg) => svg.replace('<rect', `<!-- ${'x'.repeat(30_000)} --><rect`);

const LOGOS = {
  'a one-colour SVG': (demo) => choose(demo, file('inked.svg', padded(INKED))),
  'a themed SVG': (demo) => choose(demo, file('themed.svg', THEMED)),
  'a model with no extension': (demo) => choose(demo, file('download', texturedSquare({}).glb())),
  text: async (demo) => {
    await demo.getByLabel('Text', { exact: true }).fill('Mill wharf');
    await demo.locator('#logo[text]').waitFor();
  },
};

/** Its page's colour, and the share that each other colour has of the rest. */
function coloursOf(picture) {
  const page = pixelAt(picture, 1, 1).slice(0, 3);
  const counts = new Map();
  count(picture, (r, g, b) => counts.set(`${[r, g, b]}`, (counts.get(`${[r, g, b]}`) ?? 0) + 1));
  counts.delete(`${page}`);
  const total = [...counts.values()].reduce((sum, each) => sum + each, 0);
  assert.ok(total > 1500, 'there is nothing to see');
  const main = [...counts].filter(([, each]) => each > 0.1 * total).map(([colour]) => colour);
  return { page, main: main.sort() };
}

let served = 0;

for (const [name, give] of Object.entries(LOGOS))
  for (const swatch of ['Black page', 'White page'])
    test(`every export of ${name} on a ${swatch.toLowerCase()} is as the stage`, async (t) => {
      const demo = await openDemo('?preset=spot', { colorScheme: 'dark' });
      await give(demo);
      await press(demo, swatch);
      await settled(demo);
      const [frame, colours] = [await snapshot(demo, POSE), coloursOf(await screenshot(demo))];
      assert.ok(colours.main.length >= (name.includes('themed') ? 2 : 1), 'a part of it is lost');
      assert.deepEqual(coloursOf(decodePng(await saved(demo, 'Save PNG'))), colours);

      const [host, folder] = [await otherOrigin(t), `/site-${++served}`];
      const hosted = (leaf, html) => serve(`${folder}/${leaf}.html`, html);
      for (const [path, bytes] of Object.entries(unzipSync(await saved(demo, 'Save zip'))))
        serve(`${folder}/${path}`, Buffer.from(bytes));
      const paths = [
        `${folder}/index.html`,
        hosted('single', await saved(demo, 'Save HTML file')),
        hosted('element', HOST + (await copied(demo, 'Copy HTML'))),
        hosted('iframe', HOST + (await copied(demo, 'Copy iframe'))),
      ];
      if (name.includes('model')) {
        await press(demo, 'Copy wrapped');
        await notice(demo, 'Nothing was copied')
          .getByRole('button', { name: 'Copy HTML' })
          .waitFor();
      } else paths.push(hosted('wrapped', HOST + (await copied(demo, 'Copy wrapped'))));

      for (const colorScheme of ['light', 'dark'])
        for (const path of paths) {
          const page = await visit(host + path, { colorScheme });
          const [inner, isWrapped] = [page.frames().at(-1), path.includes('wrapped')];
          await inner.waitForFunction(() => logo?.ready);
          const what = `${path} in ${colorScheme} mode`;
          if (isWrapped && name === 'text')
            assert.equal(await page.locator('div').innerText(), 'Mill wharf', what);
          if (!isWrapped) assertNear(difference(await snapshot(inner, POSE), frame), 0, 0.02, what);
          await eventually(async () => {
            const seen = await screenshot(page, 'div, iframe, logo-dissolve');
            assert.deepEqual(coloursOf(seen), colours, what);
          }, 5000);
          assert.deepEqual(page.warnings, [], what);
          await page.close();
        }
    });
