// npm test -- [words]: builds everything, and runs the test files whose paths have one of the words.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { compileSanitized } from '../tools/compile.ts';
import { ROOT } from '../tools/paths.ts';
import { run, stop } from '../tools/run.ts';
import { setUpChromium } from './browser/chromium.js';

const words = process.argv.slice(2);
const wanted = (path) =>
  words.length > 0 ? words.some((word) => path.includes(word)) : !path.startsWith('slow');
const files = readdirSync(import.meta.dirname, { recursive: true }).filter(
  (path) => path.endsWith('.test.js') && wanted(path),
);
if (files.length === 0) stop(`No test file matches "${words.join(' ')}".`);

process.env.CHROMIUM = setUpChromium();
await import('../tools/build.ts');
if (files.some((path) => path.startsWith('unit'))) compileSanitized();
const options = [
  '--import=tsx',
  '--test',
  '--test-reporter=spec',
  '--test-concurrency=2',
  '--test-timeout=480000',
];
run(process.execPath, [...options, ...files.map((path) => join('tests', path))], { cwd: ROOT });
