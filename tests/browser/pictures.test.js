// SVG, raster pictures and text, against the browser's own drawing.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { slowTest } from '../slow-test.js';
import { assertNear, eventually, load, openLogo, serve, visit } from './harness.js';
import { likeness } from './likeness.js';
import { assertPictureKinds, PICTURE_PAGE } from './picture-kinds.js';
import {
  boundsOf,
  count,
  difference,
  identical,
  isOrange,
  isVisible,
  makePng,
  pixelAt,
  screenshot,
  snapshot,
} from './pictures.js';

let served = 0;
const svg = (root, body) =>
  serve(
    `/picture-${++served}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" ${root}>${body}</svg>`,
  );
const MARK = `<style>.a { fill: url(#g) }</style><linearGradient id="g"><stop stop-color="#f05"/><stop offset="1" stop-color="#05f"/></linearGradient>
  <path class="a" fill-rule="evenodd" d="M10 90L50 8l40 82zM50 45a14 14 0 1 0 .01 0z"/><path d="M10 20h30" stroke="#0a0" stroke-width=".4"/>`;

/** Draws a red ring on `background`, and serves it in one of the browser's formats. */
async function encodedRing(page, type, background) {
  const url = await page.evaluate(
    ([type, background]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 300 });
      const context = Object.assign(canvas.getContext('2d'), {
        fillStyle: background,
        strokeStyle: '#c81e1e',
        lineWidth: 50,
      });
      context.fillRect(0, 0, 400, 300);
      context.arc(170, 150, 90, 0, 7);
      context.stroke();
      return canvas.toDataURL(type, 0.85);
    },
    [type, background],
  );
  return serve(`/ring-${++served}`, Buffer.from(url.split(',')[1], 'base64'), {
    'content-type': type,
  });
}

test("an SVG overlaps the browser's drawing and keeps its gradient, at any depth up to the default", async () => {
  const page = await openLogo();
  const src = svg('viewBox="0 0 100 100"', MARK);
  for (const depth of [0, 0.1]) {
    await load(page, { src, depth });
    const { overlap, colourError } = await likeness(page, src);
    assert.ok(overlap > 0.99 && colourError < 2, `${overlap}, ${colourError}`);
  }
  const { bounds } = await load(page, { depth: 0.6 });
  assertNear(bounds.max[2] - bounds.min[2], 0.6, 1e-5);
});

test('missing sizes, units, margins and pasted markup all give the same logo', async () => {
  const page = await openLogo();
  await load(page, { src: svg('viewBox="0 0 100 100"', MARK) });
  const expected = await snapshot(page);
  const pasted = `\ufeff\r\n<?xml version="1.0"?>\r\n<!-- <svg> -->\r\n<!DOCTYPE svg [<!ENTITY a "b>">]><svg viewBox='0,0,100,100'>${MARK}</svg>`;
  // Illustrator's editing data. A canvas that has drawn it from an address cannot be read.
  const illustrated = svg(
    'viewBox="0 0 100 100"',
    `<switch><foreignObject requiredExtensions="x" width="1" height="1"/><g>${MARK}</g></switch>`,
  );
  const roots = [
    '',
    'width="100" height="100"',
    'width="40mm" height="30mm"',
    'width="100%" height="100%" viewBox="0 0 100 100"',
    'width="2in" viewBox="0 0 100 100"',
    'viewBox="-4000 -900 9000 2000"',
    'width="30rem" height="10rem" viewBox="0 0 100 100"',
    'width="30vw" height="10vw" viewBox="0 0 100 100"',
  ];
  for (const src of [
    ...roots.map((root) => svg(root, MARK)),
    serve('/pasted.txt', pasted),
    illustrated,
  ]) {
    await load(page, { src });
    assert.ok(difference(await snapshot(page), expected) < 0.03, src);
  }
});

test("an SVG's scripts never run", async () => {
  const page = await openLogo();
  await load(page, {
    src: svg(
      'onload="fetch(\'/ran\')" viewBox="0 0 100 100"',
      `<script>fetch('/ran')</script><image href="/ran"/>${MARK}`,
    ),
  });
  assert.deepEqual(
    page.requests.filter((url) => url.endsWith('/ran')),
    [],
  );
});

slowTest('at 1200 CSS pixels and a pixel ratio of 2 it is as crisp as an <img>', async () => {
  const page = await openLogo('', { deviceScaleFactor: 2, viewport: { width: 1200, height: 600 } });
  const src = svg(
    'viewBox="0 0 200 60"',
    '<circle cx="30" cy="30" r="30" fill="#fff"/><path fill="#f00" d="M70 60L140 0h60v55z"/><circle cx="165" cy="28" r="20" fill="#00f"/>',
  );
  await load(page, { src });
  await page.evaluate(() => Object.assign(logo.style, { width: '1200px', height: '600px' }));
  // The fewer the pixels between one colour and the next, the crisper.
  const blurred = (picture) =>
    count(picture, (r, _g, b, a) =>
      [r, b].some((value) => Math.abs((value * a) / 255 - 128) < 100),
    );
  const { theirs } = await likeness(page, src, 2400, 1200);
  await eventually(async () =>
    assertNear(blurred(await screenshot(page)) / blurred(theirs), 1, 0.35),
  );
});

test('soft alpha stays soft, and a rim has no fringe', async () => {
  const page = await openLogo();
  await load(page, {
    src: svg(
      'viewBox="0 0 100 50"',
      '<circle cx="25" cy="25" r="25" fill="#fc0"/><rect x="50" width="50" height="50" fill="#fc0" opacity=".4"/>',
    ),
  });
  const picture = await snapshot(page);
  assertNear([pixelAt(picture, 200, 150)[3], pixelAt(picture, 400, 150)[3]], [255, 102], 1);
  assert.equal(
    count(picture, (r, g, b, a) => a > 60 && (r < 245 || Math.abs(g - 204) > 10 || b > 10)),
    0,
  );
});

test('currentColor follows the CSS colour, alone or among other colours', async () => {
  const page = await openLogo();
  const halves = (other) =>
    svg(
      'viewBox="0 0 2 1" fill="currentColor"',
      `<rect width="1" height="1"/><rect x="1" width="1" height="1" ${other}/>`,
    );
  for (const [other, colour, left, right] of [
    ['', 'lime', [0, 255, 0], [0, 255, 0]],
    ['fill="red"', 'blue', [0, 0, 255], [255, 0, 0]],
  ]) {
    await load(page, { src: halves(other) });
    await page.evaluate((colour) => document.body.style.setProperty('color', colour), colour);
    await eventually(async () => {
      const picture = await screenshot(page);
      assert.deepEqual(
        [200, 400].map((x) => pixelAt(picture, x, 150).slice(0, 3)),
        [left, right],
      );
    });
  }
});

slowTest(
  'PNG, JPEG and WebP lose a plain backdrop without a fringe, unless told to keep it',
  async () => {
    const page = await openLogo();
    const clear = await encodedRing(page, 'image/png', 'transparent');
    for (const [type, background] of [
      ['image/png', 'transparent'],
      ['image/png', 'white'],
      ['image/jpeg', 'white'],
      ['image/jpeg', '#123'],
      ['image/webp', '#9cf'],
    ]) {
      await load(page, { src: await encodedRing(page, type, background) });
      const { overlap, ours } = await likeness(page, clear, 512);
      assert.ok(overlap > 0.97, `${type} on ${background}: ${overlap}`);
      assert.ok(
        count(ours, (r, g, b, a) => a > 60 && Math.max(Math.abs(r - 200), g - 30, b - 30) > 60) <
          30,
        `${type} on ${background}`,
      );
    }
    await load(page, { backdrop: 'keep' });
    assert.equal(pixelAt(await snapshot(page), 290, 150)[3], 255);
  },
);

test('an SVG loses a white backdrop and keeps a coloured one; a plain white square stays', async () => {
  const page = await openLogo();
  const cornerAlpha = async (src) => {
    await load(page, { src });
    return pixelAt(await snapshot(page), 195, 45)[3];
  };
  const backdrop = (fill) =>
    svg(
      'viewBox="0 0 10 10"',
      `<rect width="10" height="10" fill="${fill}"/><circle cx="5" cy="5" r="3" fill="#c00"/>`,
    );
  assert.equal(await cornerAlpha(backdrop('#fff')), 0);
  assert.equal(await cornerAlpha(backdrop('#fd0')), 255);
  assert.equal(
    await cornerAlpha(
      serve(
        '/white.png',
        makePng(40, 40, () => [255, 255, 255]),
      ),
    ),
    255,
  );
});

test('a picture dissolves like a model', async () => {
  const page = await openLogo('src="/dist/marks/tidal.svg"');
  const picture = await snapshot(page, { centre: [0, 0, 0] });
  assert.ok(count(picture, isOrange) > 300);
  assert.equal(
    count(picture, (_r, _g, _b, a, x, y) => a > 0 && Math.hypot(x - 300, y - 150) < 8),
    0,
  );
});

test('text waits for its web font, and matches that font', async () => {
  const font = readFileSync('dist/archivo-black.woff2');
  serve('/slow.woff2', (response) => setTimeout(() => response.end(font), 600));
  const head =
    '<style>@font-face { font-family: Slow; src: url(/slow.woff2) } logo-dissolve { font-family: Slow, serif }</style>';
  const page = await openLogo('text="Rag 48"', { head });
  const face = `@font-face { font-family: F; src: url(data:font/woff2;base64,${font.toString('base64')}) }`;
  const { overlap } = await likeness(
    page,
    svg(
      'width="900" height="300"',
      `<style>${face}</style><text x="9" y="200" style="font: 200px F">Rag 48</text>`,
    ),
  );
  assert.ok(overlap > 0.97, `${overlap}`);
});

test('text takes line breaks, any script and emoji, and stays text', async () => {
  const fruit = serve(
    '/fruit.woff2',
    readFileSync('node_modules/@infolektuell/noto-color-emoji/files/6.woff2'),
  );
  const page = await openLogo('text="HHHH"', {
    head: `<style>@font-face { font-family: Fruit; src: url(${fruit}); unicode-range: U+1F34A } body { font-family: Fruit, serif }</style>`,
  });
  const shape = async (text) => {
    await load(page, { text });
    const picture = await snapshot(page);
    const { left, top, right, bottom } = boundsOf(picture, isVisible);
    return { picture, aspect: (right - left) / (bottom - top) };
  };
  const [one, two] = [await shape('HHHH'), await shape('HHHH\nHHHH')];
  assert.ok(two.aspect < one.aspect / 2);
  assert.ok(identical((await shape('HHHH\r\nHHHH')).picture, two.picture));
  // Arabic letters join, so a word is narrower than its letters apart.
  assert.ok((await shape('سسس')).aspect < 0.9 * (await shape('س\u200cس\u200cس')).aspect);
  const { picture } = await shape('🍊 <b>');
  assert.ok(
    count(picture, (r, _g, b, a) => a > 200 && r - b > 100) > 1000 &&
      count(picture, (r, g, b) => r === 242 && g === 242 && b === 242) > 1000,
  );
  assert.equal(
    await page.locator('logo-dissolve').getByRole('img').getAttribute('aria-label'),
    '🍊 <b>',
  );
});

slowTest(
  'a small logo on a large backdrop gets as many pixels as one without the backdrop',
  async () => {
    const page = await openLogo();
    const ring = (side, clear) =>
      serve(
        `/backdrop-${++served}.png`,
        makePng(side, side, (x, y) => {
          const inside =
            Math.abs(Math.hypot(x - 150, y - 150) - 90) < 2 ||
            Math.abs(x - 150) + Math.abs(y - 150) < 60;
          return inside ? [200, 30, 30] : clear;
        }),
      );
    const backdrop = '<rect x="-1000" y="-1000" width="2400" height="2400" fill="#fff"/>';
    const shape =
      '<path fill="#c00" fill-rule="evenodd" d="M10 90L50 8l40 82zM50 45a14 14 0 1 0 .01 0z"/>';
    for (const [tight, wide] of [
      [
        svg('viewBox="0 0 100 100"', backdrop + shape),
        svg('viewBox="-1000 -1000 2400 2400"', backdrop + shape),
      ],
      [ring(300, [255, 255, 255]), ring(3000, [255, 255, 255])],
      [ring(300, [0, 0, 0, 0]), ring(3000, [0, 0, 0, 0])],
    ]) {
      await load(page, { src: tight });
      const expected = await snapshot(page);
      await load(page, { src: wide });
      const differing = difference(await snapshot(page), expected);
      assert.ok(differing < 0.03, `${wide}: ${differing}`);
    }
  },
);

test('beside currentColor, a shape with no fill of its own is black', async () => {
  const page = await openLogo();
  await load(page, {
    src: svg(
      'viewBox="0 0 2 1"',
      '<rect width="1" height="1" fill="currentColor"/><rect x="1" width="1" height="1"/>',
    ),
  });
  const picture = await snapshot(page);
  assert.deepEqual(
    [200, 400].map((x) => pixelAt(picture, x, 150)[0]),
    [242, 0],
  );
});

test('text follows text-transform and small capitals', async () => {
  const page = await openLogo('text="Ada King"');
  const plain = await snapshot(page);
  const styled = async (text, style) => {
    await page.evaluate((style) => Object.assign(logo.style, style), style);
    await load(page, { text });
    return snapshot(page);
  };
  assert.ok(identical(await styled('ada king', { textTransform: 'capitalize' }), plain));
  assert.ok(difference(await styled('Ada King', { fontVariant: 'small-caps' }), plain) > 0.2);
});

slowTest('whatever an <img> shows once it has come to rest, it shows', async (t) => {
  const page = await visit(serve('/kinds.html', PICTURE_PAGE));
  await assertPictureKinds(t, (code, argument) => page.evaluate(code, argument));
});
