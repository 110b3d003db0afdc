// The rule for content: beyond the effect's reach, a page looks as it does without the script. This holds a
// page to it in any browser. A visitor is {goto, evaluate, moveMouse, screenshot, pixelRatio}.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { BUILD } from '../../tools/paths.ts';
import { eventually, ORIGIN } from './harness.js';
import { count, decodePng, identical } from './pictures.js';

export const visitorOf = (page, pixelRatio = 1) => ({
  pixelRatio,
  goto: (path) => page.goto(ORIGIN + path),
  evaluate: (code, argument) => page.evaluate(code, argument),
  moveMouse: (x, y) => page.mouse.move(x, y),
  screenshot: async () => decodePng(await page.screenshot()),
});

/** CSS pixels: the brush that every case is given, and the furthest that it then changes anything. */
const [BRUSH, REACH] = [24, 28];

/** Milliseconds until a hole has its full size. */
const OPENING = 500;

/** Runs in the page. */
function layout() {
  const boxes = [...document.body.querySelectorAll(':not(logo-dissolve, logo-dissolve-layer)')]
    .map((element) => element.getBoundingClientRect())
    .map(({ x, y, width, height }) =>
      [x, y, width, height].map((length) => length.toFixed(1)).join(),
    );
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [...boxes, scrollWidth, scrollHeight];
}

/** Runs in the page. */
async function settle() {
  await document.fonts.ready;
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  const running = document.getAnimations().filter(({ playState }) => playState === 'running');
  await Promise.allSettled(running.map(({ finished }) => finished));
}

/** Runs in the page. Gives attributes to every logo, in either spelling, or takes them away. */
function give(attributes) {
  for (const element of document.querySelectorAll('logo-dissolve, [data-dissolve]'))
    for (const [name, value] of Object.entries(attributes)) {
      const spelt = element.localName === 'logo-dissolve' ? name : `data-dissolve-${name}`;
      if (value === null) element.removeAttribute(spelt);
      else element.setAttribute(spelt, value);
    }
}

async function point(visitor, [x, y]) {
  for (const nudge of [1, 0]) await visitor.moveMouse(x + nudge, y);
}

async function stillShot(visitor) {
  await visitor.evaluate(settle);
  return eventually(async () => {
    const shown = await visitor.screenshot();
    await setTimeout(visitor.lag ?? 0);
    assert.ok(identical(shown, await visitor.screenshot()));
    return shown;
  });
}

/** How the page is without the script: with the pointer `away`, and `at` the content. */
export async function record(visitor, at, away) {
  const states = {};
  // Firefox drops the input that comes just after a page has loaded.
  if (visitor.lag) await stillShot(visitor);
  for (const [name, place] of Object.entries({ hovered: at, rest: away })) {
    await point(visitor, place);
    await setTimeout(visitor.lag ?? 0);
    states[name] = { shown: await stillShot(visitor), layout: await visitor.evaluate(layout) };
  }
  return { at, away, ...states };
}

export const addScript = (visitor) =>
  visitor.evaluate(() => import('/dist/logo-dissolve.js').then(() => {}));

const differing = (one, { data, width }, counts = () => true, gap = 24) =>
  count(one, (r, g, b, _a, x, y) => {
    const at = 4 * (y * width + x);
    const off = Math.max(
      Math.abs(data[at] - r),
      Math.abs(data[at + 1] - g),
      Math.abs(data[at + 2] - b),
    );
    return off > gap && counts(x, y);
  });

/** The pixels of one picture that have no like at or next to their place in the other. A browser smooths
 * edges and shrinks pictures a little otherwise each time that it paints them, which gives none. */
function unlike(one, { data, width, height }, gap, counts = () => true) {
  const isLike = (r, g, b, x, y) => {
    const [least, most] = [
      [255, 255, 255],
      [0, 0, 0],
    ];
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++)
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++)
        for (let k = 0; k < 3; k++) {
          const value = data[4 * (row * width + column) + k];
          [least[k], most[k]] = [Math.min(least[k], value), Math.max(most[k], value)];
        }
    return [r, g, b].every((value, k) => value > least[k] - gap && value < most[k] + gap);
  };
  return count(one, (r, g, b, _a, x, y) => {
    const at = 4 * (y * width + x);
    const isSame = data[at] === r && data[at + 1] === g && data[at + 2] === b;
    return !isSame && counts(x, y) && !isLike(r, g, b, x, y);
  });
}

/** Polls, and in the end saves both pictures for a person to look at. */
async function untilShown(visitor, name, bare, check) {
  let shown;
  try {
    await eventually(async () => {
      shown = await visitor.screenshot();
      check(shown);
      assert.deepEqual(await visitor.evaluate(layout), bare.layout, `${name}: the page has moved`);
    }, 12_000);
  } catch (error) {
    mkdirSync(join(BUILD, 'failures'), { recursive: true });
    for (const [suffix, picture] of Object.entries({ ours: shown, bare: bare.shown }))
      writeFileSync(
        join(BUILD, 'failures', `${name.replace(/\W+/g, '-')}-${suffix}.png`),
        PNG.sync.write(picture),
      );
    throw error;
  }
}

/** Pixels that may be unlike the page's: beyond the reach, and where the copy stands in for all of it. */
const [STRAY, STRAY_IN_COPY] = [4, 60];

/**
 * `bare` is what `record` gave. `covered` says that something hides the hole, and `uncopied` that the
 * content cannot be read. Returns how many pixels beyond the reach differ at all noticeably.
 */
export async function assertKept(visitor, name, bare, { covered, uncopied } = {}) {
  const { at, away, rest, hovered } = bare;
  const ratio = visitor.pixelRatio;
  const isFar = (x, y) => Math.hypot(x / ratio - at[0], y / ratio - at[1]) > REACH;
  const strays = (shown, other, ...how) =>
    (unlike(shown, other, ...how) + unlike(other, shown, ...how)) / ratio ** 2;
  const hasLayer = () =>
    visitor.evaluate(() =>
      [
        document,
        ...[...document.querySelectorAll('logo-dissolve')].map(({ shadowRoot }) => shadowRoot),
      ].some((root) => root.querySelector('logo-dissolve-layer')),
    );
  const assertAtRest = async (when) => {
    await eventually(async () => assert.equal(await hasLayer(), false, `${name}: ${when}`));
    await untilShown(visitor, `${name}, ${when}`, rest, (shown) =>
      assert.ok(strays(shown, rest.shown, 24) <= STRAY, `${name} is not the same page ${when}`),
    );
  };

  await visitor.evaluate(give, { brush: BRUSH, 'edge-color': '#f0f' });
  await point(visitor, away);
  await assertAtRest('at rest');
  await eventually(async () => {
    await point(visitor, at);
    assert.ok(await hasLayer(), `${name} does not answer the pointer`);
  });
  await Promise.all([visitor.evaluate(settle), setTimeout(OPENING)]);
  let far;
  await untilShown(visitor, `${name}, hovered`, hovered, (shown) => {
    const near = differing(shown, hovered.shown, (x, y) => !isFar(x, y)) / ratio ** 2;
    assert.ok(covered ? near === 0 : near > 40, `${name}: ${near} pixels change under the pointer`);
    const stray = strays(shown, hovered.shown, 24, isFar);
    assert.ok(stray <= STRAY, `${name}: ${stray} pixels change beyond the reach`);
    far = differing(shown, hovered.shown, isFar);
  });

  // What shows within the hole is a copy, so all of that is held against the page too.
  const barelyBurnt = { mode: 'progress', map: 'right', 'edge-width': 0, progress: 1e-5 };
  await visitor.evaluate(give, barelyBurnt);
  await untilShown(visitor, `${name}, copied`, hovered, (shown) => {
    const stray = strays(shown, hovered.shown, 40);
    assert.ok(uncopied || stray <= STRAY_IN_COPY, `${name}: ${stray} pixels of its copy are wrong`);
  });
  assert.ok(await hasLayer(), `${name} has no copy`);

  await point(visitor, away);
  await visitor.evaluate(
    give,
    Object.fromEntries(Object.keys(barelyBurnt).map((key) => [key, null])),
  );
  await assertAtRest('once healed');
  return far;
}
