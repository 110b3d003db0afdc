// What a visitor downloads. A test fails when a page grows past its budget.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { DIST } from './paths.ts';

const glsl = (folders: string) => folders.split(' ').map((folder) => `glsl-${folder}.json`);

const MODULE = ['logo-dissolve.js'];
const RUNTIME = [...MODULE, 'player.js', 'engine.wasm'];
const CONTENT = [...RUNTIME, 'content.js'];
const FILES = [...RUNTIME, 'files.js', 'importer.js'];

/** In thousands of bytes after brotli 11, with 3% of room. A test loads each `markup`, and checks its `files`. */
export const BUDGETS = {
  "Before the page's load event": { files: MODULE, kilobytes: 12 },
  'Words or an image, with dust': {
    markup: '<h1 data-dissolve>Words</h1>',
    files: CONTENT,
    kilobytes: 92.5,
  },
  'With wildfire': {
    markup: '<h1 data-dissolve="wildfire">Words</h1>',
    files: [...CONTENT, ...glsl('particles embers')],
    kilobytes: 94.8,
  },
  'With fire': {
    markup: '<h1 data-dissolve="fire">Words</h1>',
    files: [...CONTENT, ...glsl('particles ragged smoke bloom light')],
    kilobytes: 98.9,
  },
  'With shatter, the largest post effect': {
    markup: '<h1 data-dissolve="shatter">Words</h1>',
    files: [...CONTENT, ...glsl('post shatter')],
    kilobytes: 95,
  },
  'Any other content, with dust': {
    markup: '<h1 data-dissolve style="border: solid">Words</h1>',
    files: [...CONTENT, 'screenshot.js'],
    kilobytes: 103,
  },
  'A rotating word, with ink': {
    markup: '<logo-dissolve wrap cycle="500" preset="ink"><b>Words</b></logo-dissolve>',
    files: [...CONTENT, 'transitions.js', ...glsl('post ink')],
    kilobytes: 100,
  },
  'A GLB, with dust': {
    markup: '<logo-dissolve src="/model.glb"></logo-dissolve>',
    files: [...FILES, 'gltf.wasm'],
    kilobytes: 116.5,
  },
  'An SVG or text, with dust': {
    markup: '<logo-dissolve text="Words"></logo-dissolve>',
    files: [...FILES, 'drawings.js', 'picture.wasm'],
    kilobytes: 116,
  },
  'The standalone script': { files: ['logo-dissolve.standalone.js'], kilobytes: 168 },
  'The default logo': { files: ['logo.glb'], kilobytes: 7.1 },
};

export const kilobytesOf = (bytes: Uint8Array): number => brotliCompressSync(bytes).length / 1000;

export function weigh(folder = DIST): { name: string; kilobytes: number; budget: number }[] {
  return Object.entries(BUDGETS).map(([name, { files, kilobytes }]) => ({
    name,
    kilobytes: files.reduce((sum, file) => sum + kilobytesOf(readFileSync(join(folder, file))), 0),
    budget: kilobytes,
  }));
}
