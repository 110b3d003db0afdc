// The only fonts that a browser under test is given, whatever the machine has.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, ROOT } from '../../tools/paths.ts';

const FOLDER = join(ROOT, 'node_modules/dejavu-fonts-ttf/ttf');
const CACHE = join(BUILD, 'font-cache');
const GENERIC = {
  serif: 'DejaVu Serif',
  monospace: 'DejaVu Sans Mono',
  'sans-serif': 'DejaVu Sans',
};
// Coloured fringes come and go with how a browser composites, so letters are smoothed in grey.
const SMOOTHING = { rgba: 'none', hintstyle: 'hintslight' };

const path = join(BUILD, 'fonts.conf');
mkdirSync(BUILD, { recursive: true });
// Several test files write it at once.
writeFileSync(
  `${path}.${process.pid}`,
  `<fontconfig><cachedir>${CACHE}</cachedir>
  <dir>${FOLDER}</dir>
  ${Object.entries(GENERIC)
    .map(
      ([name, family]) =>
        `<alias><family>${name}</family><prefer><family>${family}</family></prefer></alias>`,
    )
    .join('')}
  <match><edit name="family" mode="append_last"><string>DejaVu Sans</string></edit>
  ${Object.entries(SMOOTHING)
    .map(([name, value]) => `<edit name="${name}"><const>${value}</const></edit>`)
    .join('')}</match></fontconfig>`,
);
renameSync(`${path}.${process.pid}`, path);

export const WITH_OWN_FONTS = { ...process.env, FONTCONFIG_FILE: path };

/** What a browser must be able to read for that. */
export const FONT_PATHS = [path, `${CACHE}/`, `${FOLDER}/`];
