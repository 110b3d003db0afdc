// The main job on pages that others wrote: each logo, headline, button, avatar, card and thumbnail is marked in
// turn, and held against the same page without the script.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../tools/paths.ts';
import { ORIGIN, serve, visit } from '../browser/harness.js';
import { addScript, assertKept, record, visitorOf } from '../browser/keeping.js';

const TEMPLATES = {
  agency: [
    '.navbar-brand',
    '.masthead-heading',
    '.masthead .btn',
    '.team-member img',
    '.portfolio-item',
    '.portfolio-link img',
    '.timeline-image img',
  ],
  creative: ['.navbar-brand', 'h1', '.masthead .btn', '.portfolio-box', '.portfolio-box img'],
  freelancer: [
    '.navbar-brand',
    'h1',
    '#about .btn',
    '.masthead-avatar',
    '.portfolio-item',
    '.portfolio-item img',
  ],
  grayscale: ['.navbar-brand', 'h1', '.masthead .btn', '.card', '#projects img'],
  resume: ['.img-profile', 'h1', '.subheading a', '.nav-link[href="#skills"]'],
  'stylish-portfolio': ['h1', '.masthead .btn', '.portfolio-item', '.portfolio-item img'],
  'landing-page': ['.navbar-brand', 'h1', 'nav .btn', '.testimonial-item img', '.testimonial-item'],
  personal: ['.navbar-brand', 'h1', 'header .btn', '.profile-img', '.badge'],
};

/** The template's own tint hides these while they are hovered. */
const COVERED = ['freelancer .portfolio-item img'];

const inPackage = (path) => join(ROOT, 'node_modules', path);

function serveFolder(name, folder) {
  for (const path of readdirSync(folder, { recursive: true }))
    if (statSync(join(folder, path)).isFile())
      serve(`/${name}/${path}`, readFileSync(join(folder, path)));
  return `/${name}/index.html`;
}

function pageWith(name, sheet, body) {
  serve(`/${name}.css`, readFileSync(inPackage(sheet)));
  const head = `<meta charset="utf-8"><link rel="stylesheet" href="/${name}.css">`;
  return serve(`/${name}.html`, `<!doctype html>${head}${body}`);
}

const MARK = '<img src="/dist/marks/kiln.svg" width="30" height="30" alt=""';
const NAV_BARS = {
  Bootstrap: [
    () =>
      pageWith(
        'bootstrap',
        'bootstrap/dist/css/bootstrap.css',
        `<nav class="navbar navbar-expand bg-body-tertiary"><div class="container">
        <a class="navbar-brand d-flex align-items-center gap-2" href="#">${MARK}> Kiln Studio</a>
        <ul class="navbar-nav me-auto"><li class="nav-item"><a class="nav-link" href="#">Selected work</a></li></ul>
        <form class="d-flex gap-2"><input class="form-control" value="Search"><button class="btn btn-outline-success">Look</button></form>
        </div></nav>`,
      ),
    ['.navbar-brand', '.navbar-brand img', '.nav-link', '.form-control', '.btn'],
  ],
  Bulma: [
    () =>
      pageWith(
        'bulma',
        'bulma/css/bulma.css',
        `<nav class="navbar"><div class="navbar-brand"><a class="navbar-item" href="#">${MARK}><b>Kiln Studio</b></a></div>
        <div class="navbar-menu"><div class="navbar-start"><div class="navbar-item has-dropdown is-hoverable">
        <a class="navbar-link">Selected work</a><div class="navbar-dropdown"><a class="navbar-item">Marks</a></div></div></div>
        <div class="navbar-end"><div class="navbar-item"><div class="buttons"><a class="button is-primary">Write to us</a></div></div></div></div></nav>
        <section class="section"><div class="box"><h1 class="title">Quiet marks</h1></div><p>After</p></section>`,
      ),
    ['.navbar-brand .navbar-item', '.navbar-brand img', '.navbar-link', '.button', '.title'],
  ],
};

/** Runs in the page. Brings it into view, and gives a point on its first word or picture. */
async function aimAt(selector) {
  const element = document.querySelector(selector);
  scrollTo({ top: 0, behavior: 'instant' });
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  await nextFrames(3);
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  const range = new Range();
  const walker = document.createTreeWalker(
    element,
    NodeFilter.SHOW_TEXT,
    ({ data }) => +!!data.trim() || 3,
  );
  const picture = element.matches('img') ? element : element.querySelector('img');
  const words = !picture && walker.nextNode();
  if (words) range.selectNode(words);
  const [{ x, y, width, height }] = (words ? range : (picture ?? element)).getClientRects();
  return [Math.round(x + width * 0.3), Math.round(y + height * 0.55)];
}

async function assertAllKept(t, name, path, selectors) {
  const page = await visit('/blank.html', {
    viewport: { width: 1100, height: 640 },
    deadline: 400_000,
    init: 'window.SimpleLightbox = class {}',
  });
  // They name fonts and scripts on other hosts, which a test must not ask for. Bootstrap's is here.
  await page.route(
    (url) => url.origin !== ORIGIN,
    (route) =>
      route.request().url().includes('bootstrap.bundle')
        ? route.fulfill({ path: inPackage('bootstrap/dist/js/bootstrap.bundle.js') })
        : route.abort(),
  );
  const visitor = visitorOf(page);
  await visitor.goto(path);
  // This one lies between two pixels, and Chromium paints it on either, with or without the script.
  await page.addStyleTag({ content: '.profile .profile-img { width: 536px }' });
  const records = new Map();
  for (const selector of selectors)
    records.set(selector, await record(visitor, await page.evaluate(aimAt, selector), [1099, 639]));
  await addScript(visitor);
  const [faults, far] = [[], []];
  for (const [selector, bare] of records) {
    await page.evaluate(aimAt, selector);
    await page.$eval(selector, (element) => element.setAttribute('data-dissolve', ''));
    const target = `${name} ${selector}`;
    await assertKept(visitor, target, bare, { covered: COVERED.includes(target) }).then(
      (pixels) => far.push(pixels),
      ({ message }) => faults.push(message),
    );
    await page.$eval(selector, (element) => element.removeAttribute('data-dissolve'));
  }
  assert.deepEqual([...faults, ...page.warnings], []);
  t.diagnostic(`${far.length} targets; at most ${Math.max(...far)} pixels differ beyond the reach`);
}

for (const [name, selectors] of Object.entries(TEMPLATES))
  test(`the ${name} template keeps its look`, (t) =>
    assertAllKept(t, name, serveFolder(name, inPackage(`startbootstrap-${name}/dist`)), selectors));

for (const [name, [pathOf, selectors]] of Object.entries(NAV_BARS))
  test(`${name}'s nav bar keeps its look`, (t) => assertAllKept(t, name, pathOf(), selectors));
