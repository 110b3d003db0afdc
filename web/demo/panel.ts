// The controls. They edit the state, and show the values that are in force on the logo.

import { attributeOf, ENTRIES, type Name } from '../common/parameters.ts';
import { resolveSettings } from '../common/settings.ts';
import { GUIDE, PRESETS } from '../common/table.ts';
import { describeLack, makeControl } from './controls.ts';
import { byId } from './dom.ts';
import type { History } from './history.ts';
import { explicitIn, lackOf } from './look.ts';
import type { Stage } from './stage.ts';
import { OPENING, PASSING, without } from './state.ts';

const WITHOUT_CONTROLS: Name[] = [
  'src',
  'text',
  'loading',
  'scrollTarget',
  'duration',
  'delay',
  'easing',
  'hint',
];
const SET_BY_PRESETS = Object.values(PRESETS).flatMap(
  ({ values }) => Object.keys(values) as Name[],
);
/** Milliseconds between looks at the progress, which tells nobody when it moves. */
const POLL = 80;

const namesIn = (...groups: string[]): Name[] =>
  ENTRIES.map(([name]) => name).filter((name) => groups.includes(GUIDE[name].group));
const unset = (names: Name[]) => without(names.map(attributeOf));
/** What a new value of one parameter leaves no room for. */
const CLEARS: Partial<Record<Name, Name[]>> = {
  preset: SET_BY_PRESETS,
  mode: ['progress'],
  trigger: ['progress'],
};

function setUpHistory(steps: History): void {
  const [undo, redo] = [byId('undo'), byId('redo')];
  const refresh = () => {
    undo.ariaDisabled = steps.past.length > 1 ? null : 'true';
    redo.ariaDisabled = steps.future.length > 0 ? null : 'true';
  };
  undo.onclick = () => steps.undo();
  redo.onclick = () => steps.redo();
  document.addEventListener('keydown', (event) => {
    const key = event.key?.toLowerCase();
    const isTyping = (event.target as Element).matches('textarea, [type="text"], dialog *');
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    steps[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
  });
  steps.onChange(refresh);
  refresh();
}

function setUpPage(steps: History): void {
  const picker = byId<HTMLInputElement>('background');
  const refresh = () => Object.assign(picker, { value: steps.state.background });
  picker.oninput = () => steps.edit({ background: picker.value }, 'background');
  for (const swatch of document.querySelectorAll<HTMLElement>('[data-background]'))
    swatch.onclick = () => steps.edit({ background: swatch.dataset.background });
  steps.onChange(refresh);
  refresh();
}

export function setUpPanel(stage: Stage, steps: History): void {
  const { logo } = stage;
  const takeOverProgress = () => steps.edit({ attributes: { autoplay: null } });
  const change = (name: Name, value: string | null) => {
    if (name === 'progress') takeOverProgress();
    const attributes = { ...unset(CLEARS[name] ?? []), [attributeOf(name)]: value };
    // Only a link puts what is passing into the state.
    const isPassing = PASSING.includes(name) && !(name in steps.state.attributes);
    if (isPassing) Object.assign(logo, { [name]: value });
    else steps.edit({ attributes }, name in CLEARS ? '' : name);
  };

  // A place lists its parameters, and may take the rest of some groups.
  const places = [...document.querySelectorAll<HTMLElement>('[data-controls]')];
  const listed = (place: HTMLElement) => (place.dataset.controls?.match(/\w+/g) ?? []) as Name[];
  const placed = [...WITHOUT_CONTROLS, ...places.flatMap(listed)];
  const controls = places.flatMap((place) => {
    const rest = namesIn(...(place.dataset.rest ?? '').split(' ')).filter(
      (name) => !placed.includes(name),
    );
    const made = [...listed(place), ...rest].map((name) =>
      makeControl(name, logo, (value) => change(name, value)),
    );
    place.append(...made.map((control) => control.element));
    return made;
  });
  const refresh = () => {
    const [settings, { traits }] = [resolveSettings(explicitIn(stage.state)), logo];
    for (const { name, refresh, dim } of controls) {
      refresh();
      dim(lackOf(name, settings, traits));
    }
    const lack = lackOf('progress', settings);
    Object.assign(byId('play'), { disabled: !!lack, title: lack ? describeLack(lack) : '' });
  };
  new MutationObserver(refresh).observe(logo, { attributes: true });
  stage.onChange(refresh);
  const progress = controls.find(({ name }) => name === 'progress');
  setInterval(() => document.hidden || progress?.refresh(), POLL);

  byId('original').onclick = () => {
    const cleared = unset([...SET_BY_PRESETS, ...namesIn('look', 'pointer', 'progress', 'motion')]);
    steps.edit({ attributes: { ...cleared, mode: 'reveal', autoplay: '', float: '' } });
    stage.makeWhole();
  };
  byId('reset').onclick = () => {
    steps.replace(OPENING);
    stage.restart();
  };
  byId('play').onclick = () => {
    logo.play({ duration: 2600, easing: 'linear' }).catch(() => {}); // The error is already on show.
    takeOverProgress();
    logo.paused = false;
  };
  setUpPage(steps);
  setUpHistory(steps);
}
