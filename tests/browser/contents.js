// Each kind of content that the element can take over, all on one page, and what must hold for each in
// any browser. A visitor is {goto, evaluate, moveMouse, screenshot, pixelRatio}.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ROOT } from '../../tools/paths.ts';
import { eventually, serve } from './harness.js';
import { count, identical, makePng, pixelAt } from './pictures.js';

const font = (path) => readFileSync(join(ROOT, 'node_modules', path));
serve('/black.woff2', font('@fontsource/archivo-black/files/archivo-black-latin-400-normal.woff2'));
serve(
  '/variable.woff2',
  font('@fontsource-variable/archivo/files/archivo-latin-wdth-normal.woff2'),
);
const shades = (scale) =>
  makePng(200 * scale, 80 * scale, (x, y) => [40 + x / scale, 60 + (2 * y) / scale, 80 * scale]);
for (const scale of [1, 2, 3]) serve(`/shades-${scale}.png`, shades(scale));
serve(
  '/mark.svg',
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 80"><circle cx="40" cy="40" r="36" fill="#d21"/>
  <path d="M90 8h100l-20 64H90z" fill="#15c" opacity=".6"/><path d="M90 76h108" stroke="#111"/></svg>`,
);

const wrapped = (content) => `<logo-dissolve wrap brush="16">${content}</logo-dissolve>`;
const heading = (style, words, more = '') => `<h1 style="${style}" ${more}>${wrapped(words)}</h1>`;

export const CONTENTS = {
  'an SVG picture': wrapped('<img src="/mark.svg" width="200" height="80" alt="Mark">'),
  'a picture with srcset, in a link': `<a href="#top">${wrapped(
    '<picture><source srcset="/shades-1.png, /shades-2.png 2x"><img src="/mark.svg" alt="Shades"></picture>',
  )}</a>`,
  'object-fit, padding and round corners': wrapped(
    `<img src="/shades-3.png" decoding="sync" alt="" style="display: block; width: 170px; height: 84px; object-fit: cover;
      object-position: 30% 20%; padding: 4px 12px; border: 2px solid #222; border-radius: 22px; background: #fc3">`,
  ),
  "inline SVG with the page's CSS": `<div style="color: #086">${wrapped(
    `<svg class="styled" viewBox="0 0 100 40" width="200"><rect x="2" y="2" width="30" height="36" rx="6" fill="currentColor"/>
      <circle cx="52" cy="20" r="14"/><use href="#sprite" x="70" width="30" height="40"/></svg>`,
  )}</div>`,
  'several lines with inline children': heading(
    'font-size: 27px',
    'Quiet marks for <em style="color: #c30">loud</em> ideas, <mark>made</mark> well',
  ),
  'a web font with spacing': heading(
    'font: 33px/1.1 Black; letter-spacing: -0.03em; word-spacing: 0.3em; text-align: center',
    'Brand work of note',
  ),
  'a variable font': heading(
    'font: 36px/1.1 Variable; font-weight: 780; font-stretch: 75%',
    'Weight and width, both',
  ),
  'transforms of case': heading(
    'font-size: 26px; text-transform: uppercase',
    'izmir işleri <span style="text-transform: capitalize">iki yeni iş</span>',
    'lang="tr"',
  ),
  "an ancestor's gradient": heading(
    'font: 38px/1.1 Black; background: linear-gradient(90deg, #d21, #12a); background-clip: text; color: transparent',
    'Board and paper',
  ),
  'right to left': heading('font-size: 28px', 'علامات هادئة 2026 שלום עולם', 'dir="rtl"'),
  'a row of mark and name': `<logo-dissolve wrap brush="16" style="display: flex; gap: 12px; align-items: center; font: 30px Black">
    <img src="/mark.svg" width="100" height="40" alt=""><b>Kiln</b></logo-dissolve>`,
  'what a selector finds': `<h1 id="found" style="font: 34px/1.1 Black; color: #15c">Site builder's title</h1>
    <logo-dissolve for="#found" brush="16"></logo-dissolve>`,
};

const PAPER = [246, 243, 236];
const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Contents</title><style>
  @font-face { font-family: Black; src: url(/black.woff2) }
  @font-face { font-family: Variable; src: url(/variable.woff2); font-weight: 100 900; font-stretch: 62% 125% }
  body { margin: 0; display: grid; grid: auto-flow 125px / repeat(3, 280px); background: rgb(${PAPER}); color: #181614;
    font-family: "DejaVu Sans" }
  section { padding: 12px 0 0 20.3px }
  h1 { margin: 0; width: 250px }
  .styled circle { fill: none; stroke: var(--accent, #a0f); stroke-width: 5 }</style>
  <svg width="0" height="0" style="position: absolute"><symbol id="sprite" viewBox="0 0 3 4"><path d="M0 4l1.5-4L3 4z" fill="currentColor"/></symbol></svg>
  ${Object.values(CONTENTS)
    .map((content) => `<section>${content}</section>`)
    .join('')}`;

/** Runs in the page. */
function layout() {
  const range = new Range();
  const boxes = [...document.querySelectorAll('section')].map((section) => {
    const walker = document.createTreeWalker(section);
    const rects = [section.getBoundingClientRect()];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.localName === 'logo-dissolve') continue;
      range.selectNodeContents(node);
      rects.push(...(node.getClientRects ? node : range).getClientRects());
    }
    return rects
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => [x, y, width, height]);
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  return { boxes, scrollWidth, scrollHeight };
}

/** Runs in the page. Browsers dither and smooth a little differently when they paint only a part. */
async function repaint() {
  for (const colour of ['#fff', '']) {
    document.body.style.background = colour;
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  }
}

function gapAt({ data, width }, x, y, r, g, b) {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return Math.max(Math.abs(data[at] - r), Math.abs(data[at + 1] - g), Math.abs(data[at + 2] - b));
}

/** `extra` is markup that this visitor's pages need. */
export async function assertContentsStay(t, visitor, extra = '') {
  const loaded = () =>
    Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
  await visitor.goto(serve('/contents-bare.html', PAGE + extra));
  await visitor.evaluate(loaded);
  await visitor.evaluate(repaint);
  const before = await visitor.evaluate(layout);
  const bare = await eventually(async () => {
    const shown = await visitor.screenshot();
    await setTimeout(700);
    assert.deepEqual(pixelAt(shown, 2, 2).slice(0, 3), PAPER);
    assert.ok(identical(shown, await visitor.screenshot()));
    return shown;
  });
  const assertAtRest = async () => {
    assert.deepEqual(await visitor.evaluate(layout), before);
    await visitor.evaluate(repaint);
    await setTimeout(100);
    const shown = await visitor.screenshot();
    assert.ok(identical(shown, bare), 'at rest, it is not the same page');
  };

  const script = '<script type="module" src="/dist/logo-dissolve.js"></script>';
  await visitor.goto(serve('/contents.html', PAGE + script + extra));
  await visitor.evaluate(loaded);
  await visitor.evaluate(async () => {
    await customElements.whenDefined('logo-dissolve');
    await Promise.all([...document.querySelectorAll('logo-dissolve')].map(({ ready }) => ready));
  });
  await eventually(assertAtRest);

  const shares = {};
  const ratio = visitor.pixelRatio;
  for (const [index, name] of Object.keys(CONTENTS).entries()) {
    const [left, top, width, height] = before.boxes[index][0].map((value) => value * ratio);
    const within = (x, y) => x >= left && x < left + width && y >= top && y < top + height;
    const isInk = (x, y) => within(x, y) && gapAt(bare, x, y, ...PAPER) > 24;
    let [atX, atY] = [left + 70 * ratio, top + 35 * ratio];
    while (!isInk(atX, atY) && within(atX, atY)) atX++;
    await visitor.moveMouse(Math.round(atX / ratio), Math.round(atY / ratio));
    const isFar = (x, y) => Math.hypot(x - atX, y - atY) > 32 * ratio;
    await eventually(async () => {
      const hovered = await visitor.screenshot();
      const changed = (test) =>
        count(
          hovered,
          (r, g, b, _a, x, y) => within(x, y) && test(x, y) && gapAt(bare, x, y, r, g, b) > 24,
        );
      assert.ok(changed((x, y) => !isFar(x, y)) > 40 * ratio ** 2, `${name} does not dissolve`);
      shares[name] = changed(isFar) / count(bare, (_r, _g, _b, _a, x, y) => isInk(x, y));
    });
    assert.deepEqual(await visitor.evaluate(layout), before, name);
  }
  await visitor.moveMouse(860, 520);
  await eventually(assertAtRest);
  t.diagnostic(
    `at most ${(100 * Math.max(...Object.values(shares))).toFixed(1)}% of far pixels differ`,
  );
  assert.deepEqual(
    Object.entries(shares).filter(([, share]) => !(share < 0.02)),
    [],
  );
}
