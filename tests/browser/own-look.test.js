// definePreset and defineEffect.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { defineEffect, definePreset } from '../../web/index.ts';
import { slowTest } from '../slow-test.js';
import { eventually, open, serve, visit } from './harness.js';
import { count, decodePng, identical, isLit, pixelAt } from './pictures.js';

const SMALL = { viewport: { width: 300, height: 140 } };
const CARD = 'style="width: 200px; height: 100px; margin: 20px; background: #fff"';
const shot = async (page) => decodePng(await page.screenshot());
const define = (page, name, ...values) =>
  page.evaluate(
    ([name, values]) => import('/dist/logo-dissolve.js').then((module) => module[name](...values)),
    [name, values],
  );
const flat = (colour) =>
  `vec4 effect(vec2 p, float time) { return mix(source(p, 0.0), vec4(${colour}, 1.0), step(0.5, amount(p))); }`;
/** A mouse that came before the engine has to move again. */
const whileHovering = (page, [x, y], check) =>
  eventually(async () => {
    for (const slip of [1, 0]) await page.mouse.move(x + slip, y);
    check(await shot(page));
  });
const seesUnderPointer = (page, colour) =>
  whileHovering(page, [120, 70], (picture) =>
    assert.deepEqual(pixelAt(picture, 120, 70), [...colour, 255]),
  );

const [PRESET, EFFECT] = readFileSync('docs/own-look.md', 'utf8').match(
  /(?<=```html\n).*?(?=```)/gs,
);
const visitAsPrinted = (html) =>
  visit(
    serve(
      '/printed.html',
      `<!doctype html><body style="font-size: 24px; background: #fff">${html.replace('/logo-dissolve/', '/dist/')}`,
    ),
    SMALL,
  );

test("the manual's effect makes slats under the pointer, and heals", async () => {
  const page = await visitAsPrinted(
    EFFECT.replace('">Quiet marks', '" style="background: #000">&nbsp;'),
  );
  const before = await shot(page);
  await whileHovering(page, [150, 60], (picture) => {
    const isDark = (y) => pixelAt(picture, 175, y)[0] < 128;
    const tops = Array.from({ length: 40 }, (_, y) => y + 42).filter(
      (y) => isDark(y) && !isDark(y + 1),
    );
    assert.ok(tops.length >= 4 && tops.every((y) => (y - tops[0]) % 8 === 0), `${tops}`);
  });
  await page.mouse.move(-1, -1);
  await eventually(async () => assert.ok(identical(await shot(page), before)));
  assert.deepEqual(page.warnings, []);
});

test("the manual's preset has the page's colour, and follows it", async () => {
  const page = await visitAsPrinted(PRESET);
  const sees = (test) =>
    whileHovering(page, [150, 60], (picture) => assert.ok(count(picture, test) > 100));
  await sees((r, g) => r > g + 50);
  await page.$eval('h1', ({ style }) => style.setProperty('--brand', '#00f'));
  await sees((r, _g, b) => b > r + 50);
  assert.deepEqual(page.warnings, []);
});

test('a preset may come before or after its elements, extend another, and lose to attributes', async () => {
  const page = await open('<logo-dissolve preset="House" swirl="2" hidden></logo-dissolve>');
  const seen = await page.evaluate(async () => {
    const { definePreset } = await import('/dist/logo-dissolve.js');
    const read = ({ preset, effect, edgeColor, swirl, lift, float }) => [
      preset,
      effect,
      edgeColor,
      swirl,
      lift,
      float,
    ];
    const all = [read(logo)];
    definePreset('base', { extends: 'ink', lift: 1, float: true });
    definePreset('house', { extends: 'base', edgeColor: 'var(--brand)', swirl: 0.5 });
    all.push(
      read(logo),
      read(
        Object.assign(document.createElement('logo-dissolve'), { preset: 'house', float: false }),
      ),
    );
    definePreset('house', { extends: 'fire' });
    all.push(read(logo), read(Object.assign(logo, { preset: null })));
    return all;
  });
  assert.deepEqual(seen, [
    ['dust', 'burn', '#ff4d00', 2, 0.3, false],
    ['house', 'ink', 'var(--brand)', 2, 1, true],
    ['house', 'ink', 'var(--brand)', 0.5, 1, false],
    ['house', 'burn', '#ff520f', 2, 0.52, false],
    ['dust', 'burn', '#ff4d00', 2, 0.3, false],
  ]);
  await eventually(() => assert.match(page.warnings.join(), /preset="House" is ignored/));
});

test('a bad name or value is a TypeError that names it, also on a server', () => {
  const glsl = flat('1, 0, 0');
  for (const [call, named] of [
    [() => definePreset('fire', {}), /"fire"/],
    [() => definePreset('My look', {}), /"My look"/],
    [() => definePreset(undefined, {}), /undefined/],
    [() => definePreset('house'), /object/],
    [() => definePreset('house', { extends: 'inc' }), /extends.*"inc"/],
    [() => definePreset('house', { 'edge-color': 'red' }), /edge-color/],
    [() => definePreset('house', { constructor: 1 }), /constructor/],
    [() => definePreset('house', { swirl: 9 }), /swirl.*0 to 4.*9/],
    [() => definePreset('house', { swirl: Number.NaN }), /swirl.*NaN/],
    [() => definePreset('house', { follow: 'yes' }), /follow.*"yes"/],
    [() => definePreset('house', { effect: 'unknown' }), /effect.*"unknown"/],
    [() => defineEffect('ink', glsl), /"ink"/],
    [() => defineEffect('blank', ' '), /blank/],
    [() => defineEffect('absent'), /absent/],
  ])
    assert.throws(
      call,
      (error) => error instanceof TypeError && named.test(error.message),
      `${call}`,
    );
  definePreset('house', { edgeColor: 'var(--brand)' });
});

for (const [kind, markup] of Object.entries({
  content: `<logo-dissolve wrap effect="mine"><div ${CARD}></div></logo-dissolve>`,
  'a file': `<logo-dissolve effect="mine" src='data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path fill="%23eee" d="M0 0h2v1H0"/></svg>' style="width: 200px; margin: 20px"></logo-dissolve>`,
}))
  (kind === 'content' ? test : slowTest)(
    `an effect that does not compile gives its line, leaves ${kind} on show, and can be mended`,
    async () => {
      const page = await open(markup, SMALL);
      await page.evaluate(() => logo.ready);
      const failure = page.evaluate(
        () =>
          new Promise((resolve) => logo.addEventListener('error', ({ detail }) => resolve(detail))),
      );
      await define(
        page,
        'defineEffect',
        'mine',
        '// Größe ✓\nvec4 effect(vec2 p, float time) {\n\n  return sauce(p, 0.0);\n}',
      );
      const { code, message, cause } = await failure;
      assert.equal(code, 'shader');
      assert.match(message, /at line 4\./);
      assert.match(cause, /sauce/);
      await page.mouse.move(120, 70);
      await page.evaluate(() => stillness());
      await eventually(async () => assert.ok(count(await shot(page), isLit) >= 200 * 100 * 0.9));
      for (const colour of [
        [255, 0, 0],
        [0, 0, 255],
      ]) {
        await define(page, 'defineEffect', 'mine', flat(colour.map((value) => value / 255).join()));
        await page.evaluate(() => logo.ready.then(() => nextFrames(5)));
        await seesUnderPointer(page, colour);
      }
    },
  );

slowTest(
  'the standalone script has them on a global, which reaches the copy that has the element',
  async () => {
    const page = await open(
      `<div data-dissolve="mine" ${CARD}></div><script defer src="/dist/logo-dissolve.standalone.js"></script>`,
      SMALL,
    );
    await page.evaluate((glsl) => logoDissolve.defineEffect('mine', glsl), flat('0, 1, 0'));
    await page.mouse.move(120, 70);
    await seesUnderPointer(page, [0, 255, 0]);
  },
);
