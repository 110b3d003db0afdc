// A real mouse, finger and keyboard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, load, open, openLogo, serve } from './harness.js';
import { boundsOf, count, identical, isOrange, isWhite, screenshot } from './pictures.js';

const dissolved = (page) =>
  eventually(async () => assert.ok(count(await screenshot(page), isOrange) > 100));

/** Resolves with how many frames were drawn in the next ten. */
const framesDrawn = (page) =>
  page.evaluate(async () => {
    const before = gl.frames;
    await nextFrames(10);
    return gl.frames - before;
  });

for (const mode of ['dissolve', 'reveal'])
  test(`a mouse dissolves it and it heals, and nothing is drawn at rest: ${mode}`, async () => {
    const page = await openLogo(`mode="${mode}"`);
    const whole = await screenshot(page);
    assert.equal(await framesDrawn(page), 0);
    await page.mouse.move(150, 150);
    await eventually(async () => {
      const picture = await screenshot(page);
      const whiteNear = (left) =>
        count(picture, (r, g, b, a, x) => isWhite(r, g, b, a) && x > left && x < left + 40);
      const [gone, kept] = mode === 'dissolve' ? [130, 510] : [540, 130];
      assert.ok(whiteNear(gone) < 30 && whiteNear(kept) > 300 && count(picture, isOrange) > 100);
    });
    await page.mouse.move(800, 500);
    await page.evaluate(() => stillness());
    assert.ok(identical(await screenshot(page), whole));
    assert.equal(await framesDrawn(page), 0);
  });

test('the dust stays under a still mouse while the page scrolls', async () => {
  const page = await openLogo('src="/dist/marks/parcel.svg" color="white" preset="spot"');
  await page.evaluate(() =>
    Object.assign(logo.style, { height: '500px', margin: '100px 0 2000px' }),
  );
  await page.mouse.move(300, 280);
  await dissolved(page);
  await page.mouse.wheel(0, 90);
  await eventually(async () => {
    const { top, bottom } = boundsOf(await screenshot(page), isOrange);
    assert.ok(Math.abs((top + bottom) / 2 - 270) < 20);
  });
  assert.equal(await page.evaluate(() => scrollY), 90);
});

test('autoplay and float move by themselves, and paused stops them', async () => {
  const page = await openLogo('autoplay');
  await dissolved(page);
  await load(page, { autoplay: false, float: true });
  assert.ok((await framesDrawn(page)) > 5);
  await load(page, { paused: true });
  await page.evaluate(() => stillness());
  assert.equal(await framesDrawn(page), 0);
});

const LINKED = `<a href="#arrived"><logo-dissolve alt="Home" style="width: 390px; height: 200px"></logo-dissolve></a>
  <p><input></p><div style="height: 3000px"></div>`;

async function openLinked(options) {
  const page = await open(LINKED, options);
  await page.evaluate(() => logo.ready);
  return page;
}

test('inside a link it is clickable, and does not stay dissolved after the click', async () => {
  const page = await openLinked();
  await page.mouse.click(200, 100);
  await page.waitForURL(/#arrived$/);
  await page.mouse.move(800, 500);
  await page.evaluate(() => stillness());
  assert.equal(count(await screenshot(page), isOrange), 0);
});

test('a finger dissolves it, taps its link and scrolls the page', async () => {
  const page = await openLinked({
    hasTouch: true,
    isMobile: true,
    viewport: { width: 390, height: 844 },
  });
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: 100, y: 100 });
  await dissolved(page);
  await touch('touchCancel');
  await page.evaluate(() => stillness());
  assert.equal(count(await screenshot(page), isOrange), 0);

  await page.touchscreen.tap(200, 100);
  await page.waitForURL(/#arrived$/);
  await touch('touchStart', { x: 200, y: 190 });
  for (let y = 170; y > 0; y -= 20) await touch('touchMove', { x: 200, y });
  await touch('touchEnd');
  await page.waitForFunction(() => scrollY > 50);
});

test('keyboard focus on its link or on itself dissolves it, and the page keeps its keys', async () => {
  const page = await openLinked();
  await page.keyboard.press('Tab');
  await dissolved(page);
  await page.keyboard.press('Tab');
  await page.keyboard.type('a b');
  assert.equal(await page.inputValue('input'), 'a b');
  await page.evaluate(() => stillness());
  assert.equal(count(await screenshot(page), isOrange), 0);

  await page.evaluate(() => document.body.append(Object.assign(logo, { tabIndex: 0 })));
  await page.keyboard.press('Tab');
  await page.waitForFunction(() => document.activeElement === logo);
  await dissolved(page);
});

test('it leaves the title, the focus and the globals alone, and adds no active listeners', async () => {
  serve('/nothing.js', '');
  const page = await open('<input autofocus><logo-dissolve autoplay></logo-dissolve>', {
    script: '/nothing.js',
  });
  await page.focus('input');
  const result = await page.evaluate(async () => {
    const before = new Set(Object.getOwnPropertyNames(window));
    const intrusive = [];
    const add = EventTarget.prototype.addEventListener;
    EventTarget.prototype.addEventListener = function (type, listener, options) {
      if (
        /^(key|wheel|mouse|beforeunload|unload)/.test(type) ||
        (/^(touch|pointer|scroll)/.test(type) && !options?.passive)
      )
        intrusive.push(type);
      return add.call(this, type, listener, options);
    };
    await import('/dist/logo-dissolve.js');
    await logo.ready;
    await nextFrames(5);
    const globals = Object.getOwnPropertyNames(window).filter((name) => !before.has(name));
    return {
      globals,
      intrusive,
      title: document.title,
      focus: document.activeElement.localName,
      styles: document.styleSheets.length,
    };
  });
  assert.deepEqual(result, {
    globals: [],
    intrusive: [],
    title: 'Host',
    focus: 'input',
    styles: 1,
  });
});
