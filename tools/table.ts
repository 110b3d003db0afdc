// Turns what tools/print_table.c printed into web/common/table.ts, layout.ts and conditions.ts.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.ts';
import { stop } from './run.ts';

/** Each kind of row has some of these. */
interface Row {
  kind: string;
  name: string;
  help: string;
  values: string;
  expression: string;
  default: number;
  range: number[];
  slider: number[];
  offset: number;
  given: number;
  reveal: number;
  numbers: number[];
}

const camelCase = (name: string): string =>
  name.replace(/_(.?)/g, (_, letter) => letter.toUpperCase());

/** LD_MODE_SOME_WORD of `mode` is "some-word". */
function wordOf(value: string, owner: string): string {
  const prefix = `LD_${owner.toUpperCase()}_`;
  if (!value.trim().startsWith(prefix))
    stop(`In src/logo_dissolve_table.h, ${value.trim()} must start with ${prefix}.`);
  return value.trim().slice(prefix.length).toLowerCase().replaceAll('_', '-');
}

const wordsOf = ({ values }: Row, owner: string): string[] =>
  values.split(',').map((value) => wordOf(value, owner));

function settingOf(row: Row, number = 0): unknown {
  const word = row.values && wordsOf(row, row.name)[number];
  if (word) return word;
  if (row.kind === 'colorOrSource' && number < 0) return 'source';
  if (/color/i.test(row.kind))
    return number ? `#${number.toString(16).padStart(8, '0').replace(/ff$/, '')}` : '';
  return { number, boolean: !!number }[row.kind] ?? '';
}

/** The rows that follow a parameter, and say more of it. */
function notesOn(row: Row, rows: Row[], kind: 'needs' | 'mark'): string[] {
  const after = rows.slice(rows.indexOf(row) + 1);
  const end = after.findIndex((each) => each.kind !== 'needs' && each.kind !== 'mark');
  return after
    .slice(0, end)
    .filter((each) => each.kind === kind)
    .map(({ name }) => camelCase(name));
}

function parameterOf(row: Row, rows: Row[]): object {
  const common = {
    kind: row.kind,
    default: settingOf(row, row.default),
  };
  if (row.kind === 'colorOrSource') return { ...common, kind: 'color', keywords: ['source'] };
  const isTime = notesOn(row, rows, 'mark').includes('isTime') || undefined;
  if (!row.values) return { ...common, range: row.range, isTime };
  const keywords = wordsOf(row, row.name);
  return row.kind === 'keyword'
    ? { ...common, keywords }
    : {
        ...common,
        kind: 'keyword',
        keywords: keywords.slice(0, -1),
        or: row.kind.slice('keywordOr'.length).toLowerCase(),
      };
}

/** For each preset, what differs from the defaults; and then what differs from that in `reveal`. */
function presetsOf(presets: Row[], parameters: Row[]): object {
  const changes = (numbers: number[], before: (index: number) => unknown) =>
    Object.fromEntries(
      parameters.flatMap((row, index) =>
        numbers[index + 1] === before(index) || ['mode', 'preset'].includes(row.name)
          ? []
          : [[camelCase(row.name), settingOf(row, numbers[index + 1])]],
      ),
    );
  const entries = presets
    .filter(({ reveal }) => !reveal)
    .map(({ name, numbers }) => {
      const revealing = presets.find((row) => row.name === name && row.reveal)?.numbers ?? [];
      const values = changes(numbers, (index) => parameters[index]?.default ?? 0);
      return [
        wordOf(name, 'preset'),
        { values, reveal: changes(revealing, (index) => numbers[index + 1]) },
      ];
    });
  return Object.fromEntries(entries);
}

function constantsOf(rows: Row[]): Record<string, unknown> {
  const ofKind = (kind: string) => rows.filter((row) => row.kind === kind);
  const byName = (some: Row[], value: (row: Row) => unknown) =>
    Object.fromEntries(some.map((row) => [camelCase(row.name), value(row)]));
  const parameters = rows.filter((row) => 'given' in row);
  const groupOf = (row: Row) =>
    rows.slice(0, rows.indexOf(row)).findLast(({ kind }) => kind === 'group')?.name;
  const namesWith = (kind: 'needs' | 'mark', note: string) =>
    parameters
      .filter((row) => notesOn(row, rows, kind).includes(note))
      .map(({ name }) => camelCase(name));
  const constants: Record<string, unknown> = {
    PARAMETERS: byName(parameters, (row) => parameterOf(row, rows)),
    PRESETS: presetsOf(ofKind('preset'), parameters),
    OFFSETS: parameters.map(({ offset }) => offset),
    REIMPORTING: namesWith('mark', 'reimports'),
    NOT_FOR_CONTENT: namesWith('needs', 'ownBox'),
    TRAITS: ofKind('trait').map(({ name }) => name),
    // These three are for the demo and the docs, and no visitor of a portfolio downloads them.
    COUNTING_IF_EXPLICIT: namesWith('mark', 'countsIfExplicit'),
    GROUPS: byName(ofKind('group'), ({ help }) => help),
    GUIDE: byName(parameters, (row) => ({
      group: groupOf(row),
      help: row.help,
      slider: row.slider ?? [0, 1],
      needs: notesOn(row, rows, 'needs'),
    })),
    ADVICE: Object.fromEntries(
      ofKind('error').map(({ name, help }) => [wordOf(name, 'error'), help]),
    ),
  };
  for (const row of ofKind('enum')) {
    const owner = row.name.slice('ld_'.length);
    constants[`${owner.replace(/(?<!a)y$/, 'ie')}s`.toUpperCase()] = wordsOf(row, owner);
  }
  for (const row of ofKind('limit')) constants[row.name.slice('LD_'.length)] = row.default;
  const layout: Record<string, object> = {};
  for (const { name, offset } of ofKind('field')) {
    const [type = '', field = ''] = name.slice('ld_'.length).split(' ').map(camelCase);
    layout[type] = { ...layout[type], [field]: offset };
  }
  // The `given` flags are a byte each, in the parameters' order.
  return { ...constants, LAYOUT: { ...layout, given: parameters[0]?.given } };
}

/** A condition's C differs from its TypeScript only in how names are spelt. */
function conditionsOf(rows: Row[]): string {
  const keywords = new Map(
    rows
      .filter((row) => row.values && 'given' in row)
      .flatMap((row) =>
        row.values.split(',').map((value) => [value.trim(), wordOf(value, row.name)] as const),
      ),
  );
  const spell = (name: string) =>
    keywords.has(name) ? JSON.stringify(keywords.get(name)) : camelCase(name);
  const conditions = rows.filter(({ kind }) => kind === 'condition');
  return [
    "import type { Settings, Traits } from './parameters.ts';",
    'type Test = (p: Settings, logo: Traits) => unknown;',
    ...conditions.map(
      ({ name, expression }) =>
        `const ${spell(name)}: Test = (p, logo) => (void [p, logo], ${expression.replace(/\w+/g, spell)});`,
    ),
    'export const CONDITIONS = {',
    ...conditions.map(
      ({ name, help }) =>
        `  ${spell(name)}: { holds: ${spell(name)}, words: ${JSON.stringify(help)} },`,
    ),
    '};\n',
  ].join('\n');
}

/** The module itself needs the table. Only its parts need the rest: C's layouts, enums and advice. */
const IN_TABLE = /^(PARAMETERS|PRESETS|COUNTING_IF_EXPLICIT|GROUPS|GUIDE)$/;

export function writeTable(printed: string): void {
  const rows: Row[] = JSON.parse(readFileSync(printed, 'utf8'));
  const constants = Object.entries(constantsOf(rows));
  const declare = (inTable: boolean) =>
    constants
      .filter(([name]) => IN_TABLE.test(name) === inTable)
      .map(
        ([name, value]) => `export const ${name} = ${JSON.stringify(value, null, 2)} as const;\n`,
      )
      .join('\n');
  const write = (name: string, text: string) =>
    writeFileSync(
      join(ROOT, 'web/common', name),
      `// Written by the build from src/logo_dissolve_table.h.\n\n${text}`,
    );
  write('table.ts', declare(true));
  write('layout.ts', declare(false));
  write('conditions.ts', conditionsOf(rows));
}
