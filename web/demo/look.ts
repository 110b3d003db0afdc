// What of the work goes home: the attributes that make a difference, and none that are passing.
import { attributeOf, ENTRIES, type Name } from '../common/parameters.ts';
import { type Given, parseValue, resolveSettings } from '../common/settings.ts';
import { GUIDE } from '../common/table.ts';
import type { Attributes } from '../pages/query.ts';
import { lasting, type Work } from './work.ts';

/** These mean something by being set, whatever their values. */
const COUNT_IF_SET: Name[] = ['zoom', 'noiseSize'];
const COUNT_ALONG_A_FRONT: Name[] = ['offsetDistance', 'map'];

export function givenIn(work: Work): Given {
  const entries = ENTRIES.flatMap(([name, parameter]) => {
    const text = work.attributes[attributeOf(name)];
    return text === undefined ? [] : [[name, parseValue(parameter, text)]];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Whether a parameter does nothing with these settings. */
export function isIdle(name: Name, given: Given): boolean {
  const { mode, trigger, embers, smoke, emberColor, material, cut, toSrc, toText } =
    resolveSettings(given);
  const burns = mode === 'progress' || trigger !== 'manual' || !!given.progress;
  if (GUIDE[name].group === 'pointer')
    return mode === 'progress' && trigger !== 'visible' && name !== 'brush';
  if (name === 'edgeIntensity') return !burns && cut === 'grains';
  if (['map', 'roughness', 'toColor', 'toTexture'].includes(name) && (toSrc || toText)) return true;
  if (name === 'map' && trigger === 'click') return true;
  if (GUIDE[name].group === 'progress') return !burns && name !== 'trigger';
  if (['emberColor', 'emberSize', 'wind', 'lift'].includes(name)) return !embers && !smoke;
  if (name === 'sheets') return !smoke || emberColor === 'source';
  return (
    (name === 'swirl' && !smoke) || (['shading', 'gloss'].includes(name) && material !== 'matte')
  );
}

export function lookOf(work: Work): Attributes {
  const given = givenIn(work);
  const kept = new Map(lasting(work));
  return ENTRIES.flatMap(([name, { kind }]): Attributes => {
    const text = kept.get(attributeOf(name));
    const { [name]: value, ...others } = given;
    const counts =
      value !== resolveSettings(others)[name] ||
      COUNT_IF_SET.includes(name) ||
      (COUNT_ALONG_A_FRONT.includes(name) && !isIdle('progress', given));
    const isHidden = name === 'src' && !!given.text;
    return text !== undefined && value !== undefined && counts && !isHidden && !isIdle(name, given)
      ? [[attributeOf(name), kind === 'boolean' ? '' : text]]
      : [];
  });
}
