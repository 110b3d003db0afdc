// Dependencies point one way, between files and between folders.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => join(folder, path));
const matchesIn = (path, pattern) =>
  [...readFileSync(path, 'utf8').matchAll(pattern)].map(([, found]) => found);

const includes = filesIn('src', /\w\.[ch]$/).flatMap((path) =>
  matchesIn(path, /#include "(.+)"/g)
    .map((name) => [path, join('src', name)])
    .filter(([, other]) => existsSync(other)),
);
const imports = ['web', 'tools']
  .flatMap((folder) => filesIn(folder, /\w\.ts$/))
  .flatMap((path) =>
    matchesIn(path, /(?:from |import ?\(?)'(\.[^']+)'/g).map((name) => [
      path,
      join(dirname(path), name),
    ]),
  );

function findCycle(arrows) {
  const done = new Set();
  const visit = (node, path) => {
    if (path.includes(node)) return [...path.slice(path.indexOf(node)), node];
    if (done.has(node)) return undefined;
    done.add(node);
    for (const [from, to] of arrows) {
      const cycle = from === node && to !== node && visit(to, [...path, node]);
      if (cycle) return cycle;
    }
    return undefined;
  };
  return arrows.map(([from]) => visit(from, [])).find(Boolean);
}

for (const [units, unitOf] of Object.entries({
  files: (path) => path.replace(/\.\w+$/, ''),
  folders: dirname,
}))
  test(`no two ${units} need each other`, () => {
    assert.ok(includes.length > 100 && imports.length > 100);
    assert.equal(findCycle([...includes, ...imports].map((arrow) => arrow.map(unitOf))), undefined);
  });

test("the platform uses only the public header, and the product only SDL's public API", () => {
  const used = includes.filter(
    ([path, other]) => path.startsWith('src/platform') && !other.startsWith('src/base'),
  );
  assert.deepEqual([...new Set(used.map(([, other]) => other))], ['src/logo_dissolve.h']);
  const ofSdl = filesIn('src', /\w\.[ch]$/).flatMap((path) =>
    matchesIn(path, /#include [<"](.*SDL.*)[>"]/g),
  );
  assert.deepEqual([...new Set(ofSdl)].sort(), ['SDL.h', 'SDL_image.h']);
});
