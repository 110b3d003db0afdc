// dissolve(), form() and morph(), against the same page without the script.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { slowTest } from '../slow-test.js';
import { assertNear, eventually, serve } from './harness.js';
import { boundsOf, count, identical, isLit, isWhite, pixelAt } from './pictures.js';
import {
  BLUE,
  HARDSHIPS,
  holdTime,
  isBlue,
  isRed,
  leftovers,
  openBare,
  openWithFunctions,
  RED,
  shot,
} from './transition-page.js';

const line = (word) => `<p style="margin: 40px 10px; font: 30px DejaVu Sans">We ${word} it</p>`;
const word = (text, more = '') =>
  `<a id="it" href="#"${more}>${text}</a>`.replace(
    '<a ',
    '<a style="color: inherit; text-decoration: none" ',
  );

/** Each call's markup before and after, and the call itself. */
const CALLS = {
  dissolve: [
    word('make'),
    word('make').replace('none"', 'none; visibility: hidden"'),
    (options) => dissolve(it, options),
  ],
  'dissolve with remove': [
    word('make'),
    '',
    (options) => dissolve(it, { ...options, remove: true }),
  ],
  form: [word('make', ' hidden'), word('make'), (options) => form(it, options)],
  morph: [
    word('make'),
    word('unmake'),
    (options) =>
      morph(
        it,
        async () => {
          it.textContent = await 'unmake';
        },
        options,
      ),
  ],
};

const markupOf = (page) =>
  page.evaluate(() => {
    for (const { style } of document.querySelectorAll('[style]')) style.cssText += '';
    return document.body.innerHTML;
  });

/** `drive` gives what the call resolved with. */
async function assertEnds(name, drive, [options, above = ''] = []) {
  const [before, after, call] = CALLS[name];
  const page = await openWithFunctions(above + line(before), options);
  await page.evaluate(`window.call = ${call}; 0`);
  const outcome = await drive(page);
  const bare = await openBare(above + line(after));
  assert.equal(await markupOf(page), await markupOf(bare), name);
  assert.deepEqual(await leftovers(page), [0, 0], name);
  assert.ok(identical(await shot(page), await shot(bare)), name);
  assert.deepEqual(page.warnings, []);
  for (const each of [page, bare]) await each.context().close();
  return outcome;
}

const midway = async (page) => {
  await holdTime(page);
  await page.evaluate(async () => {
    window.abort = new AbortController();
    await begin(() => call({ duration: 1000, signal: abort.signal }));
    await tick(200, 2);
  });
  assert.equal(await page.evaluate('outcome'), undefined);
};
const outcomeOf = (page, action) =>
  page
    .evaluate(`(${action})()`)
    .then(() => page.waitForFunction('outcome !== undefined', null, { polling: 20 }))
    .then(() => page.evaluate('outcome'));

for (const name of Object.keys(CALLS)) {
  (name === 'morph' || name === 'dissolve with remove' ? test : slowTest)(
    `${name} runs to its end, and leaves nothing behind`,
    async () => {
      const outcome = await assertEnds(name, (page) =>
        midway(page).then(() => outcomeOf(page, () => tick(400, 10))),
      );
      assert.equal(outcome, true);
    },
  );

  for (const [when, hardship] of Object.entries(HARDSHIPS))
    slowTest(`${name} reaches its end ${when}`, async () => {
      const drive = async (page) => {
        const outcome = await page.evaluate(() => call({ duration: 60_000 }));
        if (when !== 'without WebGL')
          assert.equal(page.requests.filter((url) => url.includes('/dist/')).length, 1);
        return outcome;
      };
      assert.equal(await assertEnds(name, drive, hardship), true);
    });

  for (const [when, action, expected] of [
    ['it is aborted', () => abort.abort(), false],
    ['the tab is hidden', () => document.dispatchEvent(new Event('visibilitychange')), true],
    [
      'the GL context is lost',
      () => [...gl.contexts][0].getExtension('WEBGL_lose_context').loseContext(),
      true,
    ],
  ])
    slowTest(`${name} reaches its end when ${when} on the way`, async () => {
      assert.equal(
        await assertEnds(name, (page) => midway(page).then(() => outcomeOf(page, action))),
        expected,
      );
    });

  slowTest(
    `${name} reaches its end with a signal that has fired, and if its part fails or stalls`,
    async () => {
      assert.equal(
        await assertEnds(name, (page) =>
          page.evaluate(() => call({ signal: AbortSignal.abort() })),
        ),
        false,
      );
      for (const answer of [(response) => response.writeHead(404).end(), () => {}]) {
        serve('/dist/transitions.js', answer);
        const ending = assertEnds(name, (page) => page.evaluate(() => call({ duration: 60_000 })));
        assert.equal(
          await ending.finally(() =>
            serve('/dist/transitions.js', readFileSync('dist/transitions.js')),
          ),
          true,
        );
      }
    },
  );
}

test('under reduced motion each call ends in turn, and a bad argument is a TypeError', async () => {
  const page = await openWithFunctions(line(word('make')), { reducedMotion: 'reduce' });
  const seen = await page.evaluate(async () => {
    const state = () => [it.textContent, it.style.visibility];
    const all = [
      await dissolve(it),
      state(),
      await form([it]),
      state(),
      await morph(it, () => it.append('s')),
      state(),
    ];
    const messages = [
      () => dissolve('#it'),
      () => dissolve([it, null]),
      () => form(it, 300),
      () => form(it, { remove: true }),
      () => morph(it),
      () => dissolve(it, { duration: -1 }),
      () => dissolve(it, { preset: 'fier' }),
      () => dissolve(it, { easing: 'bouncy' }),
      () => dissolve(it, { origin: [1, 2] }),
      () => dissolve(it, { signal: new AbortController() }),
    ].map((call) => call().catch((error) => error instanceof TypeError && error.message));
    return [all, await Promise.all(messages), state()];
  });
  assert.deepEqual(seen[0], [true, ['make', 'hidden'], true, ['make', ''], true, ['makes', '']]);
  for (const [index, named] of [
    '#it',
    'element',
    '300',
    'remove',
    'function',
    'duration',
    'fier',
    'bouncy',
    'origin',
    'signal',
  ].entries())
    assert.match(seen[1][index], RegExp(named));
  assert.deepEqual(seen[2], ['makes', '']);
});

slowTest('a later call takes over, once the earlier has reached its end', async () => {
  const page = await openWithFunctions(line(word('a')));
  await holdTime(page);
  const seen = await page.evaluate(async () => {
    await begin(() => morph(it, () => it.append('b')));
    const calls = [morph(it, () => it.append('c')), dissolve(it), form(it)];
    let ends;
    Promise.all(calls).then((all) => {
      ends = all;
    });
    while (!ends) await tick(100);
    return [outcome, ...ends, it.textContent, it.style.visibility];
  });
  assert.deepEqual(seen, [false, false, false, true, 'abc', '']);
  assert.deepEqual(await leftovers(page), [0, 0]);
});

slowTest('an update that throws rejects, and leaves the content on show', async () => {
  const page = await openWithFunctions(line(word('make')));
  const before = await shot(page);
  for (const update of [
    '() => { throw new Error("no") }',
    'async () => { await nextFrames(3); throw new Error("no") }',
  ]) {
    await assert.rejects(page.evaluate(`morph(it, ${update})`), /no/);
    assert.ok(identical(await shot(page), before));
    assert.deepEqual(await leftovers(page), [0, 0]);
  }
});

slowTest(
  'a morph keeps the old picture and room during its update, the baseline throughout, and eases the width',
  async () => {
    const page = await openWithFunctions(
      `<p style="margin: 40px 0; font: 30px DejaVu Sans; text-align: center"><span id="it">HH</span><b id="after" style="color: #00f">H</b></p>`,
    );
    const before = await shot(page);
    const left = () => page.evaluate(() => after.getBoundingClientRect().left);
    const start = await left();
    await holdTime(page);
    await page.evaluate(async () => {
      const update = () => {
        it.textContent = 'HHHHHHHH';
        return new Promise((resolve) => Object.assign(window, { resolve }));
      };
      window.beginning = begin(() =>
        morph(it, update, { preset: 'halftone', duration: 100_000, easing: 'linear' }),
      );
      while (!window.resolve) await tick(0);
      await tick(0, 2);
    });
    const frozen = await shot(page);
    assert.deepEqual([await left(), boundsOf(frozen, isWhite)], [start, boundsOf(before, isWhite)]);
    await page.evaluate(() => resolve() ?? beginning);
    const places = [];
    for (const share of [0, 0.2, 0.4, 0.99]) {
      await page.evaluate((share) => {
        it.getAnimations().find(({ playState }) => playState === 'running').currentTime =
          100_000 * share;
      }, share);
      places.push(await left());
    }
    assertNear(places[0], start, 0.5);
    assert.ok(
      places.every((place, index) => !index || place > places[index - 1] + 5),
      `${places}`,
    );
    await page.evaluate(() => tick(49_900, 2));
    const [late, foot] = [boundsOf(await shot(page), isWhite), boundsOf(before, isWhite).bottom];
    await page.evaluate(() => tick(1000, 2));
    assert.equal(late.bottom, foot);
    // Centred words end up on another fraction of a pixel.
    assertNear(Object.values(late), Object.values(boundsOf(await shot(page), isWhite)), 1);
  },
);

slowTest("a morph keeps a picture's object-fit, and spreads from its origin", async () => {
  const page = await openWithFunctions(
    `<img id="it" src="${RED}" style="width: 240px; height: 120px; margin: 20px; object-fit: contain">`,
  );
  await holdTime(page);
  await page.evaluate(async (src) => {
    await begin(() =>
      morph(it, () => Object.assign(it, { src }), {
        preset: 'pixel',
        edgeWidth: 0.1,
        duration: 1000,
        easing: 'linear',
        origin: { x: 200, y: 80 },
      }),
    );
    await tick(450);
  }, BLUE);
  const middle = await shot(page);
  const [blue, red] = [isBlue, isRed].map((test) => boundsOf(middle, test));
  assert.ok(
    blue.left > 110 && blue.left < 200 && blue.right > 200 && red.left === 80 && red.right < 150,
    JSON.stringify([blue, red]),
  );
  await page.evaluate(() => tick(545));
  assert.deepEqual(boundsOf(await shot(page), isBlue), {
    left: 20,
    top: 50,
    right: 260,
    bottom: 110,
  });
});

slowTest(
  'form never shows the element first, and goes in reading order, as does play() from 1',
  async () => {
    const words = 'HHHHHHHHHHHH';
    for (const [body, call] of [
      [
        `<p id="it" style="visibility: hidden; transition: all 5s">${words}</p>`,
        'form(it, { duration: 1000, preset: "fire" })',
      ],
      [
        `<logo-dissolve id="it" text="${words}" progress="1" style="width: 300px"></logo-dissolve>`,
        'form(it, { duration: 1000 })',
      ],
      [
        `<p><logo-dissolve wrap progress="1">${words}</logo-dissolve></p>`,
        'logo.play({ to: 0, duration: 1000 })',
      ],
    ]) {
      const page = await openWithFunctions(`<div style="font: 32px DejaVu Sans">${body}</div>`);
      assert.equal(count(await shot(page), isLit), 0, body);
      await holdTime(page);
      await page.evaluate(`window.done = false; ${call}.then(() => { done = true }); 0`);
      const halves = async () => {
        const picture = await shot(page);
        return [true, false].map((isLeft) =>
          count(picture, (r, g, b, a, x) => isWhite(r, g, b, a) && x < 145 === isLeft),
        );
      };
      let seen = [0, 0];
      await eventually(async () => {
        seen = await halves();
        assert.equal(seen[1] > 100 && seen[0] < 2 * seen[1], false, 'It showed whole');
        await page.evaluate(() => tick(50));
        assert.ok(seen[0] > 400);
      }, 60_000);
      assert.ok(seen[1] < seen[0] / 4 && !(await page.evaluate('done')), `${body} ${seen}`);
    }
  },
);

slowTest('what has dissolved takes no clicks, even where everything has a transition', async () => {
  const page = await openWithFunctions(
    '<style>* { transition: all 60s }</style><div id="it" style="height: 100px; background: #fff"><p><b><a href="#">Link</a></b></p></div>',
  );
  await page.evaluate(() => dissolve(it, { duration: 50 }));
  assert.equal(count(await shot(page), isLit), 0);
  assert.deepEqual(
    await page.evaluate(() => [it.offsetHeight, it.contains(document.elementFromPoint(10, 25))]),
    [100, false],
  );
});

slowTest(
  'a list is staggered, each resolves after its dust, and the gap closes smoothly',
  async () => {
    const page = await openWithFunctions(
      `<div id="list" style="display: grid; gap: 10px">${`<img src="${RED}" width="100" height="30">`.repeat(3)}</div><p id="after">After</p>`,
    );
    await holdTime(page);
    await page.evaluate(async () => {
      const { animate } = Element.prototype;
      // The test moves those that close the gap.
      Element.prototype.animate = function (frames, options) {
        const animation = animate.call(this, frames, options);
        if (options.duration) animation.pause();
        return animation;
      };
      window.items = [...list.children];
      await begin(() =>
        dissolve(items.slice(0, 2), { preset: 'ash', duration: 400, stagger: 600, remove: true }),
      );
      await tick(100, 5);
    });
    const picture = await shot(page);
    assert.deepEqual(
      [15, 55].map((y) => isRed(...pixelAt(picture, 5, y))),
      [false, true],
    );
    const tops = () =>
      page.evaluate(() => [items[2], after].map((each) => each.getBoundingClientRect().top));
    const start = await tops();
    await page.evaluate(() => tick(100, 15));
    assert.equal(
      await page.evaluate(() => items[0].isConnected),
      true,
      'Its dust is still in the air',
    );
    await page.evaluate(() => tick(100, 6));
    assert.deepEqual(await page.evaluate(() => items.map(({ isConnected }) => isConnected)), [
      false,
      true,
      true,
    ]);
    assertNear(await tops(), start, 0.5);
    await page.evaluate(() => {
      for (const each of document.getAnimations())
        if (each.playState === 'paused') each.currentTime = 100;
    });
    assert.ok(
      (await tops()).every((top, index) => top < start[index] - 5 && top > start[index] - 35),
    );
    await eventually(async () => {
      await page.evaluate(() =>
        tick(200).then(() => document.getAnimations().map((each) => each.finish())),
      );
      assert.equal(await page.evaluate('outcome'), true);
    });
    assertNear(
      await tops(),
      start.map((top) => top - 80),
      0.5,
    );
  },
);

slowTest(
  'content with an effect of its own gives the transition its look, and has its effect again afterwards',
  async () => {
    const page = await openWithFunctions(
      `<img id="it" src="${RED}" data-dissolve="spot" data-dissolve-edge-color="#00f" style="margin: 30px">`,
    );
    const hasHole = () =>
      eventually(async () => {
        for (const x of [70, 71]) await page.mouse.move(x, 70);
        await page.evaluate(() => window.tick?.(100));
        assert.ok(!isRed(...pixelAt(await shot(page), 70, 70)));
      });
    await hasHole();
    await holdTime(page);
    await page.evaluate(() =>
      begin(() => dissolve(it, { duration: 1000, map: 'up', roughness: 0, edgeWidth: 0.2 })),
    );
    await eventually(async () => {
      await page.evaluate(() => tick(30));
      assert.ok(count(await shot(page), (r, _g, b, _a, _x, y) => b > r && y > 100) > 200);
    });
    assert.ok(isRed(...pixelAt(await shot(page), 70, 70)));
    await page.evaluate(() => tick(500, 4));
    assert.equal(count(await shot(page), isLit), 0);
    await page.evaluate(() => form(it, { signal: AbortSignal.abort() }));
    await hasHole();
    assert.ok(count(await shot(page), isRed) > 1000);
  },
);

test('an update may itself call for a transition, and form undoes whatever hides an element, again and again', async () => {
  const page = await openWithFunctions(
    '<style>p { visibility: hidden; opacity: 0; transition: all 9s }</style><div id="outer"><p id="it">Words</p></div>',
    { reducedMotion: 'reduce' },
  );
  const seen = [];
  for (const call of [
    'morph(it, () => form(it))',
    'dissolve(it)',
    'form(it)',
    'dissolve(outer)',
    'form(outer)',
  ]) {
    await page.evaluate(call);
    seen.push(count(await shot(page), isLit) > 0);
  }
  assert.deepEqual(seen, [true, false, true, false, true]);
});

slowTest('the new words of a wrapper in a sentence do not show beneath its morph', async () => {
  const page = await openWithFunctions(
    line('<logo-dissolve id="it" wrap style="display: contents; color: #f00">make</logo-dissolve>'),
  );
  await holdTime(page);
  const update = '() => { it.textContent = "mmmm"; it.style.color = "#00f" }';
  await page.evaluate(`begin(() => morph(it, ${update}, { preset: 'pixel', duration: 9000 }))`);
  await page.evaluate(() => tick(100, 5));
  const picture = await shot(page);
  assert.deepEqual([count(picture, isRed) > 200, count(picture, isBlue)], [true, 0]);
});

slowTest(
  'a dialog keeps its focus while it forms, and a card takes no clicks while it dissolves',
  async () => {
    const page = await openWithFunctions('<dialog id="it"><input></dialog>');
    await holdTime(page);
    await page.evaluate(() => it.showModal() ?? begin(() => form(it)).then(() => tick(500, 4)));
    assert.deepEqual(await page.evaluate(() => [outcome, document.activeElement.localName]), [
      true,
      'input',
    ]);
    await page.evaluate(() => begin(() => dissolve(it)));
    assert.notEqual(
      await page.evaluate(() => document.elementFromPoint(160, 80).localName),
      'input',
    );
  },
);

slowTest('the gap in a flex row or a table starts to close from where everything was', async () => {
  for (const body of [
    '<div style="display: flex; gap: 20px"><p id="it" style="flex: 1">One</p><p class="other" style="flex: 1">Two</p></div>',
    '<table style="border-collapse: collapse; width: 100%"><tr id="it"><td>One<tr class="other"><td>Two</table>',
  ]) {
    const page = await openWithFunctions(`${body}<p class="other">After</p>`);
    const [before, start] = await page.evaluate(async () => {
      const places = () =>
        [...document.querySelectorAll('.other')].flatMap((each) =>
          Object.values(each.getBoundingClientRect().toJSON()),
        );
      const [first, { it }] = [places(), window];
      const removal = new Promise((resolve) =>
        new MutationObserver(() => it.isConnected || resolve(places())).observe(it.parentNode, {
          childList: true,
        }),
      );
      dissolve(it, { remove: true, duration: 50 });
      return [first, await removal];
    });
    assertNear(start, before, 0.5, body);
  }
});
