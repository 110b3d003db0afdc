// The map-driven dissolve's picture, against a calculation on the CPU.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { QUARTERS, QUARTERS_PNG, square } from '../fixtures/gltf.js';
import { slowTest } from '../slow-test.js';
import { change, load, openLogo, serve } from './harness.js';
import {
  boundsOf,
  count,
  difference,
  identical,
  isVisible,
  makePng,
  pixelAt,
  snapshot,
} from './pictures.js';

const SIDE = 64;
const blotches = (x, y) =>
  Math.round(127.5 + 70 * Math.sin(x / 5 + 2 * Math.sin(y / 9)) + 57 * Math.cos(y / 6 + x / 17));
const NOISE = serve(
  '/noise.png',
  makePng(SIDE, SIDE, (x, y) => Array(3).fill(blotches(x, y))),
);
const CARD = serve('/card.obj', 'v -2 -1 0\nv 2 -1 0\nv 2 1 0\nv -2 1 0\nf 1 2 3 4\n');
const TEXTURE = serve('/quarters.png', QUARTERS_PNG);

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const mix = (a, b, share) => a + (b - a) * share;

function bilinear(u, v) {
  const [x, y] = [u, v].map((value) => clamp(value * SIDE - 0.5, 0, SIDE - 1));
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const row = (at) => mix(blotches(left, at), blotches(left + 1, at), x - left);
  return mix(row(top), row(top + 1), y - top) / 255;
}

/** The progress dissolve of docs/effect.md, over the pixels that the whole card covers. v runs downward. */
function calculate(
  whole,
  greyAt,
  progress,
  { width = 0.08, glow = [382.5, 115.5, 0], second } = {},
) {
  const { across, down } = whole;
  const valueAt = (x, y) =>
    greyAt(0.5 + (x + 0.5 - whole.width / 2) / across, 0.5 + (y + 0.5 - whole.height / 2) / down) -
    mix(-0.5 - width, 0.501, progress);
  const data = Buffer.from(whole.data);
  count(whole, (r, g, b, a, x, y) => {
    const v = valueAt(x, y);
    const perPixel =
      Math.abs(valueAt(x + 0.5, y) - valueAt(x - 0.5, y)) +
      Math.abs(valueAt(x, y + 0.5) - valueAt(x, y - 0.5));
    const visible = clamp(0.5 + (v - 0.5) / perPixel, 0, 1);
    const edge = clamp(1 - Math.abs(v - 0.5) / width, 0, 1);
    const colour = [r, g, b].map((surface, k) =>
      mix(second ? mix(second[k], surface, visible) : surface, glow[k], edge),
    );
    data.set(
      [...colour.map((value) => Math.min(value, 255)), second ? a : a * visible],
      (y * whole.width + x) * 4,
    );
  });
  return { ...whole, data };
}

const openCard = () => openLogo(`src="${CARD}" mode="progress"`);
const SIZE = { width: 1000, height: 500 };

/** The whole card, with its exact size in the picture's pixels. */
async function wholeCard(page) {
  const [left] = (await page.evaluate(() => logo.pick(0, 150))).point;
  const across = (SIZE.width * 3.75 * (2 / Math.hypot(2, 1))) / (-2 * left);
  return { ...(await snapshot(page, SIZE)), across, down: across / 2 };
}

async function assertCalculated(page, whole, greyAt, progress, look) {
  await load(page, { progress });
  const share = difference(await snapshot(page, SIZE), calculate(whole, greyAt, progress, look));
  assert.ok(share <= 0.01, `at ${progress}: ${share}`);
}

const MAPS = {
  up: (_u, v) => 1 - v,
  down: (_u, v) => v,
  left: (u) => 1 - u,
  right: (u) => u,
  radial: (u, v) => Math.hypot(2 * (2 * u - 1), 2 * v - 1) / Math.hypot(2, 1),
  [NOISE]: bilinear,
};

for (const [map, greyAt] of Object.entries(MAPS))
  test(`the map ${map} matches the calculation`, async () => {
    const page = await openCard();
    const whole = await wholeCard(page);
    await load(page, { map });
    for (const progress of ['up', NOISE].includes(map) ? [0.1, 0.3, 0.5, 0.65, 0.8] : [0.4])
      await assertCalculated(page, whole, greyAt, progress);
  });

test("the edge's width, colour and intensity, a texture and a second colour match it too", async () => {
  const page = await openCard();
  await load(page, { texture: TEXTURE });
  const whole = await wholeCard(page);
  assert.deepEqual(
    [
      [300, 150],
      [700, 150],
      [300, 350],
      [700, 350],
    ].map((at) => pixelAt(whole, ...at).slice(0, 3)),
    QUARTERS,
  );
  await load(page, { map: NOISE, edgeWidth: 0.2, edgeColor: 'rgb(0 100 200)', edgeIntensity: 0.8 });
  const look = { width: 0.2, glow: [0, 80, 160] };
  await assertCalculated(page, whole, bilinear, 0.5, look);
  await load(page, { toColor: '#336699' });
  await assertCalculated(page, whole, bilinear, 0.5, { ...look, second: [0x33, 0x66, 0x99] });
});

slowTest('0 is exactly the whole logo and 1 exactly nothing, for every map', async () => {
  const page = await openLogo('preset="wildfire" offset-distance="0.2"');
  const whole = await snapshot(page);
  for (const map of [...Object.keys(MAPS), 'noise']) {
    const at = async (progress) => {
      await load(page, { mode: 'progress', map, progress });
      return snapshot(page);
    };
    assert.ok(identical(await at(0), whole), map);
    assert.ok(difference(await at(0.5), whole) > 0.2, map);
    assert.equal(count(await at(1), isVisible), 0, map);
  }
});

test('a change of material ends as exactly the second one', async () => {
  const page = await openCard();
  await load(page, { texture: TEXTURE });
  const second = await snapshot(page);
  await load(page, { texture: null, toTexture: TEXTURE, progress: 1 });
  assert.ok(identical(await snapshot(page), second));
});

test("a map lies on a model's own UVs, and a missing one is reported and changes nothing", async () => {
  const page = await openCard();
  const mirrored = square(undefined, (gltf) => ({
    TEXCOORD_0: gltf.floats([1, 1, 0, 1, 0, 0, 1, 0], 'VEC2'),
  }));
  await load(page, {
    src: serve('/mirrored.glb', mirrored.glb()),
    map: serve(
      '/ramp.png',
      makePng(256, 1, (x) => [x, x, x]),
    ),
    progress: 0.5,
  });
  const picture = await snapshot(page);
  assert.deepEqual(
    [230, 370].map((x) => pixelAt(picture, x, 150)[3]),
    [255, 0],
  );
  assert.equal(await change(page, { map: '/gone.png' }), undefined);
  assert.match(page.warnings.join(), /gone\.png.*404/);
  assert.ok(identical(await snapshot(page), picture));
});

test('only an explicit offset-distance swells the mesh along the front', async () => {
  const page = await openLogo('mode="progress" map="right" progress="0.4"');
  const lowest = async () => boundsOf(await snapshot(page), isVisible);
  const flat = await lowest();
  await load(page, { offsetDistance: 0.24 });
  const swollen = await lowest();
  assert.ok(swollen.bottom > flat.bottom + 15);
  assert.equal(swollen.right, flat.right);
});

test('a texture covers the box, and keeps its own shape', async () => {
  const disc = makePng(200, 200, (x, y) =>
    Math.hypot(x - 100, y - 100) < 20 ? [255, 0, 0] : [0, 0, 255],
  );
  const bar = serve(
    '/bar.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 1"><path d="M0 0h3v1H0"/></svg>',
  );
  const page = await openCard();
  await load(page, { src: bar, fit: null, toTexture: serve('/disc.png', disc), progress: 1 });
  const { left, top, right, bottom } = boundsOf(
    await snapshot(page, { width: 300, height: 150 }),
    (r, _g, b, a) => a > 200 && r > b,
  );
  assert.ok(
    right - left > 30 && Math.abs(right - left - (bottom - top)) <= 2,
    `${[left, top, right, bottom]}`,
  );
});
