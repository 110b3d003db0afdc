// The panel of controls. The logo's attributes are the only state: the panel follows them.
import type { LogoDissolve } from '../index.ts';
import { ENTRIES, type Group, type Name } from '../parameters.ts';
import { PRESETS } from '../presets.ts';
import { type Change, makeControl } from './controls.ts';
import { byId, say } from './dom.ts';

const FRONT: Name[] = ['radius', 'transitionSize'];
const SET_BY_PRESETS = [
  ...FRONT,
  ...Object.values(PRESETS).flatMap(({ values }) => Object.keys(values) as Name[]),
];

const namesIn = (...groups: Group[]): Name[] =>
  ENTRIES.filter(([, { group }]) => groups.includes(group)).map(([name]) => name);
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

  const controls = [...document.querySelectorAll<HTMLElement>('[data-controls]')].flatMap(
    (place) => {
      const made = ((place.dataset.controls ?? '').split(' ') as Name[]).map((name) =>
        makeControl(name, logo, change),
      );
      place.append(...made.map((control) => control.element));
      return made;
    },
  );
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
