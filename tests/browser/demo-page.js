// The demo, as a visitor works it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { eventually, visit } from './harness.js';
import { count, decodePng, isOrange } from './pictures.js';

export const HOSTILE = `"><img src=x onerror=alert(1)> &amp; 'é</script>`;

/** A pink tile beside black words. */
export const LOCKUP =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 100"><rect width="100" height="100" fill="#f36"/><path d="M120 20h180v20H120zM120 60h120v20H120z"/></svg>';
export const isPink = (r, g, b, a) =>
  a > 250 && r > 245 && Math.abs(g - 51) + Math.abs(b - 102) < 9;

export const settled = (page) =>
  page.evaluate(async () => {
    while (!document.querySelector('#busy').hidden || !logo.ready) await nextFrames(1);
    await logo.ready.catch(() => {});
  });

export async function openDemo(query = '', { host = '', ...options } = {}) {
  const page = await visit(`${host}/dist/${query}`, {
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  await page.locator('#control-radius').waitFor();
  await settled(page);
  return page;
}

export const attributesOf = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      [...logo.attributes]
        .filter(({ name }) => !['id', 'style'].includes(name))
        .map(({ name, value }) => [name, value]),
    ),
  );

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const pick = (page, name) => page.locator(`.choices label:text-is("${name}")`).click();
export const notice = (page, hasText) => page.locator('.notice').filter({ hasText });

export const file = (name, buffer) => ({
  name,
  buffer: Buffer.from(buffer),
  mimeType: 'application/octet-stream',
});

export async function choose(page, ...files) {
  await page.setInputFiles('#file', files);
  await settled(page);
}

export async function copied(page, button) {
  await press(page, button);
  await notice(page, 'Copied').waitFor();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(text, await page.inputValue('#snippet'));
  return text;
}

export async function saved(page, button) {
  const waiting = page.waitForEvent('download', { timeout: 0 });
  await press(page, button);
  return readFileSync(await (await waiting).path());
}

export async function assertHovers(page, target = page) {
  const logo = target.locator('logo-dissolve').first();
  await logo.evaluate((element) => element.ready);
  await logo.hover();
  await eventually(async () =>
    assert.ok(count(decodePng(await page.screenshot()), isOrange) > 100),
  );
  await page.mouse.move(-1, -1);
}
