import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { ROOT } from '../../tools/paths.ts';
import { findProgram, run, stop } from '../../tools/run.ts';
import { WITH_OWN_FONTS } from './fonts.js';

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
const DEBIAN_PACKAGE = 'chromium-headless-shell';

/** The headless shell is the same engine without the browser's interface, which costs a second a page. */
const findChromium = () =>
  process.env.CHROMIUM ??
  findProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome') ??
  [MAC_CHROME, chromium.executablePath()].find(existsSync);

/** Returns its path. If there is none, it installs Debian's as root, and otherwise Playwright's. */
export function setUpChromium() {
  if (findChromium()) return findChromium();
  if (
    process.getuid?.() === 0 &&
    existsSync('/etc/debian_version') &&
    !existsSync('/etc/lsb-release')
  ) {
    console.log(`Chromium is missing. Installing ${DEBIAN_PACKAGE}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-qq', '--no-install-recommends', DEBIAN_PACKAGE], {
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  } else {
    console.log(
      "Chromium is missing. Downloading Playwright's; or set CHROMIUM to a Chrome of your own.",
    );
    run(join(ROOT, 'node_modules/.bin/playwright-core'), ['install', '--no-shell', 'chromium']);
  }
  return (
    findChromium() ?? stop('Chromium could not be set up: set CHROMIUM to a Chrome of your own.')
  );
}

/** SwiftShader's frames repeat exactly on any machine. GL_FLAGS may choose a GPU in its place. */
const argumentsWith = (...more) => [
  ...(process.env.GL_FLAGS ?? '--use-angle=swiftshader --enable-unsafe-swiftshader').split(' '),
  '--disable-quic',
  ...more,
];

export const launchChromium = (...more) =>
  chromium.launch({
    executablePath: setUpChromium(),
    args: argumentsWith(...more),
    env: WITH_OWN_FONTS,
  });

/** The headless shell has no back-forward cache, and Playwright turns the whole browser's off. */
export const launchWithPageCache = () =>
  chromium.launch({
    executablePath: findProgram('chromium', 'chromium-browser', 'google-chrome') ?? setUpChromium(),
    args: argumentsWith(),
    env: WITH_OWN_FONTS,
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  });
