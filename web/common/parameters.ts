// Types and words for the parameters. table.ts is written by the build from src/logo_dissolve_table.h.
import type { TRAITS } from './layout.ts';
import { PARAMETERS } from './table.ts';

export type Parameter =
  | {
      readonly kind: 'number';
      readonly default: number;
      readonly range: readonly [number, number];
      readonly isTime?: true;
    }
  | {
      readonly kind: 'keyword';
      readonly default: string;
      readonly keywords: readonly string[];
      readonly or?: 'url' | 'color' | 'glsl';
    }
  | { readonly kind: 'boolean'; readonly default: boolean }
  | {
      readonly kind: 'color' | 'url' | 'text';
      readonly default: string;
      readonly keywords?: readonly string[];
    };

type Table = typeof PARAMETERS;
export type Name = keyof Table;

type ValueOf<P> = P extends { kind: 'number' }
  ? number
  : P extends { kind: 'boolean' }
    ? boolean
    : P extends { or: string } | { kind: 'color' }
      ? string
      : P extends { keywords: readonly (infer Keyword)[] }
        ? Keyword
        : string;

/** The value of every parameter, by its property name. Absent text, URLs and colours are empty. */
export type Settings = {
  -readonly [N in Name]: ValueOf<Table[N]> | (N extends 'preset' ? string & {} : never);
};

/** What a logo has, as far as that decides which parameters do anything. */
export type Traits = Record<(typeof TRAITS)[number], boolean>;

type Kebab<Text> = Text extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

/** The attributes by their own names, for a framework's templates. */
export type LogoDissolveAttributes = {
  [N in Name as Kebab<N>]?: Settings[N] extends number
    ? number | `${number}${Table[N] extends { isTime: true } ? '' | 's' | 'ms' : ''}`
    : Settings[N];
};

export const ENTRIES = Object.entries(PARAMETERS) as [Name, Parameter][];

export const attributeOf = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const MARK = 'data-dissolve';

/** Its attribute on the page's own elements. The mark itself names the preset. */
export const markOf = (name: string): string =>
  name === 'preset' ? MARK : `${MARK}-${attributeOf(name)}`;

/** A keyword's value in C. Anything else comes after them all. */
export const enumOf = (name: Name, word: unknown): number =>
  [...(PARAMETERS[name] as { keywords: readonly unknown[] }).keywords, word].indexOf(word);

/** What an attribute takes, in words. */
export function accepted(parameter: Parameter): string {
  if (parameter.kind === 'number')
    return parameter.isTime
      ? `a time such as 800 or 0.8s, up to ${parameter.range[1]} ms`
      : `a number from ${parameter.range.join(' to ')}`;
  if (parameter.kind === 'boolean') return 'present or absent';
  const other = parameter.kind === 'keyword' ? parameter.or : parameter.kind;
  const others = {
    color: 'a CSS colour',
    glsl: 'a name given to defineEffect',
    text: 'text',
    url: parameter.keywords ? 'an image URL' : 'a URL',
  };
  return [parameter.keywords?.join(', '), other && others[other]].filter(Boolean).join(', or ');
}
