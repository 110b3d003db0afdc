// npm run bench -- [sections]: ours against plain three.js, in turns, in one browser.
import { cpus } from 'node:os';
import '../../tools/build.ts';

const { closeLab, openLab } = await import('./lab.js');
const SECTIONS = ['frames', 'loading', 'importing'];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : SECTIONS;

const lab = await openLab();
console.log(
  `\nChromium ${lab.browser.version()} on SwiftShader, ${cpus().length} cores of ${cpus()[0].model}`,
);
for (const section of SECTIONS.filter((name) => chosen.includes(name))) {
  const { measure } = await import(`./${section}.js`);
  const rows = await measure(lab);
  console.log('\n| Measure | Baseline | Ours | Ratio |\n| --- | --- | --- | --- |');
  for (const row of rows) console.log(`| ${row.join(' | ')} |`);
}
await closeLab(lab);
