// What a page can see of a release. release-1.json holds what these gave for the first one.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, ROOT } from '../../tools/paths.ts';
import { open, serve, visit } from '../browser/harness.js';

const HOOKS = /^constructor$|Callback$|^(settingChanged|given|reflect|adoptEarlyProperties)$/;

export async function observeNames() {
  const page = await open('<p>');
  const inPage = await page.evaluate(async () => {
    const module = await import('/dist/logo-dissolve.js');
    const members = [];
    let { prototype } = module.LogoDissolve;
    for (; prototype !== HTMLElement.prototype; prototype = Object.getPrototypeOf(prototype))
      members.push(...Object.getOwnPropertyNames(prototype));
    return {
      exports: Object.keys(module),
      attributes: module.LogoDissolve.observedAttributes,
      members,
    };
  });
  const { exports, main, types, customElements } = JSON.parse(
    readFileSync(join(ROOT, 'package.json')),
  );
  const declarations = readFileSync(join(DIST, 'types/index.d.ts'), 'utf8');
  return {
    ...inPage,
    members: [...new Set(inPage.members)].filter((name) => !HOOKS.test(name)),
    types: [...declarations.matchAll(/export type \{(.*?)\}/gs)].flatMap(([, names]) =>
      names.match(/\w+/g),
    ),
    entries: Object.entries({ ...exports, main, types, customElements }).map((entry) =>
      JSON.stringify(entry),
    ),
    // The demo's own chunks are named by their hashes, and no page refers to them.
    files: readdirSync(DIST, { recursive: true }).filter(
      (path) => !/^demo-|^types\/(?!(index|jsx)\.d)/.test(path),
    ),
  };
}

/** For each set of attributes, the properties with these names. */
export async function observeValues(attributeSets, names) {
  const page = await open('<p>');
  return page.evaluate(
    ([attributeSets, names]) =>
      attributeSets.map((attributes) => {
        const element = document.createElement('logo-dissolve');
        for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
        return Object.fromEntries(names.map((name) => [name, element[name]]));
      }),
    [attributeSets, names],
  );
}

/** Opens a link, or a page with this markup, and tells how its logo has come out. */
export async function observeStored({ link, html }, names) {
  const page = await visit(link ?? serve('/dist/stored.html', html));
  const frame = page.frames().at(-1);
  await frame.waitForSelector('logo-dissolve canvas');
  const seen = await frame.evaluate(async (names) => {
    await logo.ready;
    const defaults = document.createElement('logo-dissolve');
    const differing = names.filter((name) => logo[name] !== defaults[name]);
    const { backgroundColor, color } = getComputedStyle(logo.parentNode);
    return {
      values: Object.fromEntries(differing.map((name) => [name, logo[name]])),
      page: [backgroundColor, color],
      size: document.querySelector('#panel') ? 'the stage' : [logo.clientWidth, logo.clientHeight],
    };
  }, names);
  return JSON.parse(
    JSON.stringify({ ...seen, warnings: page.warnings }).replaceAll(new URL(page.url()).origin, ''),
  );
}
