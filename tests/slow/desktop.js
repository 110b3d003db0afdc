// Firefox and WebKit on a virtual screen, with a real mouse that xdotool moves. The page asks the server
// what to run next, and the screen is a file, so no driver for either browser is needed.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { findProgram } from '../../tools/run.ts';
import { FONT_PATHS, WITH_OWN_FONTS } from '../browser/fonts.js';
import { eventually, ORIGIN, serve } from '../browser/harness.js';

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
  'security.sandbox.content.read_path_whitelist': FONT_PATHS.join(),
  // Its own services get no further than this machine.
  'network.dns.forceResolve': '127.0.0.1',
  'network.trr.mode': 5,
};

export const BROWSERS = {
  Firefox: [
    findProgram('firefox-esr', 'firefox'),
    (home) => ['--no-remote', '--profile', home, '--width=900', '--height=750'],
  ],
  WebKit: [miniBrowser, () => ['--geometry=900x750']],
};

export const needs = (name) => ({
  skip:
    !(BROWSERS[name][0] && findProgram('Xvfb') && findProgram('xdotool')) &&
    `it needs ${name}, Xvfb and xdotool`,
});

/** Every page that is visited must have this. */
export const OBEY = `<script type="module">
  addEventListener('pointermove', (event) => { window.pointed = [event.clientX, event.clientY] });
  for (let answer = {}; ; ) {
    const order = await (await fetch('/order', { method: 'POST', body: JSON.stringify(answer) })).json();
    if (order.path) { location = order.path; break }
    answer = await eval(order.code).then((value) => ({ value }), (error) => ({ error: String(error) }));
  }</script>`;

/** The part of an XWD file's picture that starts at a corner. */
function cutOut(file, [left, top], width, height) {
  const start = file.readUInt32BE(0) + 12 * file.readUInt32BE(76);
  const data = Buffer.alloc(width * height * 4, 255);
  for (let i = 0; i < width * height; i++) {
    const from =
      start + (top + Math.floor(i / width)) * file.readUInt32BE(48) + (left + (i % width)) * 4;
    for (let k = 0; k < 3; k++) data[4 * i + k] = file[from + 2 - k];
  }
  return { width, height, data };
}

/** Starts one for the length of a test. */
export async function openDesktop(t, name) {
  const [program, argumentsFor] = BROWSERS[name];
  const home = mkdtempSync(join(tmpdir(), 'logo-dissolve-'));
  writeFileSync(
    join(home, 'user.js'),
    Object.entries(FIREFOX_PREFERENCES)
      .map(([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});`)
      .join('\n'),
  );
  const screen = spawn(
    'Xvfb',
    [
      '-displayfd',
      '1',
      '-nolisten',
      'tcp',
      '-fbdir',
      home,
      '-nocursor',
      '-screen',
      '0',
      '1200x900x24',
    ],
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const env = {
    ...WITH_OWN_FONTS,
    HOME: home,
    // It would share tiles out between the CPU and the GPU, which round otherwise.
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    DISPLAY: `:${String(await once(screen.stdout, 'data')).trim()}`,
  };

  let [waiting, answered] = [];
  serve('/order', async (response, request) => {
    waiting = response;
    answered(JSON.parse(await text(request)));
  });
  const order = async (what) => {
    const { value, error } = await new Promise((resolve) => {
      answered = resolve;
      waiting?.end(JSON.stringify(what));
    });
    if (error) throw new Error(error);
    return value;
  };
  const first = ORIGIN + serve('/first.html', OBEY);
  const browser = spawn(program, [...argumentsFor(home), first], { env, stdio: 'ignore' });
  t.after(async () => {
    for (const child of [browser, screen]) if (child.kill()) await once(child, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  await order();

  const evaluate = (code, argument) =>
    order({ code: `(async () => (${code})(${JSON.stringify(argument)}))()` });
  let corner = [0, 0];
  const moveMouse = (x, y) =>
    execFileSync('xdotool', ['mousemove', `${corner[0] + x}`, `${corner[1] + y}`], { env });
  corner = await eventually(async () => {
    for (const x of [399, 400]) moveMouse(x, 400);
    const [x, y] = await evaluate(
      () => new Promise((resolve) => setTimeout(() => resolve(window.pointed), 500)),
    );
    return [400 - Math.round(x), 400 - Math.round(y)];
  });
  moveMouse(860, 520);
  return {
    name,
    pixelRatio: 1,
    /** Milliseconds for a change to reach the screen. */
    lag: 300,
    goto: (path) => order({ path }),
    evaluate,
    moveMouse,
    screenshot: () => cutOut(readFileSync(join(home, 'Xvfb_screen0')), corner, 850, 510),
  };
}
