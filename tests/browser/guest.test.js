// Many logos, long visits, and unfriendly hosts.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { cube, MEASURED, texturedSquare } from '../fixtures/gltf.js';
import { slowTest } from '../slow-test.js';
import { eventually, load, ORIGIN, open, openLogo, otherOrigin, serve, visit } from './harness.js';
import { count, decodePng, identical, isOrange, isWhite, screenshot } from './pictures.js';

const CUBE = serve('/cube.glb', cube().glb());
const wall = (total, attributesOf) =>
  Array.from(
    { length: total },
    (_, i) =>
      `<logo-dissolve id="n${i}" ${attributesOf(i)} style="width: 150px; height: 150px"></logo-dissolve>`,
  ).join('');

slowTest(
  '24 logos show at once with their own settings on one context, and one bad file harms one',
  async () => {
    const page = await open(
      wall(
        24,
        (i) =>
          `src="${i === 7 ? '/gone.svg' : [CUBE, '/dist/marks/parcel.svg'][i % 2]}" shading="flat" color="rgb(0 ${20 + 10 * i} 255)"`,
      ),
    );
    await page.evaluate(() =>
      Promise.allSettled([...document.body.children].map((element) => element.ready)).then(() =>
        stillness(),
      ),
    );
    const all = decodePng(await page.screenshot());
    for (let i = 0; i < 24; i++)
      assert.equal(
        count(all, (r, g, b) => r === 0 && g === 20 + 10 * i && b === 255) > 5000,
        i !== 7,
        `logo ${i}`,
      );
    assert.equal(await page.evaluate(() => gl.contexts.size), 1);

    const neighbour = await screenshot(page, '#n9');
    await page.hover('#n8');
    await eventually(async () => assert.ok(count(await screenshot(page, '#n8'), isOrange) > 30));
    assert.ok(identical(await screenshot(page, '#n9'), neighbour));
    const [frames, cleared] = await page.evaluate(async () => {
      const before = gl.frames;
      await nextFrames(10);
      return [10, gl.frames - before];
    });
    assert.ok(cleared <= frames + 1, 'only the hovered logo is drawn');
  },
);

slowTest('100 logos live on a long page, and each loads only when it comes near', async () => {
  const page = await open(
    wall(100, (i) => `src="/dist/marks/relay.svg?${i}" color="white"`),
    { viewport: { width: 460, height: 450 } },
  );
  await page.evaluate(() => logo.ready.then(() => stillness()));
  assert.ok(!page.requests.some((url) => url.endsWith('?40')));
  await page.evaluate(async () => {
    for (const element of document.body.children) {
      element.scrollIntoView();
      await element.ready;
    }
  });
  for (const id of ['#n99', '#n50', '#n0']) {
    await page.locator(id).scrollIntoViewIfNeeded();
    await eventually(async () => assert.ok(count(await screenshot(page, id), isWhite) > 3000));
  }
  assert.equal(await page.evaluate(() => gl.contexts.size), 1);
});

test('a lazy logo far down downloads no engine and no logo; nothing is drawn off screen or in a hidden tab', async () => {
  const page = await open(
    '<div style="height: 3000px"></div><logo-dissolve autoplay float></logo-dissolve>',
  );
  await page.evaluate(() => nextFrames(10));
  assert.deepEqual(
    page.requests.filter((url) => url.includes('/dist/')).sort(),
    ['files', 'logo-dissolve', 'player'].map((name) => `${ORIGIN}/dist/${name}.js`),
  );
  await load(page, { loading: 'eager' });
  const drawing = await page.evaluate(async () => {
    const drawsSoon = async () => {
      await nextFrames(4);
      const before = gl.frames;
      await nextFrames(6);
      return gl.frames > before;
    };
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    const seen = [gl.frames > 0];
    for (const act of [
      () => logo.scrollIntoView(),
      () => setHidden(true),
      () => setHidden(false),
      () => scrollTo(0, 0),
    ]) {
      act();
      seen.push(await drawsSoon());
    }
    return seen;
  });
  assert.deepEqual(drawing, [false, true, false, true, false]);
});

for (const total of [1, 2])
  test(`it recovers from a lost context, with ${total} on the page`, async () => {
    const page = await open(wall(total, () => 'src="/dist/marks/tidal.svg" preset="wildfire"'));
    await page.evaluate(() => logo.ready.then(() => stillness()));
    const before = await screenshot(page);
    await page.evaluate(async () => {
      const [context] = gl.contexts;
      const extension = context.getExtension('WEBGL_lose_context');
      for (const [act, event] of [
        ['loseContext', 'webglcontextlost'],
        ['restoreContext', 'webglcontextrestored'],
      ]) {
        extension[act]();
        await new Promise((resolve) => context.canvas.addEventListener(event, resolve));
        logo.draw({ centre: [0, 0, 0] });
        await change({ radius: Math.random() });
        await nextFrames(3);
      }
    });
    assert.ok(identical(await screenshot(page), before));
    await page.hover('#n0');
    await eventually(async () => assert.ok(count(await screenshot(page), isOrange) > 30));
  });

slowTest(
  '500 rounds of mount, change and remove leave memory, GL objects and listeners flat',
  async () => {
    const page = await open('');
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Performance.enable');
    const sources = [
      serve('/textured.glb', texturedSquare().glb()),
      '/dist/marks/kiln.svg',
      '/gone.glb',
    ];
    const churn = async (rounds) => {
      const ours = await page.evaluate(
        async ([rounds, sources]) => {
          for (let round = 0; round < rounds; round++) {
            const element = Object.assign(document.createElement('logo-dissolve'), {
              loading: 'eager',
              fit: 'none',
              src: sources[0],
              style: 'width: 40px',
            });
            document.body.append(element);
            await element.ready;
            element.draw({ centre: [0, 0, 0] });
            const changed = change(
              { src: `${sources[round % 10 === 0 ? 1 : round % 10 === 1 ? 2 : 0]}?again` },
              element,
            );
            // Some are removed in the middle of a load.
            if (round % 7 !== 3) await changed;
            element.remove();
          }
          await new Promise((resolve) => setTimeout(resolve, 2500)); // Until the buffers are given back.
          return {
            bytes: await (await import('/dist/logo-dissolve.js')).memoryInUse(),
            objects: gl.objects,
          };
        },
        [rounds, sources],
      );
      for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
      const { metrics } = await cdp.send('Performance.getMetrics');
      const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
      return { ...ours, listeners: metric('JSEventListeners'), nodes: metric('Nodes') };
    };
    const [warm, after] = [await churn(20), await churn(500)];
    assert.equal(after.objects, warm.objects);
    assert.ok(
      after.bytes < warm.bytes + 500 &&
        after.listeners < warm.listeners + 10 &&
        after.nodes < warm.nodes + 50,
      JSON.stringify([warm, after]),
    );
  },
);

async function assertEverythingLoads(page) {
  for (const src of [
    '/dist/marks/relay.svg',
    serve('/draco.glb', MEASURED.draco[0].glb()),
    serve('/meshopt.glb', MEASURED.meshopt[0].glb()),
    serve('/textured.glb', texturedSquare().glb()),
    serve(
      '/ink.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" fill="currentColor" style="opacity: 1"><circle r="8"/></svg>',
    ),
  ])
    await load(page, { src });
  await load(page, { text: 'Hi', color: 'white' });
  await page.hover('logo-dissolve');
  await eventually(async () => assert.ok(count(await screenshot(page), isOrange) > 30));
}

const BARE = '<logo-dissolve></logo-dissolve>';
const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

test('it works from another origin with a wrong MIME type on the wasm, in a worker', async (t) => {
  const cdn = await otherOrigin(t, (path) => ({
    'access-control-allow-origin': '*',
    ...(path.endsWith('.wasm') && { 'content-type': 'text/plain' }),
  }));
  const page = await open(BARE, { script: `${cdn}/dist/logo-dissolve.js` });
  const worker = page.waitForEvent('worker');
  await assertEverythingLoads(page);
  assert.ok(page.workers().length > 0 || (await worker));
});

test('it breaks no rule of a strict policy, and asks nothing of third parties', async (t) => {
  const init = () =>
    addEventListener('securitypolicyviolation', (event) =>
      reportError(new Error(event.violatedDirective)),
    );
  const site = await otherOrigin(t, () => ({ 'content-security-policy': STRICT }));
  const page = await visit(
    site +
      serve('/strict.html', `<script type="module" src="/dist/logo-dissolve.js"></script>${BARE}`),
    { init },
  );
  await assertEverythingLoads(page);
  assert.deepEqual(
    page.requests.filter((url) => !url.startsWith(site)),
    [],
  );
});

test('it works under a policy that only the page itself is sent with', async () => {
  await assertEverythingLoads(await open(BARE, { headers: { 'content-security-policy': STRICT } }));
});

slowTest('it works under Trusted Types', async () => {
  const headers = { 'content-security-policy': "require-trusted-types-for 'script'" };
  await assertEverythingLoads(await open(BARE, { headers }));
});

test('the standalone script works under Trusted Types, which allow it no worker', async () => {
  const headers = { 'content-security-policy': "require-trusted-types-for 'script'" };
  const page = await open(
    `<logo-dissolve text="Words"></logo-dissolve><logo-dissolve src="/dist/marks/tidal.svg"></logo-dissolve>
    <logo-dissolve src="/dist/logo.glb"></logo-dissolve><logo-dissolve wrap><p style="border: solid">A card</p></logo-dissolve>`,
    {
      headers,
      script: '/favicon.ico',
      head: '<script src="/dist/logo-dissolve.standalone.js"></script>',
    },
  );
  const outcomes = await page.$$eval('logo-dissolve', (logos) =>
    Promise.all(logos.map((logo) => logo.ready.then(() => logo.info.warnings ?? 'whole', String))),
  );
  assert.deepEqual(outcomes, Array(4).fill('whole'));
});

test('it imports on the main thread where a policy allows its CDN but no worker', async (t) => {
  const cdn = await otherOrigin(t, () => ({ 'access-control-allow-origin': '*' }));
  const headers = { 'content-security-policy': STRICT.replaceAll("'self'", `'self' ${cdn}`) };
  await assertEverythingLoads(
    await open(BARE, { script: `${cdn}/dist/logo-dissolve.js`, headers }),
  );
});

test('loading the module twice is harmless', async () => {
  serve('/dist/copy.js', readFileSync('dist/logo-dissolve.js'));
  const page = await openLogo('', { head: '<script type="module" src="/dist/copy.js"></script>' });
  assert.ok(count(await screenshot(page), isWhite) > 10000);
});
