// definePreset and defineEffect.

import { DEFINED, parseSetting } from '../common/definitions.ts';
import { checked, refuse } from '../common/options.ts';
import type { Settings } from '../common/parameters.ts';
import { parseValue } from '../common/settings.ts';
import { PARAMETERS } from '../common/table.ts';

/** Any attributes, by their property names. */
export interface PresetOptions extends Partial<Omit<Settings, 'preset'>> {
  /** The preset that gives the rest. Default: dust. */
  extends?: Settings['preset'];
}

function checkName(kind: 'preset' | 'effect', name: unknown): void {
  if (
    typeof name !== 'string' ||
    !/^[a-z][a-z\d-]*$/.test(name) ||
    parseValue(PARAMETERS[kind], name)
  )
    refuse(`A new ${kind}`, name, 'a name of a-z, 0-9 and hyphens that is not built in');
}

/** Names a set of values, for `preset` and `data-dissolve`. Elements that name it already take it up. */
export function definePreset(name: string, options: PresetOptions): void {
  checkName('preset', name);
  const { preset = 'dust', ...values } = checked(options);
  DEFINED.preset.set(name, { preset, ...DEFINED.preset.get(preset), ...values });
  DEFINED.dispatchEvent(new Event('preset'));
}

/** Names an effect, whose GLSL defines `vec4 effect(vec2 p, float time)`. It is also a preset, unless one has that name. */
export function defineEffect(name: string, glsl: string): void {
  checkName('effect', name);
  if (typeof glsl !== 'string' || !glsl.trim()) refuse(`The effect ${name}`, glsl, 'GLSL');
  DEFINED.effect.set(name, glsl);
  if (!parseSetting('preset', name)) definePreset(name, { extends: 'halftone', effect: name });
  DEFINED.dispatchEvent(new Event('effect'));
}
