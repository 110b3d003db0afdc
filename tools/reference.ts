// What is written from the parameter table: the attribute tables of docs/reference.md, and the
// custom-elements manifest. `npm run docs` updates the first, and a test fails if it is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { accepted, attributeOf, ENTRIES, type Group, type Parameter } from '../web/parameters.ts';
import { PRESET_NAMES, PRESETS, type Preset } from '../web/presets.ts';
import { resolveSettings } from '../web/settings.ts';
import { ROOT } from './paths.ts';

export const REFERENCE = join(ROOT, 'docs/reference.md');

const HEADINGS: Record<Group, string> = {
  logo: 'The logo',
  look: 'The look',
  pointer: 'The pointer effect',
  progress: 'The progress effect',
  motion: 'Motion',
};

const table = (rows: string[][]): string =>
  [rows[0] ?? [], (rows[0] ?? []).map(() => '---'), ...rows.slice(1)]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');

function attributeTables(): string[] {
  const defaults = resolveSettings({});
  return Object.entries(HEADINGS).map(([group, heading]) => {
    const rows = ENTRIES.filter(([, parameter]) => parameter.group === group).map(
      ([name, parameter]) => [
        `\`${attributeOf(name)}\``,
        accepted(parameter),
        defaults[name] === false ? 'off' : String(defaults[name]),
        parameter.help,
      ],
    );
    return `### ${heading}\n\n${table([['Attribute', 'Takes', 'Default', 'Meaning'], ...rows])}`;
  });
}

function presetTable(): string {
  const rows = PRESET_NAMES.map((name) => {
    const { dissolve, reveal, values }: Preset = PRESETS[name];
    const others = Object.entries(values).map(([key, value]) => `${attributeOf(key)} ${value}`);
    return [`\`${name}\``, dissolve.join(', '), reveal.join(', '), others.join(', ')];
  });
  return `### Presets\n\n${table([['Preset', 'radius, transition-size', 'The same in `reveal`', 'Other values'], ...rows])}`;
}

export const withFreshTables = (page: string): string =>
  page.replace(
    /(<!-- generated -->\n).*(<!-- end -->)/s,
    (_, start, end) => `${start}\n${[...attributeTables(), presetTable()].join('\n\n')}\n\n${end}`,
  );

function typeOf(parameter: Parameter): { text: string } {
  if (parameter.kind === 'keyword' && !parameter.orUrl)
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
    description: parameter.help,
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

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync(REFERENCE, withFreshTables(readFileSync(REFERENCE, 'utf8')));
