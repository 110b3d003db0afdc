// The longest gap between two frames, while a page loads and when its headline is first hovered.
import { setTimeout } from 'node:timers/promises';
import { figure, median, SCRIPT } from './lab.js';

const pageWith = (script, preset = '') => `${script}
  <img src="/logo.svg" width="240" height="60" data-dissolve="${preset}">
  <h1 data-dissolve="${preset}" style="font: bold 120px / 1.1 DejaVu Sans; margin: 200px 0">Quiet loud ideas</h1>`;

const PAGES = {
  'the bare page': pageWith(''),
  'VFX-JS': pageWith('<script type="module" src="/vfx.js"></script>'),
  ...Object.fromEntries(
    ['dust', 'fire', 'molten'].map((preset) => [preset, pageWith(SCRIPT, preset)]),
  ),
};

/** A browser that is in use has compiled its own shaders, for a first context, a canvas and a mask. */
const OTHER_SITE = `<h1 style="mask-image: radial-gradient(#000, #0000)">Another site</h1><canvas></canvas>
  <script>const gl = document.querySelector('canvas').getContext('webgl2'); gl.clear(gl.COLOR_BUFFER_BIT); gl.getError()</script>`;

/** Runs in the page. */
function watchFrames() {
  let [last, longest] = [0, 0];
  const note = () => {
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, last ? now - last : 0)];
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
  window.takeLongest = () => {
    const gap = longest;
    longest = 0;
    return gap;
  };
}

async function gapsOf(lab, html, isInUse) {
  const { browser, open } = await lab.withFreshBrowser();
  await open(isInUse ? OTHER_SITE : '');
  await setTimeout(600);
  const page = await open(html, (page) => page.addInitScript(watchFrames));
  await setTimeout(1800);
  const loading = await page.evaluate('takeLongest()');
  for (let step = 0; step < 30; step++) {
    await page.mouse.move(200 + 12 * step, 330);
    await setTimeout(16);
  }
  const hovering = await page.evaluate('takeLongest()');
  await browser.close();
  return [loading, hovering];
}

export async function measure(lab) {
  const rows = [];
  for (const [isInUse, turns] of [
    [true, 3],
    [false, 1],
  ])
    for (const [name, html] of Object.entries(PAGES)) {
      const all = [];
      for (let turn = 0; turn < turns; turn++) all.push(await gapsOf(lab, html, isInUse));
      const [loading, hovering] = [0, 1].map((k) =>
        figure(median(all.map((gaps) => gaps[k])), ' ms'),
      );
      rows.push([
        `Longest gap, ${name}${isInUse ? '' : ', in a new browser'}`,
        '',
        `${loading} loading; ${hovering} on the first hover`,
        '',
      ]);
    }
  return rows;
}
