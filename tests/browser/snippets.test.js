// Every snippet of HTML in the manual, as printed, on a page whose script arrives after its first paint.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DIST, ROOT } from '../../tools/paths.ts';
import { sendFile } from '../../tools/server.ts';
import { wrappedSnippet } from '../../web/demo/snippets.ts';
import { serve, visit } from './harness.js';
import { makePng } from './pictures.js';

const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];
const snippets = pages
  .filter((path) => path.endsWith('.md'))
  .flatMap((path) =>
    [...readFileSync(join(ROOT, path), 'utf8').matchAll(/```html\n(.*?)```/gs)].map(
      ([, html], index) => [`${path}, snippet ${index + 1}`, html],
    ),
  );

let scriptMayCome;
for (const name of readdirSync(DIST))
  for (const folder of ['', '/logo-dissolve'])
    serve(`${folder}/${name}`, async (response) => {
      if (name.startsWith('logo-dissolve.')) await scriptMayCome;
      sendFile(DIST, `/${name}`, response);
    });
serve('/logo.svg', readFileSync(join(DIST, 'marks/kiln.svg')));
for (const name of ['a', 'b'])
  serve(
    `/${name}.jpg`,
    makePng(240, 160, () => [20, 60, 200]),
  );
serve('/model.glb', readFileSync(join(DIST, 'logo.glb')));
serve(
  '/poster.png',
  makePng(960, 320, () => [200, 60, 20]),
);

function watchShifts() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
}

test('the manual has snippets, and the first is the attribute', () => {
  assert.ok(snippets.length >= 7);
  assert.match(snippets[0][1], /<img [^>]*data-dissolve=/);
});

for (const [name, html] of snippets)
  test(`${name} works, and shifts nothing`, async () => {
    let release;
    scriptMayCome = new Promise((resolve) => {
      release = resolve;
    });
    const script = html.includes('<script')
      ? ''
      : '<script type="module" src="/logo-dissolve.js"></script>';
    // That host is the reader's own.
    const body = `<!doctype html>${script}${html.replace('https://example.com', '')}<h1 id="after">After</h1>`;
    const page = await visit('/blank.html', { init: watchShifts });
    await page.goto(new URL(serve('/snippet.html', body), page.url()).href, {
      waitUntil: 'commit',
    });
    const place = () =>
      page.locator('#after').evaluate((after) => nextFrames(3).then(() => after.offsetTop));
    const before = await place();
    release();
    await page.waitForLoadState();
    await page
      .frames()
      .at(-1)
      .evaluate(async () => {
        await customElements.whenDefined('logo-dissolve');
        await Promise.all(
          [...document.querySelectorAll('logo-dissolve')].map(({ ready }) => ready),
        );
      });
    if (html.includes('await dissolve')) {
      await page.locator('#card').waitFor({ state: 'detached', timeout: 90_000 });
      assert.equal(await page.locator('#title').innerText(), 'We make films');
    } else {
      assert.equal(await place(), before);
      assert.equal(await page.evaluate(() => shift), 0);
    }
    assert.deepEqual(page.warnings, []);
  });

const PARENTS = ['block', 'inline', 'flex', 'grid'];
const demoSnippet = wrappedSnippet({ attributes: [], background: '#000000' }, { src: '/logo.svg' });
const forContent = [...snippets.map(([, html]) => html), demoSnippet].flatMap(
  (html) => html.match(/<logo-dissolve (wrap(?! cycle)|for=)[^>]*>.*?<\/logo-dissolve>/gs) ?? [],
);

test('every element for content that we print lays out as its bare content does, in any parent', async () => {
  assert.ok(forContent.length >= 5);
  const body = PARENTS.flatMap((display) =>
    forContent.map(
      (element) =>
        `<section><div style="display: ${display}; gap: 7px; height: 90px; justify-content: space-between">${element}<b>After</b></div></section>`,
    ),
  ).join('');
  const placesOn = (page) =>
    page.evaluate(async () => {
      await nextFrames(3);
      const all = document.querySelectorAll('section :not(logo-dissolve, logo-dissolve-layer)');
      return [...all].map((each) => each.getBoundingClientRect().toJSON());
    });
  const bare = await visit(
    serve('/bare.html', `<!doctype html>${body.replace(/<\/?logo-dissolve[^>]*>/g, '')}`),
  );
  const page = await visit(serve('/printed.html', `<!doctype html>${body}`));
  assert.deepEqual(await placesOn(page), await placesOn(bare));
  await page.evaluate(() =>
    import('/dist/logo-dissolve.js').then(() => document.querySelector('[wrap]').ready),
  );
  assert.deepEqual(await placesOn(page), await placesOn(bare));
});
