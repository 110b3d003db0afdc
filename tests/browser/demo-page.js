// The demo, as a visitor works it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, ORIGIN, visit } from './harness.js';
import { count, decodePng, isOrange } from './pictures.js';

export const HOSTILE = `"><img src=x onerror=alert(1)> &amp; 'é</script>`;

/** A pink tile beside black words. */
export const LOCKUP =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 100"><rect width="100" height="100" fill="#f36"/><path d="M120 20h180v20H120zM120 60h120v20H120z"/></svg>';
/** One colour, which is the page's; and a pink tile beside words that have a rule for dark pages. */
export const INKED = LOCKUP.replace(' fill="#f36"', '');
export const THEMED = LOCKUP.replace(
  '<rect',
  '<style>@media (prefers-color-scheme: dark) { path { fill: #fff } }</style><rect',
);
export const isPink = (r, g, b, a) =>
  a > 250 && r > 245 && Math.abs(g - 51) + Math.abs(b - 102) < 9;

export const settled = (page) =>
  page.evaluate(async () => {
    while (!document.querySelector('#busy').hidden || !logo.ready) await nextFrames(1);
    await logo.ready.catch(() => {});
  });

async function whenOpen(page) {
  await page.locator('#control-radius').waitFor();
  await settled(page);
  return page;
}

export const reload = (page) => page.reload().then(() => whenOpen(page));

/** Another tab of the same browser. */
export async function openTab(page, query = '') {
  const tab = await page.context().newPage();
  tab.on('pageerror', (error) => page.crashes.push(error.stack));
  await tab.addInitScript({ path: join(import.meta.dirname, 'in-page.js') });
  await tab.goto(`${ORIGIN}/dist/${query}`);
  return whenOpen(Object.assign(tab, { crashes: page.crashes }));
}

export async function openDemo(query = '', { host = '', ...options } = {}) {
  const page = await visit(`${host}/dist/${query}`, {
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  return whenOpen(page);
}

/** The name of the chosen file that is on show, if one is. */
export const chosenOf = (page) =>
  page.evaluate(() => (logo.src.startsWith('blob:') ? logo.files[0].name : undefined));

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

export const can = async (page, name) =>
  !(await page.getByRole('button', { name, exact: true }).getAttribute('aria-disabled'));

/** Undoes or redoes as far as it goes. Gives what `look` sees at each step, from the present one. */
export async function walk(page, way, look = chosenOf) {
  const seen = [await look(page)];
  while (await can(page, way)) {
    await press(page, way);
    await settled(page);
    seen.push(await look(page));
  }
  return seen;
}

export const openPanel = (page) =>
  page.$$eval('details', (all) => all.map((each) => each.toggleAttribute('open', true)));

export const file = (name, buffer) => ({
  name,
  buffer: Buffer.from(buffer),
  mimeType: 'application/octet-stream',
});

export async function choose(page, ...files) {
  await page.setInputFiles('#file', files);
  await settled(page);
}

export async function type(page, words, field = '#text') {
  await page.fill(field, words);
  await page.locator(field).blur();
  await settled(page);
}

export async function copied(page, button) {
  await press(page, button);
  await notice(page, 'Copied').waitFor();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(text, await page.inputValue('#snippet'));
  return text;
}

export async function saved(within, button, page = within) {
  const waiting = page.waitForEvent('download', { timeout: 0 });
  await press(within, button);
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
