// A server and a browser for each test file, and pages that record what goes wrong in them.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';
import { DIST } from '../../tools/paths.ts';
import { listen, sendFile, typeOf } from '../../tools/server.ts';
import { launchChromium } from './chromium.js';

export const SAMPLES = process.env.LOGO_DISSOLVE_SAMPLES;
export const NEEDS_SAMPLES = { skip: !SAMPLES && 'LOGO_DISSOLVE_SAMPLES is not set' };

const routes = new Map();

async function answer(path, response, request) {
  const route = routes.get(decodeURIComponent(path));
  if (route) return route(response, request);
  if (path === '/favicon.ico') return response.writeHead(204).end();
  if (SAMPLES && path.startsWith('/samples/')) return sendFile(SAMPLES, path.slice(8), response);
  return sendFile(
    join(DIST, '..'),
    /^\/(dist|node_modules\/(three|glsl-noise|@fontsource)|tests)\//.test(path) ? path : '/none',
    response,
  );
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

/** Opens a path. `page.warnings` and `page.requests` fill up; an uncaught error fails the test. */
export async function visit(path, { init, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 900, height: 600 }, ...options });
  const page = Object.assign(await context.newPage(), { warnings: [], requests: [], crashes: [] });
  opened.push(page);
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
