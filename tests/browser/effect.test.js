// The pointer effect's picture, against three.js.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encodeGlb } from '../../tools/glb.ts';
import { slowTest } from '../slow-test.js';
import { bundled, numbersOf, ORIGINAL_PRESETS } from './baseline.js';
import { assertNear, load, openLogo, serve } from './harness.js';
import {
  count,
  decodePng,
  difference,
  identical,
  isLit,
  isOrange,
  isVisible,
  isWhite,
  pixelAt,
  screenshot,
  snapshot,
} from './pictures.js';

serve('/oracle.js', bundled('browser/oracle.js'));

async function openWithOracle(options) {
  const page = await openLogo('fit="none"', options);
  await page.evaluate(async () => {
    window.oracle = await import('/oracle.js');
    window.plain = await oracle.plainOf('/dist/logo.glb', 600, 300);
  });
  return page;
}

async function oracleFrame(page, frame) {
  const url = await page.evaluate((frame) => {
    plain.draw(frame);
    return plain.canvas.toDataURL();
  }, frame);
  return decodePng(Buffer.from(url.split(',')[1], 'base64'));
}

for (const mode of ['reveal', 'dissolve'])
  test(`${mode} matches three.js within 0.5% for each preset, still and floating`, async () => {
    const page = await openWithOracle();
    for (const preset of Object.keys(ORIGINAL_PRESETS))
      for (const [float, time, centre] of [
        [false, 0, [-0.9, 0.1, 0]],
        [true, 40, [1.1, -0.2, 0.05]],
      ]) {
        await load(page, { mode, preset, float, paused: true });
        await page.evaluate((pose) => logo.draw(pose), { time, centre });
        const expected = await oracleFrame(page, {
          ...numbersOf(preset, mode),
          float,
          time,
          centre,
        });
        assert.ok(count(expected, isOrange) > 20);
        const share = difference(await screenshot(page), expected);
        assert.ok(share <= 0.005, `${preset} at ${time}: ${share}`);
      }
  });

test('the noise does not jump when its clock wraps, and stays fine after a month', async () => {
  const page = await openWithOracle();
  await load(page, { preset: 'bubbles' });
  const centre = [0.2, 0, 0];
  const expected = await oracleFrame(page, {
    ...numbersOf('bubbles', 'dissolve'),
    time: 2000,
    centre,
  });
  assert.ok(difference(await snapshot(page, { time: 2000, centre }), expected) <= 0.005);

  const stepAt = async (time) =>
    difference(
      await snapshot(page, { time, centre }),
      await snapshot(page, { time: time + 1 / 60, centre }),
    );
  const [early, late] = [await stepAt(5), await stepAt(30 * 86400)];
  assert.ok(late > early / 3 && late < early * 3, `${early} and ${late}`);
});

test('pick agrees with three.js under float, scroll, a CSS scale and a pixel ratio of 2.5', async () => {
  const page = await openWithOracle({ deviceScaleFactor: 2.5 });
  const results = await page.evaluate(
    async (frame) => {
      await change({ float: true, paused: true });
      Object.assign(logo.style, { margin: '900px 0 900px 80px', transform: 'scale(1.2, 0.7)' });
      scrollTo(0, 800);
      await nextFrames(3);
      logo.draw(frame);
      plain.draw(frame);
      const box = logo.getBoundingClientRect();
      return Array.from({ length: 80 }, (_, i) => {
        const [x, y] = [0.2 + i * 0.0075, 0.42 + (i % 7) * 0.025];
        return [
          logo.pick(box.left + x * box.width, box.top + y * box.height),
          oracle.pick(plain, x, y),
        ];
      });
    },
    { ...numbersOf('dust', 'dissolve'), float: true, time: 9, centre: [9, 9, 9] },
  );
  for (const [ours, theirs] of results) {
    assert.equal(ours.onSurface, !!theirs);
    if (theirs) assertNear(ours.point, theirs, 0.001);
  }
  assertNear(results.filter(([ours]) => ours.onSurface).length, 40, 30);
});

test('each of the six views shows its own step, and the grid shows behind', async () => {
  const page = await openLogo();
  const pictures = {};
  for (const view of ['solid', 'mask', 'inflate', 'noise', 'cutout', 'final']) {
    await load(page, { view });
    pictures[view] = await snapshot(page, { centre: [0, 0, 0] });
  }
  const { solid, mask, inflate, noise, cutout, final } = pictures;
  const coloured = (picture) => count(picture, (r, _g, b, a) => a > 200 && r - b > 3);
  assert.ok(identical(solid, await snapshot(page)));
  assert.ok(count(solid, (r, g, b, a) => a === 255 && r === 242 && g === 242 && b === 242) > 10000);
  assert.equal(count(mask, isVisible), count(solid, isVisible));
  assert.ok(
    count(mask, (r, g, _b, a) => a === 255 && r === 255 && g < 20) > 300 &&
      count(mask, isWhite) > 5000,
  );
  assert.ok(count(inflate, isVisible) > 1.1 * count(mask, isVisible));
  assert.equal(count(noise, isVisible), count(inflate, isVisible));
  assert.deepEqual([coloured(noise), coloured(cutout)], [0, 0]);
  // The step views keep the exact noise, whose grains lie elsewhere.
  assertNear(count(cutout, isVisible) / count(final, isVisible), 1, 0.02);
  assert.ok(coloured(final) > 500);
  await load(page, { grid: true });
  assert.ok(count(await snapshot(page), (_r, _g, _b, a, _x, y) => a > 0 && y < 30) > 2000);
});

test('a logo 120 pixels wide still shows grains', async () => {
  const page = await openLogo();
  // One frame has only a dozen grains, so this counts in many. A grain is wider than a pixel.
  const solidGrains = async () => {
    let total = 0;
    for (let time = 0; time < 90; time += 3) {
      const picture = await snapshot(page, { time, centre: [0, 0, 0], width: 120, height: 40 });
      const isGrain = (x, y) =>
        isOrange(...pixelAt(picture, x, y)) && pixelAt(picture, x, y)[3] > 200;
      total += count(picture, (_r, _g, _b, _a, x, y) => isGrain(x, y) && isGrain(x + 1, y));
    }
    return total;
  };
  const automatic = await solidGrains();
  await load(page, { noiseSize: 0.02 });
  const fixed = await solidGrains();
  assert.ok(automatic > 1.3 * fixed, `${automatic} and ${fixed}`);
});

/** Runs in the page. Whatever is drawn last then covers the whole canvas, and nothing is cleared after it. */
function ignoreScissors() {
  const prototype = WebGL2RenderingContext.prototype;
  const { scissor, clear, drawElementsInstanced, blitFramebuffer, renderbufferStorageMultisample } =
    prototype;
  let isDrawn = false;
  const all = [0, 0, 600, 300];
  Object.assign(prototype, {
    scissor() {
      scissor.apply(this, all);
    },
    drawElementsInstanced(mode, _count, type, _offset, copies) {
      // All triangles, once, in place of the runs that may show within the scissor.
      const bytes = this.getBufferParameter(this.ELEMENT_ARRAY_BUFFER, this.BUFFER_SIZE);
      if (!isDrawn) drawElementsInstanced.call(this, mode, bytes / 4, type, 0, copies);
      isDrawn = true;
    },
    clear(mask) {
      isDrawn = false;
      if (this.getParameter(this.DRAW_FRAMEBUFFER_BINDING)) clear.call(this, mask);
    },
    blitFramebuffer(...values) {
      // In halves, because ANGLE rounds a whole buffer otherwise than a part of one.
      for (const half of [all.with(2, 300), all.with(0, 300)])
        blitFramebuffer.call(this, ...half, ...half, ...values.slice(8));
    },
    renderbufferStorageMultisample(...values) {
      renderbufferStorageMultisample.call(this, ...values.slice(0, 3), ...all.slice(2));
    },
  });
}

slowTest(
  'the scissored path draws exactly what an unscissored one does, over random meshes, centres and parameters',
  async () => {
    let seed = 7;
    const random = (low, high) => {
      seed = (seed * 48271) % 2147483647;
      return low + ((high - low) * seed) / 2147483647;
    };
    const pages = [await openLogo('paused'), await openLogo('paused', { init: ignoreScissors })];
    let lit = 0;
    for (let round = 0; round < 24; round++) {
      const [triangles, size] = round % 3 ? [400, 0.25] : [12, 1.5];
      const corners = Array.from({ length: triangles }, () => {
        const place = [random(-1.5, 1.5), random(-0.8, 0.8), random(-0.5, 0.5)];
        return [...place, ...place, ...place].map((value) => value + random(-size, size));
      });
      const soup = serve(
        `/soup-${round}.glb`,
        encodeGlb(
          new Float32Array(corners.flat()),
          Uint16Array.from({ length: triangles * 3 }, (_, i) => i),
        ),
      );
      const settings = {
        src: round % 4 === 3 ? [null, '/dist/marks/orrery.svg'][(round >> 2) % 2] : soup,
        fit: round % 5 ? 'contain' : 'none',
        mode: random(0, 1) < 0.2 ? 'reveal' : 'dissolve',
        float: round % 7 === 0,
        radius: random(0.1, 0.6),
        transitionSize: random(0.2, 1),
        offsetDistance: random(0, 0.4),
        noiseSize: random(0.02, 0.3),
        turn: round % 2 ? random(-180, 180) : 0,
        zoom: random(0.6, 1.4),
      };
      const poses = [1, 2, 3].map(() => ({
        time: random(0, 60),
        centre: [random(-1.3, 1.3), random(-0.4, 0.4), 0],
      }));
      const pictures = [];
      for (const page of pages) {
        await load(page, settings);
        await page.evaluate((poses) => poses.map((pose) => logo.draw(pose)), poses);
        pictures.push(await screenshot(page));
      }
      lit += count(pictures[1], isLit);
      assert.ok(identical(...pictures), `round ${round}`);
    }
    assert.ok(lit > 200_000);
  },
);
