// The timeline: one logo scrubbed into the next, by a number or by the scroll.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { slowTest } from '../slow-test.js';
import { assertNear, change, eventually, load, open, serve } from './harness.js';
import { count, difference, identical, isVisible, isWhite, snapshot } from './pictures.js';

const svg = (name, body) =>
  serve(name, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 100">${body}</svg>`);
const BAR = svg('/bar.svg', '<rect y="30" width="300" height="40" rx="9" fill="#f00"/>');
const RING = svg(
  '/ring.svg',
  '<circle cx="50" cy="50" r="40" fill="none" stroke="#0af" stroke-width="16"/>',
);
const SIZE = { width: 200, height: 100, time: 1 };

const openBar = (preset = 'dust') =>
  open(
    `<logo-dissolve mode="progress" preset="${preset}" src="${BAR}" style="width: 80px; height: 40px" bleed="0"></logo-dissolve>`,
  );

async function frameAt(page, progress) {
  await page.evaluate((progress) => Object.assign(logo, { progress }) && logo.ready, progress);
  return snapshot(page, SIZE);
}

slowTest('a morph is exactly each logo at its ends, and any frame can be drawn alone', async () => {
  const page = await openBar();
  for (const [preset, next] of [
    ['dust', { src: RING }],
    ['fire', { text: 'Next' }],
    ['molten', { src: '/dist/logo.glb' }],
  ]) {
    await load(page, { preset, toSrc: null, toText: null, ...next });
    const last = await frameAt(page, 0);
    await load(page, { text: null, src: BAR });
    const first = await frameAt(page, 0);
    await load(page, { toSrc: next.src ?? null, toText: next.text ?? null });
    const frames = [];
    for (const progress of [0, 0.3, 0.5, 0.7, 1]) frames.push(await frameAt(page, progress));
    assert.ok(identical(frames[0], first), `${preset} at 0`);
    assert.ok(identical(frames[4], last), `${preset} at 1`);
    assert.ok(count(frames[2], isVisible) > 500, `${preset} has dust in the air`);
    assert.ok(difference(frames[2], first) > 0.5 && difference(frames[2], last) > 0.5);
    assert.ok(identical(await frameAt(page, 0.3), frames[1]), `${preset} backwards`);
    assert.ok(identical(await frameAt(page, 0.7), frames[3]), `${preset} out of order`);
  }
});

slowTest('dust thins to nothing towards both ends, with a next logo or without', async () => {
  const page = await openBar();
  const changed = (one, other) =>
    count(
      one,
      (_r, _g, _b, a, x, y) => Math.abs(a - other.data[4 * (y * SIZE.width + x) + 3]) > 16,
    );
  for (const preset of ['wildfire', 'sand'])
    for (const toSrc of [RING, null]) {
      await load(page, { preset, toSrc, mode: 'progress' });
      for (const end of [0, 1]) {
        const still = await frameAt(page, end);
        const amounts = [];
        for (const away of [0.002, 0.03, 0.3])
          amounts.push(changed(await frameAt(page, Math.abs(end - away)), still));
        const message = `${preset} to ${toSrc} near ${end}: ${amounts}`;
        assert.ok(amounts[0] <= amounts[2] / 100 && amounts[1] < amounts[2] / 4, message);
      }
    }
});

test('words form in reading order', async () => {
  // Its dust is not white.
  const page = await openBar('fire');
  const [left, top] = [(x) => x < SIZE.width / 2, (_x, y) => y < SIZE.height / 2];
  for (const [toText, isFirst] of [
    ['HHHHHHHH', left],
    ['םםםםםםםם', (x) => !left(x)],
    ['HHHHHH\nHHHHHH', top],
  ]) {
    await load(page, { toText });
    const [whole, forming] = [await frameAt(page, 1), await frameAt(page, 0.75)];
    const [first, second] = [true, false].map((wanted) => {
      const isThere = (r, g, b, a, x, y) => isWhite(r, g, b, a) && isFirst(x, y) === wanted;
      return count(forming, isThere) / count(whole, isThere);
    });
    assert.ok(first > 0.7 && second < 0.3, `${toText}: ${first}, ${second}`);
  }
});

test('a next logo that fails is reported, and the first stays', async () => {
  const page = await openBar();
  const first = await frameAt(page, 0);
  assert.equal(await change(page, { toSrc: '/gone.svg' }), undefined);
  assert.match(page.warnings.join(), /gone\.svg/);
  assert.ok(identical(await frameAt(page, 0), first));
});

test('scroll-target follows a pinned section, and a plain one, in both directions', async () => {
  const page = await open(`<div style="height: 1000px"></div>
    <section id="hero" style="height: 2600px">
      <logo-dissolve src="${BAR}" to-src="${RING}" mode="progress" scroll-target="#hero" loading="eager"
        style="display: block; position: sticky; top: 0; width: 200px; height: 100px"></logo-dissolve>
    </section>
    <p id="short" style="height: 200px; margin: 0"></p><div style="height: 1000px"></div>`);
  await page.evaluate(() => logo.ready);
  const expect = async (top, progress) => {
    await page.evaluate((top) => scrollTo(0, top), top);
    await eventually(async () =>
      assertNear(await page.evaluate(() => logo.progress), progress, 0.002, `at ${top}`),
    );
  };
  // It is pinned for the 2,000 pixels by which it is taller than the window.
  for (const [top, progress] of [
    [900, 0],
    [1500, 0.25],
    [3100, 1],
    [2500, 0.75],
  ])
    await expect(top, progress);
  await load(page, { scrollTarget: '#short' });
  await expect(3400, 0.5);
});
