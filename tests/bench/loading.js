// Bytes, the time to the first frame on a slow line, and memory.
import { kilobytesOf, weigh } from '../../tools/budget.ts';
import { alone, compared, median, ORIGINAL_LOGO, SCRIPT, statusesOf } from './lab.js';

const SLOW_LINE = { latency: 150, bytesPerMillisecond: 1.6e6 / 8 / 1000 };

// Both pages show the same frame of the same logo, and note when a pixel of it can be read back.
const FRAME = `{ mode: 'dissolve', time: 0, centre: [0, 0, 0], radius: 0.15, transitionSize: 0.7, offsetDistance: 0.24, noiseSize: 0.02 }`;
const FINISH = `drawer.draw(${FRAME});
  const gl = drawer.canvas.getContext('webgl2');
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  window.firstFrame = performance.now();`;

const plainPage = (src) => `<script type="module">
  import { createPlain, loadScene } from '/plain.js';
  const drawer = createPlain((await loadScene('${src}')).getObjectByProperty('isMesh', true).geometry, 1280, 720);
  document.body.append(drawer.canvas);
  ${FINISH}</script>`;
const ourPage = (
  src,
) => `${SCRIPT}<logo-dissolve src="${src}" fit="none" style="width: 1280px; height: 720px"></logo-dissolve>
  <script type="module">const drawer = document.querySelector('logo-dissolve'); await drawer.ready; ${FINISH}</script>`;

const drawn = async (page) =>
  (await page.waitForFunction('window.firstFrame', null, { polling: 100 })).jsonValue();

async function firstFrame(lab, html) {
  lab.slowDown(SLOW_LINE);
  const page = await lab.open(html);
  const time = await drawn(page);
  lab.slowDown();
  await page.close();
  return time;
}

/** What the page's process holds at rest, and the most that it ever held, as Linux tells. That counts
 * its workers too. */
async function megabytesOf(lab, html) {
  const page = await lab.open(html);
  await drawn(page);
  await page.waitForTimeout(6000); // Until the importer's worker has gone.
  await page.requestGC();
  const statuses = await statusesOf(lab.browser, /renderer/);
  await page.close();
  const most = (pattern) => Math.max(...statuses.map((text) => text.match(pattern)[1] * 1.024e-3));
  return { atRest: most(/VmRSS:\s*(\d+)/), peak: most(/VmHWM:\s*(\d+)/) };
}

export async function measure(lab) {
  const baselines = {
    'A GLB, with dust': lab.files.get('/plain.js'),
    'Words or an image, with dust': lab.files.get('/vfx.js'),
    'The default logo': ORIGINAL_LOGO,
  };
  const rows = weigh().map(({ name, kilobytes }) =>
    baselines[name]
      ? compared(name, kilobytesOf(Buffer.from(baselines[name])), kilobytes, ' KB')
      : alone(name, kilobytes, ' KB'),
  );
  const rivals = {
    ...(ORIGINAL_LOGO && { "both with the original's logo": '/original.glb' }),
    'both with our logo': '/logo.glb',
  };
  for (const [name, src] of Object.entries(rivals)) {
    const [theirs, ours] = [[], []];
    // The first turn also has the server compress its files, and the median drops it.
    for (let turn = 0; turn < 5; turn++) {
      theirs.push(await firstFrame(lab, plainPage(src)));
      ours.push(await firstFrame(lab, ourPage(src)));
    }
    rows.push(compared(`Navigation to first frame, ${name}`, median(theirs), median(ours)));
  }
  const [blank, theirs, ours] = [
    await megabytesOf(lab, '<script>window.firstFrame = 1</script>'),
    await megabytesOf(lab, plainPage('/logo.glb')),
    await megabytesOf(lab, ourPage('/logo.glb')),
  ];
  return [
    ...rows,
    compared(
      "The page's process at rest, above a blank page's",
      theirs.atRest - blank.atRest,
      ours.atRest - blank.atRest,
      ' MB',
    ),
    compared(
      "Peak of the page's process, above a blank page's",
      theirs.peak - blank.peak,
      ours.peak - blank.peak,
      ' MB',
    ),
  ];
}
