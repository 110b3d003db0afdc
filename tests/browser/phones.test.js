// What phones and older Safaris do, as Chromium can be made to.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { slowTest } from '../slow-test.js';
import { launchChromium } from './chromium.js';
import { assertNear, change, eventually, open } from './harness.js';
import { count, decodePng, difference, pixelAt, snapshot } from './pictures.js';

const SMALL = { viewport: { width: 500, height: 260 } };
const shot = async (page) => decodePng(await page.screenshot());
const isCovered = (page) => page.evaluate(() => !!logo.canvas?.isConnected);
const headline = (style = '') =>
  `<h1 style="margin: 40px; font: bold 48px DejaVu Sans; ${style}"><logo-dissolve wrap>Quiet AVA</logo-dissolve></h1>`;

test('the mouse that iOS reports after a tap is ignored, until a real one moves', async () => {
  const page = await open(headline(), { ...SMALL, hasTouch: true });
  await page.evaluate(() => logo.ready);
  await page.touchscreen.tap(100, 70);
  await page.evaluate(() =>
    logo.dispatchEvent(
      new PointerEvent('pointerover', {
        pointerType: 'mouse',
        clientX: 100,
        clientY: 70,
        bubbles: true,
      }),
    ),
  );
  await eventually(async () => assert.ok(await isCovered(page)));
  await eventually(async () => assert.equal(await isCovered(page), false, 'it never heals'), 8000);
  await page.mouse.move(100, 70);
  await eventually(async () => assert.ok(await isCovered(page)));
});

function oldSafari() {
  delete CanvasRenderingContext2D.prototype.letterSpacing;
  delete URL.canParse;
  delete HTMLElement.prototype.showPopover;
}

test('without letterSpacing on a canvas, letters keep their shapes and places', async () => {
  const page = await open(headline('letter-spacing: .3em'), { ...SMALL, init: oldSafari });
  await page.evaluate(() => logo.ready);
  const real = await shot(page);
  await change(page, { map: 'right', edgeWidth: 0, progress: 1e-5 });
  await eventually(async () => assert.ok(await isCovered(page)));
  assert.ok(difference(real, await shot(page)) < 0.02);

  const text =
    '<logo-dissolve text="Quiet AVA" style="letter-spacing: .3em; width: 480px"></logo-dissolve>';
  const [spaced, unspaced] = [await open(text), await open(text, { init: oldSafari })];
  assert.ok(difference(await snapshot(spaced), await snapshot(unspaced)) < 0.05);
});

test('without URL.canParse a transition ends, and names the next logo', async () => {
  const page = await open('<logo-dissolve src="/dist/marks/kiln.svg" alt="Kiln"></logo-dissolve>', {
    init: oldSafari,
  });
  assert.ok(
    await page.evaluate(() => logo.transitionTo('/dist/marks/tidal.svg', { duration: 50 })),
  );
  assert.equal(await page.evaluate(() => logo.alt), 'tidal');
});

test('scroll progress stays as it is when a toolbar slides away', async () => {
  const page = await open(
    `<div style="height: 400px"></div><logo-dissolve wrap mode="progress" trigger="scroll"><p style="height: 60px; margin: 0">Words</p></logo-dissolve><div style="height: 900px"></div>`,
    SMALL,
  );
  const progress = () => page.evaluate(() => nextFrames(4).then(() => logo.progress));
  await page.evaluate(() => logo.ready.then(() => scrollTo(0, 350)));
  await eventually(async () => assertNear(await progress(), 0.5, 0.3));
  const before = await progress();
  await page.evaluate(() => {
    window.innerHeight += 80;
    dispatchEvent(new Event('resize'));
  });
  assert.equal(await progress(), before);
});

test('Display P3 content keeps its colour while its copy shows', async (t) => {
  const using = await launchChromium('--force-color-profile=display-p3-d65');
  t.after(() => using.close());
  const page = await open(
    `<logo-dissolve wrap><p style="width: 200px; height: 99px; margin: 0; background: color(display-p3 0 1 0)"></p></logo-dissolve>
    <logo-dissolve color="#0f0" style="position: absolute; inset: 120px 0 0; height: 120px" autoplay></logo-dissolve>`,
    { ...SMALL, using },
  );
  await page.evaluate(() => logo.ready);
  const green = pixelAt(await shot(page), 100, 50);
  assert.ok(green[0] < 5, 'the screenshot has the colours of the screen');
  await change(page, { map: 'right', edgeWidth: 0, progress: 1e-5 });
  await eventually(async () => assert.ok(await isCovered(page)));
  const shown = await shot(page);
  assertNear(pixelAt(shown, 100, 50), green, 2);
  // A file that draws in turn with it is still in sRGB, whose green has much red on this screen.
  assert.ok(count(shown, (r, g, _b, _a, _x, y) => y > 120 && g > 240 && r > 100) > 500);
  assert.equal(
    count(shown, (r, g, _b, _a, _x, y) => y > 120 && g > 240 && r < 50),
    0,
  );
});

slowTest('a phone gathers smoke from fewer particles and texels, and it is as bright', async () => {
  const burn = async (preset, options) => {
    const page = await open(
      `<h1 style="font-size: 40px; margin: 120px 0 0"><logo-dissolve wrap preset="${preset}">Quiet loud ideas</logo-dissolve></h1>`,
      { viewport: { width: 380, height: 200 }, ...options },
    );
    const points = await page.evaluate(async () => {
      await logo.ready.then(stillness).then(holdClock);
      dispatchEvent(new PointerEvent('pointermove', { clientX: 180, clientY: 145 }));
      await tick(10);
      await logo.ready;
      await tick(900);
      await tick(10);
      return gl.points.at(-1);
    });
    const clip = { x: 0, y: 0, width: 380, height: 120 };
    const { data } = decodePng(await page.screenshot({ clip, scale: 'css' }));
    return { points, light: data.reduce((sum, value, at) => sum + (at % 4 ? 0 : value), 0) };
  };
  for (const [preset, most] of Object.entries({ fire: 60_000, sand: 120_000 })) {
    const laptop = await burn(preset, { deviceScaleFactor: 1.5 });
    const phone = await burn(preset, { deviceScaleFactor: 3, isMobile: true, hasTouch: true });
    const seen = JSON.stringify({ preset, laptop, phone });
    assert.ok(phone.points < most && phone.points < laptop.points / 2, seen);
    assert.ok(Math.abs(phone.light / laptop.light - 1) < 0.25, seen);
  }
});
