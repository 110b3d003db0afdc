// Writes each fuzz target's starting inputs into a folder of its own.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { colouredMeshopt, MEASURED, SHAPES } from '../fixtures/gltf.js';
import {
  ASCII_STL,
  binaryStl,
  COLOURED_OBJ,
  CONCAVE_MTL,
  CONCAVE_OBJ,
  CUBE_OBJ,
} from '../fixtures/text-models.js';

/** The format of tests/fuzz/picture.c. */
const picture = (options, levelAt) =>
  Buffer.from([
    24,
    options,
    ...Array.from({ length: 24 * 24 }, (_, i) =>
      Math.max(0, Math.min(255, 255 * levelAt((i % 24) - 11.5, Math.floor(i / 24) - 11.5))),
    ),
  ]);
const ring = (x, y) => 3 - Math.abs(Math.hypot(x, y) - 7);

const models = [...Object.values(SHAPES), ...Object.values(MEASURED).map(([gltf]) => gltf)];

const SEEDS = {
  gltf: [
    ...models.map((gltf) => gltf.glb()),
    colouredMeshopt([1, 0, 0, 1]).text(),
    SHAPES.textured.text(),
    SHAPES.cube.text('cube.bin'),
  ],
  // The mock host gives a file's own text as its material library.
  obj: [CUBE_OBJ, `${CONCAVE_OBJ + CONCAVE_MTL}d 0.5\nmap_Kd wood.png\n`, COLOURED_OBJ],
  stl: [ASCII_STL, binaryStl(), binaryStl('solid cube')],
  detect: [
    '\ufeff<?xml version="1.0"?><!-- a --><!DOCTYPE svg [<!ENTITY a "b">]><s:svg/>',
    '<!doctype html><title>Not found</title>',
    CUBE_OBJ,
    binaryStl('solid cube'),
  ],
  picture: [
    picture(16, ring),
    picture(3, ring),
    picture(8 | 1, ring),
    picture(8 | 1 | 16 | 128, (x, y) => Math.max(ring(x, y), Math.sin(x * y) / 30)),
    picture(32, (x, y) => 6 - Math.abs(x) - Math.abs(y) / 2),
  ],
};

SEEDS.trace = SEEDS.picture;

export const TARGETS = Object.keys(SEEDS);

/** Returns the files' paths. */
export function writeSeeds(target, folder) {
  mkdirSync(folder, { recursive: true });
  return SEEDS[target].map((seed, index) => {
    const path = join(folder, `seed-${index}`);
    writeFileSync(path, seed);
    return path;
  });
}
