// Installs the package in a new project outside the checkout, as a user would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { ROOT } from '../../tools/paths.ts';
import { listen, sendFile } from '../../tools/server.ts';
import { eventually, visit } from '../browser/harness.js';
import { count, isOrange, isWhite, screenshot } from '../browser/pictures.js';

const scratch = mkdtempSync(join(tmpdir(), 'logo-dissolve-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

// `npm test` leaves its own settings in the environment, which a user's shell would not have.
export const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|NODE_TEST)/.test(name),
    ),
  ),
  NEXT_TELEMETRY_DISABLED: '1',
};

export const PLAIN_SITE = {
  'index.html': `<body style="background: #000; color: #fff"><logo-dissolve style="width: 500px"></logo-dissolve>
    <script type="module" src="node_modules/logo-dissolve/dist/logo-dissolve.js"></script>`,
};

export const runIn = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env: ENV, encoding: 'utf8', stdio: 'pipe' });

/** Packs dist/ as it is: `npm pack` in the checkout would build it again under the other tests. */
export function tarball() {
  const copy = mkdtempSync(join(scratch, 'pack-'));
  runIn(ROOT, 'cp', '-R', 'package.json', 'README.md', 'LICENSE', 'docs', 'dist', copy);
  runIn(copy, 'npm', 'pkg', 'delete', 'scripts');
  return join(copy, runIn(copy, 'npm', 'pack', '--silent').trim());
}

export function project(files, ...packages) {
  const folder = mkdtempSync(join(scratch, 'site-'));
  for (const [path, text] of Object.entries({
    'package.json': '{"private": true, "type": "module"}',
    ...files,
  })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  runIn(folder, 'npm', 'install', ...packages);
  return folder;
}

/** The page must have a white logo on black. */
export async function assertDissolves(url) {
  const page = await visit(url);
  await eventually(async () => assert.ok(count(await screenshot(page), isWhite) > 3000));
  await page.hover('logo-dissolve');
  await eventually(async () => assert.ok(count(await screenshot(page), isOrange) > 50));
  assert.deepEqual(page.warnings, []);
  return page;
}

export async function assertServes(t, folder) {
  const { server, origin } = await listen((path, response) => sendFile(folder, path, response));
  t.after(() => server.close().closeAllConnections());
  return assertDissolves(`${origin}/`);
}
