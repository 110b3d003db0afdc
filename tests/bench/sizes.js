// Each way of using it, on a headline, a small mark and a 4K screen.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, DIST } from '../../tools/paths.ts';
import { alone, figure, SCRIPT } from './lab.js';
import { timeFrames } from './timing.js';

const boxed = (width, height) =>
  `<logo-dissolve src="/marks/kiln.svg" style="display: block; width: ${width}px; height: ${height}px"></logo-dissolve>`;
const HEADLINE = `<h1 style="font: bold 150px / 1.1 DejaVu Sans; margin: 400px 200px"><logo-dissolve wrap>Quiet loud ideas</logo-dissolve></h1>`;
const HOVER = { centre: [0.1, 0.1, 0] };
const USES = {
  'dust under the pointer': { preset: 'dust', ...HOVER },
  'fire under the pointer': { preset: 'fire', ...HOVER },
  'fire at progress 0.5': { preset: 'fire', mode: 'progress', progress: 0.5 },
  'fire in a morph': { preset: 'fire', mode: 'progress', progress: 0.4, toText: 'Kiln' },
};

/** Runs in the page. A frame of a video, as far as a canvas in main memory. */
async function timeVideo([width, height]) {
  const logo = document.querySelector('logo-dissolve');
  await Object.assign(logo, { toText: null, mode: null, progress: null }).ready;
  const times = [];
  for (let time = 1; time < 3; time += 0.1) {
    const start = performance.now();
    await logo.capture({ time, video: { seconds: 6 }, width, height });
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[times.length >> 1];
}

/** Nothing, unless CMake has built the native tests. */
function timeViewer(width, height) {
  const program = join(BUILD, 'native/tests/viewer_bench');
  const options = { encoding: 'utf8', env: { ...process.env, SDL_VIDEODRIVER: 'offscreen' } };
  return (existsSync(program) ? ['dust', 'fire'] : []).map((preset) => {
    const time = execFileSync(
      program,
      [join(DIST, 'marks/kiln.svg'), width, height, preset],
      options,
    );
    return alone(`${width}x${height}, ${preset} in the native viewer`, Number(time));
  });
}

export async function measure(lab) {
  const rows = [];
  async function timeOn(name, html, viewport, uses) {
    const page = await lab.open(SCRIPT + html);
    await page.setViewportSize(viewport);
    await page.evaluate(() => customElements.whenDefined('logo-dissolve').then(() => {}));
    for (const [use, frame] of Object.entries(uses)) {
      const times = await page.evaluate(timeFrames, ['ours', frame, 7, lab.onHardware ? 10 : 1]);
      const [issued, finished] = times.map((time) => figure(time, ' ms'));
      rows.push([`${name}, ${use}`, '', `${finished}; main thread ${issued}`, '']);
    }
    return page;
  }
  const looks = ['dust', 'fire', 'sand', 'molten'].map((preset) => [preset, { preset, ...HOVER }]);
  const screen = { width: 1920, height: 1080 };
  await (await timeOn('A wrapped headline', HEADLINE, screen, Object.fromEntries(looks))).close();
  for (const [width, height] of [[48, 48], ...(lab.onHardware ? [[3840, 2160]] : [])]) {
    const viewport = { width: Math.max(width, 400), height: Math.max(height, 400) };
    const page = await timeOn(`${width}x${height}`, boxed(width, height), viewport, USES);
    rows.push([
      `${width}x${height}, a frame of a video`,
      '',
      figure(await page.evaluate(timeVideo, [width, height]), ' ms'),
      '',
    ]);
    await page.close();
    rows.push(...timeViewer(width, height));
  }
  return rows;
}
