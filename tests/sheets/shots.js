// Screenshots of one logo in one look: posed, or along a stroke of a real pointer.
import { join } from 'node:path';
import { KINDS, LOGOS, PAGES } from './subjects.js';

const STROKE_START = 0.2,
  STROKE_STEPS = 36,
  MID_STROKE = 21;

/** Frames that nobody sees still move the effect on, but need not be drawn. */
function drawOnlyShots() {
  const prototype = WebGL2RenderingContext.prototype;
  for (const name of [
    'drawElementsInstanced',
    'drawArrays',
    'drawArraysInstanced',
    'blitFramebuffer',
  ]) {
    const draw = prototype[name];
    prototype[name] = function (...args) {
      if (!window.unseen) draw.apply(this, args);
    };
  }
}

async function posed(page, [x, y], withProgress) {
  await page.evaluate(
    async ([x, y]) => {
      const { left, top, width, height } = logo.getBoundingClientRect();
      const { point } = await logo.pick(left + x * width, top + y * height);
      await logo.draw({ time: 3, centre: point });
    },
    [x, y],
  );
  const shots = { pointer: await page.screenshot() };
  if (!withProgress) return shots;
  await page.evaluate(async () => {
    await change({ mode: 'progress', progress: 0.45 });
    await logo.draw({ time: 3 });
  });
  return { ...shots, progress: await page.screenshot() };
}

async function stroked(page, { pointer: [, y], strokeEnd }) {
  const box = await page.evaluate(() => logo.getBoundingClientRect().toJSON());
  const advance = (count) =>
    page.evaluate((count) => {
      window.unseen = true;
      return tick(20, count);
    }, count);
  const shoot = async () => {
    await page.evaluate(() => {
      window.unseen = false;
      return tick();
    });
    return page.screenshot();
  };
  await page.evaluate(() => holdClock());
  const shots = {};
  for (let step = 1; step <= STROKE_STEPS; step++) {
    const along = STROKE_START + ((strokeEnd - STROKE_START) * step) / STROKE_STEPS;
    await page.mouse.move(box.x + along * box.width, box.y + y * box.height);
    if (step === MID_STROKE) shots.moving = await shoot();
    else if (step === STROKE_STEPS) shots.arrived = await shoot();
    else await advance(1);
  }
  await advance(59);
  shots.held = await shoot();
  await page.mouse.move(-1, -1);
  await advance(24);
  return { ...shots, left: await shoot() };
}

export function pageFor({ kind, logo, preset, page }) {
  const [background, ink] = PAGES[page];
  return `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
    <script type="module" src="/dist/logo-dissolve.js"></script>
    <body style="margin: 0; height: 100vh; overflow: hidden; display: grid; place-content: center;
      background: ${background}; color: ${ink}">${LOGOS[logo].html(preset, KINDS[kind])}`;
}

/** PNG files by the name of their moment, of the subject whose page is at `url`. */
export async function shotsOf(browser, url, { kind, logo }) {
  const { width, height, small } = KINDS[kind];
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: small ? 2 : 1,
  });
  await page.addInitScript({ path: join(import.meta.dirname, '../browser/in-page.js') });
  await page.addInitScript(drawOnlyShots);
  await page.mouse.move(-1, -1);
  await page.goto(url);
  await page.evaluate(() => logo.ready.then(() => nextFrames(2)));
  const shots = await (kind === 'strip'
    ? stroked(page, LOGOS[logo])
    : posed(page, LOGOS[logo].pointer, kind !== 'full'));
  await page.close();
  return shots;
}
