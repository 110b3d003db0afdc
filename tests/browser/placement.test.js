// src and text as guests: their box, their stand-ins, and pages that scroll, turn and print.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { slowTest } from '../slow-test.js';
import { assertNear, change, eventually, NO_WEBGL, open, serve } from './harness.js';
import { boundsOf, count, decodePng, difference, isLit, pixelAt, screenshot } from './pictures.js';

const svg = (name, content, box = '0 0 300 100') =>
  serve(
    `/${name}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${content}</svg>`,
  );
const BAR = svg('bar', '<rect width="300" height="100" rx="12" fill="#00f"/>');
const RING = svg(
  'round-mark',
  '<circle cx="50" cy="50" r="40" fill="none" stroke="#00f" stroke-width="20"/>',
  '0 0 100 100',
);
const isBlue = (r, _g, b) => b > 200 && r < 60;
const shot = async (page) => decodePng(await page.screenshot());
const sizeOf = (page) => page.evaluate(() => [logo.offsetWidth, logo.offsetHeight]);
const progressOf = (page) => page.evaluate(() => nextFrames(4).then(() => logo.progress));
const bar = (attributes = '', style = 'width: 300px') =>
  `<logo-dissolve src="${BAR}" ${attributes} style="${style}"></logo-dissolve>`;

async function openReady(body, options) {
  const page = await open(body, { viewport: { width: 640, height: 400 }, ...options });
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll('logo-dissolve')].map(({ ready }) => ready)).then(
      () => nextFrames(3),
    ),
  );
  return page;
}

slowTest(
  'with an automatic side the logo fills its box; with both sides or a zoom it keeps room',
  async () => {
    const filled = async (body) => {
      const picture = await screenshot(await openReady(body));
      const { left, right, top, bottom } = boundsOf(picture);
      return Math.min((right - left) / picture.width, (bottom - top) / picture.height);
    };
    for (const body of [
      bar('preset="wildfire"'),
      bar('', 'height: 48px'),
      bar('width="300" height="100"', ''),
      '<logo-dissolve text="Studio name" style="width: 600px"></logo-dissolve>',
      '<logo-dissolve style="width: 600px"></logo-dissolve>',
    ])
      assert.ok((await filled(body)) > 0.9, body);
    for (const body of [bar('', 'width: 300px; height: 100px'), bar('zoom="1"')])
      assert.ok((await filled(body)) < 0.85, body);
  },
);

test('a box has one size from the start: by width and height, and for text', async () => {
  const init = () => {
    window.heights = new Set();
    const look = () => {
      if (logo?.shadowRoot) heights.add(logo.offsetHeight);
      requestAnimationFrame(look);
    };
    look();
  };
  for (const body of [
    bar('width="240" height="120"', ''),
    '<logo-dissolve text="Studio name"></logo-dissolve>',
  ]) {
    const page = await openReady(body, { init });
    assert.equal(await page.evaluate(() => heights.size), 1, body);
  }
});

test('it shrinks in flex and grid as an <img> does', async () => {
  const rows = (
    content,
  ) => `<div style="display: flex; width: 300px"><div style="flex: 1">${content}</div><p style="flex: 2">text</p></div>
    <div style="display: grid; grid-template-columns: 1fr 1fr 1fr; width: 300px"><div>${content}</div><p>a</p><p>b</p></div>`;
  const page = await openReady(
    rows(`<img src="${BAR}" style="width: 100%">`) +
      rows(bar('', 'width: 100%')) +
      rows(bar('', '')),
  );
  assert.deepEqual(
    await page.$$eval('body > div > div', (cells) => cells.map(({ offsetWidth }) => offsetWidth)),
    Array(6).fill(100),
  );
});

test('with no WebGL and no children, a picture and text show plainly, and a missing file its alt', async () => {
  const failed = async (body, options = { init: NO_WEBGL }) => {
    const page = await open(body, options);
    assert.ok(await change(page, {}));
    return page;
  };
  const picture = await failed(bar());
  await eventually(async () => assert.ok(count(await screenshot(picture), isBlue) > 29_000));
  const text = await failed('<logo-dissolve text="Studio name"></logo-dissolve>');
  await eventually(async () => assertNear(boundsOf(await screenshot(text)).right, 290, 10));
  const missing = await failed('<logo-dissolve src="/none.svg" alt="Studio"></logo-dissolve>', {});
  await eventually(async () => assert.ok(count(await screenshot(missing), isLit) > 50));
  assert.equal(await missing.locator('body').ariaSnapshot(), '- img "Studio"');
});

test('a logo that forms on view never shows its poster first', async () => {
  const page = await open(
    `<div style="height: 2000px"></div><logo-dissolve src="${BAR}" trigger="visible"><img src="${BAR}" width="300" alt="Bar"></logo-dissolve>`,
  );
  const seen = await page.evaluate(async () => {
    const seen = new Set();
    for (logo.scrollIntoView(); !logo.info; await nextFrames(1))
      seen.add(getComputedStyle(logo.firstChild).visibility);
    return [...seen];
  });
  assert.deepEqual(seen, ['hidden']);
});

const BURNING = bar(
  'mode="progress" trigger="scroll" loading="eager"',
  'display: block; width: 200px; height: 100px',
);
const gap = (height) => `<div style="height: ${height}px"></div>`;
const LONG = gap(500) + BURNING + gap(1500);
const SCROLLERS = {
  'a scroller that fills the window': [
    `<div id="s" style="height: 100vh; overflow: auto">${LONG}</div>`,
    (y) => s.scrollTo(0, y),
  ],
  'a body that scrolls': [
    `<style>html, body { height: 100%; overflow-x: hidden }</style>${LONG}`,
    (y) => document.body.scrollTo(0, y),
  ],
  'scrolling by transform': [
    `<div style="position: fixed; inset: 0; overflow: hidden"><div id="s">${LONG}</div></div>`,
    (y) => s.style.setProperty('transform', `translate3d(0, ${-y}px, 0)`),
  ],
  'a sticky pin': [
    `${gap(500)}<div style="height: 1500px"><div style="position: sticky; top: 150px">${BURNING}</div></div>`,
    (y) => scrollTo(0, y),
  ],
};
for (const [name, [body, scroll]] of Object.entries(SCROLLERS))
  test(`the scroll trigger burns as on a plain page in ${name}`, async () => {
    const [plain, page] = [await openReady(LONG), await openReady(body)];
    for (const y of [200, 420, 500, 420]) {
      await plain.evaluate((y) => scrollTo(0, y), y);
      await page.evaluate(scroll, y);
      const wanted = await progressOf(plain);
      assert.equal(wanted > 0.1 && wanted < 0.9, y > 200);
      await eventually(async () => assertNear(await progressOf(page), wanted, 0.01, `at ${y}`));
    }
  });

slowTest(
  'the hole is under the pointer, whatever turns, mirrors, scales or lies over the logo',
  async () => {
    const logo = bar(
      'radius=".1" transition-size=".2" offset-distance="0"',
      'display: block; width: 300px',
    );
    for (const [style, over, x, y] of [
      ['rotate: -90deg', '', 320, 110],
      ['transform: rotate(30deg) scaleX(-1)', '', 400, 245],
      ['scale: 2', '', 100, 150],
      ['', '<h1 style="position: absolute; inset: 0; margin: 0"></h1>', 400, 200],
    ]) {
      const page = await openReady(
        `<div style="position: absolute; left: 170px; top: 150px; ${style}">${logo}${over}</div>`,
      );
      const whole = await shot(page);
      await page.mouse.move(x, y);
      await eventually(async () => {
        const hovered = await shot(page);
        let [sumX, sumY] = [0, 0];
        const gone = count(hovered, (_r, _g, b, _a, atX, atY) => {
          // A slow machine draws fewer pixels while it moves, which dims the outline but removes none.
          if (b > 60 || !isBlue(...pixelAt(whole, atX, atY))) return false;
          [sumX, sumY] = [sumX + atX, sumY + atY];
          return true;
        });
        assert.ok(gone > 300, style);
        assertNear([sumX / gone, sumY / gone], [x, y], 4, style);
      });
      await page.close();
    }
  },
);

test('scaled up, it has the pixels of its size on screen', async () => {
  const page = await openReady(
    `<div style="scale: 3">${bar('', 'width: 100px; height: 50px')}</div>`,
  );
  assert.equal(await page.evaluate(() => logo.canvas.width), 300);
});

test('focus on a container does not dissolve the logos in it', async () => {
  const page = await openReady(`<div tabindex="0" style="outline: none">${bar()}${bar()}</div>`);
  const whole = await shot(page);
  await page.keyboard.press('Tab');
  await page.evaluate(() => nextFrames(30));
  assert.equal(difference(whole, await shot(page)), 0);
});

test("an SVG follows the page's color-scheme, and one with no fill takes the page's colour", async () => {
  const schemed = svg(
    'schemed',
    '<style>rect { fill: #f00 } @media (prefers-color-scheme: dark) { rect { fill: #00f } }</style><rect width="300" height="100" rx="30"/>',
  );
  const page = await openReady(
    `<logo-dissolve src="${schemed}" style="color: #0f0"></logo-dissolve>`,
  );
  const becomes = (colour) =>
    eventually(async () =>
      assertNear(pixelAt(await screenshot(page), 150, 50).slice(0, 3), colour, 3),
    );
  await becomes([255, 0, 0]);
  await page.evaluate(() => document.documentElement.style.setProperty('color-scheme', 'dark'));
  await becomes([0, 0, 255]);
  await change(page, { src: svg('unfilled', '<rect width="300" height="100" rx="30"/>') });
  await becomes([0, 255, 0]);
});

test('transitionTo keeps the layout, renames the logo, and works from a burnt one', async () => {
  const page = await openReady(bar('alt="Bar" mode="progress" progress="1"'));
  const size = await sizeOf(page);
  assert.ok(await page.evaluate((src) => logo.transitionTo(src, { duration: 200 }), RING));
  assert.deepEqual(await sizeOf(page), size);
  assert.equal(await page.locator('body').ariaSnapshot(), '- img "round mark"');
  await eventually(async () => assert.ok(count(await screenshot(page), isBlue) > 3000));
  await page.evaluate((src) => logo.transitionTo(src, { duration: 50, alt: 'Client' }), BAR);
  assert.equal(await page.locator('body').ariaSnapshot(), '- img "Client"');
});

test('a missing to-texture is an error, and the logo stays', async () => {
  const page = await openReady(bar('mode="progress"'));
  const code = await page.evaluate(
    () =>
      new Promise((resolve) => {
        logo.addEventListener('error', ({ detail }) => resolve(detail.code));
        Object.assign(logo, { toTexture: '/none.png', progress: 1 });
      }),
  );
  assert.equal(code, 'network');
  await eventually(async () => assert.ok(count(await screenshot(page), isBlue) > 25_000));
});

test('in a marquee, each logo is there as it slides in', async () => {
  const page = await open(
    `<style>@keyframes slide { to { translate: -50% } }</style><div style="overflow: hidden">
    <div style="display: flex; width: max-content; animation: slide 60s linear infinite">${bar().repeat(8)}</div></div>`,
    { viewport: { width: 400, height: 200 } },
  );
  await page.waitForFunction(() =>
    [...document.querySelectorAll('logo-dissolve')].every(({ canvas }) => canvas?.isConnected),
  );
});

test('on paper every logo shows, also one that was never on screen or has not formed', async () => {
  const page = await open(
    gap(3000) + bar() + bar('loading="eager"') + bar('loading="eager" trigger="visible"'),
    { viewport: { width: 1000, height: 200 } },
  );
  await page.evaluate(() => document.body.lastChild.ready);
  // A PDF holds a picture as an image and an SVG as paths, so what is painted is asked of the page.
  await page.evaluate(() =>
    addEventListener('beforeprint', () => {
      window.printed = [...document.querySelectorAll('logo-dissolve')].map(
        ({ canvas, shadowRoot }) => {
          if (!canvas?.isConnected) return !!shadowRoot.querySelector('img');
          const context = new OffscreenCanvas(1, 1).getContext('2d');
          context.drawImage(canvas, -canvas.width >> 1, -canvas.height >> 1);
          return context.getImageData(0, 0, 1, 1).data[2] > 200;
        },
      );
    }),
  );
  await page.pdf();
  assert.deepEqual(await page.evaluate(() => printed), [true, true, true]);
});

test('text has its gradient, and the capitals of its language', async () => {
  const gradient = await screenshot(
    await openReady(
      '<logo-dissolve text="Board" style="font-weight: 900; background: linear-gradient(90deg, #f00, #00f); background-clip: text; color: transparent"></logo-dissolve>',
    ),
  );
  assert.ok(boundsOf(gradient, (r) => r > 200).right < 100);
  assert.ok(count(gradient, (r) => r > 200) > 500 && count(gradient, isBlue) > 500);
  const capitals = async (text, style) =>
    screenshot(
      await openReady(
        `<p lang="tr"><logo-dissolve text="${text}" style="${style}"></logo-dissolve>`,
      ),
    );
  assert.equal(
    difference(await capitals('izmir', 'text-transform: uppercase'), await capitals('İZMİR', '')),
    0,
  );
});

test('with a context that is lost from the start, the fallback stays and the logo comes with it', async () => {
  const init = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      const context = getContext.apply(this, args);
      if (args[0] !== 'webgl2' || window.losing) return context;
      window.losing = context.getExtension('WEBGL_lose_context');
      losing.loseContext();
      return context;
    };
  };
  const page = await open(
    `<logo-dissolve src="${BAR}" color="#0f0"><img src="${BAR}" width="300" alt="Bar"></logo-dissolve>`,
    { init },
  );
  await page.waitForFunction(() => window.losing);
  await page.evaluate(() => nextFrames(20));
  assert.ok(count(await screenshot(page), isBlue) > 25_000);
  await page.evaluate(() => losing.restoreContext());
  await eventually(async () => assert.ok(count(await screenshot(page), (_r, g) => g > 200) > 5000));
});

test('a property that is set to undefined, or cleared as Vue clears it, has its default again', async () => {
  const page = await openReady(bar('offset-distance="0.3" edge-color="red" glow="1" float'));
  const values = await page.evaluate(() => {
    Object.assign(logo, {
      glow: undefined,
      float: undefined,
      edgeColor: undefined,
      offsetDistance: 0,
    });
    logo.removeAttribute('offsetDistance');
    return [logo.glow, logo.float, logo.edgeColor, logo.offsetDistance];
  });
  assert.deepEqual(values, [0, false, '#ff4d00', 0.24]);
});
