// Which of a state's attributes have an effect. The rules are those of the parameter table.

import { CONDITIONS } from '../common/conditions.ts';
import { TRAITS } from '../common/layout.ts';
import {
  attributeOf,
  ENTRIES,
  type Name,
  type Settings,
  type Traits,
} from '../common/parameters.ts';
import { type Explicit, parseValue, resolveSettings } from '../common/settings.ts';
import { COUNTING_IF_EXPLICIT, GUIDE } from '../common/table.ts';
import type { Attributes } from '../pages/query.ts';
import { type EditorState, PASSING, sourceOf } from './state.ts';

const everyTrait = (has: boolean) =>
  Object.fromEntries(TRAITS.map((name) => [name, has])) as Traits;

/** What is assumed of a logo that has not loaded, and what content of a page has. */
export const [ANY_LOGO, CONTENT] = [everyTrait(true), everyTrait(false)];

export function explicitIn(state: EditorState): Explicit {
  const entries = ENTRIES.flatMap(([name, parameter]) => {
    const text = state.attributes[attributeOf(name)];
    return text === undefined ? [] : [[name, parseValue(parameter, text)]];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** What a parameter needs in order to have an effect, if it has none. */
export function lackOf(name: Name, settings: Settings, traits = ANY_LOGO): string | undefined {
  return GUIDE[name].needs
    .map((condition) => CONDITIONS[condition])
    .find(({ holds }) => !holds(settings, traits))?.words;
}

/** The attributes that have an effect on such a logo, which are what the stage is given. */
export function inEffect(
  state: EditorState,
  traits = ANY_LOGO,
  counts = (_: Name) => true,
): Attributes {
  const explicit = explicitIn(state);
  const settings = resolveSettings(explicit);
  return (Object.keys(explicit) as Name[])
    .filter((name) => !lackOf(name, settings, traits) && counts(name))
    .map((name) => [attributeOf(name), state.attributes[attributeOf(name)] ?? '']);
}

/** What is exported: of those, the ones that last and make a difference. */
export function lookOf(state: EditorState, traits = ANY_LOGO): Attributes {
  const explicit = explicitIn(state);
  return inEffect(state, traits, (name) => {
    const { [name]: value, ...others } = explicit;
    const isNeeded = COUNTING_IF_EXPLICIT.some((each) => each === name);
    return (isNeeded || value !== resolveSettings(others)[name]) && !PASSING.includes(name);
  });
}

/** These can change the colours that a logo has at rest, or turns into. */
const COLOURING = /^(preset|material|shading|backdrop|view|color|texture|to-.+)$/;
const colouringOf = (state: EditorState): string =>
  JSON.stringify(inEffect(state).filter(([name]) => COLOURING.test(name)));

export function whatIsUnseen(state: EditorState, before: EditorState): EditorState['unseen'] {
  if (sourceOf(state) !== sourceOf(before) || before.unseen === 'logo') return 'logo';
  // A page that the visitor has picked stays.
  if (state.background !== before.background) return undefined;
  return colouringOf(state) === colouringOf(before) ? before.unseen : 'colours';
}

/** The step views are drawn in white and red. */
const STEP_VIEW_PAGE = '#101012';

export const showsSteps = (state: EditorState): boolean =>
  lookOf(state).some(([name]) => name === 'view');

/** The colour behind the logo, on the stage and in every export. */
export const pageOf = (state: EditorState): string =>
  showsSteps(state) ? STEP_VIEW_PAGE : state.background;
