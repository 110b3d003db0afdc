// glTF, OBJ and STL: shapes against three.js, colours against their specifications.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  cube,
  Gltf,
  MEASURED,
  QUARTERS,
  QUARTERS_PNG,
  SHAPES,
  square,
  texturedSquare,
} from '../fixtures/gltf.js';
import {
  ASCII_STL,
  binaryStl,
  COLOURED_OBJ,
  CONCAVE_MTL,
  CONCAVE_OBJ,
  CUBE_OBJ,
} from '../fixtures/text-models.js';
import { bundled } from './baseline.js';
import { assertNear, load, openLogo, serve } from './harness.js';
import { boundsOf, count, identical, isVisible, makePng, pixelAt, snapshot } from './pictures.js';

const CUBE_INFO = { triangles: 12, bounds: { min: [-1, -1, -1], max: [1, 1, 1] } };
let served = 0;
const show = (page, body, name = 'model') =>
  load(page, { src: serve(`/models/${++served}-${name}`, body) });

function assertInfo(actual, { triangles, bounds }, name) {
  assert.equal(actual.triangles, triangles, name);
  assertNear(
    [...actual.bounds.min, ...actual.bounds.max],
    [...bounds.min, ...bounds.max],
    1e-4,
    name,
  );
}

/** The colours in the middle of the logo's four quarters, in reading order. */
async function quarters(page) {
  const picture = await snapshot(page);
  const { left, top, right, bottom } = boundsOf(picture, isVisible);
  return [0.25, 0.75].flatMap((y) =>
    [0.25, 0.75].map((x) =>
      pixelAt(picture, left + x * (right - left), top + y * (bottom - top)).slice(0, 3),
    ),
  );
}

test('glTF shapes have the triangles and bounds that three.js finds', async () => {
  serve('/oracle.js', bundled('browser/oracle.js'));
  const page = await openLogo();
  for (const [name, gltf] of Object.entries(SHAPES)) {
    const info = await show(page, gltf.glb());
    assertInfo(
      info,
      await page.evaluate(async () => (await import('/oracle.js')).measure(logo.src)),
      name,
    );
  }
});

test('sparse, instanced and compressed glTF load, and fetch a decoder only when they need one', async () => {
  const page = await openLogo();
  for (const [name, [gltf, triangles, min, max]] of Object.entries(MEASURED)) {
    page.requests.length = 0;
    assertInfo(await show(page, gltf.glb()), { triangles, bounds: { min, max } }, name);
    const decoders = page.requests.flatMap((url) => url.match(/dist\/(meshopt|draco)/)?.[1] ?? []);
    assert.deepEqual(
      [...new Set(decoders)],
      ['meshopt', 'draco'].filter((decoder) => decoder === name),
    );
  }
});

test('one cube gives one picture from every format, however the file was saved', async () => {
  const page = await openLogo('turn="30" tilt="20"');
  const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  serve('/models/my cube ❤.bin', cube().buffer);
  await show(page, cube().glb());
  const expected = await snapshot(page);
  const files = [
    cube().text(),
    windows(cube().text('my%20cube ❤.bin')),
    CUBE_OBJ,
    windows(CUBE_OBJ),
    CUBE_OBJ.replaceAll('\n', '\r').replaceAll(' ', ' \t'),
    ASCII_STL,
    windows(ASCII_STL.toUpperCase()),
    ASCII_STL.replaceAll('\n', ' '),
    ASCII_STL.replace('my vertex cube', 'cube'.padEnd(80, '\0')),
    ASCII_STL.replace('solid my vertex ', 'solid\u00a0'),
    binaryStl(),
    binaryStl('solid cube'),
  ];
  for (const [index, file] of files.entries()) {
    assertInfo(await show(page, file, 'A B.PNG'), CUBE_INFO, `file ${index}`);
    assert.ok(identical(await snapshot(page), expected), `file ${index}`);
  }
});

test('data: and blob: URLs, queries and redirects work', async () => {
  const page = await openLogo();
  const data = `data:text/html;base64,${cube().glb().toString('base64')}`;
  const blob = await page.evaluate(
    async (data) => URL.createObjectURL(await (await fetch(data)).blob()),
    data,
  );
  serve('/moved/cube.bin', cube().buffer);
  serve('/moved/get', cube().text('cube.bin'), { 'content-type': 'image/png' });
  serve('/old', (response) => response.writeHead(302, { location: '/moved/get?id=1.svg' }).end());
  for (const src of [data, blob, '/old']) assert.deepEqual(await load(page, { src }), CUBE_INFO);
});

test('glTF colours are linear, and its textures sRGB', async () => {
  const page = await openLogo();
  // 0.2159 and 0.0513 are 128 and 64 in sRGB.
  await show(
    page,
    square({ pbrMetallicRoughness: { baseColorFactor: [1, 0.2159, 0.0513, 0.3] } }).glb(),
  );
  assertNear((await quarters(page))[0], [255, 128, 64], 1);
  const vertexColours = (gltf) => ({ COLOR_0: gltf.floats(Array(4).fill([0.2159, 1, 0.4318])) });
  await show(
    page,
    square({ pbrMetallicRoughness: { baseColorFactor: [1, 1, 0.5, 1] } }, vertexColours).glb(),
  );
  assertNear((await quarters(page))[0], [128, 255, 128], 1);
  await show(
    page,
    texturedSquare(
      {},
      makePng(2, 2, () => [128, 64, 200]),
    ).glb(),
  );
  assertNear((await quarters(page))[0], [128, 64, 200], 1);
  await load(page, { color: 'rebeccapurple' });
  assert.deepEqual((await quarters(page))[0], [102, 51, 153]);
});

test('textures come from the file, a data URI or beside it, and follow KHR_texture_transform', async () => {
  const page = await openLogo();
  const [red, green, blue, yellow] = QUARTERS;
  serve('/models/maps/a b.png', QUARTERS_PNG);
  for (const image of [
    QUARTERS_PNG,
    `data:image/png;base64,${QUARTERS_PNG.toString('base64')}`,
    'maps/a%20b.png',
  ]) {
    await show(page, texturedSquare({}, image).glb());
    assert.deepEqual(await quarters(page), QUARTERS);
  }
  const transformed = (KHR_texture_transform) =>
    show(page, texturedSquare({ extensions: { KHR_texture_transform } }).glb());
  await transformed({ offset: [0.5, 0] });
  assert.deepEqual(await quarters(page), [green, red, yellow, blue]);
  // The extension's own example: (u, v) becomes (v, 1 - u).
  await transformed({ offset: [0, 1], rotation: Math.PI / 2 });
  assert.deepEqual(await quarters(page), [blue, red, yellow, green]);
});

test('alpha is ignored, cut or blended as the material says', async () => {
  const page = await openLogo();
  const image = makePng(32, 32, (x) => [255, 0, 0, x < 16 ? 64 : 192]);
  for (const [alphaMode, expected] of [
    ['OPAQUE', [255, 255]],
    ['MASK', [0, 255]],
    ['BLEND', [64, 192]],
  ]) {
    await show(page, texturedSquare({}, image, { alphaMode }).glb());
    const picture = await snapshot(page);
    assertNear(
      [240, 360].map((x) => pixelAt(picture, x, 150)[3]),
      expected,
      1,
      alphaMode,
    );
  }
});

test('a texture in an unknown format leaves the shape, and a warning', async () => {
  const page = await openLogo();
  const info = await show(
    page,
    texturedSquare({}, Buffer.from('«KTX 20» and so on')).requires('KHR_texture_basisu').glb(),
  );
  assert.equal(info.triangles, 2);
  assert.deepEqual((await quarters(page))[0], [255, 255, 255]);
  assert.match(page.warnings.join(), /texture/);
});

test('OBJ takes concave faces, continued lines, and colours from its MTL or its vertices', async () => {
  const page = await openLogo();
  assert.equal((await show(page, CONCAVE_OBJ)).triangles, 6);
  assert.deepEqual(
    (await quarters(page))[2],
    [242, 242, 242],
    'without its MTL it takes the CSS colour',
  );
  serve('/models/paint box.mtl', `\ufeff${CONCAVE_MTL.replaceAll('\n', '\r\n')}`);
  await show(page, CONCAVE_OBJ);
  assertNear((await quarters(page))[2], [0, 128, 153], 1);
  const picture = await snapshot(page);
  const { left, top, right, bottom } = boundsOf(picture, isVisible);
  assertNear(count(picture, isVisible) / ((right - left) * (bottom - top)), 7 / 9, 0.01);
  await show(page, COLOURED_OBJ);
  assertNear((await quarters(page))[0], [255, 128, 0], 1);
});

test('a solid model is lit and a thin one flat, unless shading says otherwise', async () => {
  const page = await openLogo('turn="35" tilt="25"');
  const contrast = async () => {
    const levels = [];
    count(await snapshot(page), (r, _g, _b, a) => a === 255 && levels.push(r));
    levels.sort((a, b) => a - b);
    return levels[Math.floor(levels.length * 0.95)] - levels[Math.floor(levels.length * 0.05)];
  };
  assert.equal(await contrast(), 0);
  await load(page, { shading: 'lit' });
  assert.ok((await contrast()) > 30);
  await load(page, { shading: 'auto', src: serve('/cube.glb', cube().glb()) });
  assert.ok((await contrast()) > 30);
  await load(page, { shading: 'flat' });
  assert.equal(await contrast(), 0);
});

test("an OBJ finds its texture as exporters name it, and the texture's colours stay", async () => {
  const page = await openLogo();
  const obj =
    'v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl a\nf 1/1 2/2 3/3 4/4';
  serve('/models/my map.png', QUARTERS_PNG);
  for (const [library, lines] of [
    ['black.mtl', 'Kd 0 0 0\nmap_Kd my map.png'],
    ['options.mtl', 'map_Kd -s 1 1 1 -clamp on -bm 1 my map.png'],
    ['absolute.mtl', 'map_Kd C:\\Users\\Studio\\my map.png'],
    ['no #1 at 100%?.mtl', 'map_Kd /home/studio/my map.png'],
  ]) {
    serve(`/models/${library}`, `newmtl a\n${lines}\n`);
    await show(page, `mtllib ${library}\n${obj}`);
    assert.deepEqual(await quarters(page), QUARTERS, library);
  }
});

test('flaws that leave the shape whole are no reason to refuse it', async () => {
  const page = await openLogo();
  for (const body of [
    `vn nan nan nan\nvt -1.#IND 0\n${CUBE_OBJ}`,
    CUBE_OBJ.replace('\nf ', '\nf 1 2\nf '),
    CUBE_OBJ.replace(/^f (\d)/gm, 'f $1/9/9'),
    cube()
      .set({ animations: [{ channels: [{ sampler: 9 }] }], cameras: 0 })
      .glb(),
    ASCII_STL.replaceAll(/end(?=solid|facet|loop)/g, 'end '),
  ])
    assertInfo(await show(page, body), CUBE_INFO, body);
});

test('hundreds of primitives may share one long list of vertices', async () => {
  const gltf = new Gltf();
  const positions = new Float32Array(300000).map((_, i) => Math.sin(i));
  const POSITION = gltf.accessor(positions, 'VEC3');
  const primitives = Array.from({ length: 300 }, (_, i) => ({
    attributes: { POSITION },
    indices: gltf.accessor(new Uint32Array([i, i + 1, 99999 - i]), 'SCALAR'),
  }));
  assert.equal((await show(await openLogo(), gltf.mesh(...primitives).glb())).triangles, 300);
});
