// The package in two frameworks and with GSAP. No project has a line of bundler settings.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { listen, sendFile } from '../../tools/server.ts';
import { assertNear, change, eventually, load, visit } from '../browser/harness.js';
import { MEASURED } from '../fixtures/gltf.js';
import {
  assertDissolves,
  assertServes,
  ENV,
  PLAIN_SITE,
  project,
  runIn,
  tarball,
} from '../package/install.js';

const REACT = ['react@19.3.1', 'react-dom@19.3.1'];
const PUBLIC = {
  'public/mark.svg': readFileSync('assets/marks/relay.svg'),
  'public/draco.glb': MEASURED.draco[0].glb(),
  'public/meshopt.glb': MEASURED.meshopt[0].glb(),
};
const PROPS = `onload={() => { window.heard = 'load' }} onerror={({ detail }) => { window.heard = detail.code }}`;
const REF = `ref={(logo) => {
  logo?.ready.then(() => { window.heard = 'load' });
  logo?.addEventListener('error', ({ detail }) => { window.heard = detail.code });
}}`;
const logoWith = (listeners) =>
  `<div style={{ background: '#000', color: '#fff' }}><logo-dissolve noise-size={0.03} ${listeners} style={{ width: 500 }} /></div>`;

/** Starts a server on a free port, and checks the page that it serves. */
async function assertServed(t, folder, program, ...args) {
  const { server, origin } = await listen(() => {});
  await new Promise((closed) => server.close(closed));
  const child = spawn(
    join(folder, 'node_modules/.bin', program),
    [...args, '--port', new URL(origin).port],
    { cwd: folder, env: ENV, stdio: 'ignore', detached: true },
  );
  t.after(() => process.kill(-child.pid));
  const html = await eventually(async () => (await fetch(origin)).text());
  const page = await assertDissolves(origin);
  for (const path of Object.keys(PUBLIC)) await load(page, { src: path.replace('public', '') });
  assert.equal(await page.evaluate(() => heard), 'load');
  const { code } = await change(page, { src: '/none.glb' });
  assert.equal(await page.evaluate(() => heard), code);
  assert.equal(page.workers().length, 1, 'importing runs in a worker');
  return html;
}

test('Vite with React, in development and built', async (t) => {
  const files = {
    ...PUBLIC,
    'index.html':
      '<!doctype html><div id="root"></div><script type="module" src="/main.jsx"></script>',
    'main.jsx': `import 'logo-dissolve'; import React from 'react'; import { createRoot } from 'react-dom/client';
      createRoot(document.getElementById('root')).render(<React.StrictMode>${logoWith(PROPS)}</React.StrictMode>);`,
  };
  const folder = project(files, tarball(), 'vite@8.4.5', ...REACT);
  await assertServed(t, folder, 'vite', '--host', '127.0.0.1');
  runIn(folder, 'npx', 'vite', 'build');
  await assertServed(t, folder, 'vite', 'preview', '--host', '127.0.0.1');
});

test("the manual's React card morphs its number, and is dismissed", async (t) => {
  const [, card] = readFileSync('docs/transitions.md', 'utf8').match(/```jsx\n(.*?)```/s);
  const files = {
    'index.html':
      '<!doctype html><div id="root"></div><script type="module" src="/main.jsx"></script>',
    'card.jsx': card,
    'main.jsx': `import React from 'react'; import { createRoot } from 'react-dom/client'; import Card from './card.jsx';
      const root = createRoot(document.getElementById('root'));
      root.render(<React.StrictMode><Card onGone={() => root.render('Gone')} /></React.StrictMode>);`,
  };
  const folder = project(files, tarball(), 'vite@8.4.5', ...REACT);
  runIn(folder, 'npx', 'vite', 'build');
  const { server, origin } = await listen((path, response) =>
    sendFile(join(folder, 'dist'), path, response),
  );
  t.after(() => server.close().closeAllConnections());
  const page = await visit(`${origin}/index.html`);
  for (const likes of [1, 2]) {
    await page.getByText('likes').click();
    await page.getByText(`${likes} likes`).waitFor();
  }
  await page.getByText('Dismiss').click();
  await page.getByText('Gone').waitFor();
  assert.ok((await page.evaluate(() => gl.frames)) > 3);
  assert.deepEqual([await page.locator('#root').innerHTML(), page.warnings], ['Gone', []]);
});

test('a server-rendered Next.js page', async (t) => {
  const files = {
    ...PUBLIC,
    'app/layout.jsx':
      'export default ({ children }) => <html lang="en"><body>{children}</body></html>;',
    'app/page.jsx': `'use client'; import 'logo-dissolve'; export default () => ${logoWith(REF)};`,
  };
  const folder = project(files, tarball(), 'next@16.5.3', ...REACT);
  runIn(folder, 'npx', 'next', 'build');
  assert.match(
    await assertServed(t, folder, 'next', 'start', '--hostname', '127.0.0.1'),
    /<logo-dissolve noise-size="0.03"/,
  );
});

test("the manual's GSAP recipe pins a hero and scrubs it", async (t) => {
  const [recipe] = readFileSync('docs/embedding.md', 'utf8').match(/^gsap\.to.*?^}\);/ms);
  const scripts = ['gsap', 'ScrollTrigger'].map(
    (name) => `<script src="node_modules/gsap/dist/${name}.js"></script>`,
  );
  const html = `<!doctype html>${PLAIN_SITE['index.html'].replace('<logo-', '<section id="hero"><logo-')}</section>
    <div style="height: 100vh"></div>${scripts.join('')}<script type="module">gsap.registerPlugin(ScrollTrigger); ${recipe}</script>`;
  const page = await assertServes(t, project({ 'index.html': html }, tarball(), 'gsap@3.15.1'));
  for (const progress of [0.75, 0.25]) {
    await page.evaluate((top) => scrollTo(0, top), 8 + 1000 * progress);
    await eventually(async () =>
      assertNear(await page.evaluate(() => logo.progress), progress, 0.002),
    );
  }
});
