// Bad input gets its code and a message that names the cause, and loses nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { cube, Gltf, instanced, MEASURED, manyTextures, QUARTERS_PNG } from '../fixtures/gltf.js';
import { MARK, nestedUses } from '../fixtures/pictures.js';
import { ASCII_STL, binaryStl, CUBE_OBJ, spiralObj } from '../fixtures/text-models.js';
import { change, load, open, openLogo, otherOrigin, serve } from './harness.js';
import { identical, makePng, screenshot } from './pictures.js';

const edited = (edit, gltf = cube()) => {
  edit(gltf.json, gltf);
  return gltf.glb();
};
const chain = (length, last) =>
  Array.from({ length }, (_, i) => (i < length - 1 ? { children: [i + 1] } : last));
const wide = Buffer.from(QUARTERS_PNG).fill(Buffer.from([0, 0, 0x20, 1]), 16, 20);
const wideJpeg = Buffer.from([
  0xff, 0xd8, 0xff, 0xe0, 0, 2, 0xff, 0xc0, 0, 17, 8, 0, 9, 0xff, 0xff, 3,
]);
const brokenDraco = MEASURED.draco[0].glb();
const endless = (response) => {
  const more = (error) => error || response.write(Buffer.alloc(2 ** 20, 'v 0 0 0\n'), more);
  more();
};

/** Name, content (or none), code, and what the message must say besides the name. */
const BAD_FILES = [
  ['missing.glb', undefined, 'network', /404/],
  ['no-bin.gltf', cube().text('gone.bin'), 'network', /gone\.bin/],
  ['empty.glb', '', 'empty', /is empty/],
  ['page.svg', '\n<!DOCTYPE html><title>Not found</title><svg></svg>', 'format', /HTML page/],
  ['notes.txt', 'Our logo is blue.', 'format', /not in a format/],
  ['package.json', '{"name": "not a model"}', 'format', /not glTF/],
  ['utf16.obj', Buffer.from(`\ufeff${CUBE_OBJ}`, 'utf16le'), 'format', /UTF-8/],
  ['mark.svgz', gzipSync(MARK), 'format', /gzip/],
  [
    'null.glb',
    cube()
      .set({ nodes: [{ mesh: 0, scale: [1, null, 1] }] })
      .glb(),
    'corrupt',
    /scale is not a number/,
  ],
  [
    'line.glb',
    cube()
      .set({ nodes: [{ mesh: 0, scale: [1, 0, 0] }] })
      .glb(),
    'empty',
    /no area/,
  ],
  ['uses.svg', nestedUses(9), 'too-large', /20,000 copies/],
  ['textures.glb', manyTextures(1025).glb(), 'too-large', /1024 textures/],
  [
    'texels.glb',
    manyTextures(9, Buffer.from(QUARTERS_PNG).fill(Buffer.from([0, 0, 0x20, 0]), 16, 24)).glb(),
    'too-large',
    /512 megapixels/,
  ],
  ['line.obj', `${CUBE_OBJ}f ${'1 '.repeat(500001)}`, 'too-large', /million characters/],
  ['cut.glb', cube().glb().subarray(0, 300), 'corrupt', /cut short/],
  ['cut.gltf', cube().text().slice(0, 300), 'corrupt', /not valid/],
  ['cut.png', QUARTERS_PNG.subarray(0, 40), 'corrupt', /decoded/],
  ['cut.svg', '<svg xmlns="http://www.w3.org/2000/svg"><path d="M0', 'corrupt', /well-formed/],
  ['cut.stl', binaryStl().subarray(0, 300), 'corrupt', /ends before/],
  ['cut-text.stl', ASCII_STL.slice(0, -30), 'corrupt', /ends before/],
  ['commas.stl', ASCII_STL.replaceAll('.', ','), 'corrupt', /"-1,00e\+0".*line 4/],
  ['commas.obj', CUBE_OBJ.replace('v 1 1 1', 'v 1,5 1 1'), 'corrupt', /"1,5".*line 9/],
  ['comments.xml', `${'<!-- a -->'.repeat(200)}!`, 'format', /not in a format/],
  [
    'linked.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="logo.png" width="9" height="9"/></svg>',
    'unsupported',
    /links to a picture/,
  ],
  ['index.obj', `${CUBE_OBJ}f 1 2 99`, 'corrupt', /not there/],
  [
    'index.glb',
    edited((json) => Object.assign(json.accessors[0], { count: 3 })),
    'corrupt',
    /not there/,
  ],
  [
    'overrun.glb',
    edited((json) => Object.assign(json.accessors[0], { byteOffset: 2 ** 32 - 8 })),
    'corrupt',
    /more data/,
  ],
  ['nan.glb', edited((_, gltf) => gltf.buffer.writeFloatLE(Number.NaN)), 'corrupt', /not a number/],
  [
    'cycle.glb',
    cube()
      .set({ nodes: chain(3, { mesh: 0, children: [0] }) })
      .glb(),
    'corrupt',
    /not valid/,
  ],
  [
    'stray-cycle.glb',
    cube()
      .set({ nodes: [{ mesh: 0 }, { children: [2] }, { children: [1] }] })
      .glb(),
    'corrupt',
    /contains itself/,
  ],
  ['draco.glb', brokenDraco.fill(0, brokenDraco.indexOf('DRACO') + 9), 'corrupt', /compressed/],
  ['future.glb', cube().requires('ACME_holograms').glb(), 'unsupported', /ACME_holograms/],
  ['old.gltf', '{"asset": {"version": "1.0"}}', 'unsupported', /1\.0/],
  ['nothing.glb', new Gltf().set({ nodes: [{}] }).glb(), 'empty', /no triangles/],
  ['clear.png', makePng(9, 9, () => [0, 0, 0, 0]), 'empty', /nothing visible/],
  ['clear.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>', 'empty', /nothing visible/],
  [
    'declared.glb',
    edited((json) => Object.assign(json.accessors[1], { count: 3e9 })),
    'too-large',
    /2 million/,
  ],
  ['declared.stl', binaryStl('cube', 2e9), 'too-large', /2 million/],
  ['million.glb', instanced(1e6).glb(), 'too-large', /2 million/],
  [
    'deep.glb',
    cube()
      .set({ nodes: chain(257, { mesh: 0 }) })
      .glb(),
    'too-large',
    /256 levels/,
  ],
  ['wide.png', wide, 'too-large', /8192/],
  ['wide.jpg', wideJpeg, 'too-large', /8192/],
  [
    'huge.glb',
    (response) => response.writeHead(200, { 'content-length': 2 ** 26 + 1 }).write('glTF'),
    'too-large',
    /64 MiB/,
  ],
  ['endless.obj', endless, 'too-large', /64 MiB/],
];

test('each kind of bad file gives its error, and the previous logo stays', async () => {
  const page = await openLogo();
  const before = await screenshot(page);
  const memory = () =>
    page.evaluate(async () => (await import('/dist/logo-dissolve.js')).memoryInUse());
  // The first allocation after the last lasting one adds its padding to that one.
  await change(page, { src: serve('/first.glb', 'nonsense') });
  const memoryBefore = await memory();
  await page.evaluate(() =>
    logo.addEventListener('error', ({ detail }) => Object.assign(window, { detail })),
  );
  for (const [name, body, code, says] of BAD_FILES) {
    const error = await change(page, {
      src: body === undefined ? `/${name}` : serve(`/${name}`, body),
    });
    assert.equal(error?.code, code, `${name}: ${error?.message}`);
    assert.match(error.message, says);
    assert.ok(name === 'no-bin.gltf' || error.message.startsWith(name));
    assert.deepEqual(await page.evaluate(() => detail), error);
  }
  assert.ok(identical(await screenshot(page), before));
  assert.ok((await memory()) <= memoryBefore);
});

test('the limits themselves are allowed', async () => {
  const page = await openLogo();
  await load(page, {
    src: serve(
      '/256.glb',
      cube()
        .set({ nodes: chain(256, { mesh: 0 }) })
        .glb(),
    ),
  });
  await load(page, {
    src: serve(
      '/8192.png',
      makePng(8192, 40, () => [255, 0, 0]),
    ),
  });
  await load(page, { src: serve('/uses3.svg', nestedUses(3)) });
  assert.equal(
    (await load(page, { src: serve('/spiral.obj', spiralObj(40000)) })).triangles,
    39998,
  );
  await load(page, { text: 'w'.repeat(200) });
  assert.equal((await change(page, { text: 'w'.repeat(201) })).code, 'too-large');
  assert.equal((await change(page, { text: ' \n' })).code, 'empty');
});

test('a refusal by another origin mentions CORS', async (t) => {
  const page = await openLogo();
  const error = await change(page, { src: `${await otherOrigin(t)}/dist/logo.glb` });
  assert.equal(error.code, 'network');
  assert.match(error.message, /CORS/);
});

test('an unobserved failure raises no unhandled rejection, and can be tried again', async () => {
  const page = await open(
    '<logo-dissolve src="/late.glb" onerror="window.failed = true"></logo-dissolve>',
  );
  await page.waitForFunction(() => window.failed);
  serve('/late.glb', cube().glb());
  assert.equal((await load(page, { src: '/late.glb' })).triangles, 12);
});

test('the newest src wins, and those who waited for an older one hear of it', async () => {
  const page = await openLogo();
  let release;
  serve('/slow.glb', (response) => {
    release = () => response.end(instanced(3).glb());
  });
  await page.evaluate(() => {
    window.events = [];
    for (const type of ['load', 'error']) logo.addEventListener(type, () => events.push(type));
    window.older = change({ src: '/slow.glb' });
  });
  await page.waitForTimeout(200);
  await load(page, { src: serve('/quick.glb', cube().glb()) });
  release();
  await page.waitForTimeout(300);
  assert.deepEqual(await page.evaluate(async () => [await older, logo.info.triangles, events]), [
    undefined,
    12,
    ['load'],
  ]);
});
