// Gathers the licences of everything that ends up in dist/, from the pinned copies themselves.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.ts';

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8').trim();

/** A single-header library keeps its licence in the comment that grants permission. */
function licenceIn(header: string): string {
  const grant = header.lastIndexOf('Permission is hereby granted');
  const comment = header.slice(header.lastIndexOf('Copyright', grant), header.indexOf('*/', grant));
  return comment.replace(/^ ?\* ?/gm, '').trim();
}

/** `wasm` is the folder that CMake has built. */
export function notices(wasm: string): string {
  const { sdl, cglm, meshoptimizer, emscripten } = JSON.parse(read(wasm, 'sources.json'));
  const npm = (path: string) => read(ROOT, 'node_modules', path);
  const cgltf = read(meshoptimizer, 'extern/cgltf.h');
  const sections = {
    'logo-dissolve': read(ROOT, 'LICENSE'),
    SDL: read(sdl, 'LICENSE.txt'),
    cglm: read(cglm, 'LICENSE'),
    cgltf: licenceIn(cgltf),
    'jsmn, within cgltf': licenceIn(cgltf.slice(0, cgltf.lastIndexOf('/* cgltf is distributed'))),
    fast_obj: licenceIn(read(meshoptimizer, 'extern/fast_obj.h')),
    Emscripten: read(emscripten, 'LICENSE'),
    'musl, within Emscripten': read(emscripten, 'system/lib/libc/musl/COPYRIGHT'),
    'webgl-noise, whose function shaders/effects/grains/simplex.glsl computes':
      npm('glsl-noise/LICENSE'),
    'modern-screenshot': npm('modern-screenshot/LICENSE'),
    meshoptimizer: npm('meshoptimizer/LICENSE.md'),
    // Its package names the Apache License 2.0 without including it. TypeScript's has the text.
    'Draco, Copyright The Draco Authors': npm('typescript/LICENSE'),
    'fflate, in the demo only': npm('fflate/LICENSE'),
    'gifenc, in the demo only': npm('gifenc/LICENSE.md'),
    'idb-keyval, in the demo only': npm('idb-keyval/LICENCE'),
    'Mediabunny, unchanged, in the demo only. Its source is at https://github.com/Vanilagy/mediabunny':
      npm('mediabunny/LICENSE'),
    'Archivo, in the example page': npm('@fontsource-variable/archivo/LICENSE'),
    'Archivo Black, in the default logo and the pages': npm('@fontsource/archivo-black/LICENSE'),
  };
  return Object.entries(sections)
    .map(([name, text]) => `==== ${name} ====\n\n${text}\n`)
    .join('\n');
}
