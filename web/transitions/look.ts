// The look of a transition: its options, over the attributes of an element that has some.
import { DEFINED, parseSetting } from '../common/definitions.ts';
import { attributeOf, ENTRIES, markOf } from '../common/parameters.ts';
import type { Explicit } from '../common/settings.ts';
import type { Call } from './call.ts';

/** These would drive it, or end it, in another way. */
const UNUSED = /^(trigger|scrollTarget|autoplay|paused|hint|cycle|follow|to[A-Z].*)$/;
/** Milliseconds. */
const DURATIONS = { dissolve: 1100, form: 1300, morph: 1300 };
/** A front takes a while to be seen at either end, and so needs little more easing. */
const EASING = 'cubic-bezier(0.3, 0.15, 0.65, 0.9)';

/** The default preset's own map is blotches, which suit a logo but not a card or a line of words. */
const SWEEP = { map: 'right', roughness: 0.2 };

export function lookOf({ kind, element, styled = element, explicit }: Call): Explicit {
  const spell = styled.localName === 'logo-dissolve' ? attributeOf : markOf;
  const attributes = ENTRIES.flatMap(([name]) => {
    const text = styled.getAttribute(spell(name));
    const value = text ? parseSetting(name, text) : undefined;
    return value === undefined ? [] : [[name, value]];
  });
  // Another preset is another look.
  const own: Explicit = { ...(!explicit.preset && Object.fromEntries(attributes)), ...explicit };
  const defined = DEFINED.preset.get(`${own.preset}`);
  const all = {
    duration: DURATIONS[kind],
    easing: EASING,
    ...(kind === 'dissolve' && !own.preset && SWEEP),
    ...defined,
    ...own,
    ...(defined && { preset: defined.preset }),
  };
  return Object.fromEntries(Object.entries(all).filter(([name]) => !UNUSED.test(name)));
}
