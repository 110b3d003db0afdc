// The demo and the example page, as a visitor uses them.

import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import axe from 'axe-core';
import { DIST } from '../../tools/paths.ts';
import { cube, QUARTERS_PNG, texturedSquare } from '../fixtures/gltf.js';
import { slowTest } from '../slow-test.js';
import { launchWithPageCache } from './chromium.js';
import {
  attributesOf,
  choose,
  file,
  HOSTILE,
  isPink,
  LOCKUP,
  notice,
  openDemo,
  openPanel,
  pick,
  press,
  settled,
} from './demo-page.js';
import { eventually, NO_WEBGL, ORIGIN, serve, visit } from './harness.js';
import {
  count,
  decodePng,
  identical,
  isOrange,
  isWhite,
  makePng,
  pixelAt,
  screenshot,
  snapshot,
} from './pictures.js';

const isRed = (r, g, b) => g + b === 0 && r === 255;
const pageColour = async (page) => pixelAt(await screenshot(page), 2, 2).slice(0, 3);
const assertShows = (page, test, least = 2000) =>
  eventually(async () => assert.ok(count(await screenshot(page), test) > least));

slowTest('it opens on fire, and the original look is one click away', async () => {
  // A screenshot waits for every frame of fire that a GPU in software has queued.
  const page = await openDemo('', { viewport: { width: 400, height: 500 } });
  assert.deepEqual(await attributesOf(page), { preset: 'fire', autoplay: '' });
  await assertShows(page, isOrange, 100);
  await press(page, 'The original look');
  assert.deepEqual(await attributesOf(page), { mode: 'reveal', autoplay: '', float: '' });
});

slowTest(
  'the first screen has all that it should, and axe finds nothing, wide or on a phone',
  async () => {
    for (const [width, height] of [
      [1280, 720],
      [1280, 800],
      [390, 844],
    ]) {
      const page = await openDemo('?preset=dust', { viewport: { width, height } });
      const boxOf = (selector) => page.locator(selector).first().boundingBox();
      const [stage, panel] = [await boxOf('#logo'), await boxOf('#panel')];
      assert.ok(
        stage.height > 250 &&
          (stage.x + stage.width <= panel.x || stage.y + stage.height <= panel.y),
      );
      for (const selector of ['#presets', 'h1', '#copy-install', 'nav a']) {
        const box = await boxOf(selector);
        assert.ok(box.x + box.width <= width && box.y + box.height <= height, selector);
      }
      const fits = () => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
      for (const summary of await page.locator('summary').all()) await summary.click();
      for (const path of ['', '/dist/example.html', '/dist/manual/embedding.html']) {
        if (path) await page.goto(ORIGIN + path);
        await page.evaluate(() => logo?.ready.then(() => nextFrames(3)));
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
        );
        assert.ok(await fits(), path);
      }
    }
  },
);

const PICTURE = serve('/quarters.png', QUARTERS_PNG);
const MODEL = serve('/square.glb', texturedSquare({}).glb());

for (const [mode, more, idle] of [
  ['dissolve', `&src=${PICTURE}`, ['Edge width', 'Up', 'Gloss', 'Backdrop']],
  ['progress', `&progress=0.5&src=${MODEL}`, ['Radius', 'Depth', 'Gloss', 'Backdrop']],
])
  slowTest(`each control of ${mode} mode changes the picture, unless it is dimmed`, async () => {
    const page = await openDemo(`?mode=${mode}${more}&embers=0.1`);
    await openPanel(page);
    for (const label of idle) {
      const input = page.getByLabel(label, { exact: true });
      assert.ok(await input.isDisabled(), label);
      const note = page.locator(`#${await input.getAttribute('aria-describedby')}`);
      assert.match(await note.innerText(), /^Needs \w/);
    }
    const centre = mode === 'progress' ? undefined : [0.9, 0.9, 0];
    const look = () => snapshot(page, { time: 2, centre, width: 200, height: 200 });
    // These act over time or on the page: other tests cover them.
    const elsewhere = /autoplay|paused|trigger|alt|trail|follow/;
    const inputs = await page
      .locator('#panel [data-controls] :is(input, select):visible:enabled')
      .elementHandles();
    assert.ok(inputs.length > 30);
    const before = await look();
    const unmoved = [];
    for (const input of inputs) {
      const { type, id, name, value, checked, min, max } = await input.evaluate(
        ({ type, id, name, value, checked, min, max }) => ({
          type,
          id,
          name,
          value,
          checked,
          min,
          max,
        }),
      );
      if (elsewhere.test(id) || checked || name === 'mode' || id.endsWith('progress')) continue;
      const far = Number(value) > (Number(min) + Number(max)) / 2 ? min : max;
      if (type === 'range') await input.fill(id.endsWith('turn') ? '30' : far);
      else if (id === 'control-edge-color') await input.selectOption('source');
      else if (type === 'select-one')
        await input.selectOption({ index: /shading|up$/.test(id) ? 2 : 1 });
      else if (type === 'color') await input.fill('#22ccff');
      else if (type === 'text') await input.fill('marks/tidal.svg').then(() => input.press('Tab'));
      else await input.check();
      await settled(page);
      if (identical(await look(), before)) unmoved.push(id || name || type);
      await press(page, 'Undo');
      assert.ok(identical(await look(), before), `Undo after ${id}`);
    }
    assert.deepEqual(unmoved, []);
  });

slowTest(
  'the panel works by keyboard, with undo and redo, and a second click wipes nothing',
  async () => {
    const page = await openDemo('?preset=dust');
    const type = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.getByRole('radio', { name: 'dust', exact: true }).focus();
    await type('ArrowRight');
    await page.getByRole('radio', { name: 'dissolve' }).focus();
    await type('ArrowRight', 'Tab', 'Tab', 'Home');
    const made = { mode: 'reveal', preset: 'bubbles', radius: '0' };
    assert.deepEqual(await attributesOf(page), made);
    await pick(page, 'bubbles');
    await pick(page, 'reveal');
    assert.deepEqual(await attributesOf(page), made);
    await type('Control+z', 'Control+z');
    assert.deepEqual(await attributesOf(page), { preset: 'bubbles' });
    await type('Control+Shift+z');
    await press(page, 'Redo');
    assert.deepEqual(await attributesOf(page), made);
  },
);

slowTest('it works by touch on a phone', async () => {
  const page = await openDemo('?preset=dust', {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  await page.locator('.choices label:text-is("fire")').tap();
  assert.deepEqual(await attributesOf(page), { preset: 'fire' });
  // A tap's flame may be out before a slow machine has its picture.
  await eventually(async () => {
    await page.locator('#logo').tap();
    assert.ok(count(await screenshot(page), isOrange) > 30);
  });
  await page.getByRole('button', { name: 'Undo' }).tap();
  assert.deepEqual(await attributesOf(page), { preset: 'dust' });
});

slowTest('the file and the look survive a stray key, a reload and a new visit', async () => {
  const page = await openDemo('?preset=dust');
  await choose(page, file('Lockup.SVG', LOCKUP));
  await notice(page, 'turned white').waitFor();
  await page.getByLabel('Radius').fill('0.5');
  const name = page.getByLabel('Text', { exact: true });
  await name.fill('x');
  await page.locator('#logo[text="x"]').waitFor();
  await name.fill('');
  for (const comeBack of [() => {}, () => page.reload(), () => page.goto(`${ORIGIN}/dist/`)]) {
    await comeBack();
    await assertShows(page, isPink);
    assert.deepEqual(
      [await page.inputValue('#control-radius'), await pageColour(page)],
      ['0.5', [255, 255, 255]],
    );
  }
});

slowTest('a link within the page, a bookmark and Start over lose no file', async () => {
  const page = await openDemo('?preset=spot&background=white');
  await choose(page, file('lockup.svg', LOCKUP));
  await page.getByRole('link', { name: 'Scrub a morph' }).click();
  await page.reload();
  await settled(page);
  assert.equal(await page.evaluate(() => logo.files[0].name), 'lockup.svg');
  const bookmark = page.url().replace(/#morph$/, '');
  await page.goto(`${ORIGIN}/blank.html`);
  await page.goto(bookmark);
  await assertShows(page, isPink);
  await page.getByLabel('Paused').check();
  await press(page, 'Start over');
  assert.deepEqual(await attributesOf(page), { preset: 'fire', autoplay: '' });
  await page.reload();
  await press(page, 'Undo');
  await assertShows(page, isPink);
});

slowTest("a new logo takes neither the last one's colour, its angle nor its words", async () => {
  const page = await openDemo('?color=black');
  const name = page.getByLabel('Text', { exact: true });
  await name.fill('Acme');
  await notice(page, 'turned white').waitFor();
  await choose(page, file('cube.glb', cube().glb()));
  assert.deepEqual(
    [Object.keys(await attributesOf(page)), await name.inputValue()],
    [['src', 'turn', 'tilt'], ''],
  );
  await name.fill('Acme');
  await page.locator('#logo[text]:not([turn])').waitFor();
  await name.fill('');
  await page.locator('#logo[turn]:not([text])').waitFor();
});

slowTest('a side file that is chosen later joins its model', async () => {
  const page = await openDemo('?preset=dust');
  const gltf = texturedSquare({}, 'skin.png');
  await choose(page, file('scene.gltf', gltf.text('scene.bin')));
  await notice(page, 'scene.bin').waitFor();
  await choose(page, file('scene.bin', gltf.buffer));
  await notice(page, 'skin.png').waitFor();
  await choose(page, file('skin.png', QUARTERS_PNG));
  await assertShows(page, isRed, 1000);
  assert.deepEqual(
    [await page.evaluate(() => logo.files[0].name), await notice(page, 'needs').count()],
    ['scene.gltf', 0],
  );
});

slowTest('Back brings the work back, from the back-forward cache or without it', async (t) => {
  const caching = await launchWithPageCache();
  t.after(() => caching.close());
  for (const using of [caching, undefined]) {
    const init = () =>
      addEventListener('pageshow', ({ persisted }) => Object.assign(window, { persisted }));
    const page = await openDemo('?preset=dust', { using, init });
    await choose(page, file('lockup.svg', LOCKUP));
    await notice(page, 'turned white').waitFor();
    await page.getByLabel('Radius').fill('0.5');
    await page.getByRole('link', { name: 'Read the manual' }).click();
    await page.getByRole('heading', { level: 1, name: 'Embedding' }).waitFor();
    // Playwright loses track of a page that comes from the cache.
    const session = await page.context().newCDPSession(page);
    const ask = async (expression) =>
      (
        await session.send('Runtime.evaluate', {
          expression,
          returnByValue: true,
          awaitPromise: true,
        })
      ).result.value;
    await ask('history.back()');
    await eventually(async () =>
      assert.deepEqual(
        await ask(
          `logo.ready.then(() => [persisted, logo.files[0].name, logo.radius, document.querySelector('#control-radius').value])`,
        ),
        [!!using, 'lockup.svg', 0.5, '0.5'],
      ),
    );
    const { data } = await session.send('Page.captureScreenshot');
    assert.ok(count(decodePng(Buffer.from(data, 'base64')), isPink) > 2000);
  }
});

slowTest('a new logo can be seen, whatever the last one left behind', async () => {
  const page = await openDemo('?mode=progress&progress=1');
  await choose(page, file('lockup.svg', LOCKUP));
  await notice(page, 'turned white').waitFor();
  await assertShows(page, isPink);
  await choose(page, file('white.svg', LOCKUP.replace('<path', '<path fill="#fff"')));
  await notice(page, 'turned black').waitFor();
  await assertShows(page, isWhite);
  assert.equal(await notice(page, 'turned white').count(), 0);
});

slowTest(
  'Progress shows the value in force, and leaving it during Play leaves a whole logo',
  async () => {
    const page = await openDemo('?mode=progress&background=white');
    const whole = await snapshot(page);
    await press(page, 'Play');
    await eventually(async () =>
      assert.ok(Number(await page.inputValue('#control-progress')) > 0.1),
    );
    await pick(page, 'dissolve');
    await page.evaluate(() => stillness());
    assert.ok(identical(await snapshot(page), whole));
    await page.reload();
    await settled(page);
    assert.ok(identical(await snapshot(page), whole));
    await page.getByText('Pointer and progress').click();
    await page.getByLabel('View').selectOption('mask');
    assert.ok(Math.max(...(await pageColour(page))) < 30);
  },
);

slowTest('a logo shows under every look that follows the one it was dropped on', async () => {
  const page = await openDemo('?preset=molten', { reducedMotion: 'reduce' });
  await choose(page, file('black.svg', LOCKUP.replace('#f36', '#010101')));
  assert.deepEqual(await pageColour(page), [0, 0, 0]);
  await pick(page, 'fire');
  await notice(page, 'turned white').waitFor();
  await assertShows(page, (r, g, b) => r + g + b < 9);
  await press(page, 'Undo');
  await settled(page);
  assert.deepEqual(
    [await pageColour(page), await page.evaluate('logo.preset')],
    [[0, 0, 0], 'molten'],
  );
});

slowTest('no control leads to a dead end, and Follow can be switched off', async () => {
  const page = await openDemo('?preset=spot');
  await openPanel(page);
  await page.getByLabel('View').selectOption('mask');
  await pick(page, 'progress');
  assert.deepEqual(await attributesOf(page), { preset: 'spot', mode: 'progress' });
  await pick(page, 'dissolve');
  await page.getByLabel('View').selectOption('final');

  await page.getByLabel('Trigger').selectOption('hover');
  await page.getByRole('slider', { name: 'Progress' }).fill('1');
  await page.getByLabel('Trigger').selectOption('manual');
  await assertShows(page, isWhite);

  await pick(page, 'gilded');
  await page.getByLabel('Follow', { exact: true }).uncheck();
  await page.waitForURL(/follow=false/);
  await page.reload();
  await settled(page);
  assert.equal(await page.evaluate('logo.follow'), false);
});

slowTest('messages neither cover the logo nor take its room', async () => {
  const onWhite = makePng(60, 60, (x, y) =>
    Math.hypot(x - 30, y - 30) < 20 ? [0, 0, 0] : [255, 255, 255],
  );
  for (const [width, height] of [
    [860, 600],
    [667, 375],
    [844, 390],
    [390, 844],
  ]) {
    const page = await openDemo('?preset=dust', { viewport: { width, height } });
    const stage = await page.locator('#logo').boundingBox();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await choose(page, file('disc.png', onWhite));
    await choose(page, file('wrong.svg', 'nonsense'));
    assert.equal(await page.locator('.notice').count(), 3);
    const messages = await page.locator('#messages').boundingBox();
    assert.deepEqual(await page.locator('#logo').boundingBox(), stage);
    assert.ok(messages.x >= stage.x + stage.width || messages.y >= stage.y + stage.height);
    assert.ok(messages.height > 100 && messages.y + messages.height <= height + 1);
  }
});

test('it uploads nothing, and a wrong file leaves the logo and the name as they were', async () => {
  const page = await openDemo('?preset=dust');
  page.on('request', (request) => assert.equal(request.method(), 'GET'));
  const gltf = texturedSquare({}, 'maps/Skin%201.png');
  await choose(
    page,
    file('skin 1.PNG', QUARTERS_PNG),
    file('a.bin', gltf.buffer),
    file('My logo.GLTF', gltf.text('a.bin')),
  );
  const kept = await snapshot(page);
  assert.ok(count(kept, isRed) > 1000);
  await choose(page, file('lonely.gltf', cube().text('cube.bin')));
  await notice(page, 'lonely.gltf needs the file cube.bin').waitFor();
  assert.ok(identical(await snapshot(page), kept));

  const name = page.getByLabel('Text', { exact: true });
  await name.fill('Ours');
  await page.locator('#logo[text="Ours"]').waitFor();
  assert.equal(await page.textContent('#error'), '');
  await choose(page, file(`${HOSTILE}.svg`, 'nonsense'));
  await notice(page, HOSTILE).waitFor();
  await page.locator('#logo[text="Ours"]').waitFor();
  assert.equal(await name.inputValue(), 'Ours');
  await page.locator('#error').getByRole('button', { name: 'Dismiss' }).click();
  assert.equal(await page.textContent('#error'), '');
});

slowTest('a dropped folder works', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'my logo '));
  t.after(() => rmSync(folder, { recursive: true }));
  const gltf = texturedSquare({}, 'maps/skin.png');
  for (const [path, body] of Object.entries({
    '.DS_Store': 'x',
    'a preview.png': makePng(4, 4, () => [0, 0, 0]),
    'model/scene.gltf': gltf.text('scene.bin'),
    'model/scene.bin': gltf.buffer,
    'model/maps/skin.png': QUARTERS_PNG,
  })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), body);
  }
  const page = await openDemo('?preset=dust');
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 150, data });
  await assertShows(page, isRed, 1000);
  assert.equal(await page.evaluate(() => logo.files[0].name), 'scene.gltf');
});

test('a missing texture, a removed backdrop and reduced motion are explained while they hold', async () => {
  const page = await openDemo('?preset=dust', { reducedMotion: 'reduce' });
  await notice(page, 'less motion').waitFor();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await notice(page, 'less motion').waitFor({ state: 'detached' });
  await choose(page, file('bare.glb', texturedSquare({}, 'skin.png').glb()));
  await notice(page, 'skin.png').waitFor();
  const onRed = makePng(60, 60, (x, y) =>
    Math.hypot(x - 30, y - 30) < 15 ? [255, 255, 255] : [255, 0, 0],
  );
  await choose(page, file('on red.png', onRed));
  await notice(page, 'skin.png').waitFor({ state: 'detached' });
  await press(page, 'Keep it');
  await notice(page, 'taken out').waitFor({ state: 'detached' });
  await assertShows(page, isRed);
});

slowTest('a long import shows progress, and a bad link or no WebGL2 a message', async () => {
  let finish;
  serve('/long.glb', (response) => {
    const glb = cube().glb();
    response.writeHead(200, { 'content-length': glb.length }).write(glb.subarray(0, 200));
    finish = () => response.end(glb.subarray(200));
  });
  const slow = await visit('/dist/?src=/long.glb');
  await slow.locator('#busy[value]').waitFor();
  finish();
  await slow.locator('#busy').waitFor({ state: 'hidden' });

  const broken = await openDemo('?src=gone.svg');
  await broken.getByRole('alert').filter({ hasText: 'gone.svg' }).waitFor();
  await eventually(async () => assert.ok(count(await screenshot(broken), isWhite) > 10000));
  const blind = await openDemo('', { init: NO_WEBGL });
  await blind.getByRole('alert').filter({ hasText: 'WebGL2' }).waitFor();
  await blind.getByText('dissolve.', { exact: true }).waitFor();
});

slowTest('the demo misses no event when its own script arrives late', async () => {
  const read = (name) => readFileSync(join(DIST, name), 'utf8');
  serve('/dist/late.js', (response) => {
    response.setHeader('content-type', 'text/javascript');
    setTimeout(() => response.end(read('demo.js')), 3000);
  });
  const path = serve('/dist/late.html', read('index.html').replace('"demo.js"', '"late.js"'));

  const seeing = await visit(path);
  await seeing.getByLabel('Radius').waitFor();
  await seeing.locator('#busy[hidden]').waitFor({ state: 'attached' });
  const blind = await visit(path, { init: NO_WEBGL });
  await blind.getByRole('alert').filter({ hasText: 'WebGL2' }).waitFor();
});

slowTest('the example page loads all its logos, and its nav logo is a link', async () => {
  const page = await visit('/dist/example.html');
  const total = await page.evaluate(async () => {
    const logos = [...document.querySelectorAll('logo-dissolve')];
    for (const element of logos) await change({ loading: 'eager' }, element);
    return logos.filter((element) => element.info).length;
  });
  const marked = await page.$$('[data-dissolve]');
  for (const element of marked) {
    await element.hover({ position: { x: 20, y: 15 } });
    await page.waitForFunction((each) => getComputedStyle(each).maskImage !== 'none', element);
  }
  assert.deepEqual([total + marked.length, page.warnings], [11, []]);
  await page.getByRole('link', { name: 'Kiln' }).click();
  await page.waitForURL(/dist\/(\?.*)?$/);
});
