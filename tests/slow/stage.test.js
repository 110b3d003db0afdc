// The demo's stage always shows something, or says why it cannot.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  attributesOf,
  choose,
  copied,
  file,
  LOCKUP,
  notice,
  openDemo,
  openPanel,
  press,
  settled,
  type,
} from '../browser/demo-page.js';
import { eventually, serve } from '../browser/harness.js';
import { texturedSquare } from '../fixtures/gltf.js';

const STILL = { reducedMotion: 'reduce' };

async function openWithPanel(query) {
  const page = await openDemo(query, STILL);
  await openPanel(page);
  return page;
}

const assertLeavesBlack = (page) =>
  eventually(async () => assert.notEqual(await page.inputValue('#background'), '#000000'));

test('a black logo gets a page that it shows on when a step view stops applying', async () => {
  const page = await openWithPanel('?preset=dust&view=mask');
  await choose(page, file('lockup.svg', LOCKUP));
  await page.selectOption('#control-trigger', 'hover');
  await assertLeavesBlack(page);
});

test("so does a morph's second logo", async () => {
  const page = await openWithPanel('?preset=dust&mode=progress');
  await type(page, serve('/second.svg', LOCKUP), '#control-to-src');
  await assertLeavesBlack(page);
});

test('the error of a wrong texture stays until the look changes', async () => {
  const page = await openWithPanel('?preset=dust');
  await choose(page, file('square.glb', texturedSquare({}).glb()));
  await type(page, 'typo.png', '#control-texture');
  assert.equal(await notice(page, 'typo.png').count(), 1);
  await type(page, '', '#control-texture');
  assert.equal(await notice(page, 'typo.png').count(), 0);
});

test('a missing second logo stops a video, but not a wrapped snippet, which has none', async () => {
  const page = await openDemo('?text=Hi&mode=progress&to-src=typo.svg', STILL);
  assert.match(await copied(page, 'Copy wrapped'), /Hi/);
  await press(page, 'Save video');
  await page.selectOption('#video-size', '360');
  await page.fill('#video-length', '1');
  await press(page, 'Make the video');
  await page.locator('#video-summary', { hasText: /could not be made.*typo\.svg/ }).waitFor();
});

test("a new trigger starts unpaused, and a link's progress can be moved back", async () => {
  const page = await openWithPanel('?preset=dust&progress=1');
  await page.getByRole('slider', { name: 'Progress' }).fill('0');
  assert.equal(await page.isEnabled('#control-view'), true);
  await page.getByLabel('Paused').check();
  await page.selectOption('#control-trigger', 'visible');
  await settled(page);
  assert.deepEqual(await attributesOf(page), { preset: 'dust', trigger: 'visible' });
});
