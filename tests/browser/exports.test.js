// What the demo gives to export, used on another origin and compared with the stage.

import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { DIST } from '../../tools/paths.ts';
import { QUARTERS_PNG, texturedSquare } from '../fixtures/gltf.js';
import { slowTest } from '../slow-test.js';
import {
  assertHovers,
  attributesOf,
  choose,
  copied,
  file,
  HOSTILE,
  isPink,
  LOCKUP,
  notice,
  openDemo,
  pick,
  press,
  saved,
} from './demo-page.js';
import { assertNear, eventually, otherOrigin, serve, visit } from './harness.js';
import {
  count,
  decodePng,
  difference,
  isVisible,
  isWhite,
  pixelAt,
  screenshot,
  snapshot,
} from './pictures.js';

const POSE = { time: 2, centre: [0.3, 0, 0], width: 400, height: 200 };
const isGreen = (r, g, b) => g === 255 && r + b === 0;

let pastes = 0;
const paste = async (t, html, options) =>
  visit(
    (await otherOrigin(t)) +
      serve(`/pasted-${++pastes}.html`, `<!doctype html><meta charset="utf-8">${html}`),
    options,
  );

function tempFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'my site '));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

function openFromDisk(folder, html) {
  writeFileSync(join(folder, 'index.html'), html);
  return visit(pathToFileURL(join(folder, 'index.html')).href);
}

/** The same frame of both, with a hole in it. */
async function assertSameAsStage(target, demo) {
  await target.waitForFunction(() => logo?.ready);
  const [theirs, ours] = [await snapshot(target, POSE), await snapshot(demo, POSE)];
  assert.ok(count(ours, isVisible) > 3000);
  assert.ok(difference(theirs, ours) < 0.02, `${difference(theirs, ours)} of it differs`);
}

const cornerOf = async (page, selector) =>
  pixelAt(await screenshot(page, selector), 3, 3).slice(0, 3);

slowTest(
  'copied HTML carries a chosen file and its colours, and so does the wrapped form',
  async (t) => {
    const demo = await openDemo('?preset=spot&glow=0.5&edge-color=%23ff4400');
    await choose(demo, file('My lockup.svg', LOCKUP));
    await notice(demo, 'turned white').waitFor();
    const page = await paste(
      t,
      `<body style="background: #000">${await copied(demo, 'Copy HTML')}`,
    );
    await assertSameAsStage(page, demo);
    assert.deepEqual(await cornerOf(page), [255, 255, 255]);

    const wrapped = await paste(t, await copied(demo, 'Copy wrapped'));
    assertNear(count(await screenshot(wrapped, 'img'), isPink), 140 * 140, 300);
    await assertHovers(wrapped);
    assert.deepEqual([page.warnings, wrapped.warnings], [[], []]);
  },
);

slowTest(
  'snippets of several logos work side by side, and so does a model with side files',
  async (t) => {
    const demo = await openDemo('?text=Hi');
    const words = await copied(demo, 'Copy HTML');
    const gltf = texturedSquare({}, 'maps/skin.png');
    await choose(
      demo,
      file('a.gltf', gltf.text('a.bin')),
      file('a.bin', gltf.buffer),
      file('skin.png', QUARTERS_PNG),
    );
    await assertSameAsStage(await paste(t, await copied(demo, 'Copy HTML')), demo);
    await choose(demo, file('square.glb', texturedSquare({}).glb()));
    const both = await paste(t, words + (await copied(demo, 'Copy HTML')));
    await both.$$eval('logo-dissolve', (logos) =>
      Promise.all(logos.map((each) => each.snapshot())),
    );
    assert.deepEqual(both.warnings, []);
  },
);

slowTest('what would not work as pasted is not copied, and what would is offered', async (t) => {
  const demo = await openDemo('?preset=spot&background=white');
  const before = await copied(demo, 'Copy link');
  await choose(
    demo,
    file('heavy.svg', LOCKUP.replace('<rect', `<!-- ${'x'.repeat(2 ** 20)} --><rect`)),
  );
  assert.match(await demo.textContent('#caveats'), /this computer.*not your file/);
  for (const button of ['Copy HTML', 'Copy wrapped', 'Copy iframe']) {
    await press(demo, button);
    await notice(demo, /Nothing was copied.*needs heavy.svg/).waitFor();
    assert.equal(await demo.evaluate(() => navigator.clipboard.readText()), before);
  }
  const offered = await saved(demo.locator('.notice'), 'Save HTML file', demo);
  await assertSameAsStage(await openFromDisk(tempFolder(t), offered), demo);
  await press(demo, 'Copy HTML');
  assert.match(await copied(demo, 'Copy it anyway'), /src="heavy.svg"/);
});

slowTest('a look is exported whole: wrapped metal, a morph and a step view', async () => {
  const exported = async (query, button) => copied(await openDemo(query), button);
  assert.match(await exported('?text=Hi&material=gold&depth=0.5', 'Copy wrapped'), /depth="0.5"/);
  const morph = '?text=Hi&to-text=Ho&mode=progress&ember-color=source';
  assert.match(await exported(morph, 'Copy HTML'), /ember-color="source"/);
  const demo = await openDemo('?view=mask&background=white');
  assert.deepEqual(
    pixelAt(decodePng(await saved(demo, 'Save PNG')), 3, 3).slice(0, 3),
    await cornerOf(demo),
  );
});

slowTest(
  'a black picture that was metal on black is wrapped on a page where it shows',
  async (t) => {
    const demo = await openDemo('?material=gold');
    await choose(demo, file('lockup.svg', LOCKUP));
    assert.deepEqual(await cornerOf(demo), [0, 0, 0]);
    const page = await paste(t, await copied(demo, 'Copy wrapped'));
    assert.deepEqual(await cornerOf(page, 'div'), [255, 255, 255]);
  },
);

slowTest('an iframe of a morph that follows the scroll morphs by itself', async (t) => {
  const demo = await openDemo('?text=Hi&to-text=Ho&scroll-target=%23morph');
  const frame = (await paste(t, await copied(demo, 'Copy iframe'))).frames()[1];
  await frame.waitForFunction(() => logo?.progress > 0.6 && logo.toText === 'Ho');
});

slowTest('a cut in the network is named, and nothing is saved', async () => {
  const demo = await openDemo('?text=Hi');
  demo.on('download', () => assert.fail('It was saved'));
  await demo.context().setOffline(true);
  for (const button of ['Save zip', 'Save HTML file']) {
    await press(demo, button);
    assert.match(
      await demo.locator('#error .notice').innerText(),
      /^A part of the demo.*Check the connection/,
    );
  }
});

slowTest(
  'an iframe looks the same on light and dark hosts, with or without a color-scheme',
  async (t) => {
    const demo = await openDemo('?preset=wildfire');
    const snippet = await copied(demo, 'Copy iframe');
    const page = await paste(
      t,
      [
        'background: #fff',
        'background: #000',
        'color-scheme: dark; background: #000',
        'color-scheme: light dark',
      ]
        .map((style) => `<div style="float: left; width: 400px; ${style}">${snippet}</div>`)
        .join(''),
      { colorScheme: 'dark' },
    );
    await assertSameAsStage(page.frames()[1], demo);
    for (let index = 0; index < 4; index++)
      await eventually(async () => {
        const seen = await screenshot(page, `iframe >> nth=${index}`);
        assert.ok(count(seen, isWhite) > 3000 && count(seen, (r) => r < 9) > 50000);
      });
  },
);

slowTest('links and snippets carry only what differs, and text stays text', async (t) => {
  const demo = await openDemo('?preset=dust&radius=0.15&nonsense=1&glow=lots');
  assert.equal(demo.warnings.length, 2);
  const text = `${HOSTILE}\nline two`;
  await demo.getByLabel('Text', { exact: true }).fill(text);
  await demo.getByLabel('Radius').fill('0.4');
  const expected = { text, radius: '0.4' };
  await eventually(() =>
    assert.deepEqual(Object.fromEntries(new URL(demo.url()).searchParams), expected),
  );
  const linked = await openDemo(new URL(await copied(demo, 'Copy link')).search);
  const pasted = await paste(t, await copied(demo, 'Copy HTML'));
  const framed = (await paste(t, await copied(demo, 'Copy iframe'))).frames()[1];
  const single = await openFromDisk(tempFolder(t), await saved(demo, 'Save HTML file'));
  for (const page of [linked, pasted, framed, single]) {
    await page.waitForFunction(() => logo?.ready);
    assert.deepEqual(await attributesOf(page), {
      ...expected,
      ...(page !== linked && { hint: 'touch' }),
    });
    assert.equal(await page.locator('img[src="x"]').count(), 0);
  }
  const wrapped = await paste(t, await copied(demo, 'Copy wrapped'));
  assert.equal(await wrapped.locator('logo-dissolve').innerText(), text);
});

slowTest(
  'what is passing or idle is not exported, and a link says what it cannot carry',
  async () => {
    const demo = await openDemo('?radius=1&border-size=0.4');
    await pick(demo, 'progress');
    await demo.getByText('Pointer and progress').click();
    await demo.getByLabel('Map').selectOption('radial');
    await demo.getByRole('slider', { name: 'Progress' }).fill('1');
    await demo.getByLabel('Paused').check();
    await press(demo, 'White page');
    assert.equal(
      new URL(await copied(demo, 'Copy link')).search,
      '?mode=progress&map=radial&background=%23ffffff',
    );
    for (const button of ['Copy HTML', 'Copy wrapped', 'Copy iframe'])
      assert.doesNotMatch(await copied(demo, button), /progress=|paused/);
    const files = unzipSync(await saved(demo, 'Save zip'));
    assert.doesNotMatch(Buffer.from(files['index.html']).toString(), /progress=|paused/);
    assert.ok(count(decodePng(files['poster.png']), isVisible) > 50000);

    await choose(demo, file('lockup.svg', LOCKUP));
    await notice(demo, 'turned').waitFor({ state: 'detached' });
    await copied(demo, 'Copy link');
    await notice(demo, 'not your file').waitFor();
  },
);

slowTest(
  'a look that follows the scroll does so in the zip, and says that an iframe cannot',
  async (t) => {
    const demo = await openDemo('?mode=progress&trigger=scroll');
    assert.match(await copied(demo, 'Copy iframe'), /autoplay/);
    await notice(demo, 'cannot follow the scroll').waitFor();
    for (const [path, bytes] of Object.entries(unzipSync(await saved(demo, 'Save zip'))))
      serve(`/scrolling/${path}`, Buffer.from(bytes));
    const site = await visit(`${await otherOrigin(t)}/scrolling/index.html`);
    await site.evaluate(() => logo.ready);
    for (const share of [0, 0.5, 1]) {
      await site.evaluate(
        (share) => scrollTo(0, share * (document.body.scrollHeight - innerHeight)),
        share,
      );
      await eventually(async () =>
        assertNear(await site.evaluate(() => logo.progress), share, 0.01),
      );
    }
  },
);

test('embed.html ignores unknown and bad parameters with a warning', async () => {
  const page = await visit(
    '/dist/embed.html?Preset=spot&radius=x&onclick=alert(1)&style=a&autoplay=false&background=url(x)&ink=blue',
  );
  await assertHovers(page);
  assert.deepEqual(await attributesOf(page), { preset: 'spot', autoplay: 'false' });
  assert.equal(page.warnings.length, 4);
  assert.ok(count(await screenshot(page), (r, _g, b) => r === 0 && b === 255) > 5000);
});

slowTest('the zip and the single file work as they are, side files and all', async (t) => {
  const demo = await openDemo(`?alt=${encodeURIComponent(HOSTILE)}`);
  const gltf = texturedSquare({}, '../maps/a%20b.png');
  await choose(
    demo,
    file(`${HOSTILE} #1?.gltf`, gltf.text('data/a.bin')),
    file('a.bin', gltf.buffer),
    file('a b.png', QUARTERS_PNG),
  );
  for (const [path, bytes] of Object.entries(unzipSync(await saved(demo, 'Save zip'))))
    serve(`/my site/v1/${path}`, Buffer.from(bytes));
  const zipped = await visit(`${await otherOrigin(t)}/my site/v1/index.html`);
  const single = await openFromDisk(tempFolder(t), await saved(demo, 'Save HTML file'));
  for (const site of [zipped, single]) {
    await assertSameAsStage(site, demo);
    await eventually(async () => assert.ok(count(await screenshot(site), isGreen) > 1000));
    assert.deepEqual(
      [await site.title(), await site.locator('img').count(), site.warnings],
      [HOSTILE, 1, []],
    );
    assert.deepEqual(
      site.requests.filter((url) => !/my%20site|^blob:|^data:/.test(url)),
      [],
    );
  }
});

slowTest(
  'the single file has the next logo too, or is not saved; the wrapped form has it, unless it is a model',
  async (t) => {
    const demo = await openDemo('?text=Hi&mode=progress&to-src=logo.glb');
    assert.doesNotMatch(await copied(demo, 'Copy wrapped'), /to-src/);
    await notice(demo, 'left out: to-src').waitFor();
    const toPicture = await openDemo('?text=Hi&mode=progress&to-src=marks/tidal.svg');
    assert.match(await copied(toPicture, 'Copy wrapped'), /to-src="data:image\/svg\+xml/);
    const single = await openFromDisk(tempFolder(t), await saved(demo, 'Save HTML file'));
    for (const page of [demo, single]) await page.evaluate(() => change({ progress: 1 }));
    await assertSameAsStage(single, demo);
    const broken = await openDemo('?text=Hi&mode=progress&to-src=gone.svg');
    broken.on('download', () => assert.fail('It was saved'));
    await press(broken, 'Save HTML file');
    await notice(broken, 'gone.svg').nth(1).waitFor();
  },
);

test('the standalone script alone shows text, a picture and a headline from a disk', async (t) => {
  const folder = tempFolder(t);
  copyFileSync(join(DIST, 'logo-dissolve.standalone.js'), join(folder, 'script.js'));
  writeFileSync(join(folder, 'beside.svg'), LOCKUP);
  const page = await openFromDisk(
    folder,
    `<script src="script.js"></script><style>logo-dissolve:not([wrap]) { width: 300px; height: 100px }</style>
    <logo-dissolve text="Words"></logo-dissolve><logo-dissolve></logo-dissolve>
    <logo-dissolve src="data:image/svg+xml,${encodeURIComponent(LOCKUP)}"></logo-dissolve>
    <h1><logo-dissolve wrap>A headline</logo-dissolve></h1><logo-dissolve src="beside.svg"></logo-dissolve>`,
  );
  const outcomes = await page.$$eval('logo-dissolve', (logos) =>
    Promise.all(logos.map((logo) => logo.ready.then(() => logo.info.triangles > 0, String))),
  );
  assert.deepEqual(outcomes.slice(0, 4), [true, true, true, true]);
  // No page on a disk may read another file's pixels. The plain picture stays.
  assert.match(outcomes[4], /on a disk.*data: URL/);
  await eventually(async () =>
    assert.ok(count(await screenshot(page, '[src="beside.svg"]'), isPink) > 5000),
  );
  await assertHovers(page);
});

slowTest(
  'a saved PNG is the frame on screen, with or without the page colour, and never empty',
  async () => {
    const demo = await openDemo('?mode=progress&progress=0.4&preset=wildfire&background=%23003');
    await demo.evaluate(() => nextFrames(5));
    await demo.getByLabel('Paused').check();
    await demo.addStyleTag({ content: '#first #logo { height: 260px }' });
    await demo.evaluate(() => stillness());
    const png = decodePng(await saved(demo, 'Save PNG'));
    assert.ok(count(png, isWhite) > 1000 && difference(png, await screenshot(demo)) < 0.001);
    await demo.getByLabel('PNG size').selectOption('1920');
    const large = decodePng(await saved(demo, 'Save PNG'));
    const scale = 1920 / png.width;
    assertNear([large.width, large.height], [1920, png.height * scale], 1);
    assertNear(count(large, isWhite) / count(png, isWhite) / scale ** 2, 1, 0.1);
    await demo.getByLabel('With the page colour').uncheck();
    const clear = decodePng(await saved(demo, 'Save PNG'));
    assert.deepEqual(
      [pixelAt(png, 0, 0), pixelAt(clear, 0, 0)],
      [
        [0, 0, 51, 255],
        [0, 0, 0, 0],
      ],
    );
    await demo.getByRole('slider', { name: 'Progress' }).fill('1');
    await demo.evaluate(() => stillness());
    await press(demo, 'Save PNG');
    await notice(demo, 'empty').waitFor();
  },
);
