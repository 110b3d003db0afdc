// Which of the work's attributes have an effect. The rules are those of the parameter table.
import { CONDITIONS } from '../common/conditions.ts';
import { attributeOf, ENTRIES, type Name, type Traits } from '../common/parameters.ts';
import { type Given, parseValue, resolveSettings } from '../common/settings.ts';
import { COUNTING_IF_GIVEN, GUIDE, TRAITS } from '../common/table.ts';
import type { Attributes } from '../pages/query.ts';
import { PASSING, sourceOf, type Work } from './work.ts';

const everyTrait = (has: boolean) =>
  Object.fromEntries(TRAITS.map((name) => [name, has])) as Traits;

/** What is assumed of a logo that has not loaded, and what content of a page has. */
export const [ANY_LOGO, CONTENT] = [everyTrait(true), everyTrait(false)];

export function givenIn(work: Work): Given {
  const entries = ENTRIES.flatMap(([name, parameter]) => {
    const text = work.attributes[attributeOf(name)];
    return text === undefined ? [] : [[name, parseValue(parameter, text)]];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** What a parameter needs in order to have an effect, if it has none. */
export function lackOf(name: Name, given: Given, traits = ANY_LOGO): string | undefined {
  const settings = resolveSettings(given);
  return GUIDE[name].needs
    .map((condition) => CONDITIONS[condition])
    .find(({ holds }) => !holds(settings, traits))?.words;
}

function attributesOf(work: Work, counts: (name: Name, given: Given) => boolean): Attributes {
  const given = givenIn(work);
  return (Object.keys(given) as Name[])
    .filter((name) => counts(name, given))
    .map((name) => [attributeOf(name), work.attributes[attributeOf(name)] ?? '']);
}

/** What the stage is given. */
export const inEffect = (work: Work): Attributes =>
  attributesOf(work, (name, given) => !lackOf(name, given));

/** What goes home: of those, the ones that last and make a difference to such a logo. */
export const lookOf = (work: Work, traits = ANY_LOGO): Attributes =>
  attributesOf(work, (name, given) => {
    const { [name]: value, ...others } = given;
    const differs =
      value !== resolveSettings(others)[name] || COUNTING_IF_GIVEN.some((each) => each === name);
    return differs && !PASSING.includes(name) && !lackOf(name, given, traits);
  });

/** These can change the colours that a logo has at rest, or turns into. */
const COLOURING = /^(preset|material|shading|backdrop|view|color|texture|to-.+)$/;
const colouringOf = (work: Work): string =>
  JSON.stringify(inEffect(work).filter(([name]) => COLOURING.test(name)));

export function whatIsUnseen(work: Work, before: Work): Work['unseen'] {
  if (sourceOf(work) !== sourceOf(before) || before.unseen === 'logo') return 'logo';
  // A page that the visitor has picked stays.
  if (work.background !== before.background) return undefined;
  return colouringOf(work) === colouringOf(before) ? before.unseen : 'colours';
}

/** The step views are drawn in white and red. */
const STEP_VIEW_PAGE = '#101012';

export const showsSteps = (work: Work): boolean => lookOf(work).some(([name]) => name === 'view');

/** The colour behind the logo, on the stage and in every export. */
export const pageOf = (work: Work): string => (showsSteps(work) ? STEP_VIEW_PAGE : work.background);
