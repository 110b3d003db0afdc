// glTF's materials against three.js, and which way up a model stands.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';
import { colouredMeshopt, cube, square, texturedSquare } from '../fixtures/gltf.js';
import { bundled } from './baseline.js';
import { assertNear, load, openLogo, serve } from './harness.js';
import { boundsOf, isVisible, makePng, pixelAt, snapshot } from './pictures.js';

const plain = (...rgba) => makePng(4, 4, () => rgba);
const base = (...baseColorFactor) => ({ pbrMetallicRoughness: { baseColorFactor } });

function withGamma(png) {
  const chunk = Buffer.from([0, 0, 0, 4, ...Buffer.from('gAMA'), 0, 1, 0x86, 0xa0, 0, 0, 0, 0]);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 12)), 12);
  return Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]);
}

function twoFaced() {
  const gltf = square(base(1, 0, 0, 1));
  const [front] = gltf.json.meshes[0].primitives;
  const indices = gltf.accessor(new Uint8Array([0, 2, 1, 0, 3, 2]), 'SCALAR');
  gltf.json.meshes[0].primitives.push({ ...front, indices, material: 1 });
  gltf.json.materials.push(base(0, 0, 1, 1));
  return gltf;
}

function unlitCube() {
  const gltf = cube().requires('KHR_materials_unlit');
  gltf.json.meshes[0].primitives[0].material = 0;
  return gltf.set({
    materials: [{ ...base(1, 0.2, 0, 1), extensions: { KHR_materials_unlit: {} } }],
  });
}

const MODELS = {
  'OPAQUE with clear texels': texturedSquare({}, plain(255, 128, 0, 0)),
  'MASK with faint texels that pass': texturedSquare({}, plain(90, 160, 30, 3), {
    alphaMode: 'MASK',
    alphaCutoff: 0.01,
  }),
  'MASK that fails by its factor': square({ ...base(1, 0, 0, 0.4), alphaMode: 'MASK' }),
  'a gamma in a texture': texturedSquare({}, withGamma(plain(128, 64, 32, 255))),
  'two faces': twoFaced(),
  'one face': square(base(0, 1, 0, 1)),
  'one face, double-sided': square({ ...base(0, 1, 0, 1), doubleSided: true }),
  unlit: unlitCube(),
  emissive: square({ ...base(0, 0, 0, 1), emissiveFactor: [1, 0.05, 0.4] }),
  'an emissive texture': texturedSquare({}, plain(0, 200, 90, 255), {
    ...base(0, 0, 0, 1),
    emissiveFactor: [1, 0.5, 1],
    emissiveTexture: { index: 0 },
  }),
  'required lighting': square(base(1, 0, 0, 1)).requires(
    'KHR_lights_punctual',
    'KHR_materials_ior',
  ),
};

let served = 0;
const show = (page, body, more) =>
  load(page, { src: serve(`/material-${++served}`, body), ...more });
const middleOf = async (page) => pixelAt(await snapshot(page, { width: 60, height: 30 }), 30, 15);

test('from the front and from behind, a material has the colour that three.js gives it', async () => {
  serve('/oracle.js', bundled('browser/oracle.js'));
  const page = await openLogo();
  for (const [name, gltf] of Object.entries(MODELS)) {
    await show(page, gltf.glb());
    for (const side of [1, -1]) {
      await load(page, { turn: 90 - 90 * side });
      const theirs = await page.evaluate(
        async (side) => (await import('/oracle.js')).colourOf(logo.src, side),
        side,
      );
      assertNear(await middleOf(page), theirs, 4, `${name}, from side ${side}`);
    }
  }
});

test('a strong emission keeps its hue on a grey model', async () => {
  const page = await openLogo();
  const extensions = { KHR_materials_emissive_strength: { emissiveStrength: 5 } };
  await show(
    page,
    square({ ...base(0.8, 0.8, 0.8, 1), emissiveFactor: [1, 0.05, 0.4], extensions }).glb(),
  );
  assertNear(await middleOf(page), [255, 63, 170, 255], 2);
});

test('KHR_meshopt_compression loads, with its colour filter', async () => {
  const page = await openLogo();
  await show(page, colouredMeshopt([1, 0.2159, 0.0513, 1]).glb());
  assertNear(await middleOf(page), [255, 128, 64, 255], 4);
});

/** An L of two bars: its foot points along x, its stem along `stem`, and it is thick along the other. */
function letterL(stem, thickness) {
  const bar = (width, height) =>
    [
      [0, 1, 3],
      [0, 3, 2],
      [4, 7, 5],
      [4, 6, 7],
      [0, 5, 1],
      [0, 4, 5],
      [2, 3, 7],
      [2, 7, 6],
      [0, 2, 6],
      [0, 6, 4],
      [1, 7, 3],
      [1, 5, 7],
    ].map((corners) =>
      corners.map((i) => {
        const [x, up, deep] = [i & 1 ? width : 0, i & 2 ? height : 0, i & 4 ? thickness : 0];
        return stem === 'z' ? `vertex ${x} ${-deep} ${up}` : `vertex ${x} ${up} ${deep}`;
      }),
    );
  return `solid\n${[...bar(1, 5), ...bar(4, 1)].map((lines) => `facet normal 0 0 0\n${lines.join('\n')}\nendfacet\n`).join('')}endsolid`;
}

test('an STL stands on its z, or lies face up to be printed, unless `up` says otherwise', async () => {
  const page = await openLogo();
  for (const [stem, thickness, up, upright] of [
    ['z', 0.3, null, true],
    ['z', 1, null, true],
    ['z', 6, null, true],
    ['y', 0.3, null, true],
    ['y', 2, null, true],
    ['y', 6, 'y', true],
    ['y', 6, 'z', false],
    ['z', 0.3, 'z', true],
  ]) {
    await show(page, letterL(stem, thickness), { up });
    const picture = await snapshot(page);
    const { left, top, right, bottom } = boundsOf(picture, isVisible);
    const corners = [0.06, 0.94].flatMap((y) =>
      [0.06, 0.94].map(
        (x) => pixelAt(picture, left + x * (right - left), top + y * (bottom - top))[3],
      ),
    );
    assert.equal(
      `${corners}` === '255,0,255,255',
      upright,
      `${stem} ${thickness} ${up}: ${corners}`,
    );
  }
});
