// The HTML that a visitor takes home. All their text passes through escapeHtml.

import { attributeOf, ENTRIES } from '../common/parameters.ts';
import { type Given, resolveSettings } from '../common/settings.ts';
import type { LogoDissolve } from '../index.ts';
import { type Attributes, type Query, writeQuery } from '../pages/query.ts';

const TEXT_STYLE = '; font: 800 1em system-ui, sans-serif; text-align: center';

export const escapeHtml = (text: string): string =>
  text.replace(
    /[&<>"'\r\n]/g,
    (character) =>
      ({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' })[character] ??
      `&#${character.charCodeAt(0)};`,
  );

/** The attributes that make a difference. */
export function attributesOf(logo: LogoDissolve): Attributes {
  return ENTRIES.flatMap(([name, { kind }]): Attributes => {
    const text = logo.getAttribute(attributeOf(name));
    const others: Given = { mode: logo.mode, preset: logo.preset };
    delete others[name];
    // These two affect a progress front only when they are set, whatever their values.
    const counts =
      logo[name] !== resolveSettings(others)[name] ||
      (['offsetDistance', 'noiseSize'].includes(name) && logo.mode === 'progress');
    return text !== null && counts ? [[attributeOf(name), kind === 'boolean' ? '' : text]] : [];
  });
}

export const nameOf = (logo: LogoDissolve): string => logo.alt || logo.text || 'Logo';

export function elementTag(attributes: Attributes, style: string, children = ''): string {
  const lettered = attributes.some(([name]) => name === 'text');
  const all: Attributes = [...attributes, ['style', style + (lettered ? TEXT_STYLE : '')]];
  const spelt = all.map(([name, value]) => (value ? `${name}="${escapeHtml(value)}"` : name));
  return `<logo-dissolve ${spelt.join(' ')}>${children}</logo-dissolve>`;
}

export const scriptTag = (address: string): string =>
  `<script type="module" src="${escapeHtml(address)}"></script>`;

const here = (path: string): string => new URL(path, location.href).href;

/** A snippet lives on another site, where a path of ours would lead nowhere. */
function portable(attributes: Attributes): Attributes {
  return attributes.map(([name, value]) => {
    if (value.startsWith('blob:') && name === 'src') return [name, value.split('#')[1] ?? ''];
    const isAddress =
      ['src', 'texture', 'to-texture'].includes(name) || (name === 'map' && /[./]/.test(value));
    return [name, isAddress && URL.canParse(value, location.href) ? here(value) : value];
  });
}

export const elementSnippet = (logo: LogoDissolve): string =>
  `${scriptTag(here('logo-dissolve.js'))}\n${elementTag(portable(attributesOf(logo)), 'width: 100%; aspect-ratio: 2')}`;

export function iframeSnippet(logo: LogoDissolve, { ink }: Pick<Query, 'ink'>): string {
  const address = here(
    `embed.html${writeQuery({ attributes: portable(attributesOf(logo)), ink })}`,
  );
  return `<iframe src="${escapeHtml(address)}" title="${escapeHtml(nameOf(logo))}" loading="lazy" style="width: 100%; aspect-ratio: 2; border: 0; color-scheme: normal"></iframe>`;
}
