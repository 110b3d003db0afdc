// Builds dist/.
import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundleRuntime } from './bundle.ts';
import { compileWasm } from './compile.ts';
import { BUILD, DIST, ROOT } from './paths.ts';

compileWasm();
rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);
for (const name of ['engine', 'gltf', 'obj', 'stl', 'picture'])
  copyFileSync(join(BUILD, `wasm/${name}.wasm`), join(DIST, `${name}.wasm`));
copyFileSync(join(ROOT, 'node_modules/draco3d/draco_decoder.wasm'), join(DIST, 'draco.wasm'));
copyFileSync(join(ROOT, 'assets/logo.glb'), join(DIST, 'logo.glb'));
await bundleRuntime();
