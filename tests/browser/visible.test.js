// With no attribute to help it, a logo can be seen on its page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CUBE, Gltf } from '../fixtures/gltf.js';
import { bundled } from './baseline.js';
import { assertNear, eventually, load, NO_WEBGL, open, openLogo, serve } from './harness.js';
import { count, isWhite, makePng, pixelAt, screenshot, snapshot } from './pictures.js';

const BLUE = [20, 70, 200];
const marked = (name, mark, tile) =>
  serve(
    `/${name}.png`,
    makePng(120, 120, (x, y) => (Math.hypot(x - 60, y - 60) < 35 ? mark : tile)),
  );
const svg = (name, root, body) =>
  serve(
    `/${name}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" ${root}>${body}</svg>`,
  );
const setPage = (page, background, color) =>
  page.evaluate((style) => void Object.assign(document.body.style, style), { background, color });

test('a backdrop is dropped only where what is left shows, and follows a new theme', async () => {
  const page = await openLogo();
  const outcome = async () => {
    const corner = pixelAt(await snapshot(page), 195, 45)[3];
    const { lostBackdrop = false, keptBackdrop = false } = await page.evaluate(() => logo.info);
    assert.deepEqual([lostBackdrop, keptBackdrop], [corner === 0, corner === 255]);
    return lostBackdrop ? 'dropped' : 'kept';
  };
  for (const [name, mark, tile, expected] of [
    ['white-on-blue', [255, 255, 255], BLUE, ['dropped', 'kept']],
    ['black-on-white', [0, 0, 0], [255, 255, 255], ['kept', 'dropped']],
    ['red-on-white', [220, 0, 0], [255, 255, 255], ['dropped', 'dropped']],
  ]) {
    await setPage(page, '#000', '#fff');
    await load(page, { src: marked(name, mark, tile) });
    const onBlack = await outcome();
    await setPage(page, '#fff', '#000');
    assert.deepEqual([onBlack, await outcome()], expected, name);
  }
  // Then its own white does not show.
  for (const restyling of [{ color: 'navy' }, { color: null, material: 'gold' }]) {
    await load(page, { src: '/white-on-blue.png', ...restyling });
    assert.equal(await outcome(), 'dropped');
  }
});

test('a snapshot of content has the theme of that moment', async () => {
  const page = await open('<h1><logo-dissolve wrap>Mill wharf</logo-dissolve></h1>');
  assert.ok(count(await snapshot(page), isWhite) > 100);
  await setPage(page, '#fff', '#000');
  assert.equal(count(await snapshot(page), isWhite), 0);
});

test('an SVG with light-dark() has the colours that an <img> gives it', async () => {
  const shape = '<path d="M0 0h10L5 10z" style="fill: light-dark(#00f, #ff0)"/>';
  const sources = [
    svg('inline', 'style="color-scheme: light dark"', shape),
    svg('by-id', 'id="a"', `<style>#a { color-scheme: dark light }</style>${shape}`),
    svg('grouped', '', `<g style="color-scheme:light dark">${shape}</g>`),
    svg('only-light', '', `<style>svg { color-scheme: light }</style>${shape}`),
  ];
  const page = await open(
    '<logo-dissolve style="width: 100px; height: 100px"></logo-dissolve><img width="100" alt="">',
  );
  const seen = new Set();
  for (const scheme of ['dark', 'light'])
    for (const src of sources) {
      await page.evaluate(
        ([colorScheme, src]) => {
          Object.assign(document.body.style, { colorScheme });
          return Object.assign(document.images[0], { src }).decode();
        },
        [scheme, src],
      );
      await load(page, { src });
      const theirs = pixelAt(await screenshot(page, 'img'), 50, 40);
      assertNear(pixelAt(await snapshot(page), 50, 40), theirs, 2, `${src} on ${scheme}`);
      seen.add(`${theirs}`);
    }
  assert.equal(seen.size, 2);
});

test("without WebGL, an SVG with no colours of its own still takes the page's", async () => {
  const triangle = (fill) => `<path d="M0 0h10L5 10z" ${fill}/>`;
  for (const src of [
    svg('current', '', triangle('fill="currentColor"')),
    svg('bare', '', triangle('')),
  ]) {
    const page = await open(
      `<logo-dissolve src="${src}" style="width: 100px; height: 100px"></logo-dissolve>`,
      { init: NO_WEBGL },
    );
    const assertInk = (ink) =>
      eventually(async () => assertNear(pixelAt(await screenshot(page), 50, 40), [...ink, 255], 1));
    await assertInk([242, 242, 242]);
    await setPage(page, '#000', '#0f0');
    await assertInk([0, 255, 0]);
  }
});

test('an inside-out shell around a model is its outline, as in three.js', async () => {
  const gltf = new Gltf();
  const box = (size, indices, material) => ({
    attributes: { POSITION: gltf.floats(CUBE.corners.flat().map((value) => value * size)) },
    indices: gltf.accessor(new Uint16Array(indices), 'SCALAR'),
    material,
  });
  const paint = (...colour) => ({ pbrMetallicRoughness: { baseColorFactor: [...colour, 1] } });
  gltf.mesh(box(1, CUBE.indices, 0), box(1.2, CUBE.indices.toReversed(), 1));
  const src = serve(
    '/outlined.glb',
    gltf.set({ materials: [paint(1, 0, 0), paint(0, 0, 0)] }).glb(),
  );
  const page = await openLogo(`src="${src}" shading="flat" turn="20"`);
  const theirs = await page.evaluate(
    async ([oracle, src]) => (await import(oracle)).colourOf(src, 1),
    [serve('/oracle.js', bundled('browser/oracle.js')), src],
  );
  const ours = await snapshot(page);
  assertNear(pixelAt(ours, 300, 150), theirs, 2);
  assert.ok(count(ours, (r, g, b, a) => a === 255 && r + g + b === 0) > 1000);
});

test('text shows its walls where it is deep or turned, and is plain ink otherwise', async () => {
  const page = await openLogo('text="HB" style="font-weight: bold"');
  const shaded = async (properties) => {
    await load(page, properties);
    const picture = await snapshot(page);
    return count(picture, (r, _g, _b, a) => a === 255 && r < 200) / count(picture, isWhite);
  };
  assert.equal(await shaded({}), 0);
  assert.ok((await shaded({ depth: 0.8, turn: 35 })) > 0.2);
  assert.equal(await shaded({ shading: 'flat' }), 0);
});
