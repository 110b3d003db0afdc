// What a frame costs. A frame is finished when a pixel of it can be read back.
import { numbersOf, ORIGINAL_PRESETS } from '../browser/baseline.js';
import { compared, geometricMean, median, ORIGINAL_LOGO, SCRIPT } from './lab.js';

const CENTRES = [
  [-1.5, 0, 0],
  [0.3, 0.2, 0],
  [-2.2, 0.8, 0],
];
const TURNS = 3;

/** Runs in the page. Gives the median time to issue a frame, and to finish it. */
async function timeFrames([who, frame, settings = {}]) {
  const logo = document.querySelector('logo-dissolve');
  const { mode, radius, transitionSize, offsetDistance, noiseSize } = frame;
  if (who === 'ours')
    await Object.assign(logo, {
      mode,
      radius,
      transitionSize,
      offsetDistance,
      noiseSize,
      ...settings,
    }).ready;
  const drawer = who === 'ours' ? logo : plain;
  const gl = drawer.canvas.getContext('webgl2');
  const pixel = new Uint8Array(4);
  const finish = () => {
    if (!gl) return drawer.canvas.getContext('2d').getImageData(0, 0, 1, 1);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    return gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  };
  const [issued, finished] = [[], []];
  for (let i = 0; i < 16; i++) {
    const start = performance.now();
    // The centre moves at a brisk 1.2 units a second.
    drawer.draw({ ...frame, time: i / 60, centre: [frame.centre[0] + i / 50, frame.centre[1], 0] });
    issued.push(performance.now() - start);
    finish();
    finished.push(performance.now() - start);
  }
  return [issued, finished].map((times) => times.slice(3).sort((a, b) => a - b)[6]);
}

/** Runs each contender in turn, several times. Gives each one's {issued, finished}. */
async function inTurns(...contenders) {
  const times = contenders.map(() => []);
  for (let turn = 0; turn < TURNS; turn++)
    for (const [index, [page, ...args]] of contenders.entries())
      times[index].push(await page.evaluate(timeFrames, args));
  return times.map((turns) => ({
    issued: median(turns.map(([time]) => time)),
    finished: median(turns.map(([, time]) => time)),
  }));
}

async function openScene(lab, src, neighbours = 0) {
  const element = (size) =>
    `<logo-dissolve src="${src}" fit="none" loading="eager" style="position: absolute; ${size}"></logo-dissolve>`;
  const page = await lab.open(
    SCRIPT +
      element('width: 1280px; height: 720px') +
      element('width: 160px; height: 90px').repeat(neighbours),
  );
  await page.evaluate(async (src) => {
    await Promise.all([...document.querySelectorAll('logo-dissolve')].map((logo) => logo.ready));
    window.plain = await (await import('/oracle.js')).plainOf(src, 1280, 720);
  }, src);
  return page;
}

async function compareMode(page, mode) {
  const results = [];
  for (const preset of Object.keys(ORIGINAL_PRESETS))
    for (const centre of CENTRES) {
      // Under the pointer means on the logo: the third centre is off it, and would cost nothing.
      const frame = {
        ...numbersOf(preset, mode),
        centre: mode === 'dissolve' && centre[1] > 0.5 ? [1.2, -0.1, 0] : centre,
      };
      results.push(await inTurns([page, 'plain', frame], [page, 'ours', frame]));
    }
  const means = (measure) =>
    [0, 1].map((who) => geometricMean(results.map((pair) => pair[who][measure])));
  return { finished: means('finished'), issued: means('issued') };
}

export async function measure(lab) {
  const src = ORIGINAL_LOGO ? '/original.glb' : '/logo.glb';
  const [lone, crowd] = [await openScene(lab, src), await openScene(lab, src, 23)];
  const rows = [];
  for (const mode of ['reveal', 'dissolve']) {
    const [{ finished, issued }, shared] = [
      await compareMode(lone, mode),
      await compareMode(crowd, mode),
    ];
    rows.push(
      compared(`Finished frame, ${mode}`, ...finished),
      compared(`Main thread for it, ${mode}`, ...issued),
      compared(`Finished frame among 24 elements, with its copy, ${mode}`, ...shared.finished),
    );
  }
  const frame = { ...numbersOf('dust', 'dissolve'), centre: CENTRES[1] };
  const [bare, embers] = await inTurns(
    [lone, 'plain', frame],
    [lone, 'ours', frame, { embers: 1 }],
  );
  rows.push(
    compared(
      'Finished frame with 50,000 embers, against plain with none',
      bare.finished,
      embers.finished,
    ),
  );
  await Promise.all([lone.close(), crowd.close()]);
  return rows;
}
