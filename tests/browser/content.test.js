// wrap and for: content of the page, against the same page without the script.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { slowTest } from '../slow-test.js';
import { launchChromium } from './chromium.js';
import { assertContentsStay } from './contents.js';
import {
  assertNear,
  change,
  eventually,
  NO_WEBGL,
  open,
  otherOrigin,
  serve,
  visit,
} from './harness.js';
import { visitorOf } from './keeping.js';
import {
  boundsOf,
  count,
  decodePng,
  difference,
  identical,
  isLit,
  isOrange,
  makePng,
  pixelAt,
} from './pictures.js';

// An emulated screen still lays out on whole CSS pixels, so each ratio has a browser of its own.
for (const pixelRatio of [1, 2])
  slowTest(
    `each kind of content keeps its layout and pixels, at a pixel ratio of ${pixelRatio}`,
    async (t) => {
      const using = await launchChromium(
        `--force-device-scale-factor=${pixelRatio}`,
        '--window-size=900,530',
      );
      t.after(() => using.close());
      const page = await visit('/blank.html', { using, viewport: null });
      await assertContentsStay(t, visitorOf(page, pixelRatio));
    },
  );

const SMALL = { viewport: { width: 500, height: 260 } };
const STYLE = 'margin: 40px; font: bold 48px/1.2 DejaVu Sans';
const headline = (attributes = '', words = 'Quiet marks') =>
  `<h1 style="${STYLE}"><logo-dissolve wrap ${attributes}>${words}</logo-dissolve></h1>`;
const PICTURE =
  '<img id="t" src="/shades-1.png" width="200" height="80" alt="" style="display: block">';
const shot = async (page) => decodePng(await page.screenshot());
const isCovered = (page) => page.evaluate(() => !!logo.canvas?.isConnected);

async function openReady(body, options) {
  const page = await open(body, { ...SMALL, ...options });
  await page.evaluate(() => logo.ready.then(() => nextFrames(2)));
  return page;
}

/** What the copy looks like when it has taken over but is still whole. */
async function assertCopyMatches(page, message) {
  await eventually(async () => {
    await eventually(async () => assert.equal(await isCovered(page), false));
    const real = await shot(page);
    await page.evaluate(() => change({ map: 'right', edgeWidth: 0, progress: 1e-5 }));
    await page.evaluate(() => nextFrames(3));
    const [covered, share] = [await isCovered(page), difference(real, await shot(page))];
    await page.evaluate(() => change({ progress: 0 }));
    assert.ok(covered, message);
    assert.ok(share < 0.05, `${message}: ${share}`);
  });
}

test('at rest no frames are drawn, and throughout it is text in a working link', async () => {
  const page = await openReady(`<a href="#home" style="color: #fff">${headline()}</a>`);
  await page.evaluate(() => stillness());
  const tree = '- link "Quiet marks":\n  - /url: "#home"\n  - heading "Quiet marks" [level=1]';
  assert.equal(await page.locator('body').ariaSnapshot(), tree);
  await page.mouse.move(120, 70);
  await eventually(async () => assert.ok(count(await shot(page), isOrange) > 20));
  assert.equal(await page.locator('body').ariaSnapshot(), tree);
  await page.mouse.click(120, 70);
  await page.waitForURL(/#home$/);

  assert.ok(await page.evaluate(() => find('marks')));
  await eventually(async () => assert.equal(await isCovered(page), false, 'a selection shows'));
  await page.evaluate(() => getSelection().empty());
  await page.mouse.move(490, 250);
  await page.evaluate(() => stillness());
  assert.equal(await isCovered(page), false);
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);

  await page.evaluate(() => document.activeElement.blur());
  for (const key of ['Tab', 'Shift+Tab', 'Tab'])
    if (!(await page.evaluate(() => document.querySelector('a:focus-visible'))))
      await page.keyboard.press(key);
  await eventually(async () => assert.ok(count(await shot(page), isOrange) > 20, 'focus'));
});

test('dust spills as far as bleed says, and adds no scrollbar and catches no click', async () => {
  const page = await openReady(
    `<logo-dissolve wrap preset="wildfire" brush="90" style="position: absolute; right: 0; bottom: 0">
      <img src="/dist/marks/kiln.svg" width="100" height="100" alt="" style="display: block"></logo-dissolve>`,
  );
  const topOfDust = async (bleed) => {
    const tops = [];
    for (const time of [0, 1, 2, 3, 4, 5]) {
      await change(page, { bleed });
      await page.evaluate((time) => logo.draw({ time, centre: [0, 0.9, 0] }), time);
      tops.push(boundsOf(await shot(page)).top);
    }
    return Math.min(...tops);
  };
  assertNear(await topOfDust(10), 160 - 10 - 4, 3);
  assert.ok((await topOfDust(120)) < 135);
  assert.deepEqual(
    await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
      document.elementFromPoint(380, 200).localName,
    ]),
    [500, 260, 'html'],
  );
});

test("brush is the pointer's reach in CSS pixels, and its default suits small and large", async () => {
  const holeOf = async (width, height, attributes) => {
    const page = await openReady(
      `<logo-dissolve wrap offset-distance="0" ${attributes}><div style="width: ${width}px; height: ${height}px; background: #00f"></div></logo-dissolve>`,
      { viewport: { width, height } },
    );
    await page.evaluate(() => {
      logo.draw({ centre: [0, 0, 0] });
      return nextFrames(3);
    });
    const { left, right } = boundsOf(await shot(page), (_r, _g, b) => b < 200);
    return (right - left) / 2;
  };
  assertNear(await holeOf(400, 200, 'brush="60"'), 57, 3);
  assertNear(await holeOf(1200, 200, 'brush="60"'), 57, 3);
  assertNear(await holeOf(64, 32, ''), 25, 7);
  assertNear(await holeOf(1200, 200, ''), 110, 25);
});

slowTest('every preset works in every mode', async () => {
  const page = await openReady(headline());
  const whole = await shot(page);
  for (const [preset, mode] of [
    'dust',
    'bubbles',
    'spot',
    'wildfire',
    'paper',
    'ash',
    'frost',
    'stardust',
  ].flatMap((preset) => ['dissolve', 'reveal', 'progress'].map((mode) => [preset, mode]))) {
    await page.evaluate(
      async (properties) => {
        await Object.assign(logo, properties).ready;
        logo.draw({ centre: [-1, 0, 0] });
        await nextFrames(2);
      },
      { preset, mode, progress: mode === 'progress' ? 0.5 : 0 },
    );
    const shown = await shot(page);
    assert.ok(difference(whole, shown) > 0.05, `${preset} ${mode}`);
    assert.ok(count(shown, isLit) > 0.15 * count(whole, isLit), `${preset} ${mode}`);
  }
});

slowTest('every trigger works, and what is whole again is the real content', async () => {
  const progressIs = (page, value) =>
    eventually(async () => {
      assert.equal(await page.evaluate(() => logo.progress), value);
      assert.equal(await isCovered(page), false);
      assert.equal(count(await shot(page), isLit) > 0, value < 1);
    });
  const hover = await openReady(headline('mode="progress" trigger="hover"'));
  await hover.mouse.move(120, 70);
  await progressIs(hover, 1);
  await hover.mouse.move(490, 250);
  await progressIs(hover, 0);

  const tall = '<div style="height: 900px"></div>';
  const scroll = await openReady(headline('mode="progress" trigger="scroll"') + tall);
  await scroll.evaluate(() => scrollTo(0, 45));
  await eventually(async () => assertNear(await scroll.evaluate(() => logo.progress), 0.5, 0.3));
  await scroll.evaluate(() => scrollTo(0, 0));
  await progressIs(scroll, 0);

  const visible = await open(`${tall}${headline('trigger="visible"')}`, SMALL);
  const hidden = await visible.evaluate(async () => {
    const seen = [];
    logo.scrollIntoView();
    for (let formed = false; !formed; await nextFrames(1)) {
      formed = !!logo.info && logo.progress === 0;
      if (!formed) seen.push(isMaskedOut(logo.parentNode));
    }
    return [...new Set(seen)];
  });
  assert.deepEqual(hidden, [true], 'it must not flash before it forms');
  await progressIs(visible, 0);
});

test('it follows a resize, a theme, a font that arrives and edited text', async () => {
  const page = await openReady(`<style>.light h1 { color: #fa0 }</style>${headline()}`);
  await assertCopyMatches(page, 'at first');
  await page.setViewportSize({ width: 300, height: 260 });
  await assertCopyMatches(page, 'on two lines');
  await page.evaluate(() => document.documentElement.classList.add('light'));
  await assertCopyMatches(page, 'in a theme');
  await page.addStyleTag({
    content: '@font-face { font-family: "DejaVu Sans"; font-weight: bold; src: url(/black.woff2) }',
  });
  await page.evaluate(() => document.fonts.load('bold 1px "DejaVu Sans"'));
  await assertCopyMatches(page, 'in a late font');
  await page.evaluate(() => logo.replaceChildren('Other words'));
  await assertCopyMatches(page, 'edited');
});

test('for follows a target that arrives late, is replaced, and is fixed in another layer', async () => {
  const page = await open(
    `<nav style="position: fixed; z-index: 9; inset: 0 0 auto; background: #000"></nav>
    <div style="height: 900px"></div><logo-dissolve for="#mark"></logo-dissolve>`,
    SMALL,
  );
  for (const markup of [
    `<h1 id="mark" style="${STYLE}">Late</h1>`,
    '<img id="mark" src="/shades-1.png" alt="" style="margin: 20px">',
  ]) {
    await page.evaluate((markup) => {
      document.querySelector('nav').innerHTML = markup;
      scrollBy(0, 100);
      return nextFrames(1).then(() => logo.ready);
    }, markup);
    await assertCopyMatches(page, markup);
  }
  await page.evaluate(() => logo.remove());
  await page.evaluate(() => nextFrames(1));
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
});

test('underlines, shadows, strokes and a turned parent are copied too', async () => {
  for (const style of [
    'text-decoration: underline 4px #0af; text-underline-offset: 6px',
    'text-shadow: 3px 3px #f0a; -webkit-text-stroke: 1px #0f0',
  ])
    await assertCopyMatches(await openReady(headline(`style="${style}"`)), style);
  const page = await openReady(
    `<div style="rotate: 90deg; display: flow-root; width: 260px; height: 260px">${headline('', PICTURE)}</div>`,
  );
  await assertCopyMatches(page, 'turned');
});

const ofChannel =
  (channel) =>
  (...pixel) =>
    pixel[channel] > 40;

slowTest(
  'what cannot be read still dissolves, is asked for once, and says why in info',
  async (t) => {
    let asked = 0;
    const green = makePng(200, 120, () => [0, 200, 0]);
    serve('/closed.png', (response, request) => {
      if (request.headers.origin) asked++;
      response.writeHead(200, { 'content-type': 'image/png' }).end(green);
    });
    const address = `${await otherOrigin(t)}/closed.png`;
    const box = 'width: 200px; height: 120px';
    for (const [content, says] of [
      [`<img src="${address}" alt="">`, /closed.png.*CORS/],
      [`<div style="${box}; background: url(${address}?behind)"></div>`, /closed.png.*CORS/],
      [`<canvas style="${box}; background: #0c0"></canvas>`, /<canvas>/],
      [
        `<p style="${box}; margin: 0; background: #0c0; font-size: 1px">${'a '.repeat(2001)}</p>`,
        /2000 words/,
      ],
    ]) {
      asked = 0;
      const page = await openReady(`<logo-dissolve wrap brush="50">${content}</logo-dissolve>`);
      assert.match(await page.evaluate(() => logo.info.warnings.join()), says);
      const whole = await shot(page);
      for (let hover = 0; hover < 2; hover++) {
        await page.mouse.move(100, 60);
        await eventually(async () => {
          const shown = await shot(page);
          assert.deepEqual(pixelAt(shown, 100, 60), [0, 0, 0, 255]);
          assert.deepEqual(pixelAt(shown, 190, 110), pixelAt(whole, 190, 110));
          assert.ok(count(shown, (r, g) => r > g + 40) > 50, "it has the edge's colour");
        });
        await page.mouse.move(490, 250);
        await eventually(async () => assert.equal(await isCovered(page), false));
      }
      assert.equal(asked, content.includes(address) ? 1 : 0);
      assert.deepEqual(page.warnings, []);
      await change(page, { progress: 1 });
      await eventually(async () => assert.equal(count(await shot(page), ofChannel(1)), 0));
    }
  },
);

test('a picture from an origin that allows it is copied', async (t) => {
  const shared = await otherOrigin(t, () => ({ 'access-control-allow-origin': '*' }));
  const page = await openReady(headline('', `<img src="${shared}/shades-1.png" alt="">`));
  await assertCopyMatches(page, 'CORS');
  assert.equal(await page.evaluate(() => logo.info.warnings), undefined);
});

test("a web font is copied from another origin's style sheet", async (t) => {
  serve(
    '/fonts/faces.css',
    '@font-face { font-family: Far; src: url(../black.eot), url(../black.woff2) format("woff2") }',
  );
  const shared = await otherOrigin(t, () => ({ 'access-control-allow-origin': '*' }));
  const page = await openReady(headline('style="font: 48px Far; text-shadow: 2px 2px red"'), {
    head: `<link rel="stylesheet" href="${shared}/fonts/faces.css">`,
  });
  await assertCopyMatches(page, 'in its font');
  assert.equal(await page.evaluate(() => logo.info.warnings), undefined);
});

test('what can be neither read nor masked stays as it is, with one error', async () => {
  const page = await open(
    '<p>Before <logo-dissolve wrap>a chart <canvas></canvas><br>of it</logo-dissolve> after',
    SMALL,
  );
  const error = await change(page, {});
  assert.equal(error.code, 'unsupported');
  assert.match(error.message, /<canvas>/);
  const before = await shot(page);
  for (const x of [90, 490, 90]) {
    await page.mouse.move(x, 160);
    await page.evaluate(() => nextFrames(10));
  }
  assert.ok(count(before, isLit) > 100 && identical(before, await shot(page)));
  assert.equal(page.warnings.length, 1);
});

test('under a strict policy, what needs an SVG image still dissolves', async () => {
  serve('/card.css', 'b { display: block; width: 200px; height: 120px; background: #0c0 }');
  const page = await openReady('<logo-dissolve wrap><b></b></logo-dissolve>', {
    head: '<link rel="stylesheet" href="/card.css">',
    headers: {
      'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
    },
  });
  assert.match(await page.evaluate(() => logo.info.warnings.join()), /img-src data:/);
  await page.mouse.move(100, 60);
  await eventually(async () =>
    assert.deepEqual(pixelAt(await shot(page), 100, 60), [0, 0, 0, 255]),
  );
});

test('without WebGL, or with reduced motion, the page is simply the page', async () => {
  const body = headline('trigger="visible"') + headline('mode="reveal"');
  const bare = await shot(await open(body, { ...SMALL, script: 'data:text/javascript,' }));
  for (const options of [{ init: NO_WEBGL }, { reducedMotion: 'reduce' }]) {
    const page = await open(body, { ...SMALL, ...options });
    await page.evaluate(() => change({}));
    await page.mouse.move(120, 70);
    await page.evaluate(() => nextFrames(20));
    assert.ok(identical(bare, await shot(page)), Object.keys(options)[0]);
  }
});

const FOR = '<logo-dissolve for="#t"></logo-dissolve>';

slowTest(
  'for shows its copy wherever the element is put, and however the target is stacked',
  async () => {
    const header = (style) => `<header style="background: #333; ${style}">${PICTURE}</header>`;
    for (const body of [
      `${header('position: relative; z-index: 10')}<main style="position: relative; z-index: 1; scale: 2">${FOR}</main>`,
      FOR + header('position: relative; filter: grayscale(1)'),
      `${header('')}<footer style="overflow: hidden; position: relative">${FOR}</footer>`,
      `${PICTURE}<div hidden>${FOR}</div>`,
      `<dialog style="margin: 0">${PICTURE}</dialog>${FOR}<script>document.querySelector('dialog').showModal()</script>`,
    ])
      await assertCopyMatches(await openReady(body), body);
  },
);

test('the copy goes along when a neighbour pushes the target', async () => {
  const page = await openReady(
    `<div style="display: flex"><p></p>${PICTURE}</div>${FOR.replace('>', ' mode="progress" map="right" progress=".2">')}`,
  );
  await page.evaluate(() =>
    stillness().then(() => document.querySelector('p').setAttribute('style', 'width: 100px')),
  );
  await eventually(async () => assert.equal(boundsOf(await shot(page)).right, 300));
});

test('what is clipped within the content stays clipped', async () => {
  for (const content of [
    `<span style="position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0 0 0 0); white-space: nowrap">Only for screen readers</span>Seen`,
    '<span style="display: block; height: 1.2em; overflow: hidden">Rolls<br>Rolls</span>',
    `<span style="display: block; width: 80px; border-radius: 50%; overflow: hidden">${PICTURE}</span>`,
  ])
    await assertCopyMatches(await openReady(headline('', content)), content);
});

slowTest(
  'a tall picture in a line counts as seen by its own box, and clipped words still form',
  async () => {
    const tall = await openReady(
      '<div style="height: 100px"></div><logo-dissolve wrap><img src="/shades-1.png" width="500" height="200" alt=""></logo-dissolve>',
    );
    await tall.mouse.move(250, 200);
    await eventually(async () => assert.ok(await isCovered(tall)));
    const clipped = await openReady(
      `<div style="height: 100px; overflow: hidden">${headline('trigger="visible"', 'a<br>b<br>c<br>d<br>e')}</div>`,
    );
    await eventually(async () => assert.equal(await clipped.evaluate(() => logo.progress), 0));
  },
);

test("a link's focus ring stays around the content, and not around its bleed", async () => {
  for (const attributes of ['wrap', 'src="/shades-1.png" width="200" height="80"']) {
    const page = await openReady(
      `<a href="#top" style="display: flex; width: 200px; margin: 90px; outline: auto #0f0"><logo-dissolve ${attributes}
        bleed="60" mode="progress" progress=".2">${attributes === 'wrap' ? PICTURE : ''}</logo-dissolve></a>`,
    );
    await eventually(async () => assert.ok(await isCovered(page)));
    const ring = boundsOf(await shot(page), (r, g, b) => g > 200 && r < 30 && b < 30);
    assertNear([ring.left, ring.top, ring.right, ring.bottom], [90, 90, 290, 170], 3, attributes);
  }
});

test('content that is animated costs no frames at rest', async () => {
  const page = await openReady(
    `<style>@keyframes blush { to { color: red } } h1 { animation: blush 30s linear }</style>${headline()}`,
  );
  await page.evaluate(() => nextFrames(10));
  const frames = await page.evaluate(async () => {
    const before = gl.frames;
    await nextFrames(60);
    return gl.frames - before;
  });
  assert.ok(frames < 5, `${frames} frames`);
});

test('the hole stays under a still pointer when the content grows', async () => {
  const page = await openReady(
    '<logo-dissolve wrap brush="30"><p style="margin: 0; height: 80px; background: #00f"></p></logo-dissolve>',
  );
  const assertHoleAtPointer = () =>
    eventually(async () => {
      const { top, bottom } = boundsOf(await shot(page), isOrange);
      assertNear([top, bottom], [10, 70], 4);
    });
  await page.mouse.move(100, 40);
  await assertHoleAtPointer();
  await page.$eval('p', (box) => box.style.setProperty('height', '240px'));
  await page.evaluate(() => nextFrames(40));
  await assertHoleAtPointer();
});

test('the part that an ancestor clips away takes no pointer, and no animation of ours is waited for', async () => {
  const page = await openReady(
    `<div style="width: 100px; overflow: hidden"><logo-dissolve wrap>${PICTURE}</logo-dissolve></div>`,
  );
  await page.mouse.move(150, 40);
  await page.evaluate(() => nextFrames(20));
  assert.equal(await isCovered(page), false);
  await page.mouse.move(50, 40);
  await eventually(async () => assert.ok(await isCovered(page)));
  assert.equal(
    await page.evaluate(() =>
      Promise.all(t.getAnimations().map(({ finished }) => finished)).then(({ length }) => length),
    ),
    1,
  );
});

test("a page's own finished animation outlasts the hiding", async () => {
  const page = await openReady(
    headline('', '<span id="t" style="display: inline-block; opacity: 0">Quiet</span>'),
  );
  await page.evaluate(async () => {
    await t.animate({ opacity: 1 }, { duration: 1, fill: 'forwards' }).finished;
    for (const to of [1, 0]) await logo.play({ to, duration: 200 });
  });
  await eventually(async () => assert.equal(await isCovered(page), false));
  assert.equal(await page.evaluate(() => getComputedStyle(t).opacity), '1');
});
