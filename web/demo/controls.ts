// A labelled control for a row of the parameter table.

import { make } from '../common/dom.ts';
import { attributeOf, type Name, type Parameter } from '../common/parameters.ts';
import { resolveSettings } from '../common/settings.ts';
import { GUIDE, PARAMETERS } from '../common/table.ts';
import type { LogoDissolve } from '../index.ts';
import { toHex } from '../pages/surroundings.ts';

export interface Control {
  readonly name: Name;
  readonly element: HTMLElement;
  /** Shows the logo's current value. */
  refresh(): void;
  /** With what it lacks to have an effect, or with nothing. */
  dim(lack?: string): void;
}

type Parts = Pick<Control, 'element' | 'refresh'>;

interface Context {
  name: Name;
  logo: LogoDissolve;
  /** null removes the attribute. */
  set(value: string | null): void;
}

const LABELS: Record<string, string> = {
  'to-text': 'Becomes',
  'to-src': 'Becomes file',
  alt: 'Name',
};

/** From a property's name, or an attribute's. */
function labelOf(name: string): string {
  const words = attributeOf(name).replaceAll('-', ' ').replace('color', 'colour');
  return LABELS[attributeOf(name)] ?? words.charAt(0).toUpperCase() + words.slice(1);
}

/** The table's words, with the names that the panel has. */
export const describeLack = (lack: string, subject = 'Needs'): string =>
  `${subject} ${lack.replace(/`(.+?)`/g, (_, name) => labelOf(name))}`;

function row(name: Name, input: HTMLElement, ...more: HTMLElement[]): HTMLElement {
  input.id = `control-${attributeOf(name)}`;
  return make(
    'div',
    { className: 'control' },
    make('label', { htmlFor: input.id }, labelOf(name)),
    input,
    ...more,
  );
}

function slider({ name, logo, set }: Context, [min, max]: readonly [number, number]): Parts {
  const step = max > 10 ? 1 : max - min > 0.5 ? 0.01 : 0.005;
  const input = make('input', {
    type: 'range',
    min: `${min}`,
    max: `${max}`,
    step: `${step}`,
    oninput: () => set(input.value),
  });
  // The slider announces its own value, so this need not.
  const output = make('output', { ariaHidden: 'true' });
  return {
    element: row(name, input, output),
    refresh() {
      const idle =
        name === 'offsetDistance' &&
        logo.mode === 'progress' &&
        !logo.hasAttribute('offset-distance');
      const value = idle ? 0 : Number(logo[name]);
      // A link may have any value that the attribute takes.
      input.min = `${Math.min(Number(input.min), step * Math.floor(value / step + 1e-6))}`;
      input.max = `${Math.max(Number(input.max), value)}`;
      input.valueAsNumber = value;
      const unit = ['turn', 'tilt'].includes(name) ? '°' : '';
      output.value = Number(value.toFixed(step === 1 ? 0 : name === 'progress' ? 2 : 3)) + unit;
    },
  };
}

type Preset = (typeof PARAMETERS.preset.keywords)[number];

/** The best come first. */
const PRESET_GROUPS: Record<string, Preset[]> = {
  'Fire and metal': ['fire', 'molten', 'gilded', 'neon'],
  'In your colours': ['ink', 'threads', 'shatter', 'halftone', 'pixel', 'snap', 'sand'],
  Embers: ['wildfire', 'stardust', 'frost', 'paper', 'ash'],
  'The original': ['dust', 'bubbles', 'spot'],
};

function choices({ name, logo, set }: Context, keywords: readonly string[]): Parts {
  const choiceOf = (value: string) => {
    const input = make('input', {
      type: 'radio',
      className: 'unseen',
      name,
      value,
      onchange: () => set(value),
    });
    const label = make('label', {}, input, value);
    // Where its thumbnail is in presets.webp.
    label.style.setProperty('--place', `${keywords.indexOf(value) / (keywords.length - 1)}`);
    return label;
  };
  const groupOf = ([heading, presets]: [string, Preset[]]) =>
    make('fieldset', {}, make('legend', {}, heading), ...presets.map(choiceOf));
  const parts =
    name === 'preset' ? Object.entries(PRESET_GROUPS).map(groupOf) : keywords.map(choiceOf);
  const element = make(
    'fieldset',
    { className: 'choices' },
    make('legend', {}, labelOf(name)),
    ...parts,
  );
  const inputs = element.querySelectorAll('input');
  return {
    element,
    refresh() {
      for (const input of inputs) input.checked = input.value === logo[name];
    },
  };
}

function menu({ name, logo, set }: Context, keywords: readonly string[], or?: string): Parts {
  const picker = make('input', {
    type: 'color',
    value: '#1478ff',
    ariaLabel: `Own ${labelOf(name).toLowerCase()}`,
    oninput: () => set(picker.value),
  });
  const other = new Option(or === 'url' ? 'an image' : 'a colour', '');
  const select = make(
    'select',
    { onchange: () => set(select.value || picker.value) },
    ...keywords.map((keyword) => new Option(keyword)),
    ...(or && or !== 'glsl' ? [other] : []),
  );
  return {
    element: row(name, select, ...(or === 'color' ? [picker] : [])),
    refresh() {
      const value = String(logo[name]);
      select.value = keywords.includes(value) ? value : '';
      other.hidden = or === 'url';
      picker.hidden = !!select.value;
      if (or === 'color' && !select.value) picker.value = toHex(value);
    },
  };
}

function toggle({ name, logo, set }: Context): Parts {
  const input = make('input', {
    type: 'checkbox',
    id: `control-${name}`,
    onchange: () =>
      set(input.checked ? '' : resolveSettings({ preset: logo.preset })[name] ? 'false' : null),
  });
  return {
    element: make('div', { className: 'toggle' }, make('label', {}, input, labelOf(name))),
    refresh() {
      input.checked = Boolean(logo[name]);
    },
  };
}

function colour({ name, logo, set }: Context, optional: boolean): Parts {
  const input = make('input', { type: 'color', value: '#ffc22e', oninput: () => set(input.value) });
  const used = make('input', {
    type: 'checkbox',
    ariaLabel: `Use ${labelOf(name).toLowerCase()}`,
    onchange: () => set(used.checked ? input.value : null),
  });
  let shown: unknown;
  return {
    element: row(name, input, ...(optional ? [used] : [])),
    refresh() {
      if (logo[name] === shown) return;
      shown = logo[name];
      used.checked = Boolean(shown);
      if (shown) input.value = toHex(String(shown));
    },
  };
}

function field({ name, logo, set }: Context, isAddress: boolean): Parts {
  const input = make('input', {
    type: 'text',
    placeholder: isAddress ? 'An address' : 'Some words',
    // Half an address is an error.
    [isAddress ? 'onchange' : 'oninput']: () => set(input.value || null),
  });
  return {
    element: row(name, input),
    refresh() {
      if (document.activeElement !== input) input.value = String(logo[name]);
    },
  };
}

function controlFor(context: Context, parameter: Parameter): Parts {
  switch (parameter.kind) {
    case 'number':
      return slider(context, GUIDE[context.name].slider);
    case 'keyword':
      return ['mode', 'preset'].includes(context.name)
        ? choices(context, parameter.keywords)
        : menu(context, parameter.keywords, parameter.or);
    case 'boolean':
      return toggle(context);
    case 'color':
      return parameter.keywords
        ? menu(context, parameter.keywords, 'color')
        : colour(context, !parameter.default);
    default:
      return field(context, parameter.kind === 'url');
  }
}

export function makeControl(name: Name, logo: LogoDissolve, set: Context['set']): Control {
  const parts = controlFor({ name, logo, set }, PARAMETERS[name]);
  const inputs = parts.element.querySelectorAll<HTMLInputElement>('input, select');
  const note = make('small', { id: `lack-${name}` });
  parts.element.title = GUIDE[name].help.replaceAll('`', '');
  parts.element.append(note);
  for (const input of inputs) input.setAttribute('aria-describedby', note.id);
  // A switch's note stands apart from its label.
  const subject = PARAMETERS[name].kind === 'boolean' ? `${labelOf(name)} needs` : undefined;
  const dim = (lack?: string) => {
    note.textContent = lack ? describeLack(lack, subject) : '';
    for (const input of inputs) input.disabled = !!lack;
  };
  return { name, ...parts, dim };
}
