// What the attributes come to, and which changes of them need another import.
import type { Name } from '../common/parameters.ts';
import { type Given, resolveSettings } from '../common/settings.ts';
import { NOT_FOR_CONTENT, REIMPORTING } from '../common/table.ts';

/** What the stage goes by. */
export const inForce = (given: Given): Given => ({
  ...(given.scrollTarget && { trigger: 'scroll' }),
  ...given,
});

/** The preset's colours are spelt out, since a copy may be in another colour space. */
export function inForceOnContent(given: Given): Given {
  const { edgeColor, emberColor } = resolveSettings(given);
  const values = { ...inForce(given), edgeColor, emberColor };
  for (const name of NOT_FOR_CONTENT) delete values[name];
  return values;
}

/** `before` is what was given for `name` until now. */
export function reshapes(given: Given, name: Name, before: unknown): boolean {
  const [then, now] = [resolveSettings({ ...given, [name]: before }), resolveSettings(given)];
  return (['src', 'text', ...REIMPORTING] as const).some((each) => then[each] !== now[each]);
}
