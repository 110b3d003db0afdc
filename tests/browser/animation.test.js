// play(), triggers, embers and transitions, mostly on a clock that the test turns by hand.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cube } from '../fixtures/gltf.js';
import { slowTest } from '../slow-test.js';
import { assertNear, eventually, load, open, openLogo, serve } from './harness.js';
import {
  boundsOf,
  count,
  identical,
  isLit,
  isOrange,
  isVisible,
  isWhite,
  screenshot,
  snapshot,
} from './pictures.js';

async function openHeld(attributes, options) {
  const page = await openLogo(attributes, options);
  await page.evaluate(() => {
    window.finishes = 0;
    logo.addEventListener('finish', () => finishes++);
    return holdClock();
  });
  return page;
}

/** Lets some tenths of a second pass. Resolves with whether another frame is wanted. */
const pass = (page, tenths) => page.evaluate((tenths) => tick(25, tenths * 4), tenths);
const progressOf = (page) => page.evaluate(() => logo.progress);
const reaches = (page, progress) =>
  page.waitForFunction((progress) => logo.progress === progress, progress);

test("play follows the browser's own easings, and ends with one finish event", async () => {
  const page = await openHeld('mode="progress"');
  for (const easing of [
    'linear',
    'ease',
    ' EASE-IN',
    'ease-out',
    'ease-in-out',
    'cubic-bezier(.1, .8, .3, 1)',
  ]) {
    const { ours, theirs, completed } = await page.evaluate(async (easing) => {
      logo.progress = 0;
      const played = logo.play({ to: 1, duration: 1000, easing });
      const reference = new Animation(new KeyframeEffect(null, null, { duration: 1000, easing }));
      const [ours, theirs] = [[], []];
      for (const time of [200, 400, 600, 800]) {
        await tick(200);
        reference.currentTime = time;
        ours.push(logo.progress);
        theirs.push(reference.effect.getComputedTiming().progress);
      }
      await tick(201);
      return { ours, theirs, completed: await played };
    }, easing);
    assertNear(ours, theirs, 0.002, easing);
    assert.deepEqual([completed, await progressOf(page)], [true, 1]);
  }
  assert.equal(await page.evaluate(() => finishes), 6);
  assert.equal(await pass(page, 1), false);
});

test('a later play takes over without a jump, and setting progress stops it', async () => {
  const page = await openHeld('mode="progress"');
  const { values, results, count } = await page.evaluate(async () => {
    const values = [];
    const plays = [];
    for (let frame = 0; frame < 40; frame++) {
      if (frame % 20 === 0)
        plays.push(logo.play({ to: frame ? 0 : 1, duration: 1000, easing: 'linear' }));
      await tick(20);
      values.push(logo.progress);
    }
    logo.progress = 0.9;
    await tick(500, 3);
    return { values, results: [...(await Promise.all(plays)), logo.progress], count: finishes };
  });
  const bends = values.slice(2).map((value, i) => Math.abs(value - 2 * values[i + 1] + values[i]));
  assert.ok(Math.max(...bends) < 0.005 && values[21] > values[19] && values[39] < values[33]);
  assert.deepEqual([results, count], [[false, false, 0.9], 0]);
});

slowTest('the hover trigger burns it away and brings it back', async () => {
  const page = await openLogo('mode="progress" trigger="hover"');
  const whole = await screenshot(page);
  await page.mouse.move(300, 150);
  await reaches(page, 1);
  assert.equal(count(await screenshot(page), isLit), 0);
  await page.mouse.move(800, 500);
  await reaches(page, 0);
  await page.evaluate(() => stillness());
  assert.ok(identical(await screenshot(page), whole));
});

const below = (attributes) => `<div style="height: 900px"></div>
  <logo-dissolve loading="eager" mode="progress" ${attributes} style="width: 600px; height: 200px"></logo-dissolve><div style="height: 2000px"></div>`;

test('the visible trigger forms it on arrival, and then the pointer dissolves it', async () => {
  const page = await open(below('trigger="visible"'));
  await page.evaluate(() => logo.ready.then(() => nextFrames(10)));
  assert.equal(await progressOf(page), 1);
  await page.evaluate(() => scrollTo(0, 800));
  await page.waitForFunction(() => logo.progress > 0 && logo.progress < 1);
  await reaches(page, 0);
  assert.ok(count(await screenshot(page), isWhite) > 10000);
  await page.mouse.move(300, 200);
  await eventually(async () => assert.ok(count(await screenshot(page), isOrange) > 100));
});

test('the scroll trigger ties it to the scroll position, both ways', async () => {
  const page = await open(below('trigger="scroll"'));
  const seen = await page.evaluate(async () => {
    await logo.ready;
    const seen = [];
    for (const y of [400, 700, 875, 1050, 875, 0]) {
      scrollTo(0, y);
      await nextFrames(3);
      seen.push(logo.progress);
    }
    return seen;
  });
  assertNear(seen, [0, 0, 0.5, 1, 0.5, 0], 0.001);
});

test('under reduced motion animations jump to their end, and no trigger hides the logo', async () => {
  const page = await openHeld('mode="progress"', { reducedMotion: 'reduce' });
  const whole = await screenshot(page);
  await page.mouse.move(300, 150);
  for (const trigger of ['hover', 'visible', 'scroll']) {
    await load(page, { trigger });
    await pass(page, 1);
    assert.ok(identical(await screenshot(page), whole), trigger);
  }
  const ended = await page.evaluate(async () => {
    logo.trigger = null;
    const played = logo.play({ to: 0.7, duration: 9000 });
    await tick();
    const reached = logo.progress;
    const moved = logo.transitionTo('/dist/marks/relay.svg');
    await logo.ready;
    await tick(20, 2);
    return [await played, reached, await moved];
  });
  assert.deepEqual(ended, [true, 0.7, true]);
});

test('turning reduced motion on brings back a logo that a trigger has hidden', async () => {
  const page = await openLogo('mode="progress" trigger="hover"');
  await page.mouse.move(300, 150);
  await reaches(page, 1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await reaches(page, 0);
});

test('50,000 embers take one draw call and repeat exactly; none take none', async () => {
  const page = await openLogo('paused');
  const pose = { time: 3, centre: [0.5, 0, 0] };
  const without = await snapshot(page, pose);
  assert.deepEqual(await page.evaluate(() => gl.points), []);
  await load(page, { embers: 1 });
  const first = await snapshot(page, pose);
  assert.deepEqual(await page.evaluate(() => gl.points), [50000]);
  assert.ok(count(first, isVisible) > count(without, isVisible) + 2000);
  assert.ok(!identical(await snapshot(page, { ...pose, time: 3.2 }), first));
  assert.ok(identical(await snapshot(page, pose), first));
});

test('a frame with embers keeps nothing of the frame before', async () => {
  const page = await openLogo('paused embers="1" zoom="0.5"');
  const drawn = async (settings) => {
    await load(page, settings);
    await page.evaluate(() => logo.draw({ time: 3, centre: [0.5, 0, 0] }));
    return screenshot(page);
  };
  const first = await drawn({});
  await drawn({ zoom: 2, embers: 0 });
  assert.ok(identical(await drawn({ zoom: 0.5, embers: 1 }), first));
});

test('embers leave from the front in every mode, in its colour, and fade before the edge', async () => {
  const page = await openLogo(
    'paused color="#0f0" edge-color="#00f" border-size="0" edge-width="0" wind="0" lift="0" map="right"',
  );
  const pose = { time: 1, centre: [-1.2, 0, 0] };
  for (const [settings, from, to] of [
    [{ mode: 'dissolve' }, 0, 310],
    [{ mode: 'reveal', radius: 1.9 }, 310, 600],
    [{ mode: 'progress', progress: 0.3 }, 0, 260],
  ]) {
    const frame = settings.mode === 'progress' ? { time: 1 } : pose;
    await load(page, { ...settings, embers: 0 });
    const bare = await snapshot(page, frame);
    await load(page, { embers: 1 });
    const picture = await snapshot(page, frame);
    const isEmber = (a, x, y) => a > 40 && bare.data[(y * 600 + x) * 4 + 3] === 0;
    const { left, right } = boundsOf(picture, (_r, _g, _b, a, x, y) => isEmber(a, x, y));
    assert.ok(left >= from && right <= to, `${settings.mode}: ${left} to ${right}`);
    assert.ok(
      count(picture, (_r, g, b, a, x, y) => isEmber(a, x, y) && g > b) > 20,
      'young ones are green',
    );
    assert.ok(
      count(picture, (_r, g, b, a, x, y) => isEmber(a, x, y) && b > 4 * g) > 200,
      'old ones are blue',
    );
  }
  await load(page, { wind: -2, lift: 2 });
  const { left, top } = boundsOf(await snapshot(page, { time: 1 }), isVisible);
  assert.ok(left > 2 && top > 2 && top < 40, `${left}, ${top}`);
});

slowTest(
  "the pointer's motion stirs the embers, and drawing stops after the last one dies",
  async () => {
    const page = await openHeld('embers="0.3" edge-color="#00f" border-size="0" wind="0" lift="0"');
    const whole = await screenshot(page);
    const isEmber = (r, _g, b) => b > r + 30;
    const sweep = async (from, to) => {
      for (let step = 0; step <= 8; step++) {
        await page.evaluate(
          (clientY) =>
            logo.dispatchEvent(new PointerEvent('pointermove', { clientX: 300, clientY })),
          from + ((to - from) * step) / 8,
        );
        await pass(page, 1);
      }
      await page.evaluate(() => logo.dispatchEvent(new PointerEvent('pointerleave')));
      await pass(page, 2);
      const { top, bottom } = boundsOf(await screenshot(page), isEmber);
      assert.equal(await pass(page, 7), true, 'embers outlive the wound');
      assert.equal(await pass(page, 22), false);
      assert.ok(identical(await screenshot(page), whole));
      return (top + bottom) / 2;
    };
    assert.ok((await sweep(-100, 400)) > (await sweep(400, -100)) + 20);
  },
);

slowTest('transitionTo flies the dust to a logo of another format', async () => {
  const page = await openHeld();
  await page.evaluate(() => {
    window.moved = logo.transitionTo('/dist/marks/fernery.svg', { duration: 2000 });
    return logo.ready;
  });
  const isGreen = (r, g) => g > r + 60;
  const stages = [];
  for (const tenths of [4, 6, 6]) {
    await page.evaluate(async (frames) => {
      for (let frame = 0; frame < frames; frame++) {
        // Its clock stands still while it waits for a shader.
        const before = gl.draws;
        for (await tick(25); gl.draws === before; await tick(0))
          await new Promise((resolve) => setTimeout(resolve));
      }
    }, 4 * tenths);
    const picture = await screenshot(page);
    stages.push([
      count(picture, isWhite) > 3000,
      count(picture, isLit) > 3000,
      count(picture, isGreen) > 12000,
    ]);
  }
  assert.deepEqual(stages, [
    [true, true, false],
    [false, true, false],
    [false, true, true],
  ]);
  assert.equal(await pass(page, 5), false);
  assert.deepEqual(await page.evaluate(async () => [await moved, logo.src, finishes]), [
    true,
    '/dist/marks/fernery.svg',
    1,
  ]);
  assert.ok(
    identical(
      await screenshot(page),
      await screenshot(await openLogo('src="/dist/marks/fernery.svg"')),
    ),
  );
});

test('a transition that fails keeps the first logo, and one that is overtaken gives way', async () => {
  const page = await openLogo();
  const before = await screenshot(page);
  const failure = await page.evaluate(() =>
    logo.transitionTo('/gone.svg').catch(({ code }) => [code, logo.src]),
  );
  assert.deepEqual(failure, ['network', '']);
  assert.ok(identical(await screenshot(page), before));
  const results = await page.evaluate(
    async (src) => {
      const first = logo.transitionTo('/dist/marks/relay.svg', { duration: 60000 });
      await logo.ready;
      await nextFrames(3);
      const second = logo.transitionTo(src, { duration: 300 });
      return [await first, await second, logo.info.triangles];
    },
    serve('/cube.glb', cube().glb()),
  );
  assert.deepEqual(results, [false, true, 12]);
});

test('the newest src wins over a transition, whenever it is set', async () => {
  const slow = serve('/slow.glb', (response) => setTimeout(() => response.end(cube().glb()), 300));
  const [first, newest] = ['/dist/marks/relay.svg', '/dist/marks/kiln.svg'];
  for (const when of ['during the first load', 'to what is on show', 'by the load event']) {
    const page = await open('<p>');
    const outcome = await page.evaluate(
      async ([when, slow, first, newest]) => {
        document.body.append(
          Object.assign(document.createElement('logo-dissolve'), { src: first }),
        );
        if (when !== 'during the first load') await logo.ready;
        const moved = logo.transitionTo(slow, { duration: 100 });
        const wanted = when === 'to what is on show' ? first : newest;
        const overtake = () => Object.assign(logo, { src: wanted });
        if (when === 'by the load event') logo.addEventListener('load', overtake, { once: true });
        else overtake();
        await moved;
        await logo.ready;
        return [logo.src === wanted, wanted.endsWith(logo.files[0].name)];
      },
      [when, slow, first, newest],
    );
    assert.deepEqual(outcome, [true, true], when);
  }
});

test('a transition outlives a change of depth, and one that fails leaves the logo ready', async () => {
  const page = await openLogo();
  const outcome = await page.evaluate(async () => {
    const moved = logo.transitionTo('/dist/marks/relay.svg', { duration: 200 });
    logo.depth = 0.3;
    const completed = await moved;
    await logo.transitionTo('/gone.svg').catch(() => {});
    await logo.ready;
    return [completed, logo.src, logo.info.bounds.max[2] - logo.info.bounds.min[2]];
  });
  assert.deepEqual(outcome.slice(0, 2), [true, '/dist/marks/relay.svg']);
  assertNear(outcome[2], 0.3, 1e-5);
});

test('play gives way to a later progress and to a trigger, and says so', async () => {
  const page = await open('<p>');
  const outcome = await page.evaluate(async () => {
    document.body.innerHTML = '<logo-dissolve mode="progress"></logo-dissolve>';
    const early = logo.play({ to: 1, duration: 10 });
    logo.progress = 0.25;
    const first = [await early, logo.progress];
    logo.trigger = 'hover';
    const taken = logo.play({ to: 0.5, duration: 60000 });
    logo.dispatchEvent(new PointerEvent('pointerover'));
    return [...first, await taken];
  });
  assert.deepEqual(outcome, [false, 0.25, false]);
});

test('removal during a load settles all that waits for it', async () => {
  const page = await open(`<logo-dissolve src="${serve('/never.glb', () => {})}"></logo-dissolve>`);
  const outcomes = await page.evaluate(async () => {
    const calls = [logo.snapshot(), logo.play(), logo.transitionTo('/dist/marks/relay.svg')];
    await nextFrames(3);
    logo.remove();
    return (await Promise.allSettled(calls)).map(({ value, reason }) => reason?.name ?? value);
  });
  assert.deepEqual(outcomes, ['InvalidStateError', 'InvalidStateError', false]);
});

test('a second material that is slow to come does not hold back the first', async () => {
  const page = await open(
    `<logo-dissolve mode="progress" to-texture="${serve('/never.png', () => {})}"></logo-dissolve>`,
  );
  await eventually(async () => assert.ok(count(await screenshot(page), isWhite) > 1000));
});

test('play resolves true under autoplay, whose loop then carries on', async () => {
  const page = await openHeld('mode="progress" autoplay');
  const [completed, atEnd, later] = await page.evaluate(async () => {
    const played = logo.play({ to: 0.6, duration: 100 });
    await tick(101);
    const ended = [await played, logo.progress];
    await tick(100);
    return [...ended, logo.progress];
  });
  assert.equal(completed, true);
  assertNear(atEnd, 0.6, 1e-4);
  assert.ok(later > 0.61 && later < 0.7);
});

test('a pose ends with a new src, and outlasts a sharper import of the same one', async () => {
  const page = await openLogo('src="/dist/marks/relay.svg" color="white"');
  await page.evaluate(() => logo.draw({ centre: [0, 0, 0] }));
  await snapshot(page, { width: 2000 });
  assert.ok(count(await screenshot(page), isOrange) > 100);
  await load(page, { src: '/dist/marks/kiln.svg' });
  assert.equal(count(await screenshot(page), isOrange), 0);
});

test("one logo's animation is not disturbed by another's clock or events", async () => {
  const page = await open(
    '<logo-dissolve autoplay></logo-dissolve><logo-dissolve id="other"></logo-dissolve>',
  );
  const outcome = await page.evaluate(async () => {
    await Promise.all([logo.ready, other.ready]);
    await holdClock();
    await tick();
    const now = performance.now;
    performance.now = () => now() + 5000; // The page stalls.
    other.play({ to: 1, duration: 1000, easing: 'linear' });
    await tick(100);
    const afterStall = other.progress;
    const back = new Promise((resolve) =>
      logo.addEventListener('finish', () => resolve(other.play({ to: 0, duration: 50 }))),
    );
    for (const element of [logo, other]) element.play({ to: 1, duration: 50 });
    await tick(60, 3);
    return [
      afterStall,
      await Promise.race([back, new Promise((resolve) => setTimeout(resolve, 500, 'pending'))]),
      other.progress,
    ];
  });
  assertNear(outcome[0], 0.1, 0.001);
  assert.deepEqual(outcome.slice(1), [true, 0]);
});
