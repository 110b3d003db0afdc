// The files that the module loads beside itself. Bundlers find and copy them by this very spelling.
import { GLSL_FILES } from './glsl-files.ts';

export const FILES = {
  ...GLSL_FILES,
  engine: () => new URL('./engine.wasm', import.meta.url),
  worker: () => new URL('./importer.js', import.meta.url),
  gltf: () => new URL('./gltf.wasm', import.meta.url),
  obj: () => new URL('./obj.wasm', import.meta.url),
  stl: () => new URL('./stl.wasm', import.meta.url),
  picture: () => new URL('./picture.wasm', import.meta.url),
  meshopt: () => new URL('./meshopt.js', import.meta.url),
  draco: () => new URL('./draco.js', import.meta.url),
  dracoWasm: () => new URL('./draco.wasm', import.meta.url),
  logo: () => new URL('./logo.glb', import.meta.url),
  outline: () => new URL('./logo.svg', import.meta.url),
};

/** Next.js turns each of those into a bare path, which would mean nothing in a worker. */
export const urlOf = (file: keyof typeof FILES): URL =>
  new URL(FILES[file]().href, document.baseURI);

/** The worker's file as a module, for a page that allows no workers. */
export const loadImporter = () =>
  import(/* @vite-ignore */ /* webpackIgnore: true */ urlOf('worker').href);
