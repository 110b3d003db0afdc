// When the driver, the engine or memory fails, the error says so, and as little as possible is lost.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { instanced } from '../fixtures/gltf.js';
import { slowTest } from '../slow-test.js';
import { change, eventually, load, open, openLogo, serve } from './harness.js';
import { count, identical, isOrange, isWhite, makePng, screenshot, snapshot } from './pictures.js';

const POSTER = serve(
  '/poster.png',
  makePng(400, 120, () => [0, 0, 255]),
);
const isPoster = (r, _g, b) => b === 255 && r === 0;

/** `sabotage` runs in the page, and should do its harm only while `window.broken` is true. */
async function openSabotaged(sabotage, broken) {
  const init = `window.broken = ${broken}; (${sabotage})(WebGL2RenderingContext.prototype); window.errors = [];
    addEventListener('error', (event) => errors.push(event.detail), true);`;
  return open(`<logo-dissolve><img src="${POSTER}" width="400" height="120"></logo-dissolve>`, {
    init,
  });
}

async function assertFallsBack(page, code, cause) {
  await page.waitForFunction(() => errors.length > 0);
  await page.evaluate(() => stillness());
  const [detail, ...more] = await page.evaluate(() => errors);
  assert.deepEqual([detail.code, more], [code, []]);
  assert.match(detail.cause, cause);
  assert.deepEqual(
    await page.evaluate(() => logo.ready.catch((error) => [error.code, error.cause])),
    [code, detail.cause],
  );
  assert.equal(count(await screenshot(page), isPoster), 400 * 120);
}

function spoilShaders(prototype) {
  const { shaderSource } = prototype;
  prototype.shaderSource = function (shader, source) {
    const spoilt = window.broken === true || source.includes(`#define ${window.broken} `);
    shaderSource.call(this, shader, spoilt ? `${source}\nnonsense here;` : source);
  };
}

test('a shader that does not link is an error with the log, for the logo or for its effect', async () => {
  await assertFallsBack(await openSabotaged(spoilShaders, true), 'shader', /nonsense/);
  const page = await openSabotaged(spoilShaders, "'POINTER'");
  await assertFallsBack(page, 'shader', /nonsense/);
});

test('an incomplete framebuffer is an error with its status, and a later load tries again', async () => {
  const page = await openSabotaged((prototype) => {
    const { renderbufferStorageMultisample: allocate } = prototype;
    prototype.renderbufferStorageMultisample = function (...values) {
      if (!window.broken) allocate.apply(this, values);
    };
  }, true);
  await assertFallsBack(page, 'framebuffer', /INCOMPLETE_ATTACHMENT/);
  await page.evaluate('broken = false');
  await load(page, { src: '/dist/logo.glb' });
  assert.ok(count(await screenshot(page), isWhite) > 3000);
});

test('a trap in the engine is an error with its cause, and a later load starts another', async () => {
  const page = await openSabotaged((prototype) => {
    const { drawElementsInstanced } = prototype;
    prototype.drawElementsInstanced = function (...values) {
      if (window.broken) throw new WebAssembly.RuntimeError('unreachable');
      drawElementsInstanced.apply(this, values);
    };
  }, false);
  await load(page, {});
  await page.evaluate('broken = true');
  await page.hover('logo-dissolve');
  await assertFallsBack(page, 'trap', /RuntimeError: unreachable/);
  await page.evaluate('broken = false');
  await load(page, { src: '/dist/logo.glb' });
  await page.mouse.move(200, 50);
  await eventually(async () => assert.ok(count(await screenshot(page), isOrange) > 30));
});

/** An importer whose import_model calls `unreachable`, or the WASI exit. */
function faultyImporter(body) {
  const name = (text) => [text.length, ...Buffer.from(text)];
  const section = (id, ...items) => {
    const bytes = [items.length, ...items.flat()];
    return [id, bytes.length, ...bytes];
  };
  const code = (...instructions) => [instructions.length + 2, 0, ...instructions, 0x0b];
  const exported = ['allocate', '_initialize', 'import_model'].map((text, index) => [
    ...name(text),
    0,
    index + 1,
  ]);
  return Buffer.from([
    ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, [0x60, 0, 1, 0x7f]),
    ...section(2, [...name('wasi_snapshot_preview1'), ...name('proc_exit'), 0, 0]),
    ...section(3, 0, 0, 0),
    ...section(5, [0, 1]),
    ...section(7, ...exported, [...name('memory'), 2, 0]),
    ...section(10, code(0x41, 8), code(0x41, 0), code(...body)),
  ]);
}

test('a trap in an importer is not called a bad file, nor running out of memory a trap', async () => {
  const page = await openLogo();
  const before = await screenshot(page);
  serve('/dist/stl.wasm', faultyImporter([0x00]));
  serve('/dist/obj.wasm', faultyImporter([0x10, 0]));
  const trapped = await change(page, { src: serve('/a.stl', 'solid a\nendsolid') });
  assert.equal(trapped.code, 'trap');
  assert.match(await page.evaluate(() => logo.ready.catch(({ cause }) => cause)), /unreachable/);
  assert.equal((await change(page, { src: serve('/a.obj', 'v 0 0 0') })).code, 'too-large');
  assert.ok(identical(await screenshot(page), before));
});

test('a logo that runs out of memory fails alone, in loading or in drawing', async () => {
  const page = await open(
    '<logo-dissolve></logo-dissolve><logo-dissolve id="other"></logo-dissolve>',
  );
  await page.evaluate(async () => {
    await Promise.all([logo.ready, other.ready]);
    window.codes = [];
    for (const element of [logo, other])
      element.addEventListener('error', ({ detail }) => codes.push([element.id, detail.code]));
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError('The test allows no more');
    };
  });
  const before = await screenshot(page);
  assert.equal(
    (await change(page, { src: serve('/many.glb', instanced(9000).glb()) })).code,
    'too-large',
  );
  assert.ok(identical(await screenshot(page), before));

  // Embers take their memory when they are first drawn.
  await load(page, { src: null, embers: 1 });
  await page.hover('logo-dissolve');
  await page.waitForFunction(() => codes.length > 1);
  await page.hover('#other');
  await eventually(async () => assert.ok(count(await screenshot(page, '#other'), isOrange) > 30));
  assert.deepEqual(await page.evaluate(() => codes), [
    ['', 'too-large'],
    ['', 'too-large'],
  ]);
});

/** Runs in the page: keeps the bytes of the multisampled buffers and of the GL canvas in `heldBytes()`. */
function watchBuffers() {
  const prototype = WebGL2RenderingContext.prototype;
  const { renderbufferStorageMultisample: allocate, deleteRenderbuffer } = prototype;
  const sizes = new Map();
  prototype.renderbufferStorageMultisample = function (target, samples, format, width, height) {
    sizes.set(this.getParameter(this.RENDERBUFFER_BINDING), 4 * (samples || 1) * width * height);
    allocate.call(this, target, samples, format, width, height);
  };
  prototype.deleteRenderbuffer = function (buffer) {
    sizes.delete(buffer);
    deleteRenderbuffer.call(this, buffer);
  };
  window.heldBytes = () => {
    const [{ canvas }] = gl.contexts;
    return [...sizes.values()].reduce((sum, size) => sum + size, 4 * canvas.width * canvas.height);
  };
}

slowTest("a large snapshot's buffers go at once, and the rest when nothing is drawn", async () => {
  const page = await open('<logo-dissolve></logo-dissolve><logo-dissolve></logo-dissolve>', {
    init: watchBuffers,
  });
  await page.evaluate(() => Promise.all([...document.body.children].map(({ ready }) => ready)));
  const before = await screenshot(page);
  assert.equal((await snapshot(page, { width: 4096, height: 1024 })).width, 4096);
  assert.ok((await page.evaluate(() => heldBytes())) < 1e6);
  assert.ok(identical(await screenshot(page), before));

  const drawing = await page.evaluate(() => {
    logo.draw({ centre: [0, 0, 0] });
    return heldBytes();
  });
  assert.ok(drawing > 2e5 && drawing < 40 * 300 * 150);
  await page.waitForFunction(() => heldBytes() < 2e5);
});
