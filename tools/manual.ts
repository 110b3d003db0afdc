// Writes docs/ as pages in dist/manual, for the demo to link to.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Marked } from 'marked';
import { DIST, ROOT } from './paths.ts';

const PAGES = [
  'embedding',
  'transitions',
  'own-look',
  'logos',
  'reference',
  'effect',
  'performance',
  'design',
  'adding-an-effect',
];

const marked = new Marked({
  renderer: {
    heading({ tokens, depth, text }) {
      const id = text
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-');
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    // What lies outside docs/ is not in dist/.
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      return href.startsWith('../')
        ? words
        : `<a href="${href.replace(/^([\w-]+)\.md/, '$1.html')}">${words}</a>`;
    },
  },
});

/** What scrolls sideways must be within the keyboard's reach. */
const html = (text: string): string =>
  marked.parse(text, { async: false }).replace(/<(pre|table)>/g, '<$1 tabindex="0">');

export function writeManual(): void {
  const pages = PAGES.map((name) => {
    const text = readFileSync(join(ROOT, `docs/${name}.md`), 'utf8');
    return { name, text, title: text.match(/^# (.*)/)?.[1] };
  });
  const links = pages.map(({ name, title }) => `<a href="${name}.html">${title}</a>`).join('');
  for (const { name, text, title } of pages)
    writeFileSync(
      join(DIST, `manual/${name}.html`),
      `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${title}: logo-dissolve</title><link rel="icon" href="../marks/kiln.svg"><link rel="stylesheet" href="manual.css">
<nav><a href="../">Demo</a>${links}</nav><main>${html(text)}</main>`,
    );
}
