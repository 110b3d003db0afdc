// Load, hover and heal in Firefox and WebKit, with a real mouse that xdotool moves on a virtual screen.
// The page reports what its canvases show, so no driver for either browser is needed.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { findProgram } from '../../tools/run.ts';
import { MEASURED } from '../fixtures/gltf.js';
import { eventually, ORIGIN, serve } from './harness.js';

const miniBrowser = readdirSync('/usr/lib')
  .flatMap((folder) =>
    ['4.1', '4.0'].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`),
  )
  .find(existsSync);

const FIREFOX_PREFERENCES = {
  'webgl.force-enabled': true,
  'datareporting.policy.dataSubmissionEnabled': false,
  'termsofuse.bypassNotification': true,
  'browser.aboutwelcome.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  // Its own services get no further than this machine.
  'network.dns.forceResolve': '127.0.0.1',
  'network.trr.mode': 5,
};

const BROWSERS = {
  Firefox: [
    findProgram('firefox-esr', 'firefox'),
    (home) => ['--no-remote', '--profile', home, '--width=900', '--height=700'],
  ],
  WebKit: [miniBrowser, () => ['--geometry=900x700']],
};

async function report(others) {
  const logo = document.querySelector('logo-dissolve');
  const tally = ({ canvas }) => {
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
  };
  await logo.ready;
  for (let more = []; ; await new Promise((resolve) => setTimeout(resolve, 200))) {
    const reply = await fetch(
      `/report?${encodeURIComponent(JSON.stringify([logo, ...more].map(tally)))}`,
    );
    if ((await reply.text()) !== 'more' || more.length > 0) continue;
    more = others.map((properties) =>
      Object.assign(document.createElement('logo-dissolve'), { color: 'white' }, properties),
    );
    document.querySelector('p').append(...more);
    await Promise.all(more.map((element) => element.ready));
  }
}

const OTHERS = [
  { src: '/dist/marks/tidal.svg' },
  { text: 'Hello' },
  { src: serve('/draco.glb', MEASURED.draco[0].glb()), shading: 'flat' },
];
serve(
  '/visit.html',
  `<!doctype html><body style="margin: 0; background: #000; color: #fff">
  <logo-dissolve preset="wildfire" style="position: fixed; width: 100%; height: 100%"></logo-dissolve><p style="display: flex; pointer-events: none"></p>
  <script type="module">import '/dist/logo-dissolve.js';
    (${report})(${JSON.stringify(OTHERS)}).catch((error) => fetch('/report?' + encodeURIComponent(JSON.stringify(error.message))));</script>`,
);

for (const [name, [program, argumentsFor]] of Object.entries(BROWSERS)) {
  const skip =
    !(program && findProgram('Xvfb') && findProgram('xdotool')) &&
    `it needs ${name}, Xvfb and xdotool`;
  test(`it loads, dissolves and heals in ${name}, alone and among others`, { skip }, async (t) => {
    let [seen, reply] = [];
    serve('/report', (response, request) => {
      seen = JSON.parse(decodeURIComponent(request.url.split('?')[1]));
      response.end(reply);
    });
    const home = mkdtempSync(join(tmpdir(), 'logo-dissolve-'));
    writeFileSync(
      join(home, 'user.js'),
      Object.entries(FIREFOX_PREFERENCES)
        .map(([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});`)
        .join('\n'),
    );
    const screen = spawn(
      'Xvfb',
      ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1200x900x24'],
      { stdio: ['ignore', 'pipe', 'ignore'] },
    );
    const env = {
      ...process.env,
      HOME: home,
      DISPLAY: `:${String(await once(screen.stdout, 'data')).trim()}`,
    };
    const browser = spawn(program, [...argumentsFor(home), `${ORIGIN}/visit.html`], {
      env,
      stdio: 'ignore',
    });
    t.after(async () => {
      for (const child of [browser, screen]) if (child.kill()) await once(child, 'exit');
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    });
    const moveMouse = (x, y) =>
      execFileSync('xdotool', ['mousemove', String(x), String(y)], { env });
    const shows = (check) =>
      eventually(() => assert.ok(Array.isArray(seen) && check(...seen), JSON.stringify(seen)));

    for (const total of [1, 1 + OTHERS.length]) {
      reply = total > 1 ? 'more' : '';
      moveMouse(1190, 890);
      await shows(
        (...all) =>
          all.length === total && all.every(({ white, orange }) => white > 3000 && orange === 0),
      );
      const whole = seen[0].white;
      for (const x of [400, 410]) moveMouse(x, 380);
      await shows(({ white, orange }) => white < 0.9 * whole && orange > 50);
      moveMouse(1190, 890);
      await shows(({ white, orange }) => white === whole && orange === 0);
    }
  });
}
