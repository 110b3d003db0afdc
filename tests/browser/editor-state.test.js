// Nothing that a visitor of the demo has made is lost.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { defer } from '../../web/common/deferred.ts';
import { cube } from '../fixtures/gltf.js';
import { slowTest } from '../slow-test.js';
import {
  attributesOf,
  can,
  choose,
  chosenOf,
  copied,
  file,
  LOCKUP,
  notice,
  openDemo,
  openTab,
  pick,
  press,
  reload,
  settled,
  type,
  walk,
} from './demo-page.js';
import { eventually, serve, visit } from './harness.js';

/** Nothing moves, which keeps a GPU in software free. */
const STILL = { reducedMotion: 'reduce' };
const mark = (name) => file(`${name}.svg`, LOCKUP);

/** Runs in the page. Without `files`, it deletes the record. */
async function putFiles([key, files]) {
  const opening = Object.assign(indexedDB.open('keyval-store'), {
    onupgradeneeded: () => opening.result.createObjectStore('keyval'),
  });
  await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
  const store = opening.result.transaction('keyval', 'readwrite').objectStore('keyval');
  const toFile = ({ name, type, base64 }) =>
    new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type });
  if (files) store.put(files.map?.(toFile) ?? files, key);
  else store.delete(key);
  await new Promise((oncomplete) => Object.assign(store.transaction, { oncomplete }));
  opening.result.close();
}

const keyOf = (page) =>
  eventually(() => new URL(page.url()).searchParams.get('files') ?? assert.fail('It has no key'));

slowTest(
  'thirteen logos can be undone and redone after a reload, also if one has gone',
  async () => {
    const page = await openDemo('?preset=dust', STILL);
    const names = Array.from({ length: 13 }, (_, index) => `logo-${index}.svg`);
    await choose(page, file(names[0], LOCKUP));
    const first = await keyOf(page);
    for (const name of names.slice(1)) await choose(page, file(name, LOCKUP));
    await reload(page);
    assert.deepEqual(await walk(page, 'Undo'), [...names.toReversed(), undefined]);

    await page.evaluate(putFiles, [first]);
    await reload(page);
    await press(page, 'Redo');
    await notice(page, 'does not have the file').waitFor();
    await reload(page);
    assert.deepEqual(await walk(page, 'Redo'), [undefined, ...names.slice(1)]);
    assert.equal(await notice(page, 'does not have the file').count(), 0);
  },
);

slowTest("every tab's work is reached by Undo, on the next visit and after a reload", async () => {
  const older = await openDemo('?preset=dust', STILL);
  const newer = await openTab(older);
  await choose(newer, mark('theirs'));
  await older.getByLabel('Float').check();
  await newer.close();
  for (const page of [await openTab(older), await reload(older)]) {
    assert.deepEqual(await attributesOf(page), { preset: 'dust', float: '' });
    assert.ok((await walk(page, 'Undo')).includes('theirs.svg'));
  }
});

slowTest('a wrong file leaves Progress, Paused and Redo, and is no step', async () => {
  const page = await openDemo('?mode=progress', STILL);
  await pick(page, 'spot');
  await press(page, 'Undo');
  await page.getByRole('slider', { name: 'Progress' }).fill('0.4');
  await page.getByLabel('Paused').check();
  await choose(page, file('wrong.svg', 'nonsense'));
  await notice(page, 'wrong.svg').waitFor();
  assert.deepEqual(await attributesOf(page), { mode: 'progress', progress: '0.4', paused: '' });
  assert.deepEqual([await can(page, 'Undo'), await can(page, 'Redo')], [false, true]);
  const presetOf = (each) => each.evaluate(() => logo.preset);
  assert.deepEqual(await walk(await openTab(page), 'Redo', presetOf), ['dust', 'spot']);
});

slowTest('what is done while a file loads is kept, whether it is undone or fails', async () => {
  let [release, held] = [];
  const hold = () => {
    held = new Promise((resolve) => {
      release = resolve;
    });
  };
  const page = await openDemo('?text=Ours', STILL);
  await page.route(/(gltf|stl)\.wasm/, (route) =>
    held.then(() => route.continue()).catch(() => {}),
  );

  hold();
  await page.setInputFiles('#file', file('wrong.stl', 'solid nothing\nendsolid'));
  await pick(page, 'spot');
  release();
  await notice(page, 'wrong.stl').waitFor();
  assert.deepEqual(await attributesOf(page), { text: 'Ours', preset: 'spot' });

  hold();
  await page.setInputFiles('#file', file('late.glb', cube().glb()));
  await press(page, 'Undo');
  await settled(page);
  release();
  await reload(page);
  assert.deepEqual(await walk(page, 'Redo'), [undefined, 'late.glb']);
});

slowTest('a damaged record costs only itself', async () => {
  const page = await openDemo('?preset=dust', STILL);
  await choose(page, mark('kept'));
  const good = { attributes: { preset: 'spot' }, background: '#000000' };
  const bad = [
    {},
    null,
    7,
    { attributes: { radius: {} }, background: '#000000' },
    { ...good, background: 'red' },
  ];
  for (const record of ['{}', 'null', '[', '"text"', JSON.stringify([...bad, good])]) {
    await page.evaluate((record) => {
      for (const key of ['logo-dissolve', 'logo-dissolve shown']) localStorage[key] = record;
      sessionStorage[history.state.entry] = record;
    }, record);
    await reload(page);
    await walk(page, 'Redo');
    assert.ok((await walk(page, 'Undo')).includes('kept.svg'), record);
  }
  await choose(page, mark('damaged'));
  await eventually(async () => {
    await page.evaluate(putFiles, [await keyOf(page), {}]);
    assert.equal(await chosenOf(await reload(page)), undefined);
  });
  await notice(page, 'does not have the file').waitFor();
});

slowTest("a link shows the sender's look and never the recipient's file", async () => {
  const page = await openDemo('?preset=spot&background=white', STILL);
  await choose(page, mark('mine'));
  const linked = await openTab(page, new URL(await copied(page, 'Copy link')).search);
  assert.deepEqual(await attributesOf(linked), { preset: 'spot' });
  assert.equal((await walk(linked, 'Undo'))[1], 'mine.svg');
});

slowTest('after a link within the page and Back, the address is still the look', async () => {
  const page = await openDemo('?preset=dust', STILL);
  await page.getByRole('link', { name: 'Scrub a morph' }).click();
  await page.getByLabel('Float').check();
  await page.waitForURL(/\?float#morph$/);
  await page.goBack();
  await page.waitForURL(/\?float$/);
});

slowTest('an address that fails for a while keeps its step', async () => {
  let isUp = false;
  serve('/flaky.svg', (response) => response.writeHead(isUp ? 200 : 503).end(LOCKUP));
  const page = await openDemo('?src=/flaky.svg&background=white', STILL);
  await pick(page, 'spot');
  await page.waitForURL(/flaky.*spot/);
  isUp = true;
  await press(page, 'Try again');
  await settled(page);
  assert.deepEqual(await attributesOf(page), { src: '/flaky.svg', preset: 'spot' });
  assert.equal(await page.textContent('#error'), '');
});

const RELEASED = JSON.parse(readFileSync('tests/compatibility/storage-1.json', 'utf8'));

for (const [occasion, area] of Object.entries({
  'on a new visit': 'localStorage',
  'after a reload': 'sessionStorage',
}))
  test(`what the first release stored opens whole ${occasion}`, async () => {
    const page = await visit('/blank.html', STILL);
    for (const record of Object.entries(RELEASED.files)) await page.evaluate(putFiles, record);
    const isReload = area === 'sessionStorage';
    await page.evaluate(
      ([stored, area, isReload]) => {
        Object.assign(window[area], stored[area]);
        history.replaceState(
          isReload ? stored.state : null,
          '',
          `/dist/${isReload ? stored.search : ''}`,
        );
      },
      [RELEASED, area, isReload],
    );
    const look = (each) =>
      each.evaluate(() => [
        logo.preset,
        logo.radius,
        logo.text || logo.files.map(({ name }) => name).join(),
        getComputedStyle(logo.parentNode).backgroundColor,
      ]);
    const [model, black, white] = [
      'scene.gltf,scene.bin,maps/skin.png',
      'rgb(0, 0, 0)',
      'rgb(255, 255, 255)',
    ];
    assert.deepEqual(await walk(await reload(page), 'Undo', look), [
      ['gilded', 0.18, model, black],
      ['dust', 0.5, model, black],
      ['dust', 0.5, 'Ada & "Co"', white],
      ['dust', 0.5, 'My lockup.svg', white],
      ['dust', 0.15, 'My lockup.svg', white],
      ['dust', 0.15, 'logo.glb', black],
    ]);
  });

/** Holds back the reader of STL files until the function that it gives is called. */
async function holdReader(page) {
  const { promise, resolve } = defer();
  await page.route(/stl\.wasm/, (route) => promise.then(() => route.continue()).catch(() => {}));
  return resolve;
}

const WRONG = file('wrong.stl', 'solid nothing\nendsolid');

slowTest('a wrong file that was overtaken costs no other step, and no words', async () => {
  const page = await openDemo('?preset=dust', STILL);
  const release = await holdReader(page);
  await page.setInputFiles('#file', WRONG);
  await type(page, 'Acme');
  release();
  await type(page, '');
  await notice(page, 'wrong.stl').waitFor();
  assert.equal(await page.inputValue('#text'), '');

  await choose(page, mark('good'));
  await walk(page, 'Undo');
  assert.equal((await walk(page, 'Redo')).at(-1), 'good.svg');
});

slowTest(
  'a file that has never shown is kept if the connection fails on the way back to it',
  async () => {
    const page = await openDemo('?text=Ours', STILL);
    await page.route(/gltf\.wasm/, () => {});
    await page.setInputFiles('#file', file('kept.glb', cube().glb()));
    await choose(page, mark('next'));
    await page.route(/gltf\.wasm/, (route) => route.abort());
    await press(await reload(page), 'Undo');
    await notice(page, 'Try again').waitFor();
    await page.unrouteAll();
    assert.deepEqual(await walk(await reload(page), 'Redo'), ['kept.glb', 'next.svg']);
  },
);

slowTest('Undo takes back words that were typed a moment ago', async () => {
  const page = await openDemo('?text=Ours', STILL);
  await pick(page, 'spot');
  await page.fill('#text', 'Theirs');
  await press(page, 'Undo');
  const textOf = (each) => each.evaluate(() => logo.text);
  assert.deepEqual(await walk(page, 'Redo', textOf), ['Ours', 'Theirs']);
});
