// Loads that stop, stall or die, each without harm to the others.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { cube } from '../fixtures/gltf.js';
import { MARK } from '../fixtures/pictures.js';
import { slowTest } from '../slow-test.js';
import { change, eventually, load, open, openLogo, serve } from './harness.js';
import { identical, makePng, snapshot } from './pictures.js';

/** Runs in the page. A job whose name says so never ends, or kills its worker. */
function meddle() {
  const script = (code) => URL.createObjectURL(new Blob([`onmessage = () => { ${code} }`]));
  const Real = Worker;
  window.jobs = { started: [], running: new Set(), most: 0 };
  window.Worker = class extends Real {
    constructor(...values) {
      super(...values);
      this.addEventListener('message', ({ data }) => data && jobs.running.delete(this));
    }
    postMessage(job, transfer) {
      jobs.started.push(job);
      jobs.most = Math.max(jobs.most, jobs.running.add(this).size);
      const fate = { 'slow.png': '', 'dies.png': 'throw new Error("Out of luck")' }[job.name];
      if (fate === undefined) super.postMessage(job, transfer);
      else Object.assign(new Real(script(fate)), { onerror: this.onerror }).postMessage(0);
    }
    terminate() {
      // A real one goes on decoding for a while.
      setTimeout(() => jobs.running.delete(this), 800);
      super.terminate();
    }
  };
}

/** Runs in the page: what would take more than ten seconds takes a twentieth as long. */
function hurry() {
  const real = setTimeout;
  window.setTimeout = (callback, delay) =>
    real(callback, delay > 10_000 && window.hurried !== false ? delay / 20 : delay);
}

const SQUARE = makePng(40, 40, (x) => (x > 9 ? [255, 0, 0] : [0, 0, 0, 0]));
for (const name of ['slow', 'dies', 'quick']) serve(`/${name}.png`, SQUARE);

/** Serves a path with no answer, and tells when it has been asked for and when given up. */
function stall(path) {
  const state = {};
  serve(path, (response) => {
    state.asked = true;
    response.on('close', () => Object.assign(state, { closed: true }));
  });
  return state;
}

test('a load that is replaced or removed drops its fetches and those of its side files', async () => {
  const page = await openLogo();
  serve('/needy.gltf', cube().text('late.bin'));
  for (const [src, path, then] of [
    ['/late.glb', '/late.glb', "logo.src = '/quick.png'"],
    ['/needy.gltf', '/late.bin', "logo.src = '/quick.png'"],
    ['/needy.gltf', '/late.bin', 'logo.remove()'],
  ]) {
    const state = stall(path);
    await page.evaluate(`logo.src = '${src}'`);
    await eventually(() => assert.ok(state.asked));
    await page.evaluate(then);
    await eventually(() => assert.ok(state.closed));
  }
});

test('thirty quick changes run one import at a time, and stop those that they replace', async () => {
  const page = await openLogo('', { init: meddle });
  await page.evaluate(async () => {
    logo.src = '/slow.png';
    for (let i = 1; i <= 30; i++) {
      logo.depth = i / 100;
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
  });
  await load(page, { src: '/quick.png' });
  const { most, count, left } = await page.evaluate(() => ({
    most: jobs.most,
    count: jobs.started.length,
    left: jobs.running.size,
  }));
  assert.ok(most === 1 && left === 0 && count < 15, `${most} at once, ${count} in all`);
});

test('slow imports delay no other logo, and a worker that dies fails only its own load', async () => {
  const page = await open(
    `<logo-dissolve></logo-dissolve>${'<logo-dissolve src="/slow.png"></logo-dissolve>'.repeat(3)}`,
    { init: meddle },
  );
  await page.waitForFunction(
    () => jobs.started.filter(({ name }) => name === 'slow.png').length === 3,
  );
  await load(page, { src: '/quick.png' });
  assert.equal((await change(page, { src: '/dies.png' })).code, 'trap');
  await load(page, { src: '/quick.png', depth: 0.3 });
});

test('a worker that falls silent fails its load', async () => {
  const page = await openLogo('', { init: `(${meddle})(); (${hurry})(); hurried = false` });
  await page.evaluate('hurried = true');
  assert.equal((await change(page, { src: '/slow.png' })).code, 'trap');
});

test('a part of the runtime that stalls is an error, and a later load tries again on the same context', async () => {
  for (const part of ['engine.wasm', 'picture.wasm', 'importer.js']) {
    stall(`/dist/${part}`);
    const page = await open('<logo-dissolve src="/quick.png"></logo-dissolve>', { init: hurry });
    const error = await change(page, {});
    assert.deepEqual([error.code, /stopped arriving/.test(error.message)], ['network', true]);
    serve(`/dist/${part}`, readFileSync(`dist/${part}`));
    await page.evaluate('hurried = false');
    await load(page, { src: '/quick.png' });
    assert.equal(await page.evaluate(() => gl.contexts.size), 1);
  }
});

slowTest(
  'a font that stalls leaves its fallback, and takes over when it comes, without `loadingdone`',
  async () => {
    let send;
    serve('/late.woff2', (response) => {
      send = () => response.end(readFileSync('dist/archivo-black.woff2'));
    });
    const page = await openLogo('text="Rag"', {
      init: () => {
        document.fonts.addEventListener('loadingdone', (event) => event.stopImmediatePropagation());
        addEventListener('transitionrun', (event) => event.stopImmediatePropagation(), true);
      },
    });
    await page.evaluate(() => {
      document.fonts.add(new FontFace('Late', 'url(/late.woff2)'));
      logo.style.fontFamily = 'Late, serif';
    });
    await load(page, { text: 'Rags' });
    await page.evaluate(() => stillness());
    const shown = () => page.evaluate(() => logo.canvas.toDataURL());
    const fallback = await shown();
    send();
    await eventually(async () => assert.ok((await shown()) !== fallback));
  },
);

test('an SVG is fetched once, and its resolution follows its box down as well as up', async () => {
  let fetches = 0;
  serve('/once.svg', (response) =>
    response
      .writeHead(200, {
        'content-type': 'image/svg+xml',
        'cache-control': 'no-store',
        'x-count': ++fetches,
      })
      .end(MARK),
  );
  const page = await openLogo('src="/once.svg"', { init: meddle });
  for (const [width, check] of [
    [1400, (side) => side >= 1400],
    [200, (side) => side <= 512],
  ]) {
    await page.evaluate(
      (width) =>
        Object.assign(logo.style, {
          maxWidth: 'none',
          width: `${width}px`,
          height: `${width / 2}px`,
        }),
      width,
    );
    await eventually(async () =>
      assert.ok(check(await page.evaluate(() => jobs.started.at(-1).side))),
    );
  }
  assert.equal(fetches, 1);
});

test('after a failed transition that overtook a load, `src` is what shows', async () => {
  const page = await openLogo();
  serve('/cube.glb', cube().glb());
  const code = await page.evaluate(() => {
    logo.src = '/cube.glb';
    return logo.transitionTo('/gone.glb').catch(({ code }) => code);
  });
  assert.deepEqual(
    [code, (await load(page, {})).triangles, await page.evaluate(() => logo.src)],
    ['network', 12, '/cube.glb'],
  );
});

test('`ready` settles when the element is removed, and a duration must be a number', async () => {
  const page = await openLogo();
  stall('/never.glb');
  const names = await page.evaluate(async () => {
    const element = logo;
    const refusals = [
      element.play({ duration: Number.NaN }),
      element.transitionTo('/quick.png', { duration: Number.NaN }),
    ];
    const before = Object.assign(element, { src: '/never.glb' }).ready;
    element.remove();
    const nameOf = (promise) =>
      promise.then(
        () => 'resolved',
        ({ name }) => name,
      );
    const names = [
      ...(await Promise.all([...refusals, before].map(nameOf))),
      await nameOf(element.ready),
    ];
    document.body.append(Object.assign(element, { src: '/quick.png' }));
    return [...names, await nameOf(element.ready)];
  });
  assert.deepEqual(names, [
    'TypeError',
    'TypeError',
    'InvalidStateError',
    'InvalidStateError',
    'resolved',
  ]);
});

test('removing a frame that has adopted a logo frees it, and starts no errors', async () => {
  const page = await open('<logo-dissolve></logo-dissolve><iframe></iframe>');
  const [before, during, after, frames] = await page.evaluate(async () => {
    const { memoryInUse } = await import('/dist/logo-dissolve.js');
    await logo.ready;
    const sizes = [await memoryInUse()];
    const frame = document.querySelector('iframe');
    const guest = Object.assign(document.createElement('logo-dissolve'), {
      autoplay: true,
      trigger: 'scroll',
    });
    document.body.append(guest);
    await guest.ready;
    frame.contentDocument.body.append(guest);
    await nextFrames(3);
    await guest.ready;
    sizes.push(await memoryInUse());
    frame.remove();
    await stillness();
    const drawn = gl.frames;
    dispatchEvent(new Event('resize'));
    await nextFrames(5);
    return [...sizes, await memoryInUse(), gl.frames - drawn];
  });
  assert.ok(
    during > before + 50_000 && after < before + 5000 && frames === 0,
    `${[before, during, after, frames]}`,
  );
  assert.deepEqual(page.warnings, []);
});

test('a snapshot during a lost context rejects, also before the event that tells of it', async () => {
  const page = await openLogo();
  const whole = await snapshot(page);
  const codes = await page.evaluate(async () => {
    window.loser = [...gl.contexts][0].getExtension('WEBGL_lose_context');
    loser.loseContext();
    const early = await logo.snapshot().catch(({ code }) => code);
    await nextFrames(3);
    return [early, await logo.snapshot().catch(({ code }) => code)];
  });
  assert.deepEqual(codes, ['no-webgl', 'no-webgl']);
  await page.evaluate(() => loser.restoreContext());
  await eventually(async () => assert.ok(identical(await snapshot(page), whole)));
});
