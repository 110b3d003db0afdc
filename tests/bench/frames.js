// What a frame costs. A frame is finished when a pixel of it can be read back. That round trip takes
// as long as a small frame does, and a page never makes it, so frames are also timed in runs of ten.
import { numbersOf, ORIGINAL_PRESETS } from '../browser/baseline.js';
import { compared, figure, geometricMean, median, ORIGINAL_LOGO, SCRIPT } from './lab.js';

const CENTRES = [
  [-1.4, 0, 0],
  [0.1, 0.15, 0],
  [1, -0.1, 0],
];
const TURNS = 3;

/** Runs in the page. Gives the median time to issue a frame, and to finish it. */
async function timeFrames([who, frame, count, run]) {
  const logo = document.querySelector('logo-dissolve');
  const { centre, ...settings } = frame;
  if (who === 'ours') {
    for (const name of logo.getAttributeNames())
      if (!/^(src|fit|loading|style)$/.test(name)) logo.removeAttribute(name);
    await Object.assign(logo, settings).ready;
  }
  const drawer = who === 'ours' ? logo : plain;
  const pixel = new Uint8Array(4);
  const finish = () => {
    const gl = drawer.canvas.getContext('webgl2');
    if (!gl) return drawer.canvas.getContext('2d').getImageData(0, 0, 1, 1);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    return gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  };
  const [issued, finished] = [[], []];
  for (let i = -5; i < count; i++) {
    const start = performance.now();
    for (let step = i * run; step < (i + 1) * run; step++) {
      // The centre swings at a brisk 1.2 units a second, and the progress never rests either.
      const swing = Math.abs(((step + 80) % 40) - 20) / 50;
      if (frame.progress) logo.progress = frame.progress + (swing - 0.2) / 10;
      const at = centre && [centre[0] + swing, centre[1], 0];
      drawer.draw({ ...frame, time: step / 60, centre: at });
    }
    const drawn = performance.now();
    finish();
    if (i < 0) continue;
    issued.push((drawn - start) / run);
    finished.push((performance.now() - start) / run);
  }
  return [issued, finished].map((times) => times.sort((a, b) => a - b)[count >> 1]);
}

/** Runs in the page. The same for a live pointer that sweeps to and fro, which leaves a trail and
 * smoke all over the logo. The page's clock is stepped, so that each frame is a 60th of a second. */
async function timeStroke([preset, count]) {
  const logo = document.querySelector('logo-dissolve');
  for (const name of logo.getAttributeNames())
    if (!/^(src|fit|loading|style)$/.test(name)) logo.removeAttribute(name);
  await Object.assign(logo, { preset }).ready;
  const [realNow, realFrame] = [performance.now.bind(performance), requestAnimationFrame];
  let now = realNow();
  const waiting = [];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  await new Promise((resolve) => realFrame(resolve));
  const times = [];
  for (let step = -count; step < count; step++) {
    const start = realNow();
    now += 1000 / 60;
    const clientX = innerWidth * (0.5 + 0.35 * Math.sin(step / 30));
    dispatchEvent(
      new PointerEvent('pointermove', {
        clientX,
        clientY: innerHeight * (0.5 + 0.04 * Math.sin(step / 7)),
      }),
    );
    for (const callback of waiting.splice(0)) callback(now);
    const gl = logo.canvas.getContext('webgl2');
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    if (step >= 0) times.push(realNow() - start);
  }
  return times.sort((a, b) => a - b)[count >> 1];
}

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
  const [width, height, count] = lab.onHardware ? [1920, 1080, 41] : [1280, 720, 7];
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
          for (const [index, [page, who, more, run = 1]] of contenders.entries()) {
            const frame = more?.preset
              ? { centre, ...more }
              : more?.mode
                ? more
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
  const [plainDust, dust, embers, molten, melting, sand] = await race(
    'dissolve',
    ['dust'],
    [lone, 'plain'],
    [lone, 'ours'],
    [lone, 'ours', { embers: 1 }],
    [lone, 'ours', { preset: 'molten' }],
    [lone, 'ours', { preset: 'molten', mode: 'progress', progress: 0.5, centre: undefined }],
    [lone, 'ours', { preset: 'sand' }],
  );
  const pair = async (...terms) => (await race(...terms)).map(({ finished }) => finished);
  const rows = [
    compared(`Finished frame at ${width}x${height}, dissolve`, plain.finished, ours.finished),
    compared('Main thread for it', plain.issued, ours.issued),
    compared('Progress at 0.5, against their pointer frame', plain.finished, burning.finished),
    [
      'One hovered of 24 elements, against that one alone',
      figure(ours.finished, ' ms'),
      figure(among.finished, ' ms'),
      figure(among.finished / ours.finished, 'x the time'),
    ],
    compared('The dust preset alone', plainDust.finished, dust.finished),
    compared(
      'The same with 50,000 embers, against theirs with none',
      plainDust.finished,
      embers.finished,
    ),
    compared('The richest look, molten, against their dust', plainDust.finished, molten.finished),
    compared('The same at progress 0.5', plainDust.finished, melting.finished),
    compared('The most grains, sand, against their dust', plainDust.finished, sand.finished),
    compared('Reveal, dust', ...(await pair('reveal', ['dust'], [lone, 'plain'], [lone, 'ours']))),
    compared(
      'Dissolve with fit="none", dust',
      ...(await pair('dissolve', ['dust'], [stored, 'plain'], [stored, 'ours'])),
    ),
  ];
  if (lab.onHardware) {
    const [theirs, dissolve, progress] = await pair(
      'dissolve',
      all,
      [lone, 'plain', {}, 10],
      [lone, 'ours', {}, 10],
      [lone, 'ours', { mode: 'progress', progress: 0.5 }, 10],
    );
    rows.push(
      compared('In runs of ten, dissolve', theirs, dissolve),
      compared('In runs of ten, progress', theirs, progress),
      compared(
        'Molten under a sweeping pointer, against their dust',
        plainDust.finished,
        await lone.evaluate(timeStroke, ['molten', 180]),
      ),
    );
  }
  await Promise.all([lone, crowd, stored].map((page) => page.close()));
  return rows;
}
