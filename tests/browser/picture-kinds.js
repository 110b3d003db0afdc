// Each kind of picture against the browser's own drawing of a plain SVG, in any browser.
import assert from 'node:assert/strict';
import { hairlines, MARK, PICTURES } from '../fixtures/pictures.js';
import { serve } from './harness.js';

/** On black, the navy of a mark would not show, and its backdrop would be kept. */
export const PICTURE_PAGE = `<!doctype html><meta charset="utf-8"><body style="color: #fff; background: #ccc; color-scheme: dark">
  <logo-dissolve style="width: 400px; height: 200px"></logo-dissolve><script type="module" src="/dist/logo-dissolve.js"></script>`;

/** Runs in the page. Both pictures are cut to their bounds, and stretched to one size. */
async function compare([src, plain, { color, quality, needs, optional }]) {
  await customElements.whenDefined('logo-dissolve');
  const logo = document.querySelector('logo-dissolve');
  const imageOf = (src) =>
    new Promise((resolve, onerror) =>
      Object.assign(new Image(), { onload: ({ target }) => resolve(target), onerror, src }),
    );
  const draw = (image, width, height, ...from) => {
    const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
      '2d',
      { willReadFrequently: true },
    );
    context.drawImage(image, ...from, 0, 0, width, height);
    return { canvas: context.canvas, data: context.getImageData(0, 0, width, height).data };
  };
  const cut = (image) => {
    const { canvas, data } = draw(image, 1200, 600);
    let [left, top, right, bottom, soft] = [1200, 600, 0, 0, 0];
    for (let i = 0; i < 1200 * 600; i++) {
      const [x, y, alpha] = [i % 1200, Math.floor(i / 1200), data[4 * i + 3]];
      if (alpha > 30 && alpha < 225) soft++;
      if (alpha > (plain ? 127 : 10))
        [left, top, right, bottom] = [
          Math.min(left, x),
          Math.min(top, y),
          Math.max(right, x + 1),
          y + 1,
        ];
    }
    const [width, height] = [right - left, bottom - top];
    return {
      ...draw(canvas, 400, 400, left, top, width, height),
      aspect: width / height,
      softness: soft / width,
    };
  };
  if ((needs && !window[needs]) || (optional && !(await imageOf(src).catch(() => {}))))
    return undefined;
  const address = quality
    ? draw(await imageOf(src), 400, 200).canvas.toDataURL('image/jpeg', quality)
    : src;
  await Object.assign(logo, { src: address, color }).ready;
  const ours = cut(await createImageBitmap(await logo.snapshot({ width: 1200, height: 600 })));
  const isIn = ({ data }, i) => data[4 * i + 3] > (plain ? 127 : 4);
  if (!plain)
    return [
      [0, 1, 400],
      [0, 400, 1],
      [159999, -1, -400],
      [159999, -400, -1],
    ].map(
      ([corner, along, inward]) =>
        [...Array(380).keys()].filter((step) =>
          [0, 1, 2].some((depth) => isIn(ours, corner + (10 + step) * along + depth * inward)),
        ).length,
    );

  const theirs = cut(await imageOf(plain));
  let [both, either, error, pieces] = [0, 0, 0, 0];
  const seen = new Uint8Array(400 * 400);
  for (let i = 0; i < 400 * 400; i++) {
    either += isIn(ours, i) || isIn(theirs, i);
    if (!isIn(ours, i)) continue;
    both += isIn(theirs, i);
    for (let k = 4 * i; k < 4 * i + 3 && isIn(theirs, i); k++)
      error += Math.abs(ours.data[k] - theirs.data[k]) / 3;
    pieces += !seen[i];
    for (const stack = [i]; stack.length > 0; ) {
      const at = stack.pop();
      if (seen[at] || !isIn(ours, at)) continue;
      seen[at] = 1;
      stack.push(at - 400, at + 400, at % 400 ? at - 1 : at, (at + 1) % 400 ? at + 1 : at);
    }
  }
  return {
    overlap: both / either,
    error: error / both,
    pieces,
    stretch: ours.aspect / theirs.aspect,
    blur: ours.softness / theirs.softness,
  };
}

/** `evaluate` runs a function with one argument in PICTURE_PAGE. */
export async function assertPictureKinds(t, evaluate) {
  const faults = [];
  for (const [name, [file, plain = MARK, options = {}]] of Object.entries(PICTURES)) {
    const [leaf, id] = name.split('#');
    const type =
      { svg: 'image/svg+xml', gif: 'image/gif' }[leaf.split('.')[1]] ?? 'application/octet-stream';
    serve(`/kinds/${leaf}`, file, { 'content-type': type });
    const sized = plain.replace('<svg ', '<svg width="1200" height="600" ');
    const seen = await evaluate(compare, [
      `/kinds/${name}`,
      serve(`/kinds/${leaf}-${id}-plain.svg`, sized),
      options,
    ]);
    if (!seen) t.diagnostic(`This browser cannot decode all of ${name}`);
    else if (
      !(
        seen.overlap > 0.95 &&
        seen.error < 10 &&
        Math.abs(seen.stretch - 1) < 0.02 &&
        seen.pieces === (options.pieces ?? seen.pieces) &&
        (!options.crisp || seen.blur < 1.5)
      )
    )
      faults.push(`${name}: ${JSON.stringify(seen)}`);
  }
  assert.deepEqual(faults, []);
  const sides = await evaluate(compare, [serve('/kinds/hair.png', hairlines(3000)), '', {}]);
  assert.deepEqual(sides, [380, 380, 380, 380], 'each side of a hairline frame is whole');
}
