// Pages for dissolve(), form(), morph() and `cycle`, and the circumstances in which they must still end.
import { NO_WEBGL, open, serve } from './harness.js';
import { decodePng, makePng } from './pictures.js';

export const shot = async (page) => decodePng(await page.screenshot());
export const RED = serve(
  '/red.png',
  makePng(80, 80, () => [255, 0, 0]),
);
export const BLUE = serve(
  '/blue.png',
  makePng(160, 40, () => [0, 0, 255]),
);
export const isRed = (r, g, b) => r > 200 && g < 40 && b < 40;
export const isBlue = (r, g, b) => b > 200 && g < 40 && r < 40;

const VIEW = { viewport: { width: 320, height: 160 } };

export const openBare = (body, options) =>
  open(body, { ...VIEW, ...options, script: 'data:text/javascript,' });

/** The functions are globals there. */
export async function openWithFunctions(body, options) {
  const page = await open(body, { ...VIEW, ...options });
  await page.evaluate(async () => {
    const { dissolve, form, morph } = await import('/dist/logo-dissolve.js');
    Object.assign(window, { dissolve, form, morph });
  });
  return page;
}

/** However slow the machine, the animation is then never given up, and moves only by `tick()`. */
export const holdTime = (page) =>
  page.evaluate(async () => {
    const { setTimeout: real } = window;
    window.setTimeout = (task, delay, ...rest) =>
      real(task, delay === 2500 ? 60_000 : delay, ...rest);
    await holdClock();
    /** Starts a call, and resolves at its first frame. `outcome` is then what it ends with. */
    window.begin = async (call) => {
      const frames = gl.frames;
      window.outcome = undefined;
      call().then(
        (value) => Object.assign(window, { outcome: value }),
        (error) => Object.assign(window, { outcome: `${error}` }),
      );
      while (gl.frames === frames && outcome === undefined) await tick(0.05);
    };
  });

/** A hidden tab has no frames. */
function hideTab() {
  Object.defineProperty(document, 'hidden', { value: true });
  window.requestAnimationFrame = () => 0;
}

/** Each is the options of its page, and what goes before the content. */
export const HARDSHIPS = {
  'under reduced motion': [{ reducedMotion: 'reduce' }],
  'without WebGL': [{ init: NO_WEBGL }],
  'in a hidden tab': [{ init: hideTab }],
  'off screen': [{}, '<div style="height: 2000px"></div>'],
};

/** What a script could find of ours on the page. */
export const leftovers = (page) =>
  page.evaluate(() => [
    document.querySelectorAll('logo-dissolve-layer').length,
    document.getAnimations().length,
  ]);
