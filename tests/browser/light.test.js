// What smoke, bloom and the click need of a browser. tests/drawing/light_test.c has their looks.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cube } from '../fixtures/gltf.js';
import { slowTest } from '../slow-test.js';
import { assertNear, eventually, load, open, openLogo, serve } from './harness.js';
import { boundsOf, count, identical, isVisible, pixelAt, snapshot } from './pictures.js';

const BURNING = { time: 1, centre: [0, 0, 0], width: 320, height: 200 };
const aboveTheLogo = (picture, test) =>
  count(picture, (r, g, b, a, _x, y) => y < 70 && test(r, g, b, a));

test('ember-color takes its keywords and any CSS colour, and bad values are ignored', async () => {
  const page = await openLogo(
    'smoke="1" lift="1" color="#00f" material="wood" bloom="2" ember-color="sauce"',
  );
  assert.deepEqual(await page.evaluate(() => [logo.material, logo.bloom, logo.emberColor]), [
    'matte',
    0,
    'edge',
  ]);
  assert.equal(page.warnings.length, 3);
  assert.match(page.warnings[2], /edge, source, or a CSS colour/);
  await page.addStyleTag({ content: 'body { --brand: oklch(0.8 0.28 142) }' });
  for (const [emberColor, channel] of [
    ['edge', 0],
    ['var(--brand)', 1],
    [' Source ', 2],
  ]) {
    await load(page, { emberColor });
    const picture = await snapshot(page, BURNING);
    const all = aboveTheLogo(picture, (_r, _g, _b, a) => a > 40);
    const right = aboveTheLogo(
      picture,
      (r, g, b, a) => a > 40 && [r, g, b][channel] === Math.max(r, g, b),
    );
    assert.ok(all > 200 && right > 0.9 * all, `${emberColor}: ${right} of ${all}`);
  }
});

test('chrome words on a white page have a bright band and a dark one, and stay solid', async () => {
  const page = await open(
    `<h1 style="font: bold 100px 'DejaVu Serif'; color: #111; background: #fff; white-space: nowrap">
      <logo-dissolve wrap preset="molten">minimum</logo-dissolve></h1>`,
  );
  await page.evaluate(() => logo.ready);
  const picture = await snapshot(page, { time: 1, centre: [9, 0, 0], width: 1000, height: 400 });
  const [solid, dark, bright, white] = [
    [0, 256],
    [0, 70],
    [160, 235],
    [235, 256],
  ].map(([least, most]) => count(picture, (_r, g, _b, a) => a === 255 && g >= least && g < most));
  assert.ok(
    dark > solid / 5 && bright > solid / 8 && white < solid / 20,
    `${dark}, ${bright} and ${white} of ${solid}`,
  );
});

test('the metal of a page has walls below and to the right, as deep as depth says', async () => {
  const page = await open(
    `<h1 style="font: bold 100px 'DejaVu Serif'"><logo-dissolve wrap material="gold">HH</logo-dissolve></h1>`,
  );
  const bounds = [];
  for (const depth of [0, 0.2, 0.4]) {
    await load(page, { depth });
    bounds.push(
      boundsOf(await snapshot(page, { time: 1, centre: [9, 0, 0], width: 600, height: 400 })),
    );
  }
  const [flat, shallow, deep] = bounds;
  for (const side of ['left', 'top']) assertNear(deep[side], flat[side], 1, side);
  for (const side of ['right', 'bottom']) {
    const wall = shallow[side] - flat[side];
    assert.ok(wall >= 3, `${side}: ${wall}`);
    assertNear(deep[side] - flat[side], 2 * wall, 2, side);
  }
});

for (const preset of ['fire', 'molten'])
  slowTest(`without half floats ${preset} still glows, with no error`, async () => {
    const blooms = [];
    for (const init of [
      undefined,
      () => Object.assign(WebGL2RenderingContext.prototype, { getExtension: () => null }),
    ]) {
      const page = await openLogo(`preset="${preset}"`, { init });
      blooms.push(await snapshot(page, BURNING));
      assert.deepEqual(page.warnings, []);
    }
    const [full, plain] = blooms.map((picture) =>
      aboveTheLogo(picture, (r, g, _b, a) => a > 20 && r > g),
    );
    assert.ok(
      !identical(...blooms) && plain > full / 2 && plain < full * 2,
      `${plain} against ${full}`,
    );
  });

test('a logo without smoke or bloom makes no draw call and no buffer for them', async () => {
  const page = await openLogo('paused');
  const before = await page.evaluate(() => stillness().then(() => gl.objects));
  const cost = () =>
    page.evaluate((objects) => {
      const { draws } = gl;
      logo.draw({ centre: [0, 0, 0] });
      return { draws: gl.draws - draws, objects: gl.objects - objects };
    }, before);
  const plain = await cost();
  await load(page, { bloom: 1 });
  const rich = await cost();
  assert.ok(
    plain.draws <= 2 && plain.objects <= 7 && rich.draws > 5 && rich.objects > 10,
    JSON.stringify([plain, rich]),
  );
});

test('a preset with a bevel is ready only once it has one', async () => {
  const page = await openLogo('text="Hi"');
  const { triangles } = await page.evaluate(() => logo.info);
  assert.ok((await load(page, { preset: 'gilded' })).triangles > 1.5 * triangles);
});

test("a bevel changes the light along a model's creases, and neither its faces nor its outline", async () => {
  const page = await openLogo('turn="30" tilt="20"');
  const info = await load(page, { src: serve('/bevelled.glb', cube().glb()) });
  const sharp = await snapshot(page);
  assert.deepEqual(await load(page, { bevel: 0.08 }), info);
  const rounded = await snapshot(page);
  const changed = (channel) =>
    count(
      rounded,
      (...pixel) => Math.abs(pixel[channel] - pixelAt(sharp, pixel[4], pixel[5])[channel]) > 4,
    );
  const share = changed(1) / count(sharp, isVisible);
  assert.ok(share > 0.03 && share < 0.2, `${share}`);
  assert.ok(changed(3) < 10);
});

const MARK =
  '<logo-dissolve trigger="click" mode="progress" style="width: 200px; height: 100px"></logo-dissolve>';
const HEADLINE =
  '<logo-dissolve wrap trigger="click" style="font-size: 80px">Hello</logo-dissolve>';
const press = (key) => async (page) => {
  await page.keyboard.press('Tab');
  await page.keyboard.press(key);
};

for (const [name, body, act] of [
  ['a mouse', MARK, (page) => page.mouse.click(60, 50)],
  ['a finger', HEADLINE, (page) => page.touchscreen.tap(60, 50)],
  ['the space bar', MARK, press('Space')],
  ['Enter on wrapped words', HEADLINE, press('Enter')],
  ['Enter on its link', `<a href="#followed">${MARK}</a>`, press('Enter')],
])
  test(`trigger="click" bursts and forms again for ${name}`, async () => {
    const page = await open(`${body}<p style="height: 200vh">`, { hasTouch: true });
    await page.evaluate(async () => {
      await logo.ready;
      await holdClock();
      window.finishes = 0;
      logo.addEventListener('finish', () => finishes++);
    });
    await act(page);
    await eventually(async () =>
      assert.ok(await page.evaluate(() => tick(450).then(() => logo.progress > 0.3))),
    );
    await page.evaluate(() => tick(1000, 3));
    assert.deepEqual(await page.evaluate(() => [logo.progress, finishes, scrollY]), [0, 1, 0]);
    assert.equal(page.url().endsWith('#followed'), body.includes('<a'));
  });

test('smoke spills from a box that is too small for it, and nothing else does', async () => {
  const sized = (preset, height) =>
    `<logo-dissolve preset="${preset}" loading="eager" style="width: 300px; height: ${height}px"></logo-dissolve>`;
  const page = await open(sized('fire', 48) + sized('fire', 300) + sized('wildfire', 48));
  const heights = await page.$$eval('logo-dissolve', (logos) =>
    Promise.all(logos.map((logo) => logo.ready.then(() => logo.draw() ?? logo.canvas.height))),
  );
  assert.ok(heights[0] > 48 + 2 * 48, `${heights}`);
  assert.deepEqual(heights.slice(1), [300, 48]);
});

test('smoke spills from a large box that is too narrow for a plume', async () => {
  const src = serve('/plume.glb', cube().glb());
  const sized = (width) =>
    `<logo-dissolve src="${src}" preset="sand" loading="eager" style="width: ${width}px; height: 400px"></logo-dissolve>`;
  const page = await open(sized(400) + sized(900));
  const widths = await page.$$eval('logo-dissolve', (logos) =>
    Promise.all(logos.map((logo) => logo.ready.then(() => logo.draw() ?? logo.canvas.width))),
  );
  assert.ok(widths[0] > 500 && widths[1] === 900, `${widths}`);
});
