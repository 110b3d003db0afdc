// What the tests and the benchmark need to run plain three.js beside the product.
import { join } from 'node:path';
import { buildSync } from 'esbuild';

/** A script of tests/, with what it imports, tree-shaken and minified. */
export const bundled = (path) =>
  buildSync({
    entryPoints: [join(import.meta.dirname, '..', path)],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    loader: { '.glsl': 'text' },
  }).outputFiles[0].text;

/** The original's presets, from docs/effect.md and not from the product. */
export const ORIGINAL_PRESETS = {
  dust: { noiseSize: 0.02, offsetDistance: 0.24, reveal: [1.7, 1], dissolve: [0.15, 0.7] },
  bubbles: { noiseSize: 0.17, offsetDistance: 0.22, reveal: [1.7, 0.44], dissolve: [0.1, 0.6] },
  spot: { noiseSize: 0.4, offsetDistance: 0.05, reveal: [1.7, 0.2], dissolve: [0.3, 0.2] },
};

export function numbersOf(preset, mode) {
  const {
    noiseSize,
    offsetDistance,
    [mode]: [radius, transitionSize],
  } = ORIGINAL_PRESETS[preset];
  return { mode, noiseSize, offsetDistance, radius, transitionSize };
}
