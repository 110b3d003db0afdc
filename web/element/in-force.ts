// What the attributes come to, and which changes of them need another import.
import type { Name } from '../common/parameters.ts';
import { type Given, resolveSettings } from '../common/settings.ts';

/** Content of the page keeps its own colours and place, whatever the attributes or the preset say. */
const FOR_CONTENT: Given = {
  color: undefined,
  texture: '',
  shading: 'flat',
  turn: 0,
  tilt: 0,
  float: false,
  grid: false,
  view: 'final',
  toSrc: '',
  toText: '',
};

/** A change to one of these imports the logo again. */
const SHAPING: readonly Name[] = ['src', 'text', 'fit', 'up', 'depth', 'bevel', 'backdrop'];

/** What the stage goes by. */
export const inForce = (given: Given): Given => ({
  ...(given.scrollTarget && { trigger: 'scroll' }),
  ...given,
});

/** The preset's colours are spelt out, since a copy may be in another colour space. */
export function inForceOnContent(given: Given): Given {
  const { edgeColor, emberColor } = resolveSettings(given);
  return { ...inForce(given), edgeColor, emberColor, ...FOR_CONTENT };
}

/** `before` is what was given for `name` until now. */
export function reshapes(given: Given, name: Name, before: unknown): boolean {
  const [then, now] = [resolveSettings({ ...given, [name]: before }), resolveSettings(given)];
  return SHAPING.some((each) => then[each] !== now[each]);
}
