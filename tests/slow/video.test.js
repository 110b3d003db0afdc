// The demo's videos, read by ffprobe and ffmpeg.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { unzipSync } from 'fflate';
import { findProgram } from '../../tools/run.ts';
import { openDemo, press, saved } from '../browser/demo-page.js';
import { eventually, open } from '../browser/harness.js';
import {
  count,
  decodePng,
  identical,
  isOrange,
  isVisible,
  pixelAt,
  snapshot,
} from '../browser/pictures.js';

const NEEDS_FFMPEG = { skip: !findProgram('ffprobe') && 'ffmpeg is not installed' };
const folder = mkdtempSync(join(tmpdir(), 'videos-'));
after(() => rmSync(folder, { recursive: true }));

async function order(page, { format, loop = true, ...fields }) {
  await press(page, 'Save video');
  for (const [name, value] of Object.entries({ size: '360', rate: '12', length: '2', ...fields }))
    await page[name === 'length' ? 'fill' : 'selectOption'](`#video-${name}`, value);
  await page.setChecked('#video-loop', loop);
  await page.selectOption('#video-format', format);
}

async function video(page, choices) {
  await order(page, choices);
  const bytes = await saved(page, 'Make the video');
  if (choices.format.endsWith('zip'))
    return { frames: Object.values(unzipSync(bytes)).map(decodePng) };
  const path = join(folder, choices.format);
  writeFileSync(path, bytes);
  const quietly = (program, ...rest) =>
    execFileSync(program, ['-v', 'error', ...rest.flat()], { maxBuffer: 2 ** 30 });
  const { streams, format } = JSON.parse(
    quietly('ffprobe', '-of', 'json', '-count_frames', '-show_streams', '-show_format', path),
  );
  const [{ width, height, nb_read_frames, codec_name }] = streams;
  // ffmpeg's own VP9 decoder ignores alpha.
  const decoder = path.endsWith('webm')
    ? ['-c:v', codec_name === 'vp9' ? 'libvpx-vp9' : 'libvpx']
    : [];
  const all = quietly(
    'ffmpeg',
    decoder,
    '-i',
    path,
    '-fps_mode passthrough -f rawvideo -pix_fmt rgba -'.split(' '),
  );
  const size = 4 * width * height;
  assert.equal(all.length, size * nb_read_frames);
  const frames = Array.from({ length: nb_read_frames }, (_, index) => ({
    width,
    height,
    data: all.subarray(index * size, (index + 1) * size),
  }));
  return { frames, seconds: Number(format.duration) };
}

/** What draw() gives on a page of its own. */
async function drawn(attributes, [width, height], moments) {
  const page = await open(
    `<logo-dissolve ${attributes} loading="eager" style="width: ${width}px; height: ${height}px"></logo-dissolve>`,
  );
  const pngs = await page.evaluate(async (moments) => {
    await logo.ready;
    return moments.map(({ time, progress }) => {
      logo.progress = progress;
      logo.draw({ time });
      return logo.canvas.toDataURL().split(',')[1];
    });
  }, moments);
  return pngs.map((png) => decodePng(Buffer.from(png, 'base64')));
}

/** The mean, of 255, with both on black. */
function errorBetween({ data: one }, { data: other }) {
  let sum = 0;
  for (let i = 0; i < one.length; i += 4)
    for (let k = i; k < i + 3; k++) sum += Math.abs(one[k] * one[i + 3] - other[k] * other[i + 3]);
  return sum / 255 / (0.75 * one.length);
}

for (const [format, shape, size, hasAlpha, most] of [
  ['logo.mp4', '16:9', [640, 360], false, 1.5],
  ['logo.webm', '1:1', [360, 360], true, 1.5],
  ['logo.gif', '9:16', [360, 640], false, 1],
  ['logo-frames.zip', '16:9', [640, 360], true, 0.01],
])
  test(
    `${format} has its size, its frames and its alpha, and shows what draw() does`,
    NEEDS_FFMPEG,
    async () => {
      const demo = await openDemo('?preset=fire&mode=progress');
      const { frames, seconds = 2 } = await video(demo, { format, shape, loop: false });
      assert.deepEqual([frames[0].width, frames[0].height, frames.length], [...size, 24]);
      assert.ok(Math.abs(seconds - 2) < 0.011, `${seconds} seconds`);
      assert.equal(pixelAt(frames[12], 1, 1)[3] < 3, hasAlpha);
      // It burns from a tenth of its length to nine tenths.
      const moments = [11, 12, 13].map((index) => ({
        time: index / 12,
        progress: (index / 24 - 0.1) / 0.8,
      }));
      const [before, own, after] = (
        await drawn('preset="fire" mode="progress"', size, moments)
      ).map((frame) => errorBetween(frames[12], frame));
      assert.ok(own < most && own < Math.min(before, after) / 2, `${[before, own, after]}`);
    },
  );

test('each frame is drawn once, and nothing between them', async () => {
  const demo = await openDemo('?preset=fire&mode=progress');
  await demo.evaluate(() => {
    const prototype = WebGL2RenderingContext.prototype;
    const { drawArraysInstanced } = prototype;
    window.smokes = 0;
    prototype.drawArraysInstanced = function (...values) {
      // A program that is only tried out draws one copy.
      if (values[0] === this.POINTS && values[3] > 1) smokes++;
      drawArraysInstanced.apply(this, values);
    };
  });
  await video(demo, { format: 'logo-frames.zip', length: '1' });
  const draws = await demo.evaluate('smokes');
  assert.ok(draws > 5 && draws <= 12, `${draws}`);
});

test('a loop ends as it begins, and a slow machine makes the same video', async () => {
  const choices = { format: 'logo-frames.zip', shape: '1:1' };
  for (const query of ['?preset=molten&float', '?preset=sand&mode=progress&to-text=Next']) {
    const { frames } = await video(await openDemo(query), choices);
    const step = errorBetween(frames[8], frames[9]);
    assert.ok(step > 0.2 && errorBetween(frames[0], frames.at(-1)) < step / 20, query);
  }
  const demo = await openDemo('?preset=fire');
  const quick = await video(demo, choices);
  await (await demo.context().newCDPSession(demo)).send('Emulation.setCPUThrottlingRate', {
    rate: 6,
  });
  const slow = await video(demo, choices);
  assert.ok(count(quick.frames[6], isOrange) > 200);
  assert.ok(quick.frames.every((frame, index) => identical(frame, slow.frames[index])));
});

test('a logo that forms on view forms in its video', async () => {
  const choices = { format: 'logo-frames.zip', length: '0.5', loop: false };
  const { frames } = await video(await openDemo('?trigger=visible'), choices);
  assert.ok(count(frames[0], isVisible) === 0 && count(frames.at(-1), isVisible) > 5000);
});

test('a brush keeps its share of the logo, and its loop, at any size', async () => {
  const demo = await openDemo('?preset=spot&brush=200');
  const choices = { format: 'logo-frames.zip', length: '1' };
  const shares = [];
  for (const size of ['360', '720']) {
    const { frames } = await video(demo, { ...choices, size });
    const whole = await snapshot(demo, { width: frames[0].width, height: frames[0].height });
    assert.ok(errorBetween(frames[0], whole) < 0.01);
    shares.push(count(frames[6], isVisible) / count(whole, isVisible));
  }
  assert.ok(shares[0] < 0.6 && Math.abs(shares[0] - shares[1]) < 0.03, `${shares}`);
});

test('a click bursts from the middle in its video', async () => {
  const demo = await openDemo('?trigger=click&map=right');
  const { frames } = await video(demo, { format: 'logo-frames.zip', length: '1', loop: false });
  const shown = (from, to) =>
    count(frames[6], (_r, _g, _b, a, x) => a > 0 && x > from * 640 && x < to * 640);
  assert.ok(shown(0.4, 0.6) === 0 && shown(0, 0.3) > 1000 && shown(0.7, 1) > 1000);
});

test('a video waits for a lost context, and fails if that never comes back', async () => {
  const demo = await openDemo('?preset=spot');
  const choices = { format: 'logo-frames.zip' };
  const undisturbed = await video(demo, choices);
  const loseHalfway = (comesBack) =>
    demo.evaluate((comesBack) => {
      const extension = [...gl.contexts][0].getExtension('WEBGL_lose_context');
      const bar = document.querySelector('#video-progress');
      const observer = new MutationObserver(() => {
        if (bar.hidden || bar.value < 0.3) return;
        observer.disconnect();
        extension.loseContext();
        if (comesBack) setTimeout(() => extension.restoreContext(), 1000);
      });
      observer.observe(bar, { attributes: true });
    }, comesBack);
  await loseHalfway(true);
  const { frames } = await video(demo, choices);
  assert.ok(undisturbed.frames.every((frame, index) => identical(frame, frames[index])));

  await loseHalfway(false);
  demo.on('download', () => assert.fail('It was saved'));
  await order(demo, choices);
  await press(demo, 'Make the video');
  await demo.getByText('The video could not be made').waitFor();
});

test('a format that cannot hold the video stays chosen, and says why', async () => {
  const init = () => {
    const { isConfigSupported } = VideoEncoder;
    VideoEncoder.isConfigSupported = async (config) =>
      config.framerate > 30 ? { supported: false } : isConfigSupported(config);
  };
  const demo = await openDemo('?preset=dust', { init });
  for (const [format, reason] of [
    ['logo.gif', '50 frames a second'],
    ['logo.webm', 'at this size and rate'],
  ]) {
    await order(demo, { format });
    await demo.selectOption('#video-rate', '60');
    await demo.getByText(reason).waitFor();
    assert.equal(await demo.inputValue('#video-format'), format);
    assert.ok(await demo.isDisabled('#video-make'));
    await press(demo, 'Cancel');
  }
});

test('a video can be 4K', NEEDS_FFMPEG, async () => {
  const choices = { format: 'logo.mp4', size: '2160', length: '0.5' };
  const { frames } = await video(await openDemo('?preset=dust'), choices);
  assert.deepEqual([frames[0].width, frames[0].height, frames.length], [3840, 2160, 6]);
  assert.ok(count(frames[0], (r) => r > 200) > 500_000);
});

test('Cancel stops a video, and only what the browser can encode is offered, on demand', async () => {
  const demo = await openDemo('?preset=dust', { init: () => delete window.VideoEncoder });
  demo.on('download', () => assert.fail('It was saved'));
  const loaded = demo.requests.length;
  await order(demo, { format: 'logo.gif', length: '30' });
  assert.ok(demo.requests.slice(loaded).some((url) => url.endsWith('.js')));
  assert.deepEqual(await demo.locator('#video-format option').allTextContents(), [
    'GIF',
    'PNG frames in a zip, with alpha',
  ]);
  await press(demo, 'Make the video');
  await eventually(async () =>
    assert.ok((await demo.getAttribute('#video-progress', 'value')) > 0),
  );
  await press(demo, 'Cancel');
  await demo.locator('#video-progress[hidden]').waitFor({ state: 'attached' });
  assert.equal(await demo.evaluate(() => logo.paused), false);
});
