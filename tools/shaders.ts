// The shaders for a page: parsed, and printed again with short names and no spacing. Each name is
// replaced one for one, within its function or within all files, so no two can come to be confused.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type AstNode, visit } from '@shaderfrog/glsl-parser/ast/index.js';
import { generate, parse } from '@shaderfrog/glsl-parser/index.js';
import { BUILD, ROOT } from './paths.ts';

type Word = { identifier: string };

/** One function, or one statement outside any. */
interface Unit {
  /** All its names but those of members. */
  words: Word[];
  /** Each is true if it is a parameter, which hides any other of its name throughout. */
  locals: Map<string, boolean>;
  /** What it declares for other units, unless C must find it by name. */
  shared: string[];
}

function unitOf(statement: AstNode): Unit {
  const unit: Unit = { words: [], locals: new Map(), shared: [] };
  const isFunction = statement.type === 'function';
  const isUniform = /^uniform\b/.test(
    generate(statement)
      .replace(/\/\/.*/g, '')
      .trim(),
  );
  const enter = ({
    node,
    parent,
    key,
  }: {
    node: Word;
    parent?: { type: string };
    key?: string;
  }) => {
    const place = `${parent?.type}.${key}`;
    if (/^(field_selection|quantified_identifier|layout_qualifier_id)\./.test(place)) return;
    unit.words.push(node);
    const isVariable = /^(parameter_)?declaration\.identifier$/.test(place);
    if (isVariable && isFunction)
      unit.locals.set(
        node.identifier,
        unit.locals.get(node.identifier) || place.startsWith('parameter'),
      );
    else if (isVariable ? !isUniform : /^(function_header\.name|struct\.typeName)$/.test(place))
      unit.shared.push(node.identifier);
  };
  visit(statement, { identifier: { enter }, type_name: { enter } });
  return unit;
}

/** Gives each name one of a to z, a1 to z1 and so on; or of aa, ab and so on. It skips those that are taken. */
function shortNames(
  names: Iterable<string>,
  isShared: boolean,
  taken: Set<string>,
): Map<string, string> {
  const letter = (index: number) => String.fromCharCode(97 + (index % 26));
  const nameAt = (index: number, round = Math.floor(index / 26)) =>
    isShared ? letter(round) + letter(index) : letter(index) + (round || '');
  let index = 0;
  const next = (name = nameAt(index++)): string =>
    taken.has(name) || /^(do|if|in)$/.test(name) ? next() : name;
  return new Map([...new Set(names)].map((name) => [name, next()]));
}

/** GLSL has no strings, so a space matters only between two words, or two signs that could be one. */
const withoutSpacing = (code: string): string =>
  code
    .replace(/\s+/g, ' ')
    .replace(/(?<!\w) |(?<=\w) (?!\w)/g, (_, at, all) =>
      /\+ \+|- -/.test(all.slice(at - 1, at + 2)) ? ' ' : '',
    );

/** GL looks for the first of these names, and users' GLSL shares a shader with the rest. */
const KEPT = /^(main|effect|amount|source|ld_\w+)$/;

/** It throws if one of them does not parse. */
export function minify(sources: string[]): string[] {
  const programs = sources.map((source) => parse(source, { quiet: true }));
  const units = programs.flatMap(({ program }) => program.map(unitOf));
  const declared = new Set(
    units.flatMap(({ shared }) => shared).filter((name) => !KEPT.test(name)),
  );
  // These are uniforms, and GLSL's own.
  const foreign = new Set(
    units
      .flatMap(({ words, locals }) =>
        words.map(({ identifier }) => identifier).filter((name) => !locals.has(name)),
      )
      .filter((name) => !declared.has(name)),
  );
  const shared = shortNames(declared, true, foreign);
  for (const {
    words,
    locals,
    shared: [ownName],
  } of units) {
    const own = shortNames(
      [...locals.keys()].filter((name) =>
        locals.get(name) ? name !== ownName : !declared.has(name) && !foreign.has(name),
      ),
      false,
      foreign,
    );
    for (const word of words)
      word.identifier = own.get(word.identifier) ?? shared.get(word.identifier) ?? word.identifier;
  }
  return programs.map((program) => {
    visit(program, {
      float_constant: {
        enter({ node }) {
          node.token = node.token.replace(/^0(?=\.\d*[1-9])|(?<=\.)0$/, '');
        },
      },
    });
    return generate(program)
      .replace(/ *\/\/.*/g, '')
      .split(/^(#.*)$/m)
      .map((part) =>
        part.startsWith('#')
          ? part.replace(/\w+/g, (name) => shared.get(name) ?? name)
          : withoutSpacing(part),
      )
      .filter(Boolean)
      .join('\n');
  });
}

const shadersIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\b[a-z]\w*\.(glsl|vert|frag)$/.test(path) && !path.includes('/.'))
    .sort();

/** The folders that every page needs. The engine has only the names of the rest. */
const INSIDE = /\b(common|surface|grains)\//;

/** The minified shaders that a page fetches, by folder and name. */
export const shadersApart: Record<string, Record<string, string>> = {};

/** Returns their folder. A file that is up to date is left alone, so that nothing compiles again. */
export function writeShaders(): string {
  const [from, to] = [join(ROOT, 'shaders'), join(BUILD, 'shaders')];
  const paths = shadersIn(from);
  if (existsSync(to) && `${shadersIn(to)}` !== `${paths}`) rmSync(to, { recursive: true });
  minify(paths.map((path) => readFileSync(join(from, path), 'utf8'))).forEach((code, index) => {
    const path = join(to, paths[index] ?? '');
    const [folder, name] = [basename(dirname(path)), basename(path)];
    const isInside = INSIDE.test(`${folder}/`);
    if (!isInside) shadersApart[folder] = { ...shadersApart[folder], [name]: code };
    const text = isInside ? code : `@${folder}/${name}`;
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
  });
  return to;
}

/** Writes those into a folder, and lists them for the TypeScript. */
export function writeShadersApart(into: string): void {
  const rows = Object.entries(shadersApart).map(([folder, files]) => {
    writeFileSync(join(into, `glsl-${folder}.json`), JSON.stringify(files));
    return `  'glsl-${folder}': () => new URL('./glsl-${folder}.json', import.meta.url),\n`;
  });
  const list = `// Written by the build from shaders/.\n\nexport const GLSL_FILES = {\n${rows.join('')}};\n`;
  writeFileSync(join(ROOT, 'web/common/glsl-files.ts'), list);
}
