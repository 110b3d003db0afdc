// The HTML that a visitor takes home. All their text passes through escapeHtml.
import { type Attributes, writeQuery } from '../pages/query.ts';
import { inkOn } from './work.ts';

const TEXT_STYLE = 'font: 800 1em system-ui, sans-serif; text-align: center';
/** Content of a page has its own shape, colours and name. */
const NOT_WRAPPED =
  /^(src|text|alt|to-src|to-text|fit|up|depth|bevel|backdrop|shading|color|texture|zoom|turn|tilt|float|grid|view)$/;

export interface Look {
  attributes: Attributes;
  background: string;
}

export const escapeHtml = (text: string): string =>
  text.replace(
    /[&<>"'\r\n]/g,
    (character) =>
      ({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' })[character] ??
      `&#${character.charCodeAt(0)};`,
  );

export const valueIn = (attributes: Attributes, wanted: string): string | undefined =>
  attributes.find(([name]) => name === wanted)?.[1];

export const here = (path: string): string => new URL(path, location.href).href;

const nameIn = (attributes: Attributes): string =>
  escapeHtml(valueIn(attributes, 'alt') || valueIn(attributes, 'text') || 'Logo');
const coloursOf = (background: string) =>
  `background-color: ${background}; color: ${inkOn(background)}`;
const spell = (attributes: Attributes): string =>
  attributes
    .map(([name, value]) => (value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`))
    .join('');

function elementTag(attributes: Attributes, style: string, children = ''): string {
  const lettered = attributes.some(([name]) => name.endsWith('text'));
  return `<logo-dissolve${spell([...attributes, ['style', lettered ? `${style}; ${TEXT_STYLE}` : style]])}>${children}</logo-dissolve>`;
}

export const scriptTag = (address: string): string =>
  `<script${address.includes('standalone') ? '' : ' type="module"'} src="${escapeHtml(address)}"></script>`;

export const elementSnippet = ({ attributes, background }: Look): string =>
  elementTag(attributes, `display: block; width: 100%; aspect-ratio: 2; ${coloursOf(background)}`);

export const lostByWrapping = ({ attributes }: Look): string[] =>
  attributes
    .map(([name]) => name)
    .filter((name) => NOT_WRAPPED.test(name) && !/^(src|text|alt)$/.test(name));

export function wrappedSnippet({ attributes, background }: Look): string {
  const [src, text = 'dissolve.'] = [valueIn(attributes, 'src'), valueIn(attributes, 'text')];
  const content = src
    ? `<img src="${escapeHtml(src)}" alt="${nameIn(attributes)}" style="width: 420px; max-width: 100%">`
    : text.split('\n').map(escapeHtml).join('<br>');
  const style = `padding: 1.5em 0.5em; font: 800 clamp(2rem, 10vw, 8rem) system-ui, sans-serif; text-align: center; ${coloursOf(background)}`;
  return `<div style="${style}">\n  <logo-dissolve wrap${spell(attributes.filter(([name]) => !NOT_WRAPPED.test(name)))} style="display: contents">${content}</logo-dissolve>\n</div>`;
}

/** It brings its own page colour, since it cannot see the host's. */
export function iframeSnippet({ attributes, background }: Look): string {
  const address = here(
    `embed.html${writeQuery({ attributes, background, ink: inkOn(background) })}`,
  );
  return `<iframe src="${escapeHtml(address)}" title="${nameIn(attributes)}" loading="lazy" style="width: 100%; aspect-ratio: 2; border: 0"></iframe>`;
}

/** A page that is only the logo. One that follows the scroll is pinned in a section to scroll through. */
export function wholePage(
  { attributes, background }: Look,
  poster: string,
  before: string,
  after = '',
): string {
  const name = nameIn(attributes);
  const image = `\n  <img src="${poster}" alt="${name}" style="display: block; width: 100%; height: 100%; object-fit: contain">\n`;
  const style = 'display: block; width: 100%; height: 100dvh';
  const logo =
    valueIn(attributes, 'trigger') === 'scroll'
      ? `<section id="hero" style="height: 300dvh">\n${elementTag([...attributes, ['scroll-target', '#hero']], `${style}; position: sticky; top: 0`, image)}\n</section>`
      : elementTag(attributes, style, image);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name}</title>
<link rel="icon" href="${poster.startsWith('data:') ? 'data:,' : poster}">
<body style="margin: 0; ${coloursOf(background)}">
${before}
${logo}
${after}</body>
</html>
`;
}
