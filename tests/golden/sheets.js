// The golden pictures: a sheet for each kind of logo, with a row for each preset. Its columns are under a
// moving pointer and halfway through a burn, on black and on white.
import { join } from 'node:path';
import { BoxGeometry, TorusGeometry } from 'three';
import { PRESETS } from '../../web/common/table.ts';
import { Gltf } from '../fixtures/gltf.js';

export const CELL = { width: 400, height: 240 };
export const pathOf = (name) => join(import.meta.dirname, `${name}.webp`);

/** A red ring on a blue plinth: round and flat faces, and walls behind each other. */
function model() {
  const gltf = new Gltf();
  const shapes = [
    new TorusGeometry(0.8, 0.3, 16, 48),
    new BoxGeometry(2.6, 0.4, 1.2).translate(0, -1.25, 0),
  ];
  const parts = shapes.map(({ attributes, index }, material) => ({
    attributes: {
      POSITION: gltf.accessor(attributes.position.array, 'VEC3'),
      NORMAL: gltf.accessor(attributes.normal.array, 'VEC3'),
    },
    indices: gltf.accessor(index.array, 'SCALAR'),
    material,
  }));
  const materials = [
    [0.8, 0.05, 0.03, 1],
    [0.05, 0.2, 0.7, 1],
  ].map((baseColorFactor) => ({ pbrMetallicRoughness: { baseColorFactor } }));
  return `data:;base64,${Buffer.from(
    gltf
      .mesh(...parts)
      .set({ materials })
      .glb(),
  ).toString('base64')}`;
}

const boxed = (attributes) =>
  `<logo-dissolve ${attributes} style="width: ${CELL.width}px; height: ${CELL.height}px"></logo-dissolve>`;

/** Each logo's markup, and where in the scene the pointer is. */
export const LOGOS = {
  word: [boxed(''), [0.4, 0, 0]],
  icon: [boxed('src="/dist/marks/solace.svg"'), [0.5, 0.2, 0]],
  model: [boxed(`src="${model()}" turn="-30" tilt="15"`), [0.55, 0.2, 0.5]],
  text: [
    `<h1 style="font: bold 44px / 1.15 DejaVu Serif"><logo-dissolve wrap>Quiet marks for<br><em>loud</em> ideas</logo-dissolve></h1>`,
    [0.4, 0.1, 0],
  ],
};

/** Runs in the page. */
async function draw([presets, centre, cell]) {
  const logo = document.querySelector('logo-dissolve');
  const sheet = new OffscreenCanvas(4 * cell.width, presets.length * cell.height).getContext('2d');
  const columns = [{ centre, velocity: [0.6, 0] }, { progress: 0.45 }].flatMap((pose) => [
    [pose, '#000', '#f2f2f2'],
    [pose, '#fff', '#161616'],
  ]);
  for (const [row, preset] of presets.entries())
    for (const [column, [pose, background, color]] of columns.entries()) {
      Object.assign(document.body.style, { background, color });
      await Object.assign(logo, { preset, paused: true }).ready;
      const corner = [column * cell.width, row * cell.height];
      sheet.fillStyle = background;
      sheet.fillRect(...corner, cell.width, cell.height);
      sheet.drawImage(await logo.capture({ time: 3, ...pose, ...cell }), ...corner);
    }
  const blob = await sheet.canvas.convertToBlob({ type: 'image/webp', quality: 0.85 });
  return [...new Uint8Array(await blob.arrayBuffer())];
}

/** On a page that has the logo's markup. Gives a WebP file. */
export const drawSheet = async (page, name, presets = Object.keys(PRESETS)) =>
  Buffer.from(await page.evaluate(draw, [presets, LOGOS[name][1], CELL]));
