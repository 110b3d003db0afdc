// The npm package, and what the build writes beside it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { weigh } from '../../tools/budget.ts';
import { DIST, ROOT } from '../../tools/paths.ts';
import { REFERENCE, withFreshTables } from '../../tools/reference.ts';
import { assertServes, PLAIN_SITE, project, runIn, tarball } from './install.js';

const FILES = {
  ...PLAIN_SITE,
  'use.tsx': `import type {} from 'logo-dissolve/jsx';
    import { definePreset, type ErrorCode, morph } from 'logo-dissolve';
    const logo = document.querySelector('logo-dissolve')!;
    logo.radius = logo.info!.triangles;
    logo.addEventListener('error', (event) => event.detail.code satisfies ErrorCode);
    logo.addEventListener('click', (event) => event.clientX);
    // @ts-expect-error
    logo.mode = 'melt';
    definePreset('house', { extends: 'ink', edgeColor: 'source' });
    morph(logo, () => {}, { preset: 'house', duration: 300 }) satisfies Promise<boolean>;
    export const good = <logo-dissolve preset="paper" noise-size={0.1} autoplay className="hero" />;
    // @ts-expect-error
    export const bad = <logo-dissolve trigger="cardboard" />;`,
};

test('packed and installed, it dissolves a logo, imports in Node, and has types', async (t) => {
  const folder = project(
    FILES,
    tarball(),
    `@types/react@${JSON.parse(readFileSync('package.json')).devDependencies['@types/react']}`,
  );
  const page = await assertServes(t, folder);
  assert.equal(
    runIn(
      folder,
      'node',
      '-e',
      'import("logo-dissolve").then((module) => console.log(typeof module.LogoDissolve))',
    ),
    'function\n',
  );
  runIn(
    folder,
    join(ROOT, 'node_modules/.bin/tsc'),
    '--strict',
    '--noEmit',
    '--jsx',
    'react-jsx',
    '--module',
    'preserve',
    'use.tsx',
  );

  const installed = (path) =>
    readFileSync(join(folder, 'node_modules/logo-dissolve', path), 'utf8');
  const [element] = JSON.parse(installed(JSON.parse(installed('package.json')).customElements))
    .modules[0].declarations;
  const real = await page.evaluate(() => ({
    attributes: logo.constructor.observedAttributes,
    members: Object.getOwnPropertyNames(logo.constructor.prototype),
  }));
  assert.deepEqual(
    element.attributes.map(({ name }) => name),
    real.attributes,
  );
  const undocumented = real.members.filter(
    (member) => !element.members.some(({ name }) => name === member),
  );
  assert.deepEqual(undocumented, [
    'constructor',
    'connectedCallback',
    'disconnectedCallback',
    'adoptedCallback',
    'settingChanged',
  ]);
  for (const holder of [
    'Sam Lantinga',
    'Recep Aslantas',
    'Johannes Kuhlmann',
    'Zaitsev',
    'Richard Knight',
    'Ashima',
    'Kapoulkine',
    'Apache License',
    'Open Font',
  ])
    assert.ok(installed('dist/THIRD-PARTY-NOTICES.txt').includes(holder), holder);
});

test('the reference matches the parameter table', () => {
  const page = readFileSync(REFERENCE, 'utf8');
  assert.equal(page, withFreshTables(page), 'run "npm run docs"');
});

test('the module tells bundlers to leave its import of an address alone', () => {
  const code = readFileSync(join(DIST, 'player.js'), 'utf8');
  assert.match(code, /import\(\s*\/\* @vite-ignore \*\/\s*\/\* webpackIgnore: true \*\//);
});

test('no page outgrows its budget in tools/budget.ts', (t) => {
  for (const { name, kilobytes, budget } of weigh()) {
    t.diagnostic(`${name}: ${kilobytes.toFixed(1)} KB of ${budget}`);
    assert.ok(kilobytes <= budget, name);
  }
});
