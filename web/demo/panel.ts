// The panel of controls. The logo's attributes are the only state: the panel follows them.

import { ENTRIES, type Name } from '../common/parameters.ts';
import { type GROUPS, GUIDE, PRESETS } from '../common/table.ts';
import type { LogoDissolve } from '../index.ts';
import { type Change, makeControl } from './controls.ts';
import { byId, say } from './dom.ts';

type Group = keyof typeof GROUPS;

const FRONT: Name[] = ['radius', 'transitionSize'];
const WITHOUT_CONTROLS: Name[] = ['src', 'text', 'loading'];
const SET_BY_PRESETS = [
  ...FRONT,
  ...Object.values(PRESETS).flatMap(({ values }) => Object.keys(values) as Name[]),
];

const namesIn = (...groups: Group[]): Name[] =>
  ENTRIES.map(([name]) => name).filter((name) => groups.includes(GUIDE[name].group));
const idleGroup = (mode: unknown): Group => (mode === 'progress' ? 'pointer' : 'progress');

export function setUpPanel(logo: LogoDissolve): void {
  const clear = (names: Name[]) =>
    Object.assign(logo, Object.fromEntries(names.map((name) => [name, null])));
  const change: Change = (name, value) => {
    if (name === 'preset') clear(SET_BY_PRESETS);
    if (name === 'mode') clear([...FRONT, ...namesIn(idleGroup(value))]);
    if (name === 'progress') logo.autoplay = false;
    if (value === 'scroll')
      say('This page does not scroll. On yours, the logo will go as it leaves the screen.');
    Object.assign(logo, { [name]: value });
  };

  // A place lists its parameters, and may take the rest of some groups.
  const places = [...document.querySelectorAll<HTMLElement>('[data-controls]')];
  const listed = (place: HTMLElement) => (place.dataset.controls ?? '').split(' ') as Name[];
  const placed = [...WITHOUT_CONTROLS, ...places.flatMap(listed)];
  const controls = places.flatMap((place) => {
    const rest = namesIn(...((place.dataset.rest ?? '').split(' ') as Group[])).filter(
      (name) => !placed.includes(name),
    );
    const made = [...listed(place), ...rest].map((name) => makeControl(name, logo, change));
    place.append(...made.map((control) => control.element));
    return made;
  });
  const refresh = () => {
    for (const control of controls) control.refresh();
    for (const element of document.querySelectorAll<HTMLElement>('[data-group]'))
      element.hidden = element.dataset.group === idleGroup(logo.mode);
  };
  new MutationObserver(refresh).observe(logo, { attributes: true });
  logo.addEventListener('finish', refresh);
  refresh();

  byId('original').onclick = () => {
    clear([...SET_BY_PRESETS, ...namesIn('look', 'pointer', 'progress', 'motion')]);
    Object.assign(logo, { mode: 'reveal', autoplay: true, float: true });
  };
  byId('play').onclick = () => {
    logo.play({ duration: 2600, easing: 'linear' }).catch(() => {}); // The error is already on show.
    Object.assign(logo, { autoplay: false, paused: false });
  };
}
