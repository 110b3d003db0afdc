// A page for each kind of content and surroundings that is easy to get wrong.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../tools/paths.ts';
import { serve } from './harness.js';
import { addScript, assertKept, record } from './keeping.js';
import { makePng } from './pictures.js';

const FONT = 'node_modules/@fontsource/archivo-black/files/archivo-black-latin-400-normal.woff2';
serve('/case-font.woff2', readFileSync(join(ROOT, FONT)));
serve(
  '/dunes.png',
  makePng(320, 120, (x, y) => [30 + x / 3, 70 + 40 * Math.sin(x / 20 + y / 30), 150 - y]),
);
const SYMBOL =
  '<symbol id="gate" viewBox="0 0 32 12"><path fill="currentColor" d="M0 0h12v12H0zM14 12l5-12 5 12zM26 0h6v12h-6z"/></symbol>';
serve('/gates.svg', `<svg xmlns="http://www.w3.org/2000/svg">${SYMBOL}</svg>`);
serve(
  '/stencil.svg',
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 12"><circle cx="6" cy="6" r="6"/><path d="M14 1h18l-6 10H14z"/></svg>',
);

serve(
  '/unboxed.svg',
  '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="100"><rect width="300" height="100" rx="20" fill="#279"/></svg>',
);

const PHOTO = '<img src="/dunes.png" width="320" height="120" alt="" data-dissolve>';
const heading = (words = 'Mill Wharf') => `<h1><logo-dissolve wrap>${words}</logo-dissolve></h1>`;
const marked = (style, more = '') =>
  `<style>${style}</style><h1 data-dissolve>Mill Wharf${more}</h1>`;
const FRAME = '.frame { position: relative; width: 320px }';
const TINT = 'position: absolute; inset: 0; background: #fc06; opacity: 0; transition: opacity .3s';

/** Each is markup, or that and options. The content starts at (40, 60), and the pointer is at `at`. */
export const CASES = {
  'a bar from ::after': `<style>i { position: relative } i::after { content: ""; position: absolute; inset: auto 0 -10px;
    height: 9px; background: #0a6 }</style>${heading('Mill <i>Wharf</i>')}`,
  'an icon font': `<style>i::before { content: "\\2605" / "star"; font: normal 40px DejaVu Sans; color: #06c }
    i::after { content: open-quote url(/stencil.svg); display: inline-block; width: 40px; vertical-align: top }</style>${heading('Mill <i></i>')}`,
  'paint order':
    heading(`Mill <span style="position: relative"><b style="position: relative; z-index: 2">Wharf</b><s
    style="position: absolute; inset: 40% 0 0; background: #9e6"></s></span>`),
  'a blend mode': [
    '<div style="background: #fb6; padding: 1px"><a style="display: block" data-dissolve><img src="/dunes.png" alt="" style="mix-blend-mode: multiply"></a></div>',
    // WebKit on Linux blends no canvas.
    { uncopiedIn: 'WebKit' },
  ],
  'a clip path': `<style>img { clip-path: polygon(0 0, 80% 0, 100% 100%, 0 100%) }</style>${PHOTO}`,
  'a mask':
    '<div data-dissolve style="width: 320px; height: 120px; background: #507; mask: url(/stencil.svg) center / contain no-repeat"></div>',
  "an ancestor's round corners": [
    `<div style="display: flex; width: 320px; border-radius: 60px; overflow: hidden">${PHOTO}</div>`,
    { at: [68, 92] },
  ],
  'a border image': marked(
    'h1 { width: 330px; border: 8px solid; border-image: linear-gradient(#f50, #05f) 1 }',
  ),
  'a shadow and an outline': marked(
    'h1 { width: 330px; border-radius: 14px; background: #eee; box-shadow: 0 16px 0 8px #8ad; outline: 3px dashed #a33 }',
  ),
  'a stroke behind the fill': `<style>h1 { color: #8fd; -webkit-text-stroke: 7px #204; paint-order: stroke }</style>${heading()}`,
  "an ancestor's underline":
    '<h1><a href="#"><logo-dissolve wrap>Mill quay jig</logo-dissolve></a></h1>',
  'an underlined link among other words':
    '<h1><a href="#" data-dissolve>Mill quay</a> and more</h1>',
  'a word among others': '<h1><logo-dissolve wrap>Mill</logo-dissolve> and wharf</h1>',
  'a gradient that other words share': `<h1 style="background: linear-gradient(90deg, #d21, #12a); background-clip: text; color: #0000"><span
    data-dissolve>Mill</span> Wharf</h1>`,
  'a web font in SVG': `<style>@font-face { font-family: Case; src: url(/case-font.woff2) }</style><svg width="400" height="80"
    data-dissolve><text y="56" style="font: 60px Case">MILL WHARF</text></svg>`,
  'a sprite in another file':
    '<svg width="320" height="120" style="color: #046" data-dissolve><use href="/gates.svg#gate"/></svg>',
  'a gradient from elsewhere in the page': `<svg width="320" height="120" data-dissolve><rect width="320" height="120" rx="20" fill="url(#dusk)"/></svg>
    <svg height="0"><linearGradient id="dusk"><stop stop-color="#205"/><stop offset="1" stop-color="#f84"/></linearGradient></svg>`,
  'a shadow root': `${heading('Mill <span></span>')}<script>document.querySelector('span').attachShadow({ mode: 'open' }).innerHTML =
    '<style>b { display: inline-block; width: 40px; height: 40px; background: #d40; rotate: 30deg }</style><b></b>'</script>`,
  'an ellipsis': marked(
    'h1 { width: 220px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }',
  ),
  'vertical words': marked(
    'h1 { writing-mode: vertical-rl; font-size: 36px; line-height: 70px; height: 230px }',
  ),
  'a turn of 45 degrees': [
    `<style>img { rotate: 45deg; scale: .6 }</style>${PHOTO}`,
    { at: [200, 120] },
  ],
  'form fields': `<style>input, textarea, select { appearance: none; border: 2px solid #333; border-radius: 0; background: #dde;
    font: 18px DejaVu Sans; resize: none; width: 110px; vertical-align: top }</style><form data-dissolve><b style="font-size: 48px">Mill</b>
    <input><select><option>One<option>Two</select><textarea></textarea></form><script>const [input, select, area] = document.forms[0];
    input.value = 'Typed'; select.selectedIndex = 1; area.value = 'Words'</script>`,
  'a frame': [
    '<iframe data-dissolve srcdoc="<body bgcolor=teal>" style="border: 0; pointer-events: none"></iframe>',
    { uncopied: true },
  ],
  'a row in a flex link': `<a href="#" style="display: flex; align-items: center; gap: 12px; height: 70px"><logo-dissolve wrap
    style="display: contents"><img src="/dunes.png" alt="" style="height: 100%">Mill</logo-dissolve></a>`,
  'two items of a longer row': `<nav style="display: flex; gap: 12px; height: 70px"><logo-dissolve wrap style="display: contents"><img
    src="/dunes.png" alt=""><b style="border: solid">Mill</b></logo-dissolve><a href="#">Work</a></nav>`,
  'a card whose picture grows on hover': `<style>article { width: 320px; border-radius: 12px; overflow: hidden; background: #ddd; transition: .3s }
    article:hover { background: #cfc } img { transition: scale .3s } article:hover img { scale: 1.1 }</style>
    <article data-dissolve><img src="/dunes.png" alt=""><p>Mill Wharf</p></article>`,
  'words that change colour on hover': marked(
    'h1 { transition: color .3s } h1:hover { color: #c02 }',
  ),
  'a tint from ::after on hover': `<style>${FRAME} .frame::after { content: "Open"; ${TINT} } .frame:hover::after { opacity: 1 }</style>
    <div class="frame">${PHOTO}</div>`,
  'a tint that comes before the picture': `<style>${FRAME} s { ${TINT} } .frame:hover s { opacity: 1 }
    u { position: absolute; right: 0; bottom: 0; background: #fff }</style><div class="frame"><s></s>${PHOTO}<u>New</u></div>`,
  'a caption in the same cell': [
    `<figure style="display: grid; margin: 0"><logo-dissolve wrap style="display: contents"><img src="/dunes.png" alt="" style="grid-area: 1 / 1"></logo-dissolve><figcaption
      style="grid-area: 1 / 1; width: 150px; background: #fff">Dunes</figcaption></figure>`,
    { covered: true },
  ],
  'a header with no z-index': [
    `<header style="position: fixed; inset: 0 0 auto; height: 130px; background: #cde"></header>${PHOTO}`,
    { covered: true },
  ],
  'a sticky header': [
    `<header style="position: sticky; top: 0; z-index: 1; height: 70px; margin-bottom: -70px; background: #cde"></header><logo-dissolve for="img"
      hidden></logo-dissolve><section style="position: relative"><img src="/dunes.png" alt=""></section>`,
    { covered: true },
  ],
  'a dialog': [
    `<h1>Mill Wharf</h1><dialog style="margin: 20px; width: 110px; height: 110px; outline: 0"></dialog><logo-dissolve for="h1"></logo-dissolve>
      <script>document.querySelector('dialog').showModal()</script>`,
    { covered: true },
  ],
  'letters and a bullet outside their box': `<ul style="margin: 0; padding: 0; font: bold 52px/.5 DejaVu Sans"><li data-dissolve
    style="margin-top: 80px; width: 200px; white-space: nowrap">Égypte jig</li></ul>`,
  "a child's shadow": `<div data-dissolve style="display: flex; width: 320px; height: 90px"><b style="flex: 1; background: #9cf; box-shadow: 0 20px #000"></b><b
    style="flex: 1; background: #fc9"></b></div>`,
  'words over two lines among others': `<h1 style="width: 330px"><logo-dissolve wrap>Mill <i>Wharf</i> and quay</logo-dissolve> too</h1>`,
  'a word and a picture among others': `<h1><span data-dissolve>Mill <i>jig</i><img src="/dunes.png" width="40" height="15" alt=""
    style="display: inline; vertical-align: 50px"></span> too</h1>`,
  'a menu that opens on hover': `<style>nav { position: relative; width: 320px; height: 70px; background: #cde } ul { display: none; position: absolute; z-index: 9; top: 100%;
      margin: 0; height: 90px; background: #fc8 } nav:hover ul { display: block }</style><nav data-dissolve><ul><li>One</ul></nav>
      <p style="position: relative; background: #8c8">Mill Wharf</p>`,
  'a plate behind its own background':
    marked(`h1 { position: relative; width: 330px; background: #eee }
    h1::before { content: ""; position: absolute; z-index: -1; inset: 10px -10px -10px 10px; background: #d60 }`),
  'a part that blends with the page': [
    '<div data-dissolve><h1 style="color: #fff; mix-blend-mode: difference">Mill Wharf</h1><p>And quay</p></div>',
    { uncopied: true },
  ],
  'a card that is flipped': [
    `<style>h1 { position: absolute; inset: 0; background: #cde; backface-visibility: hidden }</style><div style="width: 320px"><div data-dissolve
      style="position: relative; height: 90px; transform-style: preserve-3d; transform: rotateY(180deg)"><h1>Front</h1><h1
      style="transform: rotateY(180deg)">Back</h1></div></div>`,
    { uncopied: true },
  ],
  'a stretched SVG': '<img src="/unboxed.svg" width="200" height="160" alt="" data-dissolve>',
  'a heading in a dialog': `<dialog style="inset: 56px calc(100% - 640px) auto 0; width: 520px; height: 120px; outline: 0"><h1 data-dissolve style="margin-left: -30px">Mill Wharf</h1><p>Quay</p></dialog>
    <script>document.querySelector('dialog').showModal()</script>`,
  'a dialog as the content': `<dialog data-dissolve style="margin: 60px 40px; border: 0; background: #8ce; outline: 0"><h1>Mill Wharf</h1></dialog>
    <script>document.querySelector('dialog').showModal()</script>`,
  'a closed summary':
    '<details><summary data-dissolve style="font: bold 52px DejaVu Sans; display: block">Mill Wharf</summary>Quay</details>',
  'rules for the last child and the next': `<style>img:not(:last-child) { opacity: .3 } section + p { color: #d00 }
    main > :nth-child(2) { margin-top: 30px }</style><main><section>${PHOTO}</section><p>Mill Wharf</p></main>`,
};

const STYLE = `<style>body { margin: 60px 40px 0; background: #fff; font-family: DejaVu Sans } img { display: block }
  h1 { margin: 0; font-size: 52px; line-height: 70px; color: #124 }</style>`;

/** `extra` is markup that this visitor's pages need. */
export async function assertPage(
  visitor,
  name,
  html,
  { at = [66, 95], ...options } = {},
  extra = '',
) {
  const away = [600, 280];
  await visitor.moveMouse(...away);
  await visitor.goto(serve('/case.html', html + extra));
  const bare = await record(visitor, at, away);
  await addScript(visitor);
  const uncopied = options.uncopied || (options.uncopiedIn ?? '') === visitor.name;
  return assertKept(visitor, name, bare, { ...options, uncopied });
}

export function assertCase(visitor, name, extra) {
  const [body, options] = [CASES[name]].flat();
  return assertPage(
    visitor,
    name,
    `<!doctype html><meta charset="utf-8">${STYLE}${body}`,
    options,
    extra,
  );
}
