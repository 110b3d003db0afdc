// Steps in the browser's storage. Every record is a list of them, and no page writes another's.
// localStorage has, for each page, the steps that it made; and the step last shown anywhere, with its
// Redo. sessionStorage has the Undo and the Redo of each entry in the browser's history.
import type { History } from './history.ts';
import { type EditorState, lasting, spell } from './state.ts';

const SHOWN = 'logo-dissolve shown';
const MADE = /^logo-dissolve( \d|$)/;
const MADE_HERE = `logo-dissolve ${Date.now()} ${Math.random()}`;
/** Of one page, and of all. */
const [STEPS_KEPT, ALL_KEPT] = [100, 500];

type Area = 'localStorage' | 'sessionStorage';

/** A browser may forbid storage. The address then still has the look. */
function attempt<T>(area: Area, use: (storage: Storage) => T): T | undefined {
  try {
    return use(window[area]);
  } catch {
    return undefined;
  }
}

const isState = (state?: Partial<Record<keyof EditorState, unknown>>): state is EditorState =>
  state?.attributes instanceof Object &&
  Object.values(state.attributes).every((value) => typeof value === 'string') &&
  typeof state.background === 'string' &&
  /^#[\da-f]{6}$/i.test(state.background) &&
  typeof (state.files ?? '') === 'string';

const read = (area: Area, key: string): EditorState[] =>
  attempt(area, (storage) => JSON.parse(storage.getItem(key) ?? '').filter(isState)) ?? [];

function write(area: Area, key: string, steps: EditorState[]): void {
  const kept = steps.map((state) => ({ ...state, attributes: Object.fromEntries(lasting(state)) }));
  attempt(area, (storage) => storage.setItem(key, JSON.stringify(kept)));
}

const timeOf = (state?: EditorState): number => Number(state?.time) || 0;

/** The oldest first. Pages past the limit are forgotten. */
function readAllMade(): EditorState[] {
  const pages = (attempt('localStorage', Object.keys) ?? [])
    .filter((key) => MADE.test(key))
    .map((key) => ({ key, steps: read('localStorage', key) }))
    .sort((one, other) => timeOf(other.steps.at(-1)) - timeOf(one.steps.at(-1)));
  const all: EditorState[] = [];
  for (const { key, steps } of pages)
    if (all.length < ALL_KEPT) all.unshift(...steps);
    else attempt('localStorage', (storage) => storage.removeItem(key));
  return all.sort((one, other) => timeOf(one) - timeOf(other));
}

export interface Stored {
  past: EditorState[];
  future: EditorState[];
  /** They are this entry's own, after a reload or Back. */
  isOwn: boolean;
}

/** Behind the steps of this entry, or else behind the one last shown, come those of all other pages. */
export function readSteps(entry: string): Stored {
  const [own, shown] = [read('sessionStorage', entry), read('localStorage', SHOWN)];
  const isOwn = own.length > 0;
  const past = isOwn ? own : shown.slice(0, 1);
  const future = isOwn ? read('sessionStorage', `${entry} redo`) : shown.slice(1);
  const identify = (state: EditorState) => timeOf(state) + spell(state);
  const known = new Set([...past, ...future].map(identify));
  const all = [...readAllMade().filter((state) => !known.has(identify(state))), ...past];
  const isStep = (state: EditorState, index: number) => {
    const next = all[index + 1];
    return !next || spell(next) !== spell(state);
  };
  return { past: all.filter(isStep), future, isOwn };
}

export function writeOwnSteps(entry: string, { past, future }: History): void {
  write('sessionStorage', entry, past.slice(-ALL_KEPT));
  write('sessionStorage', `${entry} redo`, future);
}

export function shareSteps({ made, state, future }: History): void {
  write('localStorage', MADE_HERE, [...made].slice(-STEPS_KEPT));
  write('localStorage', SHOWN, [state, ...future]);
}
