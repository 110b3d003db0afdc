// Firefox and WebKit: loading, hovering and healing, and taking over each kind of content.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertContentsStay } from '../browser/contents.js';
import { eventually, serve } from '../browser/harness.js';
import { assertPictureKinds, PICTURE_PAGE } from '../browser/picture-kinds.js';
import { MEASURED } from '../fixtures/gltf.js';
import { BROWSERS, needs, OBEY, openDesktop } from './desktop.js';

/** Runs in the page: what each canvas shows. */
async function tally() {
  await customElements.whenDefined('logo-dissolve');
  const logos = [...document.querySelectorAll('logo-dissolve')];
  await Promise.all(logos.map(({ ready }) => ready));
  return logos.map(({ canvas }) => {
    const context = Object.assign(document.createElement('canvas'), {
      width: canvas.width,
      height: canvas.height,
    }).getContext('2d');
    context.drawImage(canvas, 0, 0);
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    const count = (test) =>
      data.filter((_, i) => i % 4 === 0 && data[i + 3] > 200 && test(data[i], data[i + 2])).length;
    return {
      white: count((_red, blue) => blue > 240),
      orange: count((red, blue) => red > 200 && blue < 40),
    };
  });
}

function addLogos(all) {
  for (const properties of all)
    document
      .querySelector('p')
      .append(
        Object.assign(document.createElement('logo-dissolve'), { color: 'white' }, properties),
      );
}

const OTHERS = [
  { src: '/dist/marks/tidal.svg' },
  { text: 'Hello' },
  { src: serve('/draco.glb', MEASURED.draco[0].glb()), shading: 'flat' },
];
const PAGE = serve(
  '/visit.html',
  `<!doctype html><body style="margin: 0; background: #000; color: #fff">
  <logo-dissolve preset="wildfire" style="position: fixed; width: 100%; height: 100%"></logo-dissolve><p style="display: flex"></p>
  <script type="module" src="/dist/logo-dissolve.js"></script>${OBEY}`,
);

for (const name of Object.keys(BROWSERS)) {
  const options = { ...needs(name), timeout: 150_000 };

  test(`in ${name} it loads, dissolves and heals, alone and among others`, options, async (t) => {
    const visitor = await openDesktop(t, name);
    const shows = (check) =>
      eventually(async () => {
        const seen = await visitor.evaluate(tally);
        assert.ok(check(...seen), JSON.stringify(seen));
        return seen;
      });
    await visitor.goto(PAGE);
    for (const others of [[], OTHERS]) {
      await visitor.evaluate(addLogos, others);
      visitor.moveMouse(1100, 700);
      const [whole] = await shows((...all) =>
        all.every(({ white, orange }) => white > 3000 && orange === 0),
      );
      for (const x of [400, 410]) visitor.moveMouse(x, 330);
      await shows(({ white, orange }) => white < 0.9 * whole.white && orange > 50);
      visitor.moveMouse(1100, 700);
      await shows(({ white, orange }) => white === whole.white && orange === 0);
    }
  });

  test(`in ${name} it shows each kind of picture`, options, async (t) => {
    const visitor = await openDesktop(t, name);
    await visitor.goto(serve('/kinds.html', PICTURE_PAGE + OBEY));
    await assertPictureKinds(t, visitor.evaluate);
  });

  test(`in ${name} it takes over each kind of content in place`, options, async (t) =>
    assertContentsStay(t, await openDesktop(t, name), OBEY),
  );
}
