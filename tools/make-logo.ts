// Makes assets/logo.glb: a word in Archivo Black, extruded. Only the outline's points are stored,
// on a coarse grid that compresses well; the importer fills in the rest. assets/logo.svg is that outline
// itself, which can be given a bevel.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import earcut from 'earcut';
import opentype from 'opentype.js';
import { encodeGlb } from './glb.ts';
import { ROOT } from './paths.ts';

const FONT = 'node_modules/@fontsource/archivo-black/files/archivo-black-latin-400-normal.woff';
const WORD = 'dissolve.';
const TRACKING = -0.025;
const [WIDTH, DEPTH, GRID, TOLERANCE] = [3.68, 0.1, 2048, 0.0006];

type Point = [number, number];
type Triangle = [number, number, number];

const cross = (a: Point, b: Point, c: Point) =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const at = <T>(items: T[], index: number) => items[index % items.length] as T;
const areaOf = (loop: Point[]) =>
  loop.reduce((sum, point, i) => sum + cross([0, 0], point, at(loop, i + 1)), 0);

function flatten(from: Point, control: Point, to: Point): Point[] {
  const bulge = distance(control, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]) / 2;
  const steps = Math.max(Math.ceil(Math.sqrt(bulge / TOLERANCE)), 1);
  return Array.from({ length: steps }, (_, step) => {
    const t = (step + 1) / steps;
    const mix = (axis: 0 | 1) =>
      (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * control[axis] + t * t * to[axis];
    return [mix(0), mix(1)];
  });
}

/** Outer loops run anticlockwise, and holes clockwise. */
function outlines(): Point[][] {
  const font = opentype.parse(new Uint8Array(readFileSync(join(ROOT, FONT))).buffer);
  const path = font.getPath(WORD, 0, 0, 1000, { letterSpacing: TRACKING });
  const box = path.getBoundingBox();
  const scale = WIDTH / (box.x2 - box.x1);
  const place = (x: number, y: number): Point => [
    (x - (box.x1 + box.x2) / 2) * scale,
    ((box.y1 + box.y2) / 2 - y) * scale,
  ];
  const loops: Point[][] = [];
  for (const command of path.commands) {
    if (command.type === 'M') loops.push([]);
    const loop = at(loops, loops.length - 1);
    if (command.type === 'M' || command.type === 'L') loop.push(place(command.x, command.y));
    if (command.type === 'Q')
      loop.push(
        ...flatten(
          at(loop, loop.length - 1),
          place(command.x1, command.y1),
          place(command.x, command.y),
        ),
      );
  }
  return loops.map((loop) => {
    const snapped = loop
      .map((point) => point.map((value) => Math.round(value * GRID) / GRID) as Point)
      .reverse();
    const distinct = snapped.filter((point, i) => distance(point, at(snapped, i + 1)) > 0);
    return distinct.filter(
      (point, i) => cross(at(distinct, i + distinct.length - 1), point, at(distinct, i + 1)) !== 0,
    );
  });
}

/** Ear clipping leaves slivers, which would refine into many more. Flips make it Delaunay. */
function flipSlivers(points: Point[], triangles: Triangle[]): void {
  const angle = (apex: number, a: number, b: number) => {
    const [p, q, r] = [at(points, apex), at(points, a), at(points, b)];
    return Math.atan2(
      cross(p, q, r),
      (q[0] - p[0]) * (r[0] - p[0]) + (q[1] - p[1]) * (r[1] - p[1]),
    );
  };
  const turns = ([a, b, c]: Triangle): Triangle[] => [
    [a, b, c],
    [b, c, a],
    [c, a, b],
  ];
  const flipOne = (triangle: Triangle, index: number) =>
    turns(triangle).some(([a, b, c]) =>
      triangles.some((other, otherIndex) => {
        const d = turns(other).find(([from, to]) => from === b && to === a)?.[2];
        if (d === undefined || angle(c, a, b) + angle(d, b, a) <= Math.PI + 1e-9) return false;
        triangles[index] = [c, a, d];
        triangles[otherIndex] = [d, b, c];
        return true;
      }),
    );
  while (triangles.map(flipOne).includes(true));
}

function extrude(loops: Point[][], positions: number[], indices: number[]): void {
  const points = loops.flat();
  const starts = loops.map((_, i) => loops.slice(0, i).flat().length);
  const corners = earcut(points.flat(), starts.slice(1));
  const triangles = Array.from(
    { length: corners.length / 3 },
    (_, i) => corners.slice(i * 3, i * 3 + 3) as Triangle,
  );
  flipSlivers(points, triangles);

  const base = positions.length / 3;
  const [front, back] = [(i: number) => base + 2 * i, (i: number) => base + 2 * i + 1];
  for (const point of points) positions.push(...point, DEPTH / 2, ...point, -DEPTH / 2);
  triangles.sort((a, b) => Math.min(...a) - Math.min(...b));
  for (const triangle of triangles) indices.push(...triangle.map(front));
  for (const [i, loop] of loops.entries())
    for (let k = 0; k < loop.length; k++) {
      const [a, b] = [at(starts, i) + k, at(starts, i) + ((k + 1) % loop.length)];
      indices.push(front(a), back(a), front(b), front(b), back(a), back(b));
    }
  for (const triangle of triangles) indices.push(...triangle.map(back).reverse());
}

const span = (loop: Point[]) =>
  [Math.min(...loop.map(([x]) => x)), Math.max(...loop.map(([x]) => x))] as const;
const loops = outlines();
const positions: number[] = [];
const indices: number[] = [];
for (const outer of loops.filter((loop) => areaOf(loop) > 0)) {
  const holes = loops.filter(
    (loop) => areaOf(loop) < 0 && span(loop)[0] > span(outer)[0] && span(loop)[1] < span(outer)[1],
  );
  extrude([outer, ...holes], positions, indices);
}
writeFileSync(
  join(ROOT, 'assets/logo.glb'),
  encodeGlb(new Float32Array(positions), new Uint16Array(indices)),
);
console.log(`assets/logo.glb: ${indices.length / 3} triangles`);

const onGrid = loops.map((loop) => loop.map(([x, y]): Point => [x * GRID, -y * GRID]));
const steps = (loop: Point[]) =>
  loop.slice(1).map(([x, y], i) => `${x - at(loop, i)[0]} ${y - at(loop, i)[1]}`);
const path = onGrid.map((loop) => `M${at(loop, 0).join(' ')}l${steps(loop).join(' ')}z`).join('');
const [right, bottom] = [0, 1].map((axis) =>
  Math.max(...onGrid.flat().map((point) => Math.abs(at(point, axis)))),
) as Point;
writeFileSync(
  join(ROOT, 'assets/logo.svg'),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-right} ${-bottom} ${2 * right} ${2 * bottom}" fill="currentColor"><title>${WORD}</title><path d="${path.replaceAll(' -', '-')}"/></svg>\n`,
);
