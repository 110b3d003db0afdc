// What a frame costs, against plain three.js on the same pixels.

import { numbersOf, ORIGINAL_PRESETS } from '../browser/baseline.js';
import { alone, compared, figure, geometricMean, median, ORIGINAL_LOGO, SCRIPT } from './lab.js';
import { timeFrames, timeStroke } from './timing.js';

const CENTRES = [
  [-1.4, 0, 0],
  [0.1, 0.15, 0],
  [1, -0.1, 0],
];
const TURNS = 3;
const BURNS = ['wildfire', 'fire', 'sand', 'molten', 'gilded', 'neon'];
const POST_EFFECTS = ['pixel', 'halftone', 'shatter', 'ink', 'snap', 'threads'];
/** Scene units a second. Two seconds of that leave smoke over most of the logo. */
const BRISK = [1.2, 0];

/** Runs in the page: puts three.js's logo on the very pixels of ours, and checks that it is. */
async function setUpPlain([src, width, height]) {
  const logo = document.querySelector('logo-dissolve');
  await Promise.all([...document.querySelectorAll('logo-dissolve')].map(({ ready }) => ready));
  const oracle = await import('/oracle.js');
  window.plain = await oracle.plainOf(src, width, height);
  if (logo.fit === 'contain') oracle.fitLike(plain, logo);
  const covered = (drawer) => {
    drawer.draw({
      mode: 'dissolve',
      time: 0,
      centre: [99, 0, 0],
      radius: 0,
      transitionSize: 1,
      offsetDistance: 0,
      noiseSize: 1,
    });
    const context = new OffscreenCanvas(width, height).getContext('2d', {
      willReadFrequently: true,
    });
    context.drawImage(drawer.canvas, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  };
  const [ours, theirs] = [covered(logo), covered(plain)];
  let [lit, apart] = [0, 0];
  for (let i = 3; i < ours.length; i += 4) {
    lit += ours[i] > 127;
    apart += ours[i] > 127 !== theirs[i] > 127;
  }
  if (!(apart < lit / 100)) throw new Error(`The two cover different pixels: ${apart} of ${lit}`);
}

export async function measure(lab) {
  const [width, height, count, run] = lab.onHardware ? [1920, 1080, 7, 10] : [1280, 720, 7, 1];
  const src = ORIGINAL_LOGO ? '/original.glb' : '/logo.glb';

  async function openScene(fit, neighbours) {
    const element = (size) =>
      `<logo-dissolve src="${src}" fit="${fit}" loading="eager" style="position: absolute; ${size}"></logo-dissolve>`;
    const page = await lab.open(
      SCRIPT +
        element(`width: ${width}px; height: ${height}px`) +
        element('width: 160px; height: 90px').repeat(neighbours),
    );
    await page.setViewportSize({ width, height });
    await page.evaluate(setUpPlain, [src, width, height]);
    return page;
  }

  /** Over the presets and centres, with the contenders in turns. Gives each one's geometric means. */
  async function race(mode, presets, ...contenders) {
    const results = contenders.map(() => []);
    for (const preset of presets)
      for (const centre of CENTRES) {
        const times = contenders.map(() => []);
        for (let turn = 0; turn < TURNS; turn++)
          for (const [index, [page, who, more]] of contenders.entries()) {
            const frame = more?.mode
              ? more
              : more?.preset
                ? { centre, ...more }
                : { ...numbersOf(preset, mode), centre, ...more };
            times[index].push(await page.evaluate(timeFrames, [who, frame, count, run]));
          }
        for (const [index, turns] of times.entries())
          results[index].push([0, 1].map((k) => median(turns.map((pair) => pair[k]))));
      }
    return results.map((cases) => {
      const [issued, finished] = [0, 1].map((k) => geometricMean(cases.map((pair) => pair[k])));
      return { issued, finished };
    });
  }

  const [lone, crowd, stored] = [
    await openScene('contain', 0),
    await openScene('contain', 23),
    await openScene('none', 0),
  ];
  const all = Object.keys(ORIGINAL_PRESETS);
  const [plain, ours, among, burning] = await race(
    'dissolve',
    all,
    [lone, 'plain'],
    [lone, 'ours'],
    [crowd, 'ours'],
    [lone, 'ours', { mode: 'progress', progress: 0.5 }],
  );
  const pair = async (...terms) => (await race(...terms)).map(({ finished }) => finished);
  const rows = [
    compared(`The original's three presets at ${width}x${height}`, plain.finished, ours.finished),
    compared('Main thread for that', plain.issued, ours.issued),
    compared('Progress at 0.5, against their pointer frame', plain.finished, burning.finished),
    [
      'One hovered of 24 elements, against that one alone',
      figure(ours.finished, ' ms'),
      figure(among.finished, ' ms'),
      figure(among.finished / ours.finished, 'x the time'),
    ],
    compared('Reveal, dust', ...(await pair('reveal', ['dust'], [lone, 'plain'], [lone, 'ours']))),
    compared(
      'Dust with fit="none"',
      ...(await pair('dissolve', ['dust'], [stored, 'plain'], [stored, 'ours'])),
    ),
  ];
  for (const preset of ['dust', ...(lab.onHardware ? [...BURNS, ...POST_EFFECTS] : [])]) {
    const moving = preset === 'dust' ? [] : [[lone, 'ours', { preset, velocity: BRISK }]];
    const [theirs, slow, brisk] = await pair(
      'dissolve',
      ['dust'],
      [lone, 'plain'],
      [lone, 'ours', { preset }],
      ...moving,
    );
    rows.push(compared(`${preset}, against their dust`, theirs, slow));
    if (brisk) rows.push(compared('The same after a brisk stroke', theirs, brisk));
  }
  for (const preset of lab.onHardware ? POST_EFFECTS : []) {
    const burn = [lone, 'ours', { mode: 'progress', progress: 0.5, preset }];
    rows.push(
      compared(
        `${preset} at a progress of 0.5`,
        ...(await pair('dissolve', ['dust'], [lone, 'plain'], burn)),
      ),
    );
  }
  if (lab.onHardware) {
    const [issued, finished] = await lone.evaluate(timeStroke, ['fire', 180]);
    rows.push(
      alone('Fire under a live pointer, each frame read back', finished),
      alone('Main thread for that', issued),
    );
  }
  await Promise.all([lone, crowd, stored].map((page) => page.close()));
  return rows;
}
