// The HTML that a visitor exports. All their text passes through escapeHtml.
import { type Attributes, writeQuery } from '../pages/query.ts';
import { surroundingsOn } from '../pages/surroundings.ts';

export const STANDALONE = 'logo-dissolve.standalone.js';
/** CSS pixels. */
export const WRAPPED_WIDTH = 420;

/** All that words would otherwise inherit from their host. */
const letteringOf = (size: string) =>
  `font: 800 ${size} system-ui, sans-serif; text-align: center; text-transform: none; letter-spacing: normal; word-spacing: normal`;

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
function coloursOf(background: string): string {
  const { color, colorScheme } = surroundingsOn(background);
  return `background-color: ${background}; color: ${color}; color-scheme: ${colorScheme}`;
}
const spell = (attributes: Attributes): string =>
  attributes
    .map(([name, value]) => (value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`))
    .join('');

function elementTag(attributes: Attributes, style: string, children = ''): string {
  const lettered = attributes.some(([name]) => name.endsWith('text'));
  return `<logo-dissolve${spell([...attributes, ['style', lettered ? `${style}; ${letteringOf('1em')}` : style]])}>${children}</logo-dissolve>`;
}

/** It needs no CORS. `parts` are more attributes. */
export const standaloneTag = (parts = ''): string =>
  `<script src="${escapeHtml(here(STANDALONE))}"${parts}></script>`;

export const elementSnippet = ({ attributes, background }: Look): string =>
  elementTag(attributes, `display: block; width: 100%; aspect-ratio: 2; ${coloursOf(background)}`);

/** What is wrapped: a picture, or else words. */
type Content = Partial<Record<'src' | 'text' | 'alt' | 'color', string>>;

export function wrappedSnippet({ attributes, background }: Look, content: Content): string {
  const { src, text = 'dissolve.', alt, color } = content;
  const inner = src
    ? `<img src="${escapeHtml(src)}" alt="${escapeHtml(alt || 'Logo')}" style="width: ${WRAPPED_WIDTH}px; max-width: 100%">`
    : text.split('\n').map(escapeHtml).join('<br>');
  const style = `padding: 1.5em 0.5em; ${letteringOf('clamp(2rem, 10vw, 8rem)')}; ${coloursOf(background)}${color ? `; color: ${color}` : ''}`;
  return `<div style="${escapeHtml(style)}">\n  <logo-dissolve wrap${spell(attributes)} style="display: contents">${inner}</logo-dissolve>\n</div>`;
}

/** It brings its own page colour, since it cannot see the host's. Files go in the fragment, which no
 * server sees, and so none finds too long. */
export function iframeSnippet({ attributes, background }: Look): string {
  const isFile = ([, value]: Attributes[number]) => value.startsWith('data:');
  const query = writeQuery({ attributes: attributes.filter((each) => !isFile(each)), background });
  const fragment = writeQuery({ attributes: attributes.filter(isFile) }).replace('?', '#');
  const address = here(`embed.html${query}${fragment}`);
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
