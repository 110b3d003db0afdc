// A page fetches only the parts that it uses, and compiles them before they are needed.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { BUDGETS } from '../../tools/budget.ts';
import { PARAMETERS, PRESETS } from '../../web/common/table.ts';
import { slowTest } from '../slow-test.js';
import { eventually, load, open, openLogo, serve } from './harness.js';
import { count, decodePng, identical, isLit, isOrange } from './pictures.js';

const SMALL = { viewport: { width: 300, height: 160 } };
const shot = async (page) => decodePng(await page.screenshot());
const partsOf = ({ requests }) =>
  [...new Set(requests.flatMap((url) => url.match(/dist\/(.*)/)?.[1] ?? []))].sort();

serve('/model.glb', readFileSync('dist/logo.glb'));

test('each kind of page fetches just the files of its budget', async () => {
  for (const [name, { markup, files }] of Object.entries(BUDGETS)) {
    if (!markup) continue;
    const page = await open(markup, SMALL);
    await eventually(() => assert.deepEqual(partsOf(page), files.toSorted(), name));
    await page.evaluate(() => stillness());
    assert.deepEqual(partsOf(page), files.toSorted(), name);
  }
});

test("before the page's load event, content fetches nothing unless it must show at once", async () => {
  let send;
  serve('/slow.svg', (response) => {
    send = () => response.end();
  });
  const partsWhileLoading = async (attributes) => {
    const page = await open('', SMALL);
    const html = `<script type="module" src="/dist/logo-dissolve.js"></script><h1 data-dissolve ${attributes}>Words</h1><img src="/slow.svg">`;
    await page.goto(new URL(serve('/loading.html', html), page.url()).href, {
      waitUntil: 'domcontentloaded',
    });
    await page.evaluate(() => nextFrames(20));
    const parts = partsOf(page);
    send();
    await eventually(() => assert.ok(partsOf(page).includes('engine.wasm')));
    return parts;
  };
  assert.deepEqual(await partsWhileLoading(''), ['logo-dissolve.js']);
  assert.ok((await partsWhileLoading('data-dissolve-trigger="visible"')).includes('content.js'));
});

test('a part that cannot be fetched is a network error, and the page stays as it is', async () => {
  const body = '<h1><logo-dissolve wrap preset="fire">Quiet marks</logo-dissolve></h1>';
  const bare = await shot(await open(body, { ...SMALL, script: 'data:text/javascript,' }));
  const init = () =>
    addEventListener(
      'error',
      ({ detail }) => Object.assign(window, { codes: [...(window.codes ?? []), detail?.code] }),
      true,
    );
  for (const [name, answer] of [
    ['content.js', (response) => response.writeHead(404).end()],
    ['glsl-smoke.json', (response) => response.writeHead(404).end()],
    ['glsl-ragged.json', '<!doctype html><p>Not found'],
    ['glsl-light.json', '{}'],
  ]) {
    serve(`/dist/${name}`, answer);
    const page = await open(body, { ...SMALL, init });
    const outcome = () => page.evaluate(() => logo.ready.catch(({ code }) => code));
    assert.equal(await outcome(), 'network', name);
    await page.mouse.move(100, 40);
    await page.evaluate(() => stillness());
    assert.deepEqual(await page.evaluate('codes'), ['network'], name);
    assert.ok(identical(await shot(page), bare), name);
    await page.evaluate(async (element = logo) => {
      element.remove();
      await nextFrames(1);
      document.querySelector('h1').append(element);
    });
    assert.equal(await outcome(), 'network', `${name}, put back`);
    serve(`/dist/${name}`, readFileSync(`dist/${name}`));
  }
});

test('content stays on show while a shader is on its way, and then dissolves', async () => {
  let send;
  serve('/dist/glsl-embers.json', (response) => {
    send = () => response.end(readFileSync('dist/glsl-embers.json'));
  });
  const page = await open('<h1 data-dissolve="wildfire">Quiet marks</h1>', SMALL);
  await eventually(() => assert.ok(send));
  const before = await shot(page);
  await page.mouse.move(100, 40);
  await page.evaluate(() => nextFrames(30));
  assert.ok(count(before, isLit) > 200 && identical(await shot(page), before));
  send();
  serve('/dist/glsl-embers.json', readFileSync('dist/glsl-embers.json'));
  await eventually(async () => assert.ok(count(await shot(page), isOrange) > 20));
});

/** Notes each program as it is linked, and as it first draws. */
function watchPrograms() {
  const { prototype } = WebGL2RenderingContext;
  Object.assign(window, { linked: new Set(), drawn: new Set() });
  let current;
  const notes = {
    linkProgram: (program) => linked.add(program),
    useProgram: (program) => {
      current = program;
    },
  };
  for (const name of ['drawArrays', 'drawArraysInstanced', 'drawElementsInstanced'])
    notes[name] = () => drawn.add(current);
  for (const [name, note] of Object.entries(notes)) {
    const call = prototype[name];
    prototype[name] = function (...values) {
      note(...values);
      call.apply(this, values);
    };
  }
}

/** Runs in the page. Hovers, clicks and scrolls until all has settled, and counts the programs that this brings. */
async function interact() {
  await logo.ready;
  for (let seen = -1; seen !== drawn.size || drawn.size < linked.size; await stillness())
    seen = drawn.size;
  const [before, draws] = [linked.size, gl.draws];
  await holdClock();
  const { x, y, width, height } = document.querySelector('h1').getBoundingClientRect();
  const point = (type, share) =>
    dispatchEvent(
      new PointerEvent(type, {
        clientX: x + share * width,
        clientY: y + height / 2,
        pointerType: 'mouse',
      }),
    );
  for (const [step, type] of [
    'move',
    'move',
    'down',
    'up',
    'move',
    'out',
    'out',
    'out',
    'out',
  ].entries()) {
    point(`pointer${type}`, step ? 0.3 : 0.2);
    if (logo.trigger === 'scroll') scrollBy(0, 8);
    await new Promise((resolve) => setTimeout(resolve, 20));
    await tick(250, 2);
  }
  return { late: linked.size - before, drew: gl.draws > draws };
}

const MARKUP = {
  content: (attributes) => `<logo-dissolve wrap ${attributes}>Quiet</logo-dissolve>`,
  file: (attributes) =>
    `<logo-dissolve text="Quiet" ${attributes} style="width: 80px"></logo-dissolve>`,
};

async function assertPrepared(kind, attributes) {
  const body = `<h1 style="width: max-content; margin: 40px 0 400px; font-size: 24px">${MARKUP[kind](attributes)}</h1>`;
  const page = await open(body, { ...SMALL, init: watchPrograms });
  assert.deepEqual(await page.evaluate(interact), { late: 0, drew: true }, `${kind} ${attributes}`);
  await page.context().close();
}

test('the first hover links no program', () => assertPrepared('content', 'preset="fire"'));

for (const kind of Object.keys(MARKUP))
  slowTest(
    `no preset or trigger links a program in its first interaction, on a ${kind}`,
    async () => {
      for (const preset of Object.keys(PRESETS)) await assertPrepared(kind, `preset="${preset}"`);
      for (const trigger of PARAMETERS.trigger.keywords.slice(1))
        for (const preset of ['wildfire', 'molten'])
          await assertPrepared(kind, `preset="${preset}" trigger="${trigger}"`);
    },
  );

slowTest('a new preset is prepared too, and so is a context that has come back', async () => {
  const page = await openLogo('', { init: watchPrograms });
  const late = () =>
    page.evaluate(async () => {
      await stillness();
      const before = linked.size;
      logo.draw({ time: 1, centre: [0, 0, 0] });
      return linked.size - before;
    });
  await load(page, { preset: 'molten' });
  assert.equal(await late(), 0);
  await page.evaluate(async () => {
    const [context] = gl.contexts;
    const losing = context.getExtension('WEBGL_lose_context');
    const event = (type) =>
      new Promise((resolve) =>
        context.canvas.addEventListener(`webglcontext${type}`, () => setTimeout(resolve)),
      );
    await change({ lift: 0.4 });
    losing.loseContext();
    await event('lost');
    losing.restoreContext();
    await event('restored');
  });
  assert.equal(await late(), 0);
});
