// Builds dist/.

import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bundlePages, bundleRuntime, bundleStandalone } from './bundle.ts';
import { compileWasm } from './compile.ts';
import { writeManual } from './manual.ts';
import { notices } from './notices.ts';
import { DIST, ROOT } from './paths.ts';
import { run } from './run.ts';
import { writeShadersApart } from './shaders.ts';
import { writeTable } from './table.ts';

const COPIED = [
  ...['engine', 'gltf', 'obj', 'stl', 'picture'].map((name) => `build/wasm/${name}.wasm`),
  ...['embed.html', 'embed.css', 'example.html', 'example.css'].map((name) => `web/pages/${name}`),
  'web/demo/index.html',
  'web/demo/demo.css',
  'assets/logo.glb',
  'assets/logo.svg',
  'assets/presets.webp',
  'assets/marks',
];
const RENAMED = {
  'draco.wasm': 'node_modules/draco3d/draco_decoder.wasm',
  'archivo.woff2':
    'node_modules/@fontsource-variable/archivo/files/archivo-latin-wdth-normal.woff2',
  'manual/manual.css': 'web/pages/manual.css',
  'archivo-black.woff2':
    'node_modules/@fontsource/archivo-black/files/archivo-black-latin-400-normal.woff2',
};

const wasm = compileWasm();
writeTable(join(wasm, 'table.json'));
console.log('Bundling');
rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);
for (const path of COPIED)
  cpSync(join(ROOT, path), join(DIST, basename(path)), { recursive: true });
for (const [name, path] of Object.entries(RENAMED)) cpSync(join(ROOT, path), join(DIST, name));
writeShadersApart(DIST);
const scripts = await bundleRuntime(wasm, DIST);
await bundleStandalone(wasm);
await bundlePages(scripts);
writeManual();
run(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', join(ROOT, 'web')]);
const { manifest } = await import('./reference.ts'); // It reads the table.
writeFileSync(join(DIST, 'custom-elements.json'), JSON.stringify(manifest(), null, 2));
writeFileSync(join(DIST, 'THIRD-PARTY-NOTICES.txt'), notices(wasm));
