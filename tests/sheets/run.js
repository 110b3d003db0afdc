// npm run sheets -- [kinds, logos, presets or pages] [--built]: contact sheets and strips of frames in
// build/sheets, to judge the looks by eye. Naming some shoots only those again.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { BUILD, DIST } from '../../tools/paths.ts';
import { stop } from '../../tools/run.ts';
import { listen, sendFile } from '../../tools/server.ts';
import { launchChromium } from '../browser/chromium.js';
import { pageFor, shotsOf } from './shots.js';
import { KINDS, LOGOS, PAGES, PRESETS } from './subjects.js';

const SAMPLES =
  process.env.LOGO_DISSOLVE_SAMPLES ?? stop('Set LOGO_DISSOLVE_SAMPLES to the samples’ folder.');
const SHEETS = join(BUILD, 'sheets');
const [kinds, logos, pages] = [KINDS, LOGOS, PAGES].map(Object.keys);
const fileOf = (...names) => join(SHEETS, 'shots', `${names.join('-')}.png`);

function chosen(names) {
  const named = names.filter((name) => process.argv.includes(name));
  return named.length > 0 ? named : names;
}

/** Lays out rows of files, once all of them are there. */
function writeSheet(name, rows) {
  if (!rows.flat().every(existsSync)) return;
  const tiles = rows.map((row) => row.map((file) => PNG.sync.read(readFileSync(file))));
  const { width, height } = tiles[0][0];
  const sheet = new PNG({ width: width * rows[0].length, height: height * rows.length });
  for (const [y, row] of tiles.entries())
    for (const [x, tile] of row.entries())
      PNG.bitblt(tile, sheet, 0, 0, width, height, x * width, y * height);
  writeFileSync(join(SHEETS, `${name}.png`), PNG.sync.write(sheet, { deflateLevel: 1 }));
}

function writeSheets() {
  const poses = (kind, logo) =>
    PRESETS.map((preset) =>
      ['pointer', 'progress'].flatMap((pose) =>
        pages.map((page) => fileOf(kind, logo, preset, page, pose)),
      ),
    );
  for (const logo of chosen(logos)) {
    writeSheet(`${logo}-large`, poses('large', logo));
    writeSheet(`${logo}-48`, poses('small', logo));
    for (const page of chosen(pages))
      writeSheet(
        `full-${logo}-${page}`,
        PRESETS.map((preset) => [fileOf('full', logo, preset, page, 'pointer')]),
      );
  }
  for (const preset of chosen(PRESETS))
    for (const page of chosen(pages))
      writeSheet(
        `strip-${preset}-${page}`,
        logos.map((logo) =>
          ['moving', 'arrived', 'held', 'left'].map((moment) =>
            fileOf('strip', logo, preset, page, moment),
          ),
        ),
      );
}

if (!process.argv.includes('--built')) await import('../../tools/build.ts');
mkdirSync(join(SHEETS, 'shots'), { recursive: true });
const subjects = chosen(kinds).flatMap((kind) =>
  chosen(logos).flatMap((logo) =>
    chosen(PRESETS).flatMap((preset) =>
      chosen(pages).map((page) => ({ kind, logo, preset, page })),
    ),
  ),
);
const { server, origin } = await listen((path, response) => {
  const [, folder, rest] = path.match(/^\/([^/]*)(.*)/);
  if (subjects[folder])
    return response.writeHead(200, { 'content-type': 'text/html' }).end(pageFor(subjects[folder]));
  return sendFile(folder === 'samples' ? SAMPLES : DIST, rest, response);
});
const waiting = subjects.entries();
// One browser waits for its screenshot while the other draws.
await Promise.all(
  [0, 1].map(async () => {
    const browser = await launchChromium();
    for (const [index, subject] of waiting)
      for (const [moment, png] of Object.entries(
        await shotsOf(browser, `${origin}/${index}`, subject),
      ))
        writeFileSync(fileOf(...Object.values(subject), moment), png);
    await browser.close();
  }),
);
server.close();
writeSheets();
console.log(`The sheets are in ${SHEETS}`);
