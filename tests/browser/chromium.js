import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findProgram, stop } from '../../tools/run.ts';

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

export function findChromium() {
  return (
    process.env.CHROMIUM ??
    findProgram('chromium', 'chromium-browser', 'google-chrome') ??
    (existsSync(MAC_CHROME)
      ? MAC_CHROME
      : stop(
          'Chromium is missing: run "apt install chromium", or set CHROMIUM to a Chrome of your own.',
        ))
  );
}

/** Draws with SwiftShader, whose frames repeat exactly on any machine. */
export function launchChromium(...more) {
  const args = [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--disable-quic',
    ...more,
  ];
  return chromium.launch({ executablePath: findChromium(), args });
}
