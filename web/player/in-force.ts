// What the attributes come to, and which changes of them need another import.

import { NOT_FOR_CONTENT, REIMPORTING } from '../common/layout.ts';
import type { Name } from '../common/parameters.ts';
import { type Explicit, resolveSettings } from '../common/settings.ts';

/** What the stage goes by. */
export const inForce = (explicit: Explicit): Explicit => ({
  ...(explicit.scrollTarget && { trigger: 'scroll' }),
  ...(explicit.cycle === 'hover' && explicit.mode === 'progress' && { trigger: 'hover' }),
  ...explicit,
  ...(explicit.hint === 'touch' && {
    hint: matchMedia('(any-hover: hover)').matches ? 'never' : 'always',
  }),
});

/** The preset's colours are spelt out, since a copy may be in another colour space. */
export function inForceOnContent(explicit: Explicit): Explicit {
  const { edgeColor, emberColor } = resolveSettings(explicit);
  const values = { ...inForce(explicit), edgeColor, emberColor };
  for (const name of NOT_FOR_CONTENT) delete values[name];
  return values;
}

/** `before` is the explicit value of `name` until now. */
export function reshapes(explicit: Explicit, name: Name, before: unknown): boolean {
  const [then, now] = [resolveSettings({ ...explicit, [name]: before }), resolveSettings(explicit)];
  return (['src', 'text', ...REIMPORTING] as const).some((each) => then[each] !== now[each]);
}
