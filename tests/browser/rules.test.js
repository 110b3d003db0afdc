// What the parameter table says of when a parameter applies, against what the element draws.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ENTRIES } from '../../web/common/parameters.ts';
import { resolveSettings } from '../../web/common/settings.ts';
import { GUIDE, PRESETS } from '../../web/common/table.ts';
import { lackOf } from '../../web/demo/look.ts';
import { cube, QUARTERS_PNG } from '../fixtures/gltf.js';
import { slowTest } from '../slow-test.js';
import { load, open, openLogo, serve } from './harness.js';
import { difference, makePng, snapshot } from './pictures.js';

test("every preset's values lie on their sliders", () => {
  for (const [preset, { values, reveal }] of Object.entries(PRESETS))
    for (const [name, value] of [values, reveal].flatMap(Object.entries)) {
      const [least, most] = GUIDE[name].slider;
      if (typeof value === 'number')
        assert.ok(value >= least && value <= most, `${preset} ${name}`);
    }
});

test('a switch that a preset turns on can be turned off, before or after the preset', async () => {
  const page = await open('<p>');
  const seen = await page.evaluate(() =>
    [
      { preset: 'molten', follow: false },
      { follow: false, preset: 'neon' },
      { preset: 'gilded', follow: null },
    ].map((values) => Object.assign(document.createElement('logo-dissolve'), values).follow),
  );
  assert.deepEqual(seen, [false, false, true]);
});

const IMAGE = serve('/quarters.png', QUARTERS_PNG);
const ON_A_CARD = serve(
  '/backdrop.png',
  makePng(60, 60, (x, y) => (Math.hypot(x - 30, y - 30) < 20 ? [220, 0, 0] : [255, 255, 255])),
);
const MODEL = { src: serve('/cube.glb', cube().glb()), turn: 30 };
const SLAB = '/dist/logo.glb';

/** Another value than the one in force. */
function otherValue(name, { kind, keywords }, value) {
  const [least, most] = GUIDE[name].slider;
  if (kind === 'number') return value > (least + most) / 2 ? least : most;
  if (kind === 'keyword') return keywords.findLast((keyword) => keyword !== value);
  return { boolean: !value, color: '#2cf', url: IMAGE, text: 'Other' }[kind];
}

/** The element obeys these wherever it can. It is the demo that cannot use them there. */
const OBEYED = /^(progress|view|scrollTarget|src|toSrc)$/;

for (const [title, given] of Object.entries({
  'dust on text': { text: 'Ag' },
  'flat text in a step view': { text: 'Ag', depth: 0, view: 'cutout', preset: 'fire' },
  'fire on a thin model': { src: SLAB, preset: 'fire' },
  'embers on a solid, as stored': { ...MODEL, fit: 'none', embers: 0.2 },
  'a ragged cut with no dust': { ...MODEL, cut: 'ragged', glow: 1 },
  'drips alone': { src: ON_A_CARD, preset: 'molten', smoke: 0 },
  'a burn': { src: ON_A_CARD, mode: 'progress', progress: 0.5 },
  'sand on hover': { text: 'Ag', preset: 'sand', trigger: 'hover' },
  'a melt that is clicked': { ...MODEL, mode: 'progress', preset: 'molten', trigger: 'click' },
  'a morph': { text: 'Ag', toText: 'Be', mode: 'progress', progress: 0.3 },
  'a morph in fire': { text: 'Ag', toText: 'Be', mode: 'progress', progress: 0.6, preset: 'fire' },
}))
  slowTest(`what is said to have no effect has none: ${title}`, async () => {
    const page = await openLogo('paused');
    await load(page, given);
    const traits = await page.evaluate(() => logo.traits);
    // The video has whatever moves under these settings.
    const video = { seconds: 6 };
    const frame = () => snapshot(page, { video, time: 2.2, width: 200, height: 120 });
    const [before, settings] = [await frame(), resolveSettings(given)];
    const idle = ENTRIES.filter(
      ([name]) => lackOf(name, resolveSettings(given), traits) && !OBEYED.test(name),
    );
    const wrong = [];
    for (const [name, parameter] of idle) {
      await load(page, { [name]: otherValue(name, parameter, settings[name]) });
      if (difference(await frame(), before) !== 0) wrong.push(name);
      await load(page, { [name]: given[name] ?? null });
    }
    assert.ok(idle.length > 3);
    assert.deepEqual(wrong, []);
  });
