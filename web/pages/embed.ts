// embed.html: the element alone, for site builders that allow only an iframe.
import type {} from '../index.ts';
import { readQuery } from './query.ts';

const { attributes, background = '', ink = '' } = readQuery(location.search);
const logo = document.createElement('logo-dissolve');
for (const [name, value] of attributes) logo.setAttribute(name, value);
Object.assign(document.body.style, { backgroundColor: background, color: ink });
document.title = logo.getAttribute('alt') || logo.getAttribute('text') || document.title;

logo.addEventListener('error', ({ detail }) => {
  // A visitor without WebGL2 is better served by the plain logo than by an apology.
  if (detail.code !== 'no-webgl')
    logo.replaceChildren(
      Object.assign(document.createElement('p'), { textContent: detail.message }),
    );
});
document.body.append(logo);
