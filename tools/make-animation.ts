// npm run animation: records docs/animation.webp and the demo's thumbnails from the real element. The page's clock
// is stepped by hand, so the animation is smooth however slowly this machine draws.
import './build.ts';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { BUILD, DIST, ROOT } from './paths.ts';
import { requireProgram, run } from './run.ts';
import { listen, sendFile } from './server.ts';

const [WIDTH, HEIGHT, FRAME_RATE] = [880, 400, 30];
const [HOVER_SECONDS, HEAL_SECONDS] = [3.4, 1.6];

const ffmpeg = requireProgram('ffmpeg');
const frames = join(BUILD, 'animation');
rmSync(frames, { recursive: true, force: true });
mkdirSync(frames);

const { server, origin } = await listen((path, response) => sendFile(DIST, path, response));
const browser = await chromium.launch({
  executablePath: requireProgram('chromium'),
  args: ['--enable-unsafe-swiftshader'],
});
const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
await page.clock.install();
await page.goto(`${origin}/embed.html?preset=fire&zoom=0.78&background=black&ink=%23f2f2f2`);
await page.evaluate("document.querySelector('logo-dissolve').ready");
await page.clock.pauseAt(Date.now() + 60_000);

for (let frame = 0; frame < (HOVER_SECONDS + HEAL_SECONDS) * FRAME_RATE; frame++) {
  const way = frame / FRAME_RATE / HOVER_SECONDS;
  const [x, y] = [0.5 - 0.36 * Math.cos(Math.PI * way), 0.52 + 0.06 * Math.sin(9 * way)];
  await page.mouse.move(way < 1 ? x * WIDTH : -1, y * HEIGHT);
  await page.clock.runFor(32); // Two of the stepped clock's frames.
  await page.screenshot({ path: join(frames, `${frame}.png`) });
}

const { PARAMETERS } = await import('../web/common/table.ts'); // The build writes it.
const thumbnails = await browser.newPage({ viewport: { width: 192, height: 144 } });
for (const [index, preset] of PARAMETERS.preset.keywords.entries()) {
  await thumbnails.goto(
    `${origin}/embed.html?preset=${preset}&text=Aa&bleed=0&zoom=0.85&background=black&ink=%23f2f2f2`,
  );
  await thumbnails.evaluate(`const logo = document.querySelector('logo-dissolve');
    const smokes = logo.smoke > 0;
    logo.brush = smokes ? 72 : 58;
    logo.ready.then(() => logo.draw({ time: 3, centre: smokes ? [0.75, 0.1, 0] : [0.2, 0.9, 0] }))`);
  await thumbnails.screenshot({
    path: join(frames, `preset-${index}.png`),
  });
}
await browser.close();
server.close();

run(ffmpeg, [
  ...['-v', 'error', '-y', '-framerate', String(FRAME_RATE), '-i', join(frames, '%d.png')],
  ...['-c:v', 'libwebp', '-quality', '50', '-loop', '0', join(ROOT, 'docs/animation.webp')],
]);
run(ffmpeg, [
  ...['-v', 'error', '-y', '-i', join(frames, 'preset-%d.png')],
  ...['-vf', `tile=${PARAMETERS.preset.keywords.length}x1`, '-frames:v', '1', '-quality', '70'],
  join(ROOT, 'assets/presets.webp'),
]);
