// The post effects on every kind of logo, against the same page without the script. What each looks like is tested natively.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PARAMETERS } from '../../web/common/table.ts';
import { cube, QUARTERS_PNG } from '../fixtures/gltf.js';
import { slowTest } from '../slow-test.js';
import { eventually, load, open, serve } from './harness.js';
import {
  count,
  decodePng,
  difference,
  identical,
  isLit,
  makePng,
  pixelAt,
  snapshot,
} from './pictures.js';

const LOOKS = PARAMETERS.effect.keywords.slice(1);
const VIEW = { viewport: { width: 520, height: 240 } };
const PHOTO = serve(
  '/photo.png',
  makePng(400, 120, (x, y) => [80 + ((x * 5) % 170), 80 + y, 250 - x / 3]),
);
const shot = async (page) => decodePng(await page.screenshot());
const changes = (one, other, where = () => true) =>
  count(
    one,
    (r, g, b, _a, x, y) =>
      where(x, y) &&
      pixelAt(other, x, y).some((value, k) => k < 3 && Math.abs(value - [r, g, b][k]) > 24),
  );

/** Each has its left end at (50, 50). */
const CONTENTS = {
  words: '<span style="font: 44px / 60px DejaVu Serif">Quiet, loud ideas</span>',
  'a photograph': `<img src="${PHOTO}" width="400" height="120">`,
  'a card':
    '<div style="width: 380px; padding: 20px 10px; border-radius: 12px; background: linear-gradient(#f63, #83f)">Case<br>study</div>',
  'a mark': `<img src="${PHOTO}" width="32" height="32">`,
};
const pageOf = (html, attributes, options) =>
  open(
    `<div style="margin: 50px"><logo-dissolve wrap ${attributes}>${html}</logo-dissolve></div>`,
    { ...VIEW, ...options },
  );

for (const preset of LOOKS)
  for (const [kind, html] of Object.entries(CONTENTS))
    (preset === 'shatter' && kind === 'a photograph' ? test : slowTest)(
      `${preset} takes ${kind} apart near the pointer alone, heals, and leaves nothing at 1`,
      async () => {
        const bare = await shot(await pageOf(html, '', { script: 'data:text/javascript,' }));
        const page = await pageOf(html, `preset="${preset}"`);
        await page.evaluate(() => logo.ready.then(holdClock));
        await page.mouse.move(66, 70);
        await eventually(async () => {
          await page.evaluate(() => tick(200, 3));
          assert.ok(changes(await shot(page), bare) > 200);
        });
        assert.equal(
          changes(await shot(page), bare, (x) => x > 330),
          0,
        );
        await page.mouse.move(-1, -1);
        await page.evaluate(() => tick(400, 4));
        assert.ok(identical(await shot(page), bare));
        await page.evaluate(() => change({ progress: 1 }).then(() => tick(20, 2)));
        assert.equal(count(await shot(page), isLit), 0);
      },
    );

const FILES = {
  text: { text: 'Ag' },
  picture: { src: PHOTO, backdrop: 'keep' },
  model: { src: serve('/cube.glb', cube().glb()), turn: 80, tilt: 20, material: 'gold' },
  'model as stored': { src: '/dist/logo.glb', fit: 'none' },
};
const MAP = serve('/quarters.png', QUARTERS_PNG);

for (const preset of LOOKS)
  slowTest(
    `a video of ${preset} runs from the logo to its end, for every file, trigger and map, and in a morph`,
    async () => {
      for (const [kind, file] of Object.entries(FILES)) {
        const page = await open(
          `<logo-dissolve preset="${preset}" paused style="width: 240px; height: 140px"></logo-dissolve>`,
        );
        await load(page, file);
        const frame = (pose) => snapshot(page, { ...pose, width: 240, height: 140 });
        const whole = await frame({});
        const isWhole = (picture) => difference(picture, whole) < 0.01;
        const isGone = (picture) => count(picture, isLit) === 0;
        for (const [settings, starts, ends] of [
          [{}, isWhole, isWhole],
          [{ mode: 'reveal' }, isGone, isGone],
          [{ mode: 'progress', map: MAP }, isWhole, isGone],
          [{ trigger: 'hover' }, isWhole, isGone],
          [{ trigger: 'click' }, isWhole, isGone],
          [{ trigger: 'visible' }, isGone, isWhole],
          [
            { mode: 'progress', toText: 'Be' },
            isWhole,
            (picture) => !isWhole(picture) && !isGone(picture),
          ],
        ]) {
          await load(page, { mode: null, map: null, trigger: null, toText: null, ...settings });
          const at = (time) => frame({ time, video: { seconds: 5 } });
          const [first, middle, last] = [await at(0), await at(2.2), await at(5)];
          const seen = [starts(first), isWhole(middle), isGone(middle), ends(last)];
          assert.deepEqual(seen, [true, false, false, true], `${kind} ${JSON.stringify(settings)}`);
        }
        await page.context().close();
      }
    },
  );

test("the default look leaves crumbs all through its hole in a page's words, and between their lines", async () => {
  const page = await pageOf(
    '<div style="font: 30px / 50px DejaVu Sans">HHHHHHHHHHHHHHHHHH<br>HHHHHHHHHHHHHHHHHH</div>',
    'brush="90"',
  );
  await page.evaluate(() => logo.ready);
  const isInner = (x, y) => Math.hypot(x - 250, y - 100) < 55;
  const lit = (picture, where) =>
    count(picture, (...pixel) => isLit(...pixel) && where(pixel[4], pixel[5]));
  const before = await shot(page);
  await page.evaluate(() => logo.draw({ time: 1, centre: logo.pick(250, 100).point }));
  const after = await shot(page);
  const isBetween = (_x, y) => Math.abs(y - 100) < 10;
  assert.ok(
    lit(after, isInner) > lit(before, isInner) / 8 &&
      lit(after, isInner) < lit(before, isInner) * 0.7,
    `${lit(after, isInner)} of ${lit(before, isInner)}`,
  );
  assert.equal(lit(before, isBetween), 0);
  assert.ok(lit(after, isBetween) > 20, `${lit(after, isBetween)}`);
});
