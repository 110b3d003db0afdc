// What a visitor downloads. A test fails when a page grows past its budget.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { DIST } from './paths.ts';

const RUNTIME = ['logo-dissolve.js', 'engine.wasm'];
const IMPORTING = [...RUNTIME, 'importer.js'];

/** In thousands of bytes after brotli 11. */
export const BUDGETS = {
  'A page with a plain GLB': { files: [...IMPORTING, 'gltf.wasm'], kilobytes: 115 },
  'A page with a picture or text': { files: [...IMPORTING, 'picture.wasm'], kilobytes: 115 },
  'A page with plain content': { files: RUNTIME, kilobytes: 115 },
  'A page with any content': { files: [...RUNTIME, 'screenshot.js'], kilobytes: 115 },
  'The default logo': { files: ['logo.glb'], kilobytes: 10 },
};

export const kilobytesOf = (bytes: Uint8Array): number => brotliCompressSync(bytes).length / 1000;

export function weigh(folder = DIST): { name: string; kilobytes: number; budget: number }[] {
  return Object.entries(BUDGETS).map(([name, { files, kilobytes }]) => ({
    name,
    kilobytes: files.reduce((sum, file) => sum + kilobytesOf(readFileSync(join(folder, file))), 0),
    budget: kilobytes,
  }));
}
