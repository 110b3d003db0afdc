// A server and a browser for each test file, and pages that record what goes wrong in them.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';
import { DIST } from '../../tools/paths.ts';
import { listen, sendFile, typeOf } from '../../tools/server.ts';
import { launchChromium } from './chromium.js';

export const SAMPLES = process.env.LOGO_DISSOLVE_SAMPLES;
export const NEEDS_SAMPLES = { skip: !SAMPLES && 'LOGO_DISSOLVE_SAMPLES is not set' };
/** A page's `init`, for a browser that gives no WebGL2. */
export const NO_WEBGL = () => {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind === 'webgl2' ? null : getContext.call(this, kind, options);
  };
};

const routes = new Map();

async function answer(path, response, request) {
  const route = routes.get(decodeURIComponent(path));
  if (route) return route(response, request);
  if (path === '/favicon.ico') return response.writeHead(204).end();
  if (SAMPLES && path.startsWith('/samples/')) return sendFile(SAMPLES, path.slice(8), response);
  return sendFile(DIST, path.startsWith('/dist/') ? path.slice(5) : '/missing', response);
}

const { server, origin } = await listen(answer);
export const ORIGIN = origin;
export const browser = await launchChromium();

/** Serves a body, or a function of (response, request), and returns its path. */
export function serve(path, body, headers = {}) {
  const send = (response) =>
    response.writeHead(200, { 'content-type': typeOf(path), ...headers }).end(body);
  routes.set(path, typeof body === 'function' ? body : send);
  return path;
}

const opened = [];
const TEST_DEADLINE = Number(process.env.TEST_DEADLINE ?? 150_000);
const BLANK_PAGE = ORIGIN + serve('/blank.html', '<link rel="icon" href="data:,">');

/** A new page's mouse may rest on its top left corner, where it would hover over most logos. */
async function parkMouse(page) {
  await page.goto(BLANK_PAGE);
  await page.mouse.move(-1, -1);
}

/** Opens a path. `page.warnings` and `page.requests` fill up; an uncaught error fails the test. */
export async function visit(
  path,
  { init, using = browser, deadline = TEST_DEADLINE, ...options } = {},
) {
  const context = await using.newContext({ viewport: { width: 900, height: 600 }, ...options });
  const page = Object.assign(await context.newPage(), { warnings: [], requests: [], crashes: [] });
  opened.push(page);
  // Closing the page rejects whatever a stuck test is waiting for.
  setTimeout(() => context.close(), deadline).unref();
  await parkMouse(page);
  page.on('pageerror', (error) => page.crashes.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (/GL_INVALID|INVALID_(OPERATION|VALUE|ENUM)/.test(message.text()))
      page.crashes.push(message.text());
    if (message.text().startsWith('<logo-dissolve>')) page.warnings.push(message.text());
  });
  context.on('request', (request) => page.requests.push(request.url()));
  await page.addInitScript({ path: join(import.meta.dirname, 'in-page.js') });
  if (init) await page.addInitScript(init);
  await page.goto(new URL(path, ORIGIN).href);
  return page;
}

let pageCount = 0;

/** Opens a black page that has the module and this body. `logo` there is its first element. */
export function open(
  body,
  { headers, script = '/dist/logo-dissolve.js', head = '', ...options } = {},
) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
    <meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/page.css">${head}
    <script type="module" src="${script}"></script><body>${body}`;
  return visit(serve(`/page-${++pageCount}.html`, html, headers), options);
}

serve(
  '/page.css',
  'body { margin: 0; background: #000; color: #f2f2f2 } logo-dissolve { vertical-align: top }',
);

/** Opens a page with one element of 600 by 300 at its top left, and waits for its logo. */
export async function openLogo(attributes = '', options = {}) {
  const page = await open(
    `<logo-dissolve ${attributes} style="width: 600px; height: 300px"></logo-dissolve>`,
    options,
  );
  await page.evaluate(() => logo.ready.then(() => nextFrames(2)));
  return page;
}

afterEach(async () => {
  const pages = opened.splice(0);
  await Promise.all(pages.map((page) => page.context().close()));
  assert.deepEqual(
    pages.flatMap((page) => page.crashes),
    [],
  );
});

after(async () => {
  await browser.close();
  server.closeAllConnections();
  server.close();
});

/** A second origin. `headersFor` gives the headers to add for a path. */
export async function otherOrigin(t, headersFor = () => ({})) {
  const other = await listen((path, response, request) => {
    const writeHead = response.writeHead.bind(response);
    response.writeHead = (status, headers) =>
      writeHead(status, { ...headers, ...headersFor(path) });
    return answer(path, response, request);
  });
  t.after(() => other.server.close().closeAllConnections());
  return other.origin;
}

/** Sets properties on the first element and waits. Gives the error, if there is one. */
export const change = (page, properties) =>
  page.evaluate((properties) => window.change(properties), properties);

/** The same, for a change that must succeed. Gives the logo's `info`. */
export async function load(page, properties) {
  assert.equal(await change(page, properties), undefined);
  return page.evaluate(() => logo.info);
}

/** Polls until `check` stops throwing, for states that a real pointer or clock brings about. */
export async function eventually(check, patience = 30_000) {
  for (
    const deadline = Date.now() + patience;
    ;
    await new Promise((resolve) => setTimeout(resolve, 50))
  ) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export function assertNear(actual, expected, tolerance, message = '') {
  const [got, wanted] = [[actual].flat(), [expected].flat()];
  const near =
    got.length === wanted.length &&
    got.every((value, i) => Math.abs(value - wanted[i]) <= tolerance);
  assert.ok(near, `${message} [${got}] is not within ${tolerance} of [${wanted}]`);
}
