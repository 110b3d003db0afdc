// Writes the two C headers that come from other sources: the parameters and the shaders.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attributeOf, ENGINE_ENTRIES, type Parameter } from '../web/parameters.ts';
import { GENERATED, ROOT } from './paths.ts';

const snakeCase = (name: string): string => attributeOf(name).replaceAll('-', '_');

function enumOf(name: string, members: readonly string[]): string {
  const constants = members.map((member) => `LD_${name}_${member}`.toUpperCase());
  return `typedef enum { ${constants.join(', ')} } ld_${name};`;
}

function fieldOf(name: string, parameter: Parameter): string {
  const types: Record<string, string> = {
    number: 'float',
    color: 'vec4s',
    boolean: 'int32_t',
    keyword: `ld_${name}`,
  };
  return `  ${types[parameter.kind]} ${name === 'float' ? 'floating' : name}; /* ${parameter.help} */`;
}

function parametersHeader(): string[] {
  const entries = ENGINE_ENTRIES.map(([name, parameter]) => [snakeCase(name), parameter] as const);
  if (entries.length > 31) throw new Error('ld_parameters.given has run out of bits');
  return [
    '#include "geometry/vectors.h"',
    ...entries.flatMap(([name, parameter]) =>
      parameter.kind === 'keyword'
        ? [enumOf(name, [...parameter.keywords, ...(parameter.orUrl ? ['url'] : [])])]
        : [],
    ),
    enumOf(
      'given',
      entries.map(([name], bit) => `${name} = 1 << ${bit}`),
    ),
    'typedef struct {',
    '  uint32_t given; /* Which of the rest have an attribute. */',
    ...entries.map(([name, parameter]) => fieldOf(name, parameter)),
    '} ld_parameters;',
  ];
}

/** Drops comments and spacing. Directives keep their own lines. */
export function minifyGlsl(source: string): string {
  const lines = source
    .split('\n')
    .map((line) => line.replace(/\/\/.*|#pragma glslify.*/, '').trim());
  const squeeze = (code: string): string =>
    code
      .replace(/\s+/g, ' ')
      .replace(/ ?([(){}[\],;=*/<>?:&|^]) ?/g, '$1')
      .replace(/(?<![+-]) ?([+-]) ?(?![ +-])/g, '$1')
      .replace(/(\d)\.0\b/g, '$1.')
      .replace(/\b0\.(\d)/g, '.$1');
  const pieces = lines
    .join('\n')
    .split(/^(#.*)$/m)
    .map((piece) => piece.trim())
    .filter(Boolean);
  return `${pieces.map((piece) => (piece.startsWith('#') ? piece : squeeze(piece))).join('\n')}\n`;
}

function shadersHeader(): string[] {
  const read = (...path: string[]): string => readFileSync(join(ROOT, ...path), 'utf8');
  const sources = readdirSync(join(ROOT, 'shaders')).map(
    (file) => [file, read('shaders', file)] as const,
  );
  const noise = `#ifdef POINTER\n${read('node_modules/glsl-noise/simplex/4d.glsl')}\n#endif`;
  return [...sources, ['noise.glsl', noise] as const].map(
    ([file, source]) =>
      `static const char ${file.replace('.', '_').toUpperCase()}[] = ${JSON.stringify(minifyGlsl(source))};`,
  );
}

export function generateHeaders(): void {
  mkdirSync(GENERATED, { recursive: true });
  for (const [file, lines] of [
    ['parameters.h', parametersHeader()],
    ['shaders.h', shadersHeader()],
  ] as const) {
    const text = ['/* Written by tools/generate.ts. */', '#pragma once', ...lines, ''].join('\n');
    const path = join(GENERATED, file);
    // An unchanged header keeps its date, and so rebuilds nothing.
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
  }
}
