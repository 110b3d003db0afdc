// embed.html: the element alone, for site builders that allow only an iframe.

import { make } from '../common/dom.ts';
import { channelsOf } from '../common/lightness.ts';
import type {} from '../index.ts';
import { readQuery } from './query.ts';
import { isPale, surroundingsOn, toHex } from './surroundings.ts';

const {
  attributes,
  background = '',
  ink = '',
} = readQuery(`${location.search}&${location.hash.slice(1)}`);
const logo = document.createElement('logo-dissolve');
for (const [name, value] of attributes) logo.setAttribute(name, value);
const isOpaque = background && (channelsOf(background)[3] ?? 0) > 127;
const color = ink || (isOpaque ? surroundingsOn(toHex(background)).color : '');
Object.assign(document.body.style, { backgroundColor: background, color });
// On the root, a scheme that the host does not share would make the frame opaque.
if (color) logo.style.colorScheme = isPale(toHex(color)) ? 'dark' : 'light';
document.title = logo.getAttribute('alt') || logo.getAttribute('text') || document.title;

logo.addEventListener('error', ({ detail }) => {
  // A visitor without WebGL2 is better served by the plain logo than by an apology.
  if (detail.code !== 'no-webgl') logo.replaceChildren(make('p', {}, detail.message));
});
document.body.append(logo);
