// Importing, and casting rays at what was imported.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeGlb } from '../../tools/glb.ts';
import { DIST } from '../../tools/paths.ts';
import { manyTextures } from '../fixtures/gltf.js';
import { spiralObj } from '../fixtures/text-models.js';
import { alone, compared, figure, median, SCRIPT } from './lab.js';

/** A ring with about this many triangles. */
function torus(triangles) {
  const side = Math.round(Math.sqrt(triangles / 2));
  const [positions, indices] = [
    new Float32Array(side * side * 3),
    new Uint32Array(side * side * 6),
  ];
  const at = (i, j) => (i % side) * side + (j % side);
  for (let i = 0; i < side; i++)
    for (let j = 0; j < side; j++) {
      const [u, v] = [i, j].map((step) => (2 * Math.PI * step) / side);
      const reach = 1 + 0.4 * Math.cos(v);
      positions.set([reach * Math.cos(u), reach * Math.sin(u), 0.4 * Math.sin(v)], at(i, j) * 3);
      indices.set(
        [at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j), at(i + 1, j + 1), at(i, j + 1)],
        at(i, j) * 6,
      );
    }
  return { positions, indices };
}

function encodeStl({ positions, indices }) {
  const file = Buffer.alloc(84 + (indices.length / 3) * 50);
  file.writeUInt32LE(indices.length / 3, 80);
  for (const [corner, index] of indices.entries())
    for (let axis = 0; axis < 3; axis++)
      file.writeFloatLE(
        positions[index * 3 + axis],
        96 + Math.floor(corner / 3) * 50 + (corner % 3) * 12 + axis * 4,
      );
  return file;
}

function encodeObj({ positions, indices }) {
  const lines = (array, line) =>
    Array.from({ length: array.length / 3 }, (_, i) =>
      line([...array.subarray(i * 3, i * 3 + 3)]),
    ).join('');
  return Buffer.from(
    lines(positions, (v) => `v ${v.map((value) => value.toFixed(6)).join(' ')}\n`) +
      lines(indices, (f) => `f ${f.map((index) => index + 1).join(' ')}\n`),
  );
}

const ENCODERS = {
  gltf: ({ positions, indices }) => encodeGlb(positions, indices),
  stl: encodeStl,
  obj: encodeObj,
};

/** Runs in the page: from setting `src`, with the file already in memory, to `ready`. */
async function timeImport(src) {
  const logo = document.querySelector('logo-dissolve');
  const url = URL.createObjectURL(await (await fetch(src)).blob());
  const start = performance.now();
  await Object.assign(logo, { src: url }).ready;
  const time = performance.now() - start;
  URL.revokeObjectURL(url);
  return time;
}

async function medianImport(page, src) {
  const times = [];
  for (let turn = 0; turn < 5; turn++) times.push(await page.evaluate(timeImport, src));
  return median(times);
}

/** The importer's memory never shrinks, so its size at the end is its peak. To that come the file as
 * fetched, and the logo on its way and in the engine. */
async function peakMegabytes(format, file) {
  const ignored = new Proxy({}, { get: () => () => 0 });
  const { exports: c } = (
    await WebAssembly.instantiate(readFileSync(join(DIST, `${format}.wasm`)), {
      env: ignored,
      wasi_snapshot_preview1: ignored,
    })
  ).instance;
  c._initialize();
  const data = c.allocate(file.length);
  new Uint8Array(c.memory.buffer, data).set(file);
  c.import_model(data, file.length, 0);
  const logo = c.imported_logo();
  return (
    (c.memory.buffer.byteLength + file.length + 2 * new Uint32Array(c.memory.buffer, logo)[0]) / 1e6
  );
}

/** Runs in the page: one ray, through the same points for both. */
async function timeRays(src) {
  const logo = document.querySelector('logo-dissolve');
  const oracle = await import('/rays.js');
  const [plain] = await Promise.all([
    oracle.plainOf(src, 1280, 720),
    Object.assign(logo, { src, fit: 'none' }).ready,
  ]);
  oracle.addBvh(plain);
  plain.draw({ mode: 'dissolve', centre: [9, 9, 9] });
  const { left, top } = logo.getBoundingClientRect();
  const time = (count, cast) => {
    const start = performance.now();
    for (let i = 0; i < count; i++) cast(0.3 + (0.4 * (i % 10)) / 10, 0.5 + (0.2 * i) / count);
    return (performance.now() - start) / count;
  };
  return [
    time(20000, (x, y) => oracle.pick(plain, x, y)),
    time(20000, (x, y) => logo.pick(left + 1280 * x, top + 720 * y)),
  ];
}

export async function measure(lab) {
  // Off screen, so that no frame is drawn between imports.
  const page = await lab.open(
    `${SCRIPT}<logo-dissolve loading="eager" style="margin-top: 800px; width: 1280px; height: 720px"></logo-dissolve>`,
  );
  const marks = [];
  for (const name of ['solace', 'tidal', 'folio', 'orrery', 'fernery'])
    marks.push(await medianImport(page, `/marks/${name}.svg`));
  const rows = [alone('Import of a square SVG for a 1280x720 element', median(marks))];

  const [small, large] = [torus(1e5), torus(1e6)];
  for (const [format, encode] of Object.entries(ENCODERS)) {
    lab.files.set(`/small.${format}`, encode(small)).set(`/large.${format}`, encode(large));
    const [tenth, whole] = [
      await medianImport(page, `/small.${format}`),
      await medianImport(page, `/large.${format}`),
    ];
    const megabytes = await peakMegabytes(format, lab.files.get(`/large.${format}`));
    rows.push([
      `Import of a million triangles, ${format}, against a tenth of them`,
      figure(tenth, ' ms'),
      `${figure(whole, ' ms')}, ${figure(megabytes, ' MB')}`,
      figure(whole / tenth, 'x the time'),
    ]);
  }
  for (const [what, make, count] of [
    ['a concave face of 100,000 points', (count) => Buffer.from(spiralObj(count)), 1e5],
    ['1,000 textures', (count) => manyTextures(count).glb(), 1000],
  ]) {
    const time = (size) => lab.files.set(`/${size}`, make(size)) && medianImport(page, `/${size}`);
    const [tenth, whole] = [await time(count / 10), await time(count)];
    rows.push([
      `Import of ${what}, against a tenth of them`,
      figure(tenth, ' ms'),
      figure(whole, ' ms'),
      figure(whole / tenth, 'x the time'),
    ]);
  }
  rows.push(
    compared(
      'A raycast on a million triangles, against three-mesh-bvh',
      ...(await page.evaluate(timeRays, '/large.gltf')),
    ),
  );
  await page.close();
  return rows;
}
