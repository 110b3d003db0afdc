// The demo, embed.html and the example page, as a visitor uses them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import axe from 'axe-core';
import { unzipSync } from 'fflate';
import { DIST } from '../../tools/paths.ts';
import { cube, QUARTERS_PNG, texturedSquare } from '../fixtures/gltf.js';
import { eventually, NO_WEBGL, ORIGIN, open, serve, slowTest, visit } from './harness.js';
import {
  count,
  decodePng,
  identical,
  isOrange,
  isWhite,
  screenshot,
  snapshot,
} from './pictures.js';

const HOSTILE = `"><img src=x onerror=alert(1)> &amp; 'é`;

async function openDemo(query = '', options = {}) {
  const page = await visit(`/dist/${query}`, {
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  await page.evaluate(() => logo.ready.catch(() => {}));
  return page;
}

const attributesOf = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      [...logo.attributes]
        .filter(({ name }) => !['id', 'style'].includes(name))
        .map(({ name, value }) => [name, value]),
    ),
  );
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const file = (name, buffer) => ({
  name,
  buffer: Buffer.from(buffer),
  mimeType: 'application/octet-stream',
});

async function choose(page, ...files) {
  await page.setInputFiles('#file', files);
  await page.evaluate(() => logo.ready.catch(() => {}));
}

async function copied(page, button) {
  await press(page, button);
  await page.getByRole('status').filter({ hasText: 'Copied' }).waitFor();
  return eventually(async () => {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(text, await page.inputValue('#snippet'));
    return text;
  });
}

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path());
}

async function assertHovers(page, target = page) {
  await target
    .locator('logo-dissolve')
    .first()
    .evaluate((element) => element.ready);
  await target.locator('logo-dissolve').first().hover();
  await eventually(async () =>
    assert.ok(count(decodePng(await page.screenshot()), isOrange) > 100),
  );
}

test('it moves on arrival, and the original look is one click away', async () => {
  const page = await openDemo();
  await eventually(async () => assert.ok(count(await screenshot(page), isOrange) > 100));
  await press(page, 'The original look');
  assert.deepEqual(await attributesOf(page), { mode: 'reveal', autoplay: '', float: '' });
});

slowTest('the panel never covers the logo, and axe finds nothing, wide or on a phone', async () => {
  for (const [width, height] of [
    [1440, 400],
    [390, 844],
  ]) {
    const page = await openDemo('?preset=dust', { viewport: { width, height } });
    const [stage, panel] = [
      await page.locator('#logo').boundingBox(),
      await page.locator('#panel').boundingBox(),
    ];
    assert.ok(stage.x + stage.width <= panel.x || stage.y + stage.height <= panel.y);
    assert.ok(
      stage.height > 250 &&
        (await page.evaluate(() => document.documentElement.scrollWidth)) <= width,
    );
    for (const summary of await page.locator('summary').all()) await summary.click();
    for (const path of ['', '/dist/example.html']) {
      if (path) await page.goto(ORIGIN + path);
      await page.evaluate(() => logo.ready.then(() => nextFrames(3)));
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    }
  }
});

for (const [mode, more, absent] of [
  ['dissolve', '', 'Edge width'],
  ['progress', '&progress=0.5', 'Radius'],
])
  slowTest(
    `each control of ${mode} mode changes the picture, and no other mode's shows`,
    async () => {
      const page = await openDemo(
        `?mode=${mode}${more}&embers=0.1&src=${serve('/quarters.png', QUARTERS_PNG)}`,
      );
      for (const summary of await page.locator('summary').all()) await summary.click();
      assert.equal(await page.getByLabel(absent).isVisible(), false);
      const look = () =>
        snapshot(page, {
          time: 2,
          centre: mode === 'progress' ? undefined : [0.9, 0.9, 0],
          width: 200,
          height: 200,
        });
      // These act over time, on the page, or on another kind of logo: other tests cover them.
      const elsewhere = /autoplay|paused|trigger|backdrop|alt|background/;
      const inputs = await page.locator('#panel [data-controls] :is(input, select):visible').all();
      assert.ok(inputs.length > 30);
      const start = await attributesOf(page);
      const before = await look();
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
        if (elsewhere.test(id) || checked || name === 'mode') continue;
        if (type === 'range')
          await input.fill(
            String(
              id.endsWith('turn')
                ? 30
                : Number(value) > (Number(min) + Number(max)) / 2
                  ? min
                  : max,
            ),
          );
        else if (type === 'select-one')
          await input.selectOption({ index: id.endsWith('shading') ? 2 : 1 });
        else if (type === 'color') await input.fill('#22ccff');
        else if (type === 'text') await input.fill('marks/tidal.svg').then(() => input.blur());
        else await input.check();
        assert.ok(!identical(await look(), before), `${id || name} ${value}`);
        await page.evaluate((start) => {
          for (const name of logo.getAttributeNames())
            if (name !== 'id' && !(name in start)) logo.removeAttribute(name);
          for (const [name, value] of Object.entries(start)) logo.setAttribute(name, value);
        }, start);
      }
    },
  );

test('the panel works by keyboard', async () => {
  const page = await openDemo('?preset=dust');
  await page.getByRole('radio', { name: 'dissolve' }).focus();
  for (const key of ['ArrowRight', 'Tab', 'ArrowRight', 'Tab', 'Tab', 'Home'])
    await page.keyboard.press(key);
  assert.deepEqual(await attributesOf(page), { mode: 'reveal', preset: 'bubbles', radius: '0' });
});

test('it takes chosen and dropped files, uploads nothing, and keeps the logo after a bad one', async () => {
  const page = await openDemo('?preset=dust');
  page.on('request', (request) => assert.equal(request.method(), 'GET'));
  const gltf = texturedSquare({}, 'maps/Skin%201.png');
  await choose(
    page,
    file('skin 1.PNG', QUARTERS_PNG),
    file('a.bin', gltf.buffer),
    file('My logo.GLTF', gltf.text('a.bin')),
  );
  assert.ok(count(await snapshot(page), (r, g, b) => g === 255 && r + b === 0) > 1000);
  const kept = await snapshot(page);

  await choose(page, file('lonely.gltf', cube().text('cube.bin')));
  await page
    .getByRole('alert')
    .filter({ hasText: 'lonely.gltf needs the file cube.bin' })
    .waitFor();
  await choose(page, file(`${HOSTILE}.svg`, 'nonsense'));
  await page.getByRole('alert').filter({ hasText: HOSTILE }).waitFor();
  assert.ok(identical(await snapshot(page), kept));

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(
      new File(['<svg viewBox="0 0 2 1"><path d="M0 0h2v1z" fill="#000"/></svg>'], 'black.svg'),
    );
    return transfer;
  });
  await page.dispatchEvent('#stage', 'drop', { dataTransfer });
  await page.getByRole('status').filter({ hasText: 'turned white' }).waitFor();
  assert.ok(
    count(await screenshot(page), (r) => r < 9) > 20000 &&
      count(await screenshot(page), isWhite) > 20000,
  );
  assert.equal(await page.getByRole('alert').count(), 1);
  assert.equal(await page.textContent('#error'), '');
});

test('a long import shows progress, and a bad link or no WebGL2 a message', async () => {
  let finish;
  serve('/long.glb', (response) => {
    const glb = cube().glb();
    response.writeHead(200, { 'content-length': glb.length }).write(glb.subarray(0, 200));
    finish = () => response.end(glb.subarray(200));
  });
  const slow = await visit('/dist/?src=/long.glb');
  await slow.locator('progress[value]').waitFor();
  finish();
  await slow.locator('progress').waitFor({ state: 'hidden' });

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
  await seeing.getByLabel('Noise size').waitFor();
  await seeing.locator('progress[hidden]').waitFor({ state: 'attached' });
  const blind = await visit(path, { init: NO_WEBGL });
  await blind.getByRole('alert').filter({ hasText: 'WebGL2' }).waitFor();
});

slowTest('links and snippets carry only what differs, and text stays text', async () => {
  const page = await openDemo('?preset=dust&radius=0.15&nonsense=1&glow=lots');
  assert.equal(page.warnings.length, 2);
  const text = `${HOSTILE}\nline two`;
  await page.getByLabel('Text', { exact: true }).fill(text);
  await page.getByLabel('Noise size').fill('0.1');
  const expected = { text, 'noise-size': '0.1' };
  await eventually(() =>
    assert.deepEqual(Object.fromEntries(new URL(page.url()).searchParams), expected),
  );
  assert.deepEqual(
    await attributesOf(await openDemo(new URL(await copied(page, 'Copy link')).search)),
    expected,
  );

  const pasted = await visit(
    serve('/pasted.html', `<!doctype html>${await copied(page, 'Copy HTML')}`),
  );
  assert.deepEqual(await attributesOf(pasted), expected);
  await assertHovers(pasted);
  const framed = await open(await copied(page, 'Copy iframe'));
  await assertHovers(framed, framed.frameLocator('iframe'));
  assert.deepEqual(await attributesOf(framed.frames()[1]), expected);
  for (const frame of [page, pasted, ...framed.frames()])
    assert.equal(await frame.locator('img').count(), 0);
});

test("a link carries the current mode's controls and drops the last one's", async () => {
  const page = await openDemo('?radius=1&border-size=0.4');
  await page.getByRole('radio', { name: 'progress' }).check();
  await page.getByLabel('Map').selectOption('radial');
  await page.getByRole('slider', { name: 'Progress' }).fill('0.3');
  await press(page, 'White page');
  await eventually(() =>
    assert.equal(
      new URL(page.url()).search,
      '?mode=progress&progress=0.3&map=radial&background=%23ffffff',
    ),
  );
});

test('embed.html ignores unknown and bad parameters with a warning', async () => {
  const page = await visit(
    '/dist/embed.html?Preset=spot&radius=x&onclick=alert(1)&style=a&autoplay=false&background=url(x)&ink=blue',
  );
  await assertHovers(page);
  assert.deepEqual(await attributesOf(page), { preset: 'spot', autoplay: 'false' });
  assert.equal(page.warnings.length, 4);
  assert.ok(count(await screenshot(page), (r, _g, b) => r === 0 && b === 255) > 5000);
});

test('a saved zip works as it is under a sub-path, side files and all', async () => {
  const page = await openDemo(`?alt=${encodeURIComponent(HOSTILE)}&to-texture=marks/tidal.svg`);
  const gltf = texturedSquare({}, '../maps/a%20b.png');
  await choose(
    page,
    file(`${HOSTILE} #1?.gltf`, gltf.text('data/a.bin')),
    file('a.bin', gltf.buffer),
    file('a b.png', QUARTERS_PNG),
  );
  const files = unzipSync(await saved(page, 'Save zip'));
  for (const [path, bytes] of Object.entries(files))
    serve(`/my site/v1/${path}`, Buffer.from(bytes));
  assert.ok(decodePng(files['poster.png']).width > 300);

  const site = await visit('/my site/v1/index.html');
  await assertHovers(site);
  assert.ok(count(await screenshot(site), (r, g, b) => g === 255 && r + b === 0) > 1000);
  assert.deepEqual(
    [await site.title(), await site.locator('img').count(), site.warnings],
    [HOSTILE, 1, []],
  );
  assert.deepEqual(
    site.requests.filter((url) => !url.includes('/my%20site/v1/') && !url.startsWith('blob:')),
    [],
  );
});

slowTest('it saves a PNG with alpha, and a video in which the logo moves', async () => {
  const page = await openDemo('?preset=dust', { viewport: { width: 760, height: 320 } });
  const png = decodePng(await saved(page, 'Save PNG'));
  assert.ok(png.width === 2048 && png.data[3] === 0 && count(png, isOrange) > 1000);

  const orange = await page.evaluate(
    async (bytes) => {
      const video = Object.assign(document.createElement('video'), {
        muted: true,
        src: URL.createObjectURL(new Blob([new Uint8Array(bytes)])),
      });
      await video.play();
      while (video.currentTime < 1.5) await nextFrames(1);
      const context = new OffscreenCanvas(video.videoWidth, video.videoHeight).getContext('2d');
      context.drawImage(video, 0, 0);
      return context
        .getImageData(0, 0, video.videoWidth, video.videoHeight)
        .data.filter((red, i, data) => i % 4 === 0 && red > data[i + 2] + 60).length;
    },
    [...(await saved(page, 'Save video'))],
  );
  assert.ok(orange > 50);
  assert.deepEqual(await attributesOf(page), { preset: 'dust' });
});

test('the example page loads all its logos, and its nav logo is a link', async () => {
  const page = await visit('/dist/example.html');
  const total = await page.evaluate(async () => {
    const logos = [...document.querySelectorAll('logo-dissolve')];
    for (const element of logos) await change({ loading: 'eager' }, element);
    return logos.filter((element) => element.info).length;
  });
  assert.deepEqual([total, page.warnings], [11, []]);
  await page.getByRole('link', { name: 'Kiln' }).click();
  await page.waitForURL(/dist\/(\?.*)?$/);
});
