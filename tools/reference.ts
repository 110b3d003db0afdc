// What is written from the parameter table: the attribute tables of docs/reference.md, and the
// custom-elements manifest. `npm run docs` updates the first, and a test fails if it is stale.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { accepted, attributeOf, ENTRIES, type Parameter } from '../web/common/parameters.ts';
import { resolveSettings } from '../web/common/settings.ts';
import { GROUPS, GUIDE } from '../web/common/table.ts';
import { ROOT } from './paths.ts';

export const REFERENCE = join(ROOT, 'docs/reference.md');

const table = (rows: string[][]): string =>
  [rows[0] ?? [], (rows[0] ?? []).map(() => '---'), ...rows.slice(1)]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');

function attributeTables(): string[] {
  const defaults = resolveSettings({});
  return Object.entries(GROUPS).map(([group, heading]) => {
    const rows = ENTRIES.filter(([name]) => GUIDE[name].group === group).map(
      ([name, parameter]) => [
        `\`${attributeOf(name)}\``,
        accepted(parameter),
        defaults[name] === false ? 'off' : String(defaults[name]),
        GUIDE[name].help,
      ],
    );
    return `### ${heading}\n\n${table([['Attribute', 'Takes', 'Default', 'Meaning'], ...rows])}`;
  });
}

export const withFreshTables = (page: string): string =>
  page.replace(
    /(<!-- generated -->\n).*(<!-- end -->)/s,
    (_, start, end) => `${start}\n${attributeTables().join('\n\n')}\n\n${end}`,
  );

function typeOf(parameter: Parameter): { text: string } {
  if (parameter.kind === 'keyword' && !parameter.or)
    return { text: parameter.keywords.map((word) => `'${word}'`).join(' | ') };
  return { text: ['number', 'boolean'].includes(parameter.kind) ? parameter.kind : 'string' };
}

/** The rows of the reference's table under a heading, as [first cell, second cell]. */
function rowsUnder(heading: string): [string, string][] {
  const section =
    readFileSync(REFERENCE, 'utf8').split(`\n## ${heading}\n`)[1]?.split('\n## ')[0] ?? '';
  return [...section.matchAll(/^\| `(.+?)` \| (.+?) \|$/gm)].map(([, name = '', meaning = '']) => [
    name,
    meaning,
  ]);
}

export function manifest(): object {
  const defaults = resolveSettings({});
  const fields = ENTRIES.map(([name, parameter]) => ({
    name,
    type: typeOf(parameter),
    default: JSON.stringify(defaults[name]),
    description: GUIDE[name].help,
  }));
  const declaration = { name: 'LogoDissolve', module: 'dist/logo-dissolve.js' };
  const element = {
    kind: 'class',
    name: declaration.name,
    tagName: 'logo-dissolve',
    customElement: true,
    description:
      'A logo that crumbles into glowing dust under the pointer, and heals when it leaves.',
    attributes: fields.map((field) => ({
      ...field,
      name: attributeOf(field.name),
      fieldName: field.name,
    })),
    members: [
      ...fields.map((field) => ({ kind: 'field', ...field, attribute: attributeOf(field.name) })),
      ...rowsUnder('Members').map(([call, description]) => ({
        kind: call.includes('(') ? 'method' : 'field',
        name: call.split('(')[0],
        description,
      })),
    ],
    events: rowsUnder('Events').map(([name, description]) => ({
      name,
      type: { text: 'Event' },
      description,
    })),
    slots: [
      { name: '', description: 'Shown until the first frame, and wherever the effect cannot run.' },
    ],
  };
  const exports = [
    { kind: 'js', name: declaration.name, declaration },
    { kind: 'custom-element-definition', name: element.tagName, declaration },
  ];
  return {
    schemaVersion: '1.0.0',
    modules: [
      { kind: 'javascript-module', path: declaration.module, declarations: [element], exports },
    ],
  };
}
