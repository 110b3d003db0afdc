// Attributes that a script gives as options. Unlike those in markup, a bad one throws.
import { parseSetting } from './definitions.ts';
import { accepted, type Name } from './parameters.ts';
import type { Explicit } from './settings.ts';
import { PARAMETERS } from './table.ts';

export const refuse = (what: string, value: unknown, takes: string): never => {
  throw new TypeError(
    `${what} takes ${takes}, and not ${typeof value === 'string' ? `"${value}"` : String(value)}`,
  );
};

/** Throws a TypeError for anything that is no attribute, or no value of it. `others` are left to the caller. */
export function checked(options: object, others: unknown[] = []): Explicit {
  if (typeof options !== 'object' || !options)
    refuse('options', options, 'an object of attributes');
  const entries = Object.entries(options)
    .filter(([key, value]) => value != null && !others.includes(key))
    .map(([key, value]) => {
      const name = (key === 'extends' ? 'preset' : key) as Name;
      if (!Object.hasOwn(PARAMETERS, name))
        throw new TypeError(`${key} is no option. Those are attributes, in camelCase`);
      const parameter = PARAMETERS[name];
      const isSwitch = parameter.kind === 'boolean';
      const fits = (isSwitch ? /boolean/ : /string|number/).test(typeof value);
      return [
        name,
        (fits ? parseSetting(name, `${value}`) : undefined) ??
          refuse(key, value, isSwitch ? 'true or false' : accepted(parameter)),
      ];
    });
  return Object.fromEntries(entries);
}
