// A visitor who works the demo at random, in two tabs. SEED repeats one run, or tries another.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  attributesOf,
  can,
  choose,
  chosenOf,
  file,
  INKED,
  LOCKUP,
  openDemo,
  openPanel,
  openTab,
  press,
  reload,
  settled,
  THEMED,
  walk,
} from '../browser/demo-page.js';
import { count, pixelAt, screenshot } from '../browser/pictures.js';
import { cube } from '../fixtures/gltf.js';

const SEEDS = process.env.SEED ? process.env.SEED.split(',').map(Number) : [1, 2, 3, 4];
const STEPS = 45;

/** Lehmer's generator. It gives one of a list. */
function pickerFrom(seed) {
  let state = seed * 7919;
  return (list) => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length];
  };
}

/** Runs in the page. */
function readPanel() {
  const inputs = document.querySelectorAll('[data-controls] :is([id^="control-"], [type="radio"])');
  return [...inputs].map((input) => {
    const { id, type, value, checked, disabled, min, max, step, options = [] } = input;
    const name = input.name || id.slice(8).replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    const note = document.getElementById(input.getAttribute('aria-describedby')).textContent;
    const choices = [...options].map((option) => option.value).filter(Boolean);
    const [inForce, attribute] = [logo[name], logo.getAttribute(id.slice(8) || name)];
    return {
      id,
      name,
      type,
      value,
      checked,
      disabled,
      min,
      max,
      step,
      note,
      choices,
      inForce,
      attribute,
    };
  });
}

async function assertPanelIsTrue(page) {
  for (const control of await page.evaluate(readPanel)) {
    const { name, type, value, checked, disabled, note, inForce, attribute, choices } = control;
    const what = JSON.stringify(control);
    assert.equal(disabled, note !== '', what);
    if (type === 'radio') assert.equal(checked, value === inForce, what);
    else if (type === 'checkbox') assert.equal(checked, inForce, what);
    else if (choices.includes(inForce) || type === 'text') assert.equal(value, inForce, what);
    else if (type === 'color' && inForce) assert.equal(value, inForce, what);
    // Along a front, the surface swells only if it is told to.
    else if (type === 'range' && (name !== 'offsetDistance' || attribute))
      assert.ok(Math.abs(value - inForce) <= control.step / 1.99, what);
  }
}

async function assertLogoShows(page) {
  const progress = page.getByRole('slider', { name: 'Progress' });
  // A visitor may burn it away, as long as there is a way back.
  if ((await page.evaluate('logo.progress')) > 0) {
    assert.ok(await progress.isEnabled(), 'it is burnt, and Progress is dimmed');
    return;
  }
  const seen = await screenshot(page);
  const behind = pixelAt(seen, 0, 0);
  const differs = (...colour) =>
    colour.slice(0, 3).some((value, k) => Math.abs(value - behind[k]) > 24);
  assert.ok(count(seen, differs) > 150, JSON.stringify(await attributesOf(page)));
}

async function workControl(page, pick) {
  // Seen edge-on, a flat logo is rightly a line.
  const usable = (await page.evaluate(readPanel)).filter(
    ({ disabled, name, type }) =>
      !disabled && !/turn|tilt/.test(name) && (type !== 'text' || name === 'toText'),
  );
  const leading = usable.filter(({ name }) =>
    /^(mode|trigger|view|progress|material|color)$/.test(name),
  );
  const { id, name, type, value, min, max, choices } = pick(pick([usable, leading]));
  const input = page.locator(id ? `#${id}` : `[name="${name}"][value="${value}"]`);
  if (type === 'range')
    await input.fill(pick([min, max].filter((end) => end < 100 || name !== 'brush')));
  else if (type === 'color') await input.fill(pick(['#000000', '#ffffff', '#1478ff']));
  else if (type === 'text') await input.fill(pick(['Next', '']));
  else if (choices.length > 0) await input.selectOption(pick(choices));
  else await input.click();
  return name;
}

const BODIES = [LOCKUP, INKED, THEMED, LOCKUP.replace('<path', '<path fill="#fff"'), cube().glb()];

/** All that lasts. A blob's address differs from page to page. */
async function stateOf(page) {
  const {
    src: _src,
    progress: _progress,
    paused: _paused,
    ...attributes
  } = await attributesOf(page);
  const colour = await page.inputValue('#background');
  return JSON.stringify([Object.entries(attributes).sort(), await chosenOf(page), colour]);
}

for (const seed of SEEDS)
  test(`the panel is true, the logo shows and nothing is lost, from seed ${seed}`, async () => {
    const pick = pickerFrom(seed);
    // Nothing moves by itself, so that what shows is what the controls have made.
    const options = {
      reducedMotion: 'reduce',
      viewport: { width: 760, height: 600 },
      deadline: 400_000,
    };
    const first = await openDemo('?preset=dust', options);
    const tabs = [first, await openTab(first, '?preset=spot')];
    const [chosen, done] = [[], []];
    const actions = {
      control: (page) => workControl(page, pick),
      async file(page) {
        chosen.push(`logo-${chosen.length}`);
        await choose(page, file(chosen.at(-1), pick(BODIES)));
        assert.equal(await chosenOf(page), chosen.at(-1));
      },
      async wrongFile(page) {
        const look = async () => [
          await stateOf(page),
          await can(page, 'Redo'),
          await page.evaluate('logo.progress'),
        ];
        const before = await look();
        await choose(page, file('wrong', 'nonsense'));
        assert.deepEqual(await look(), before);
      },
      async undo(page) {
        const before = await stateOf(page);
        if (!(await can(page, 'Undo'))) return;
        await press(page, 'Undo');
        await settled(page);
        if (pick([true, false])) return;
        await press(page, 'Redo');
        await settled(page);
        assert.equal(await stateOf(page), before);
      },
      async reload(page) {
        const before = [await stateOf(page), await can(page, 'Redo')];
        await reload(page);
        assert.deepEqual([await stateOf(page), await can(page, 'Redo')], before);
      },
    };
    const odds = [
      ...Array(7).fill('control'),
      'file',
      'file',
      'wrongFile',
      'undo',
      'undo',
      'reload',
    ];
    for (let step = 0; step < STEPS; step++) {
      const [page, action] = [pick([tabs[0], ...tabs]), pick(odds)];
      await page.bringToFront();
      await openPanel(page);
      try {
        done.push(action);
        done.push(await actions[action](page));
        await settled(page);
        await assertPanelIsTrue(page);
        await assertLogoShows(page);
      } catch (error) {
        throw new Error(`After ${done.filter(Boolean).join(' ')}: ${error.message}`);
      }
    }

    const left = [await stateOf(tabs[0]), await stateOf(tabs[1])];
    const visit = await openTab(first);
    await walk(visit, 'Redo');
    const reached = await walk(visit, 'Undo', stateOf);
    assert.ok(chosen.length > 2);
    for (const wanted of [...left, ...chosen.map((name) => `"${name}"`)])
      assert.ok(
        reached.some((state) => state.includes(wanted)),
        `${wanted} is lost`,
      );
  });
