// Types and words for the parameters. table.ts is written by the build from src/logo_dissolve_table.h.
import { PARAMETERS, type TRAITS } from './table.ts';

/** `at` is where ld_parameters holds the value. */
export type Parameter = { readonly at: number } & (
  | { readonly kind: 'number'; readonly default: number; readonly range: readonly [number, number] }
  | {
      readonly kind: 'keyword';
      readonly default: string;
      readonly keywords: readonly string[];
      readonly or?: 'url' | 'color';
    }
  | { readonly kind: 'boolean'; readonly default: boolean }
  | { readonly kind: 'color' | 'url' | 'text'; readonly default: string }
);

type Table = typeof PARAMETERS;
export type Name = keyof Table;

type ValueOf<P> = P extends { kind: 'number' }
  ? number
  : P extends { kind: 'boolean' }
    ? boolean
    : P extends { or: string }
      ? string
      : P extends { keywords: readonly (infer Keyword)[] }
        ? Keyword
        : string;

/** The value of every parameter, by its property name. Absent text, URLs and colours are empty. */
export type Settings = { -readonly [N in Name]: ValueOf<Table[N]> };

/** What a logo has, as far as that decides which parameters do anything. */
export type Traits = Record<(typeof TRAITS)[number], boolean>;

type Kebab<Text> = Text extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

/** The attributes by their own names, for a framework's templates. */
export type LogoDissolveAttributes = {
  [N in Name as Kebab<N>]?: Settings[N] extends number ? number | `${number}` : Settings[N];
};

export const ENTRIES = Object.entries(PARAMETERS) as [Name, Parameter][];

export const attributeOf = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** A keyword's value in C. A URL or a colour comes after them all. */
export function enumOf(name: Name, word: unknown): number {
  const { keywords = [] } = PARAMETERS[name] as { keywords?: readonly unknown[] };
  return keywords.includes(word) ? keywords.indexOf(word) : keywords.length;
}

/** Whether this value of it is a CSS colour. */
export const isColour = (parameter: Parameter, value: unknown): boolean =>
  parameter.kind === 'keyword'
    ? parameter.or === 'color' && !parameter.keywords.includes(value as string)
    : parameter.kind === 'color';

/** What an attribute takes, in words. */
export function accepted(parameter: Parameter): string {
  if (parameter.kind === 'number') return `a number from ${parameter.range.join(' to ')}`;
  if (parameter.kind === 'keyword')
    return (
      parameter.keywords.join(', ') +
      (parameter.or ? `, or ${{ url: 'an image URL', color: 'a CSS colour' }[parameter.or]}` : '')
    );
  return { boolean: 'present or absent', color: 'a CSS colour', url: 'a URL', text: 'text' }[
    parameter.kind
  ];
}
