// The controls. They edit the work, and show the values that are in force on the logo.
import { attributeOf, ENTRIES, type Name } from '../common/parameters.ts';
import { GUIDE, PRESETS } from '../common/table.ts';
import type { LogoDissolve } from '../index.ts';
import { makeControl } from './controls.ts';
import { byId } from './dom.ts';
import { givenIn, isIdle } from './look.ts';
import { makeWhole, restart } from './stage.ts';
import { type History, OPENING, PASSING } from './work.ts';

const WITHOUT_CONTROLS: Name[] = ['src', 'text', 'loading', 'scrollTarget'];
const SET_BY_PRESETS = Object.values(PRESETS).flatMap(
  ({ values }) => Object.keys(values) as Name[],
);
/** Milliseconds between looks at the progress, which tells nobody when it moves. */
const POLL = 80;

const namesIn = (...groups: string[]): Name[] =>
  ENTRIES.map(([name]) => name).filter((name) => groups.includes(GUIDE[name].group));
const without = (names: Name[]) =>
  Object.fromEntries(names.map((name) => [attributeOf(name), null]));

function setUpHistory(steps: History): void {
  const buttons = [
    [byId('undo'), -1],
    [byId('redo'), 1],
  ] as const;
  const refresh = () => {
    for (const [button, way] of buttons) button.ariaDisabled = steps.canGo(way) ? null : 'true';
  };
  for (const [button, way] of buttons) button.onclick = () => steps.go(way);
  document.addEventListener('keydown', (event) => {
    const key = event.key?.toLowerCase();
    const isTyping = (event.target as Element).matches('textarea, [type="text"], dialog *');
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    steps.go(key === 'y' || event.shiftKey ? 1 : -1);
  });
  steps.onChange(refresh);
  refresh();
}

function setUpPage(steps: History): void {
  const picker = byId<HTMLInputElement>('background');
  const refresh = () => Object.assign(picker, { value: steps.work.background });
  picker.oninput = () => steps.edit({ background: picker.value }, 'background');
  for (const swatch of document.querySelectorAll<HTMLElement>('[data-background]'))
    swatch.onclick = () => steps.edit({ background: swatch.dataset.background });
  steps.onChange(refresh);
  refresh();
}

export function setUpPanel(logo: LogoDissolve, steps: History): void {
  const takeOverProgress = () => steps.edit({ attributes: { autoplay: null } });
  const change = (name: Name, value: string | null) => {
    if (name === 'progress') takeOverProgress();
    if (PASSING.includes(name)) Object.assign(logo, { [name]: value });
    else {
      const cleared =
        name === 'preset' ? SET_BY_PRESETS : name === 'mode' ? (['progress'] as Name[]) : [];
      steps.edit(
        { attributes: { ...without(cleared), [attributeOf(name)]: value } },
        cleared.length > 0 ? '' : name,
      );
    }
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
    const given = givenIn(steps.work);
    for (const { name, element, refresh } of controls) {
      refresh();
      for (const input of element.querySelectorAll<HTMLInputElement>('input, select'))
        input.disabled = isIdle(name, given);
    }
    byId<HTMLButtonElement>('play').disabled = isIdle('progress', given);
  };
  new MutationObserver(refresh).observe(logo, { attributes: true });
  steps.onChange(refresh);
  refresh();
  const progress = controls.find(({ name }) => name === 'progress');
  setInterval(() => document.hidden || progress?.refresh(), POLL);

  byId('original').onclick = () => {
    const cleared = without([
      ...SET_BY_PRESETS,
      ...namesIn('look', 'pointer', 'progress', 'motion'),
    ]);
    steps.edit({ attributes: { ...cleared, mode: 'reveal', autoplay: '', float: '' } });
    makeWhole(logo);
  };
  byId('reset').onclick = () => {
    steps.replace(OPENING);
    restart(logo);
  };
  byId('play').onclick = () => {
    logo.play({ duration: 2600, easing: 'linear' }).catch(() => {}); // The error is already on show.
    takeOverProgress();
    logo.paused = false;
  };
  setUpPage(steps);
  setUpHistory(steps);
}
