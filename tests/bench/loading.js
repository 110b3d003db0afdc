// Bytes, the time to the first frame on a slow line, and memory.
import { kilobytesOf, weigh } from '../../tools/budget.ts';
import { alone, compared, median, ORIGINAL_LOGO, SCRIPT } from './lab.js';

const SLOW_LINE = { latency: 150, bytesPerMillisecond: 1.6e6 / 8 / 1000 };

const plainPage = (src) => `<script type="module">
  import { createPlain, loadScene } from '/plain.js';
  const plain = createPlain((await loadScene('${src}')).getObjectByProperty('isMesh', true).geometry, 1280, 720);
  document.body.append(plain.canvas);
  plain.draw({ mode: 'dissolve', time: 0, centre: [0, 0, 0], radius: 0.15, transitionSize: 0.7, offsetDistance: 0.24, noiseSize: 0.02 });
</script>`;
const OUR_PAGE = `${SCRIPT}<logo-dissolve style="width: 1280px; height: 720px"></logo-dissolve>`;

/** Runs in the page: the first frame is there when a pixel can be read after the first triangles. */
function watchFirstFrame() {
  const { drawElements } = WebGL2RenderingContext.prototype;
  window.firstFrame = new Promise((resolve) => {
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      WebGL2RenderingContext.prototype.drawElements = drawElements;
      drawElements.apply(this, args);
      queueMicrotask(() => {
        this.bindFramebuffer(this.READ_FRAMEBUFFER, null);
        this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
        resolve(performance.now());
      });
    };
  });
}

async function firstFrame(lab, html) {
  lab.slowDown(SLOW_LINE);
  const page = await lab.open(html, (page) => page.addInitScript(watchFirstFrame));
  const time = await page.evaluate(() => window.firstFrame);
  lab.slowDown();
  await page.close();
  return time;
}

async function megabytesOf(lab, html) {
  const page = await lab.open(html, (page) => page.addInitScript(watchFirstFrame));
  await page.evaluate(() => window.firstFrame);
  await page.waitForTimeout(6000); // Until the importer's worker has gone.
  const { bytes } = await page.evaluate(() => performance.measureUserAgentSpecificMemory());
  await page.close();
  return bytes / 1e6;
}

export async function measure(lab) {
  const [glb, svg, logo] = weigh();
  const plainKilobytes = kilobytesOf(Buffer.from(lab.files.get('/plain.js')));
  const rows = [
    compared(
      'Bytes for a page with a GLB, without the model',
      plainKilobytes,
      glb.kilobytes,
      ' KB',
    ),
    alone('Bytes for a page with an SVG, without the picture', svg.kilobytes, ' KB'),
    ORIGINAL_LOGO
      ? compared('The default logo', kilobytesOf(ORIGINAL_LOGO), logo.kilobytes, ' KB')
      : alone('The default logo', logo.kilobytes, ' KB'),
  ];
  const rivals = {
    ...(ORIGINAL_LOGO && { 'each with its own logo': '/original.glb' }),
    'both with our logo': '/logo.glb',
  };
  for (const [name, src] of Object.entries(rivals)) {
    const [theirs, ours] = [[], []];
    // The first turn also has the server compress its files, and the median drops it.
    for (let turn = 0; turn < 5; turn++) {
      theirs.push(await firstFrame(lab, plainPage(src)));
      ours.push(await firstFrame(lab, OUR_PAGE));
    }
    rows.push(compared(`Navigation to first frame, ${name}`, median(theirs), median(ours)));
  }
  rows.push(
    compared(
      'Script and wasm memory of a page, both with our logo',
      await megabytesOf(lab, plainPage('/logo.glb')),
      await megabytesOf(lab, OUR_PAGE),
      ' MB',
    ),
  );
  return rows;
}
