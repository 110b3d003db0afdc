// Whatever was written against a release, or saved with it, keeps working. Later ones may add names,
// but the names, values and stored formats in release-1.json never change.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { change, NO_WEBGL, open, openLogo, serve } from '../browser/harness.js';
import { cube } from '../fixtures/gltf.js';
import { binaryStl } from '../fixtures/text-models.js';
import { observeNames, observeStored, observeValues } from './observe.js';

const RELEASE = JSON.parse(readFileSync(new URL('release-1.json', import.meta.url)));
const PROPERTIES = Object.keys(RELEASE.defaults);

test('every released export, attribute, member, type and file is still there', async () => {
  const names = await observeNames();
  for (const [kind, released] of Object.entries(RELEASE.names))
    assert.deepEqual(
      released.filter((name) => !names[kind].includes(name)),
      [],
      kind,
    );
});

test('defaults, presets, keywords and the ends of ranges give the released values', async () => {
  const seen = await observeValues(
    RELEASE.values.map(([attributes]) => attributes),
    PROPERTIES,
  );
  for (const [index, [attributes, values]] of RELEASE.values.entries())
    assert.deepEqual(seen[index], { ...RELEASE.defaults, ...values }, JSON.stringify(attributes));
});

for (const [name, { expected, ...stored }] of Object.entries(RELEASE.stored))
  test(`a released ${name} opens whole`, async () => {
    serve('/dist/logo/my mark.svg', readFileSync('assets/marks/tidal.svg'));
    for (const file of readdirSync('dist').filter((path) => /\.(js|json|wasm|glb)$/.test(path)))
      serve(`/dist/logo-dissolve/${file}`, readFileSync(`dist/${file}`));
    serve('/dist/poster.png', Buffer.from(RELEASE.poster, 'base64'));
    assert.deepEqual(await observeStored(stored, PROPERTIES), expected);
  });

test('events keep their names and order, and errors their codes', async () => {
  const page = await openLogo();
  await page.evaluate(() => {
    window.events = [];
    for (const type of ['progress', 'load', 'finish', 'error'])
      logo.addEventListener(type, (event) =>
        events.push([type, event.bubbles, event.detail?.code].join()),
      );
  });
  await change(page, { src: serve('/cube.glb', cube().glb()) });
  await page.evaluate(() => logo.play({ duration: 1 }));
  assert.deepEqual(await page.evaluate(() => [...new Set(events.splice(0))]), [
    'progress,false,',
    'load,false,',
    'finish,false,',
  ]);

  for (const [code, body] of Object.entries({
    network: (response) => response.writeHead(404).end(),
    format: 'Our logo is blue.',
    corrupt: cube().glb().subarray(0, 300),
    unsupported: cube().requires('ACME_holograms').glb(),
    empty: '',
    'too-large': binaryStl('cube', 2e9),
  })) {
    assert.equal((await change(page, { src: serve(`/${code}.stl`, body) })).code, code);
    assert.equal(await page.evaluate(() => events.at(-1)), `error,false,${code}`);
  }
  const without = await open('<logo-dissolve></logo-dissolve>', { init: NO_WEBGL });
  assert.equal((await change(without, {})).code, 'no-webgl');
});
