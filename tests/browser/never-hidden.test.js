// Whatever goes wrong, a visitor soon sees the page's content, or something in the logo's place.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DIST, ROOT } from '../../tools/paths.ts';
import { slowTest } from '../slow-test.js';
import { eventually, open, serve } from './harness.js';
import { count, decodePng, identical, isLit, isOrange } from './pictures.js';

const SMALL = { viewport: { width: 500, height: 260 } };
const shot = async (page) => decodePng(await page.screenshot());
const words = (attributes) =>
  `<h1 style="margin: 20px"><logo-dissolve wrap ${attributes}>Quiet marks</logo-dissolve></h1>`;

test('after a lost context the real content shows at once, though several were drawing', async () => {
  const body =
    words('autoplay') +
    words('autoplay preset="wildfire"') +
    words('progress=".5"') +
    words('progress="1"');
  // The last is gone, with or without a context.
  const shown = body.replace('progress="1"', 'style="visibility: hidden"');
  const bare = await shot(await open(shown, { ...SMALL, script: 'data:text/javascript,' }));
  const page = await open(body, SMALL);
  await page.waitForFunction(
    () =>
      [...document.querySelectorAll('logo-dissolve')].filter(({ canvas }) => canvas?.isConnected)
        .length === 3,
  );
  await page.evaluate(() => {
    const [context] = gl.contexts;
    window.losing = context.getExtension('WEBGL_lose_context');
    losing.loseContext();
    return new Promise((resolve) =>
      context.canvas.addEventListener('webglcontextlost', resolve),
    ).then(() => {});
  });
  assert.ok(identical(await shot(page), bare));
  await page.evaluate(() => losing.restoreContext());
  await eventually(async () => assert.ok(count(await shot(page), isOrange) > 20));
});

slowTest(
  'while the engine or another part stalls, stand-ins and what would form on view show within two seconds',
  async () => {
    // Every timer of two seconds or more is dropped, so no clock need be read.
    const init = () => {
      const { setTimeout } = window;
      window.setTimeout = (task, delay) => (delay >= 2000 ? 0 : setTimeout(task, delay));
    };
    for (const body of [
      words('trigger="visible" preset="fire"'),
      '<logo-dissolve text="Quiet marks"></logo-dissolve>',
      '<logo-dissolve src="/dist/marks/kiln.svg" trigger="visible"></logo-dissolve>',
      '<logo-dissolve src="/dist/logo.glb" alt="Quiet marks"></logo-dissolve>',
    ]) {
      for (const stalling of [
        'engine.wasm',
        'player.js',
        ...(body.includes('wrap') ? ['glsl-smoke.json'] : []),
      ]) {
        for (const name of readdirSync(DIST).filter((name) => /\.(js|json|wasm)$/.test(name)))
          serve(`/stalling/${name}`, name === stalling ? () => {} : readFileSync(join(DIST, name)));
        const page = await open(body, { ...SMALL, init, script: '/stalling/logo-dissolve.js' });
        await eventually(
          async () => assert.ok(count(await shot(page), isLit) > 200, body + stalling),
          8000,
        );
      }
    }
  },
);

test("the manual's rule for before the script hides a heading, but not for good", async () => {
  const [, rule] = readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8').match(/```css\n(.*?)```/s);
  const page = await open(
    `<style>${rule}</style>${words('trigger="visible" style="display: contents"')}`,
    {
      ...SMALL,
      script: '/missing.js',
    },
  );
  const litAt = async (time) => {
    await page.evaluate((time) => {
      window.all ??= document.getAnimations();
      for (const animation of all) Object.assign(animation, { playbackRate: 0, currentTime: time });
    }, time);
    return count(await shot(page), isLit);
  };
  assert.equal(await litAt(0), 0);
  assert.ok((await litAt(2001)) > 200);
});
