// What markup says of time: `cycle`, `hint`, `duration` and its kin, and the ends of `progress` on content.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { slowTest } from '../slow-test.js';
import { assertNear, eventually, open, serve } from './harness.js';
import { boundsOf, count, identical, isLit, isWhite, makePng, pixelAt } from './pictures.js';
import {
  BLUE,
  HARDSHIPS,
  holdTime,
  isBlue,
  isRed,
  openBare,
  openWithFunctions,
  RED,
  shot,
} from './transition-page.js';

const PICTURES = [RED, BLUE].map((src) => `<img src="${src}" width="200" height="100">`).join('');
const WORDS = '<a href="#">one</a><b>two</b><b>three</b>';
const shownOn = (page) =>
  page.evaluate(() =>
    [...logo.children].flatMap((each, index) => (each.getClientRects().length ? index : [])),
  );
const comesTo = (page, index) =>
  eventually(async () => assert.deepEqual(await shownOn(page), [index]));
const rest = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

for (const [when, [options, above = '']] of Object.entries(HARDSHIPS))
  (when === 'under reduced motion' ? test : slowTest)(
    `play() takes a curtain away, and brings it back, ${when}`,
    async () => {
      const page = await openWithFunctions(
        `${above}<logo-dissolve wrap><div id="curtain" style="height: 160px; background: #fff"></div></logo-dissolve>`,
        options,
      );
      for (const to of [1, 0]) {
        assert.equal(await page.evaluate((to) => logo.play({ to, duration: 100 }), to), true);
        await page.evaluate(() => curtain.scrollIntoView());
        await eventually(async () =>
          assert.equal(count(await shot(page), isWhite), to ? 0 : 320 * 160),
        );
        assert.deepEqual(
          await page.evaluate(() => [logo.progress, document.elementFromPoint(99, 99) === curtain]),
          [to, !to],
        );
      }
    },
  );

test('a timed cycle shows one child at a time, as the rule for before the script does, and rests under focus', async () => {
  const body = `<style>logo-dissolve[cycle]:not(:defined) > :not(:first-child) { display: none }</style>
    <p aria-live="polite">We <logo-dissolve wrap cycle="0.5s" duration="50">${WORDS}</logo-dissolve> it</p>`;
  const [bare, page] = [
    await openBare(body),
    await openWithFunctions(body.replace('href', 'autofocus style="outline: 0" href')),
  ];
  await page.focus('a');
  await rest(1200);
  assert.deepEqual(await shownOn(page), [0]);
  assert.deepEqual(await page.locator('p').innerText(), await bare.locator('p').innerText());
  await page.evaluate(() => document.activeElement.blur());
  for (const index of [1, 2, 0]) await comesTo(page, index);
  assert.equal(await page.evaluate(() => logo.shadowRoot.querySelector('slot').ariaLive), 'off');
  await page.evaluate(() => logo.removeAttribute('cycle'));
  assert.deepEqual(await shownOn(page), [0, 1, 2]);
});

for (const [when, [options, above = '']] of Object.entries(HARDSHIPS)) {
  slowTest(`a timed cycle ${when === 'without WebGL' ? 'goes on' : 'rests'} ${when}`, async () => {
    const page = await openWithFunctions(
      `${above}<logo-dissolve wrap cycle="500">${WORDS}</logo-dissolve>`,
      options,
    );
    if (when === 'without WebGL') return comesTo(page, 1);
    for (let look = 0; look < 6; look++)
      assert.deepEqual(await rest(300).then(() => shownOn(page)), [0]);
  });

  slowTest(`a click moves a cycle on ${when}`, async () => {
    const page = await openWithFunctions(
      `${above}<logo-dissolve wrap cycle="click" duration="50">${WORDS.replace(' href="#"', '')}</logo-dissolve>`,
      options,
    );
    await eventually(async () => assert.equal(await page.evaluate(() => logo.tabIndex), 0));
    await page.evaluate(() => logo.click());
    await comesTo(page, 1);
  });
}

slowTest('a cycle takes the mouse and the keyboard, and a bad one is reported', async () => {
  const page = await openWithFunctions(
    `<logo-dissolve wrap cycle="click" duration="50">${PICTURES}</logo-dissolve>`,
  );
  await eventually(async () => assert.equal(await page.evaluate(() => logo.tabIndex), 0));
  await page.mouse.click(50, 50);
  await comesTo(page, 1);
  await page.keyboard.press('Enter');
  await comesTo(page, 0);
  await page.evaluate(() => logo.setAttribute('cycle', 'often'));
  await eventually(() => assert.match(page.warnings.join(), /cycle="often" is ignored/));
});

const hoverUntil = (page, check) =>
  eventually(async () => {
    for (const x of [61, 60]) await page.mouse.move(x, 50);
    check(await shot(page));
  });

for (const preset of ['dust', 'paper', 'shatter'])
  slowTest(
    `with cycle="hover" the second picture shows through the hole of ${preset}`,
    async () => {
      const page = await openWithFunctions(
        `<logo-dissolve wrap cycle="hover" preset="${preset}">${PICTURES}</logo-dissolve>`,
      );
      const before = await shot(page);
      await hoverUntil(page, (picture) =>
        assert.ok(count(picture, isBlue) > 300 && isRed(...pixelAt(picture, 190, 90))),
      );
      await page.mouse.move(-1, -1);
      await eventually(async () => assert.ok(identical(await shot(page), before)));
    },
  );

for (const [when, options] of Object.entries({
  'in mode progress': {},
  'under reduced motion': HARDSHIPS['under reduced motion'][0],
  'without WebGL': HARDSHIPS['without WebGL'][0],
}))
  slowTest(
    `with cycle="hover" it becomes the second picture, and the first again, ${when}`,
    async () => {
      const page = await openWithFunctions(
        `<logo-dissolve wrap cycle="hover" mode="progress" duration="200">${PICTURES}</logo-dissolve>`,
        options,
      );
      await eventually(() =>
        assert.ok(page.requests.some((url) => url.endsWith('transitions.js'))),
      );
      await rest(300);
      await hoverUntil(page, (picture) => assert.equal(count(picture, isBlue), 200 * 100));
      assert.equal(await page.evaluate(() => document.elementFromPoint(60, 50).localName), 'img');
      await page.mouse.move(-1, -1);
      await eventually(async () => assert.equal(count(await shot(page), isRed), 200 * 100));
    },
  );

slowTest(
  'to-text, to-src and transitionTo() make content what the page would show in its place',
  async () => {
    const headline = (inner) =>
      `<h1 style="font: italic 36px DejaVu Serif; text-align: center">${inner}</h1>`;
    const picture = (src) =>
      `<img src="${src}" width="200" height="100" style="object-fit: cover; margin: 10px">`;
    for (const options of [{}, { reducedMotion: 'reduce' }])
      for (const [body, expected, call] of [
        [
          headline('<logo-dissolve wrap to-text="Other words">Marks</logo-dissolve>'),
          headline('Other words'),
          'logo.play({ to: 1, duration: 50 })',
        ],
        [
          `<logo-dissolve wrap to-src="${BLUE}">${picture(RED)}</logo-dissolve>`,
          picture(BLUE),
          'logo.play({ to: 1, duration: 50 })',
        ],
        [
          `<logo-dissolve wrap>${picture(RED)}</logo-dissolve>`,
          picture(BLUE),
          `logo.transitionTo('${BLUE}', { duration: 50 })`,
        ],
      ]) {
        const [page, bare] = [
          await openWithFunctions(body, options),
          await shot(await openBare(expected)),
        ];
        assert.equal(await page.evaluate(call), true);
        await eventually(async () => {
          const seen = await shot(page);
          assertNear(Object.values(boundsOf(seen)), Object.values(boundsOf(bare)), 1, body);
          for (const test of [isLit, isBlue])
            assertNear(count(seen, test), count(bare, test), 0.08 * count(bare, test), body);
        });
        assert.deepEqual(page.warnings, []);
      }
  },
);

slowTest(
  'a next picture that fails is reported, and transitionTo() then changes nothing',
  async () => {
    const page = await openWithFunctions(
      `<logo-dissolve wrap to-src="/gone.png"><img src="${RED}"></logo-dissolve>`,
    );
    await eventually(() => assert.match(page.warnings.join(), /gone\.png could not be read/));
    await assert.rejects(
      page.evaluate(() => logo.transitionTo('/lost.png')),
      /lost\.png/,
    );
    assert.equal(count(await shot(page), isRed), 80 * 80);
  },
);

test('duration, delay and easing time a trigger and play(), in any unit', async () => {
  const page = await openWithFunctions(
    `<logo-dissolve wrap trigger="hover" duration="2s" delay="400ms" easing="linear"><img src="${RED}"></logo-dissolve>`,
  );
  await page.evaluate(() => logo.ready.then(() => stillness()));
  await holdTime(page);
  const after = (...steps) =>
    page.evaluate(async (steps) => {
      const seen = [];
      for (const step of steps) seen.push(await tick(step).then(() => logo.progress));
      return seen;
    }, steps);
  await page.mouse.move(40, 40);
  assertNear(await after(0, 390, 510, 1000), [0, 0, 0.25, 0.75], 0.01);
  await page.evaluate(() => {
    Object.assign(logo, { trigger: null, delay: null, duration: 800 }).play({ to: 1 });
  });
  assertNear(await after(0, 200), [0, 0.25], 0.01);
  assert.deepEqual(page.warnings, []);
});

slowTest(
  'stagger lets the matches that come into view together form in turn, and a later one at once',
  async () => {
    const item = (more = '') => `<img src="${RED}" width="60" height="60" style="${more}">`;
    const page = await openWithFunctions(
      `${item().repeat(3)}${item('display: block; margin-top: 900px')}
    <logo-dissolve for="img" all trigger="visible" duration="100" stagger="1s" hidden></logo-dissolve>`,
      { init: () => addEventListener('DOMContentLoaded', () => holdClock()) },
    );
    const reds = async () => Math.round(count(await shot(page), isRed) / 3600);
    await page.evaluate(() =>
      logo.ready.then(() => new Promise((resolve) => setTimeout(resolve, 2000))),
    );
    const seen = [];
    for (let step = 0; step < 3; step++)
      seen.push(await page.evaluate((step) => tick(step ? 250 : 125, 4), step).then(reds));
    assert.deepEqual(seen, [1, 2, 3]);
    await page.evaluate(() => tick(2000).then(() => scrollTo(0, 2000)));
    await rest(1500);
    await page.evaluate(() => tick(100, 4));
    assert.equal(await reds(), 1);
  },
);

slowTest(
  'a hint is one stroke: always, or only where nothing can hover, and never by default or under reduced motion',
  async () => {
    const touch = { hasTouch: true, isMobile: true };
    for (const [hint, options, expected] of [
      ['always', {}, true],
      ['touch', touch, true],
      ['touch', {}, false],
      ['', touch, false],
      ['always', { reducedMotion: 'reduce' }, false],
    ]) {
      const init = () => addEventListener('DOMContentLoaded', () => holdClock());
      const page = await open(
        `<logo-dissolve wrap hint="${hint}" preset="spot"><img src="${RED}" width="240" height="80"></logo-dissolve>`,
        { ...options, init, viewport: { width: 320, height: 160 } },
      );
      await page.evaluate(() => logo.ready);
      const holes = [];
      for (let step = 0; step < 14; step++) {
        await page.evaluate(() => tick(125, 2).then(() => logo.ready));
        const { left, right } = boundsOf(await shot(page), (r, g) => r > 200 && g > 40);
        holes.push(right ? (left + right) / 2 : undefined);
      }
      const seen = holes.filter(Boolean);
      assert.equal(seen.length > 3, expected, `${hint} ${JSON.stringify(options)} ${holes}`);
      assert.equal(holes.at(-1), undefined);
      if (expected) assert.ok(seen[0] < 80 && seen.at(-1) > 170, `${holes}`);
    }
  },
);

slowTest(
  'of two calls of transitionTo() on content, the later wins, whichever picture comes first',
  async () => {
    let send;
    const slow = serve('/slow.png', (response) => {
      send = () => response.end(makePng(9, 9, () => [0, 255, 0]));
    });
    const page = await openWithFunctions(`<logo-dissolve wrap><img src="${RED}"></logo-dissolve>`);
    const first = page.evaluate((src) => logo.transitionTo(src), slow);
    await eventually(() => assert.ok(send));
    assert.equal(
      await page.evaluate((src) => logo.transitionTo(src, { duration: 50 }), BLUE),
      true,
    );
    send();
    assert.deepEqual(
      [await first, await page.getAttribute('img', 'src'), await page.getAttribute('img', 'alt')],
      [false, BLUE, 'blue'],
    );
  },
);
