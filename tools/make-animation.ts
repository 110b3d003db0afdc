// npm run animation: records docs/animation.webp and the demo's thumbnails from the real element. The page's clock
// is stepped by hand, so the animation is smooth however slowly this machine draws.
import './build.ts';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { BUILD, DIST, ROOT } from './paths.ts';
import { requireProgram, run } from './run.ts';
import { listen, sendFile } from './server.ts';

const [WIDTH, HEIGHT, FRAME_RATE] = [440, 230, 25];
const [HOVER_SECONDS, HEAL_SECONDS] = [3, 1.4];
const [DARK, LIGHT] = ['background=black&ink=%23f2f2f2', 'background=%23f4efe6&ink=%2317140f'];
/** The animation's quarters. */
const LOOKS = [`fire&${DARK}`, `ink&${LIGHT}`, `threads&${LIGHT}`, `shatter&${DARK}`];

const ffmpeg = requireProgram('ffmpeg');
const frames = join(BUILD, 'animation');
rmSync(frames, { recursive: true, force: true });
mkdirSync(frames);

const { server, origin } = await listen((path, response) => sendFile(DIST, path, response));
const browser = await chromium.launch({
  executablePath: requireProgram('chromium'),
  args: ['--enable-unsafe-swiftshader'],
});
for (const [index, look] of LOOKS.entries()) {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  await page.clock.install();
  await page.goto(`${origin}/embed.html?zoom=0.86&preset=${look}`);
  await page.evaluate("document.querySelector('logo-dissolve').ready");
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let frame = 0; frame < (HOVER_SECONDS + HEAL_SECONDS) * FRAME_RATE; frame++) {
    const way = frame / FRAME_RATE / HOVER_SECONDS;
    const [x, y] = [0.5 - 0.36 * Math.cos(Math.PI * way), 0.52 + 0.06 * Math.sin(9 * way)];
    await page.mouse.move(way < 1 ? x * WIDTH : -1, y * HEIGHT);
    await page.clock.runFor(1000 / FRAME_RATE);
    await page.screenshot({ path: join(frames, `${index}-${frame}.png`) });
  }
  await page.close();
}

const { PARAMETERS } = await import('../web/common/table.ts'); // The build writes it.
const thumbnails = await browser.newPage({ viewport: { width: 192, height: 144 } });
for (const [index, preset] of PARAMETERS.preset.keywords.entries()) {
  await thumbnails.goto(
    `${origin}/embed.html?preset=${preset}&text=Aa&bleed=0&zoom=0.85&background=black&ink=%23f2f2f2`,
  );
  await thumbnails.evaluate(`const logo = document.querySelector('logo-dissolve');
    const [brush, pose] =
      logo.effect !== 'burn' ? [100, { progress: 0.42 }]
      : logo.smoke > 0 ? [72, { centre: [0.75, 0.1, 0] }]
      : [58, { centre: [0.2, 0.9, 0] }];
    Object.assign(logo, { brush, map: 'left', edgeWidth: 0.8 });
    logo.ready.then(() => logo.draw({ time: 3, ...pose }))`);
  await thumbnails.screenshot({
    path: join(frames, `preset-${index}.png`),
  });
}
await browser.close();
server.close();

run(ffmpeg, [
  ...['-v', 'error', '-y'],
  ...LOOKS.flatMap((_, index) => [
    '-framerate',
    String(FRAME_RATE),
    '-i',
    join(frames, `${index}-%d.png`),
  ]),
  ...['-filter_complex', 'xstack=inputs=4:layout=0_0|w0_0|0_h0|w0_h0'],
  ...['-c:v', 'libwebp', '-quality', '50', '-loop', '0', join(ROOT, 'docs/animation.webp')],
]);
run(ffmpeg, [
  ...['-v', 'error', '-y', '-i', join(frames, 'preset-%d.png')],
  ...['-vf', `tile=${PARAMETERS.preset.keywords.length}x1`, '-frames:v', '1', '-quality', '70'],
  join(ROOT, 'assets/presets.webp'),
]);
