// The benchmark's server and browser, and how it prints numbers.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { brotliCompressSync } from 'node:zlib';
import { DIST } from '../../tools/paths.ts';
import { listen, typeOf } from '../../tools/server.ts';
import { bundled } from '../browser/baseline.js';
import { launchChromium } from '../browser/chromium.js';

const samples = process.env.LOGO_DISSOLVE_SAMPLES;
export const ORIGINAL_LOGO = samples && readFileSync(join(samples, 'reference/basement-logo.glb'));

/** Delays replies as one line would: each waits a round trip, and then they take turns by the packet.
 * The browser's own throttling would miss the requests of a worker. */
function sharedLine({ latency, bytesPerMillisecond }) {
  const PACKET = 1400;
  let freeAt = 0;
  return async (size) => {
    await setTimeout(latency);
    freeAt = Math.max(freeAt, performance.now());
    for (let sent = 0; sent < size; sent += PACKET) {
      freeAt += Math.min(PACKET, size - sent) / bytesPerMillisecond;
      await setTimeout(freeAt - performance.now());
    }
  };
}

export async function openLab() {
  const files = new Map([
    ['/oracle.js', bundled('browser/oracle.js')],
    ['/vfx.js', bundled('bench/vfx.js')],
    ['/rays.js', bundled('bench/rays.js')],
    ['/plain.js', bundled('browser/plain-three.js')],
  ]);
  if (ORIGINAL_LOGO) files.set('/original.glb', ORIGINAL_LOGO);
  const packed = new Map();
  let line;
  const { server, origin } = await listen(async (path, response) => {
    const body =
      files.get(path) ??
      (existsSync(join(DIST, path)) && path !== '/' && readFileSync(join(DIST, path)));
    if (!body) return response.writeHead(404).end();
    // Isolation gives the page a fine clock.
    const headers = {
      'content-type': typeOf(path),
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
    };
    if (body.length > 2 ** 20) return response.writeHead(200, headers).end(body);
    if (!packed.has(path)) packed.set(path, brotliCompressSync(body));
    await line?.(packed.get(path).length);
    return response.writeHead(200, { ...headers, 'content-encoding': 'br' }).end(packed.get(path));
  });
  const browser = await launchChromium();

  async function openIn(using, html, before = () => {}) {
    const path = `/page-${files.size}.html`;
    files.set(
      path,
      `<!doctype html><meta charset="utf-8"><body style="margin: 0; background: #000; color: #f2f2f2">${html}`,
    );
    const page = await using.newPage({ viewport: { width: 1280, height: 720 } });
    page.on('pageerror', (error) => console.error(error));
    await before(page);
    await page.goto(origin + path);
    return page;
  }
  const open = (...what) => openIn(browser, ...what);
  /** One whose processes hold nothing of earlier pages. */
  async function withFreshBrowser() {
    const fresh = await launchChromium();
    return { browser: fresh, open: (...what) => openIn(fresh, ...what) };
  }
  const slowDown = (speed) => {
    line = speed && sharedLine(speed);
  };
  const probe = await open('');
  const renderer = await probe.evaluate(() => {
    const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
    return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  });
  await probe.close();
  const onHardware = !/SwiftShader|llvmpipe/.test(renderer);
  return { browser, server, files, open, withFreshBrowser, slowDown, renderer, onHardware };
}

export async function closeLab({ browser, server }) {
  await browser.close();
  server.close();
}

/** What Linux tells of a browser's processes of these types. */
export async function statusesOf(browser, types) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send(
    'SystemInfo.getProcessInfo',
  );
  return processInfo
    .filter(({ type, id }) => types.test(type) && existsSync(`/proc/${id}`))
    .map(({ id }) => readFileSync(`/proc/${id}/status`, 'utf8'));
}

export const SCRIPT = '<script type="module" src="/logo-dissolve.js"></script>';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
export const figure = (value, unit) => `${Number(value.toPrecision(3))}${unit}`;

/** A row of the table, whose ratio is the baseline over ours. */
export const compared = (name, baseline, ours, unit = ' ms') => [
  name,
  figure(baseline, unit),
  figure(ours, unit),
  figure(baseline / ours, 'x'),
];
export const alone = (name, ours, unit = ' ms') => [name, '', figure(ours, unit), ''];
