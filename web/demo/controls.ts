// A labelled control for a row of the parameter table.

import { attributeOf, type Name, type Parameter } from '../common/parameters.ts';
import { GUIDE, PARAMETERS } from '../common/table.ts';
import type { LogoDissolve } from '../index.ts';
import { make, toHex } from './dom.ts';

export interface Control {
  readonly element: HTMLElement;
  /** Shows the logo's current value. */
  refresh(): void;
}

/** null removes the attribute. */
export type Change = (name: Name, value: string | boolean | null) => void;

interface Context {
  name: Name;
  logo: LogoDissolve;
  set(value: string | boolean | null): void;
}

function labelOf(name: Name): string {
  const words = attributeOf(name).replaceAll('-', ' ').replace('color', 'colour');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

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

function slider({ name, logo, set }: Context, [min, max]: readonly [number, number]): Control {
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
      input.valueAsNumber = value;
      output.value =
        step === 1
          ? `${Math.round(value)}°`
          : `${Number(value.toFixed(name === 'progress' ? 2 : 3))}`;
    },
  };
}

function choices({ name, logo, set }: Context, keywords: readonly string[], _or?: string): Control {
  const inputs = keywords.map((value) =>
    make('input', { type: 'radio', className: 'unseen', name, value, onclick: () => set(value) }),
  );
  const labels = inputs.map((input) => make('label', {}, input, input.value));
  return {
    element: make(
      'fieldset',
      { className: 'choices' },
      make('legend', {}, labelOf(name)),
      ...labels,
    ),
    refresh() {
      for (const input of inputs) input.checked = input.value === logo[name];
    },
  };
}

function menu({ name, logo, set }: Context, keywords: readonly string[], or?: string): Control {
  const select = make(
    'select',
    { onchange: () => set(select.value) },
    ...keywords.map((keyword) => new Option(keyword)),
  );
  return {
    element: row(name, select),
    refresh() {
      const value = String(logo[name]);
      if (![...select.options].some((option) => option.value === value))
        select.add(new Option(or === 'url' ? 'an image' : value, value));
      select.value = value;
    },
  };
}

function toggle({ name, logo, set }: Context): Control {
  const input = make('input', {
    type: 'checkbox',
    id: `control-${name}`,
    onchange: () => set(input.checked),
  });
  return {
    element: make('label', {}, input, labelOf(name)),
    refresh() {
      input.checked = Boolean(logo[name]);
    },
  };
}

function colour({ name, logo, set }: Context, optional: boolean): Control {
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

function field({ name, logo, set }: Context, placeholder: string): Control {
  const input = make('input', {
    type: 'text',
    placeholder,
    onchange: () => set(input.value || null),
  });
  return {
    element: row(name, input),
    refresh() {
      if (document.activeElement !== input) input.value = String(logo[name]);
    },
  };
}

function controlFor(context: Context, parameter: Parameter): Control {
  switch (parameter.kind) {
    case 'number':
      return slider(context, GUIDE[context.name].slider);
    case 'keyword':
      return (['mode', 'preset'].includes(context.name) ? choices : menu)(
        context,
        parameter.keywords,
        parameter.or,
      );
    case 'boolean':
      return toggle(context);
    case 'color':
      return colour(context, !parameter.default);
    default:
      return field(context, parameter.kind === 'url' ? 'Image URL' : 'Its name');
  }
}

export function makeControl(name: Name, logo: LogoDissolve, change: Change): Control {
  const parameter = PARAMETERS[name];
  const control = controlFor({ name, logo, set: (value) => change(name, value) }, parameter);
  control.element.title = GUIDE[name].help.replaceAll('`', '');
  control.element.dataset.group = GUIDE[name].group;
  return control;
}
