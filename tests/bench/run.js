// npm run bench -- [sections] [--built]: ours against plain three.js, in turns, in one browser.
// CHROMIUM and GL_FLAGS choose the browser and its GPU. With --built it takes dist/ as it is.
import { cpus } from 'node:os';

if (!process.argv.includes('--built')) await import('../../tools/build.ts');
const { closeLab, openLab } = await import('./lab.js');
const SECTIONS = ['frames', 'sizes', 'hitches', 'transitions', 'loading', 'importing', 'content'];
const named = SECTIONS.filter((name) => process.argv.includes(name));

const lab = await openLab();
console.log(
  `\nChromium ${lab.browser.version()} on ${lab.renderer}, ${cpus().length} cores of ${cpus()[0].model}`,
);
for (const section of named.length > 0 ? named : SECTIONS) {
  const { measure } = await import(`./${section}.js`);
  const rows = await measure(lab);
  console.log('\n| Measure | Baseline | Ours | Ratio |\n| --- | --- | --- | --- |');
  for (const row of rows) console.log(`| ${row.join(' | ')} |`);
}
await closeLab(lab);
