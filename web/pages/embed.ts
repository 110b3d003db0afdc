// embed.html: the element alone, for site builders that allow only an iframe.
import type {} from '../index.ts';
import { readQuery } from './query.ts';

const { attributes, background = '', ink = '' } = readQuery(location.search);
const logo = document.createElement('logo-dissolve');
for (const [name, value] of attributes) logo.setAttribute(name, value);
Object.assign(document.body.style, { backgroundColor: background, color: ink });
document.title = logo.getAttribute('alt') || logo.getAttribute('text') || document.title;

const message = document.createElement('p');
logo.addEventListener('error', (event) => {
  // A visitor without WebGL2 is better served by the name than by an apology.
  message.textContent = event.detail.code === 'no-webgl' ? document.title : event.detail.message;
});
logo.append(message);
document.body.append(logo);
