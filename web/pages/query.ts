// Settings in a query string, for the demo's links and for embed.html. The names are the
// attributes', and two more colour the page itself.
import { warn } from '../common/errors.ts';
import { attributeOf, ENTRIES } from '../common/parameters.ts';
import { complaint, parseValue } from '../common/settings.ts';

export type Attributes = [name: string, value: string][];

export interface Query {
  attributes: Attributes;
  /** The page's own background colour. */
  background?: string;
  /** Its CSS `color`, which a logo without colours takes. */
  ink?: string;
}

export function readQuery(search: string): Query {
  const query: Query = { attributes: [] };
  for (const [spelling, value] of new URLSearchParams(search)) {
    const key = spelling.trim().toLowerCase();
    const [name, parameter] = ENTRIES.find(([name]) => attributeOf(name) === key) ?? [];
    if (key === 'background' || key === 'ink') {
      if (CSS.supports('color', value)) query[key] = value;
      else warn(`${key}="${value}" is ignored. It takes a CSS colour.`);
    } else if (!name || !parameter) {
      warn(`The parameter "${spelling}" is unknown, and is ignored.`);
    } else if (parseValue(parameter, value) === undefined) {
      warn(complaint(name, value));
    } else {
      query.attributes.push([key, value]);
    }
  }
  return query;
}

export function writeQuery({ attributes, background, ink }: Query): string {
  const colours = Object.entries({ background, ink }).filter(([, value]) => value) as Attributes;
  const text = new URLSearchParams([...attributes, ...colours]).toString();
  return text && `?${text.replace(/(?<=^|&)(autoplay|float|follow|paused|grid)=(?=&|$)/g, '$1')}`;
}
