// npm test -- [words]: builds everything, and runs the test files whose paths have one of the words.
// Without words, it leaves out the slow files and the slow tests of other files.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { canDrawNatively, compileNative, compileSanitized } from '../tools/compile.ts';
import { ROOT } from '../tools/paths.ts';
import { run, stop } from '../tools/run.ts';
import { setUpChromium } from './browser/chromium.js';

const SLOW =
  /^(slow|package)\/|^browser\/(animation|cases|content|guest|light|models|pictures|placement|snippets)\.test/;
const words = process.argv.slice(2);
const wanted = (path) =>
  words.length > 0
    ? words.some((word) => (word === 'slow' ? SLOW.test(path) : path.includes(word)))
    : !SLOW.test(path);
const all = readdirSync(import.meta.dirname, { recursive: true }).filter((path) =>
  path.endsWith('.test.js'),
);
const files = all.filter(wanted);
if (files.length === 0) stop(`No test file matches "${words.join(' ')}".`);

process.env.CHROMIUM = setUpChromium();
await import('../tools/build.ts');
if (files.some((path) => path.startsWith('unit'))) compileSanitized();
if (files.some((path) => path.startsWith('drawing')) && canDrawNatively()) compileNative();
const options = [
  '--import=tsx',
  '--test',
  '--test-reporter=spec',
  '--test-concurrency=2',
  '--test-timeout=480000',
];
const env = { ...process.env, SLOW_TESTS: words.length > 0 ? '1' : '' };
const runFiles = (paths, ...more) =>
  run(process.execPath, [...options, ...more, ...paths.map((path) => join('tests', path))], {
    cwd: ROOT,
    env,
  });
runFiles(files);
if (words.includes('slow'))
  runFiles(
    all.filter(
      (path) =>
        !SLOW.test(path) &&
        readFileSync(join(import.meta.dirname, path), 'utf8').includes('slowTest'),
    ),
    '--test-name-pattern=^slow: ',
  );
