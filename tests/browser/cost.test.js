// What content costs follows what is on the screen.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { slowTest } from '../slow-test.js';
import { eventually, open, serve } from './harness.js';
import { makePng } from './pictures.js';

const SMALL = { viewport: { width: 640, height: 400 } };
const PHOTO_BYTES = 600 * 400 * 4;
serve(
  '/photo.png',
  makePng(600, 400, (x, y) => [x / 3, y / 2, 99]),
);
const photo = (attributes = '') =>
  `<img src="/photo.png" width="600" height="400" alt="" style="display: block" data-dissolve ${attributes}>`;

/** Notes every canvas, and counts what only work on content would call. */
function watchWork() {
  window.canvases = [];
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (...args) {
    if (!canvases.includes(this)) canvases.push(this);
    return getContext.apply(this, args);
  };
  window.reads = 0;
  for (const [owner, name] of [
    [window, 'getComputedStyle'],
    [Element.prototype, 'getBoundingClientRect'],
    [Range.prototype, 'getClientRects'],
  ]) {
    const original = owner[name];
    owner[name] = function (...args) {
      reads++;
      return original.apply(this, args);
    };
  }
}

const holdings = (page) =>
  page.evaluate(async () => ({
    engine: await (await import('/dist/logo-dissolve.js')).memoryInUse(),
    pixels: canvases.reduce(
      (sum, { width, height }) => sum + (width * height > 45_000 ? width * height : 0),
      0,
    ),
    objects: gl.objects,
  }));

const isCopied = (page) => page.evaluate(() => !!document.querySelector('logo-dissolve-layer'));

slowTest('photographs that have scrolled by hold no copy, texture or canvas', async () => {
  const page = await open(photo().repeat(6), { ...SMALL, init: watchWork });
  const seen = [];
  for (let index = 0; index < 6; index++) {
    await page.evaluate((y) => scrollTo(0, y), 400 * index);
    await eventually(async () => {
      for (const x of [300, 301]) await page.mouse.move(x, 200);
      assert.ok(await isCopied(page));
    });
    assert.ok((await holdings(page)).engine > PHOTO_BYTES);
    if (index % 5) continue;
    await page.mouse.move(630, 200);
    seen.push(
      await eventually(async () => {
        const now = await holdings(page);
        assert.ok(now.engine < PHOTO_BYTES && now.pixels === 0, JSON.stringify(now));
        return now.objects;
      }),
    );
  }
  assert.equal(seen[1], seen[0]);
});

test('a large bleed costs nothing at rest', async () => {
  const page = await open(
    '<h1><logo-dissolve wrap preset="fire" bleed="2000">Quiet marks</logo-dissolve></h1>',
    { ...SMALL, init: watchWork },
  );
  await page.evaluate(() => logo.ready.then(stillness));
  assert.equal((await holdings(page)).pixels, 0);
  assert.equal(await page.evaluate(() => gl.draws), 0);
});

test('a file has a large bleed only while it is disturbed, and stays in its place', async () => {
  const page = await open(
    '<logo-dissolve src="/dist/logo.svg" bleed="500" style="width: 200px; height: 100px"></logo-dissolve>',
    SMALL,
  );
  const measure = (progress) =>
    page.evaluate(async (progress) => {
      await change({ progress }).then(stillness);
      const { x, width } = logo.canvas.getBoundingClientRect();
      return [logo.canvas.width, width, x + width / 2];
    }, progress);
  assert.deepEqual(await measure(0), [200, 200, 100]);
  assert.deepEqual(await measure(0.3), [1200, 1200, 100]);
  assert.deepEqual(await measure(0), [200, 200, 100]);
});

test('far from the screen, a resize, a new theme and a ticking clock cause no work', async () => {
  const page = await open(
    `<style>.light { color: #333 }</style><h1><logo-dissolve wrap>12:00:00</logo-dissolve></h1><h2 data-dissolve>12:00:00</h2>
    ${photo()}<div style="height: 4000px"></div>`,
    { ...SMALL, init: watchWork },
  );
  const readsOnChanges = async (width) => {
    await page.evaluate(() => stillness().then(() => Object.assign(window, { reads: 0 }) && 0));
    await page.setViewportSize({ width, height: 400 });
    return page.evaluate(async () => {
      document.documentElement.classList.toggle('light');
      for (const clock of [logo, document.querySelector('h2')])
        clock.textContent = `${Math.random()}`;
      await stillness();
      await stillness();
      return reads;
    });
  };
  await page.evaluate(() => logo.ready);
  assert.ok((await readsOnChanges(600)) > 0);
  await page.evaluate(() => scrollTo(0, 3000));
  assert.equal(await readsOnChanges(560), 0);
});

test('what has burnt away stays hidden when it is scrolled far off and back', async () => {
  const page = await open(
    '<h1 data-dissolve data-dissolve-progress="1">Gone</h1><div style="height: 4000px"></div>',
    SMALL,
  );
  await page.waitForFunction(() => isMaskedOut(document.querySelector('h1')));
  const seen = await page.evaluate(async () => {
    const hidden = new Set();
    for (const y of [3000, 0]) {
      scrollTo(0, y);
      for (let frame = 0; frame < 20; frame++, await nextFrames(1))
        hidden.add(isMaskedOut(document.querySelector('h1')));
    }
    return [...hidden];
  });
  assert.deepEqual(seen, [true]);
});

test('ten times the spans are read with at most twelve times the calls', async () => {
  const readsFor = async (spans) => {
    const page = await open(
      `<p><logo-dissolve wrap>${'<span>word</span> '.repeat(spans)}</logo-dissolve>`,
      { init: watchWork },
    );
    await page.evaluate(() => logo.ready);
    assert.equal(await page.evaluate(() => logo.info.warnings), undefined);
    return page.evaluate(() => reads);
  };
  assert.ok((await readsFor(1000)) <= 12 * (await readsFor(100)));
});
