// What a visitor downloads. A test fails when a page grows past its budget.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { DIST } from './paths.ts';

const EVERY_PAGE = ['logo-dissolve.js', 'engine.wasm', 'importer.js'];

/** In thousands of bytes after brotli 11, and close above today's, so that growth is a decision. */
export const BUDGETS = {
  'A page with a plain GLB': { files: [...EVERY_PAGE, 'gltf.wasm'], kilobytes: 100 },
  'A page with a picture or text': { files: [...EVERY_PAGE, 'picture.wasm'], kilobytes: 96 },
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
