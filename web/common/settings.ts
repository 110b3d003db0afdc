// From attribute text to values: an attribute wins over the preset, and the preset over the default.
import {
  accepted,
  attributeOf,
  ENTRIES,
  type Name,
  type Parameter,
  type Settings,
} from './parameters.ts';
import { PARAMETERS, PRESETS } from './table.ts';

type Value = Settings[Name];

/** The values that attributes give. */
export type Explicit = Partial<Settings>;

/** Returns undefined for a bad value. */
export function parseValue(parameter: Parameter, text: string): Value | undefined {
  const trimmed = text.trim();
  const word = trimmed.toLowerCase();
  // A server has no CSS, and takes the colour on trust.
  const colour = () => (globalThis.CSS?.supports('color', trimmed) === false ? undefined : trimmed);
  if ('keywords' in parameter && parameter.keywords?.includes(word)) return word;
  switch (parameter.kind) {
    case 'number': {
      const digits = parameter.isTime ? word.replace(/ms$/, '').replace(/s$/, 'e3') : word;
      const number = digits ? Number(digits) : Number.NaN;
      return number >= parameter.range[0] && number <= parameter.range[1] ? number : undefined;
    }
    case 'keyword':
      if (parameter.or === 'color') return colour();
      return parameter.or === 'url' && /[./:?]/.test(trimmed) ? trimmed : undefined;
    case 'boolean':
      // Query strings and some frameworks have no other way to say no.
      return word !== 'false' && word !== '0';
    case 'color':
      return colour();
    case 'url':
      return trimmed;
    case 'text':
      return text;
  }
}

export const complaint = (name: Name, text: string, attribute = attributeOf(name)): string =>
  `${attribute}="${text.slice(0, 60)}" is ignored. It takes ${accepted(PARAMETERS[name])}.`;

const DEFAULTS = Object.fromEntries(
  ENTRIES.map(([name, parameter]) => [name, parameter.default]),
) as Settings;

/** As ld_parameters_resolve does. Properties must answer before there is any WebAssembly. */
export function resolveSettings(explicit: Explicit): Settings {
  const { values, reveal } = PRESETS[(explicit.preset ?? DEFAULTS.preset) as keyof typeof PRESETS];
  return {
    ...DEFAULTS,
    ...values,
    ...(explicit.scrollTarget && { trigger: 'scroll' }),
    ...(explicit.mode === 'reveal' && reveal),
    ...explicit,
  };
}

/** Whether the settings alone say that there is nothing to show, at this progress. */
export const isGone = (explicit: Explicit, progress = explicit.progress): boolean =>
  progress === 1 &&
  (explicit.trigger ?? 'manual') === 'manual' &&
  !Object.entries(explicit).some(
    ([name, value]) => value && /^(to[A-Z]|autoplay|scroll|cycle)/.test(name),
  );
