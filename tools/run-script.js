// Runs a script of the project, first installing the npm packages if they are missing or stale.
// It is plain JavaScript, because on a fresh clone there is nothing yet to run TypeScript with.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/** @param {string} path */
const changed = (path) => statSync(root + path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 11)) {
  console.error(`Node.js ${process.versions.node} is too old: install version 20.11 or newer.`);
  process.exit(1);
}

// What every script needs is checked before anything is downloaded.
if (process.platform === 'win32') {
  console.error('logo-dissolve does not build on Windows itself. Build it in WSL: wsl --install');
  process.exit(1);
}

for (const program of ['cmake', 'make'])
  if (spawnSync(program, ['--version']).error) {
    console.error(
      `${program} is missing: install it, for example with "apt install ${program}" or "brew install ${program}".`,
    );
    process.exit(1);
  }

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  console.log('Installing npm packages');
  const { status } = spawnSync('npm', ['ci', '--include=dev', '--ignore-scripts'], {
    cwd: root,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(1);
}

const { register } = await import('tsx/esm/api');
register();
process.argv.splice(1, 2, root + process.argv[2]);
await import(pathToFileURL(process.argv[1] ?? '').href);
