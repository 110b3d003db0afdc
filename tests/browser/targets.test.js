// How content is chosen: by data-dissolve, and by `for` with a selector, an element or `all`.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { slowTest } from '../slow-test.js';
import { assertNear, eventually, open } from './harness.js';
import { boundsOf, count, decodePng, pixelAt } from './pictures.js';

const SMALL = { viewport: { width: 500, height: 200 } };
const STYLE =
  '<style>body { display: flex; gap: 20px } p { width: 140px; height: 140px; margin: 0; background: #00f }</style>';
const shot = async (page) => decodePng(await page.screenshot());
/** The middle of the nth tile. */
const middleOf = (index) => [70 + 160 * index, 70];
const holesIn = (picture) => [0, 1, 2].map((index) => pixelAt(picture, ...middleOf(index))[2] < 99);

/** Hovers over a tile until it alone has a hole. */
const assertDissolves = (page, index, whole = [false, false, false]) =>
  eventually(async () => {
    for (const nudge of [1, 0]) await page.mouse.move(middleOf(index)[0] + nudge, 70);
    assert.deepEqual(holesIn(await shot(page)), whole.with(index, true));
  });

async function assertStays(page, index) {
  await page.mouse.move(...middleOf(index));
  await page.evaluate(() => stillness());
  assert.equal(holesIn(await shot(page))[index], false);
}

slowTest(
  'data-dissolve takes settings, follows them, and finds what arrives or is marked later',
  async () => {
    const page = await open(
      `${STYLE}<p data-dissolve="spot" data-dissolve-brush="30" data-dissolve-edge-color="var(--edge)" style="--edge: #0f0"></p><p></p>`,
      SMALL,
    );
    const noThird = [false, false, true];
    const reachOf = async () => {
      const { left, right } = boundsOf(await shot(page), (_r, g) => g > 99);
      return (right - left) / 2;
    };
    await assertDissolves(page, 0, noThird);
    await eventually(async () => assertNear(await reachOf(), 27, 4));
    await page.$eval('p', (tile) => tile.setAttribute('data-dissolve-brush', '60'));
    await eventually(async () => assertNear(await reachOf(), 55, 6));

    await page.evaluate(() =>
      document.body.insertAdjacentHTML('beforeend', '<div><p data-dissolve></p></div>'),
    );
    await assertDissolves(page, 2);
    await assertStays(page, 1);
    await page.$eval('p:nth-of-type(2)', (tile) => tile.toggleAttribute('data-dissolve'));
    await assertDissolves(page, 1);
    await page.$eval('p:nth-of-type(2)', (tile) => tile.toggleAttribute('data-dissolve'));
    await assertStays(page, 1);
    assert.deepEqual(
      await page.evaluate(() => [
        document.getAnimations().length,
        document.querySelectorAll('logo-dissolve-layer').length,
      ]),
      [0, 0],
    );
    assert.deepEqual(page.warnings, []);
  },
);

test("a bad data-dissolve is named once, and the content's own listeners hear nothing", async () => {
  const page = await open(
    STYLE + '<p data-dissolve="cardboard" onload="heard = 1" onerror="heard = 1"></p>'.repeat(3),
    SMALL,
  );
  await assertDissolves(page, 1);
  assert.equal(page.warnings.length, 1);
  assert.match(page.warnings[0], /data-dissolve="cardboard" is ignored/);
  assert.equal(await page.evaluate(() => window.heard), undefined);
});

slowTest('with all, every match dissolves on its own, and progress drives them all', async () => {
  const page = await open(
    `${STYLE}<p></p><p></p><logo-dissolve for="p" all></logo-dissolve>`,
    SMALL,
  );
  await page.evaluate(() => logo.before(document.createElement('p')));
  for (const index of [0, 1, 2]) await assertDissolves(page, index);
  await page.mouse.move(490, 190);
  assert.ok(await page.evaluate(() => logo.play({ to: 1, duration: 100 })));
  await eventually(async () =>
    assert.equal(
      count(await shot(page), (_r, _g, b) => b > 0),
      0,
    ),
  );
  await page.evaluate(() => logo.toggleAttribute('all'));
  await eventually(async () => assert.deepEqual(holesIn(await shot(page)), [true, false, false]));
});

test('the for property takes an element, also one in a shadow root', async () => {
  const page = await open(
    `${STYLE}<p></p><div></div><p></p><logo-dissolve for="p"></logo-dissolve>`,
    SMALL,
  );
  const isKept = await page.evaluate(() => {
    const root = document.querySelector('div').attachShadow({ mode: 'open' });
    root.innerHTML =
      '<b style="display: block; width: 140px; height: 140px; background: #00f"></b>';
    logo.for = root.firstChild;
    return logo.ready.then(() => logo.for === root.firstChild && !logo.hasAttribute('for'));
  });
  assert.ok(isKept);
  await assertDissolves(page, 1);
  await page.evaluate(() => change({ for: 'div + p' }));
  await assertDissolves(page, 2);
});

test('for prefers the match that is displayed, and notices one that gains its attribute', async () => {
  const page = await open(
    `${STYLE}<style>@media (prefers-color-scheme: dark) { #light { display: none } } @media not (prefers-color-scheme: dark) { #dark { display: none } }</style>
    <p id="dark" data-logo></p><p id="light" data-logo></p><p id="other"></p><p></p><logo-dissolve for="[data-logo]"></logo-dissolve>`,
    SMALL,
  );
  await assertDissolves(page, 0);
  await page.mouse.move(490, 190);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.evaluate(() => stillness());
  await assertDissolves(page, 0);
  await page.evaluate(() => {
    logo.for = '[data-chosen]';
    return nextFrames(2).then(() => other.toggleAttribute('data-chosen'));
  });
  await assertDissolves(page, 1);
});

const PARENTS = ['block', 'inline', 'flex', 'grid', 'inline-flex'];

test('a for element takes no room in any layout, whatever the page says of it', async () => {
  const rows = (element) =>
    PARENTS.map(
      (display) =>
        `<div style="display: ${display}; gap: 9px; justify-content: space-between"><b>One</b>${element}<b>Two</b></div>`,
    ).join('');
  const placesIn = async (element) => {
    const page = await open(
      `<style>logo-dissolve { display: block; width: 50px; height: 50px }</style>${rows(element)}`,
    );
    return page.$$eval('b', (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  };
  const bare = await placesIn('');
  for (const selector of ['b', '.nothing'])
    assert.deepEqual(await placesIn(`<logo-dissolve for="${selector}"></logo-dissolve>`), bare);
});
