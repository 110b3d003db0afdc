// npm run golden -- [logos]: makes the golden pictures again. Look at them before you commit them.
import '../../tools/build.ts';
import { writeFileSync } from 'node:fs';
import { DIST } from '../../tools/paths.ts';
import { listen, sendFile } from '../../tools/server.ts';
import { launchChromium } from '../browser/chromium.js';

const { drawSheet, LOGOS, pathOf } = await import('./sheets.js'); // It reads the table.
const named = Object.keys(LOGOS).filter((name) => process.argv.includes(name));
const { server, origin } = await listen((path, response) => {
  const [markup] = LOGOS[path.slice(1)] ?? [];
  if (!markup) return sendFile(DIST, path.replace('/dist', ''), response);
  const script = '<script type="module" src="/dist/logo-dissolve.js"></script>';
  return response
    .writeHead(200, { 'content-type': 'text/html' })
    .end(`<!doctype html>${script}${markup}`);
});
const browser = await launchChromium();
for (const name of named.length > 0 ? named : Object.keys(LOGOS)) {
  const page = await browser.newPage();
  await page.mouse.move(-1, -1);
  await page.goto(`${origin}/${name}`);
  writeFileSync(pathOf(name), await drawSheet(page, name));
  await page.close();
  console.log(pathOf(name));
}
await browser.close();
server.close();
