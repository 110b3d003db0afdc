// Keeps the work in the address, for a link; for this entry of the browser's history, for reload and
// Back; and for the next visit.
import { readQuery, writeQuery } from '../pages/query.ts';
import { toHex } from './dom.ts';
import { lookOf } from './look.ts';
import { BLACK, type History, lasting, OPENING, type Work } from './work.ts';

const LAST = 'logo-dissolve';
/** Safari refuses more than three changes of address a second. */
const ADDRESS_PAUSE = 350;

const entry: string = history.state?.entry ?? `${LAST} ${Date.now()}`;

/** A browser may forbid storage. The address then still has the look. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const read = (storage: () => Storage, key: string): Work | undefined =>
  attempt(() => JSON.parse(storage().getItem(key) ?? ''));

/** The last is the one to show. A link does not wipe out the last visit's work, which Undo brings back. */
export function openingSteps(): Work[] {
  const [own, last] = [read(() => sessionStorage, entry), read(() => localStorage, LAST)];
  if (own) return [own];
  const { attributes, background } = readQuery(location.search);
  if (attributes.length === 0 && !background) return [last ?? OPENING];
  const linked = {
    attributes: attributes.length > 0 ? Object.fromEntries(attributes) : OPENING.attributes,
    background: toHex(background ?? BLACK),
  };
  return last ? [last, linked] : [linked];
}

export function linkTo(work: Work): string {
  const attributes = lookOf(work);
  // A bare address means the last visit's work, so the element's defaults have to be spelt out.
  if (attributes.length === 0) attributes.push(['preset', 'dust']);
  const background = work.background === BLACK ? undefined : work.background;
  return new URL(writeQuery({ attributes, background }), location.href).href;
}

export function keep(steps: History): void {
  history.replaceState({ entry }, '');
  let pause: ReturnType<typeof setTimeout> | undefined;
  const updateAddress = () => {
    if (pause || linkTo(steps.work) === location.href) return;
    history.replaceState({ entry }, '', linkTo(steps.work));
    pause = setTimeout(() => {
      pause = undefined;
      updateAddress();
    }, ADDRESS_PAUSE);
  };
  steps.onChange(() => {
    const text = JSON.stringify({
      ...steps.work,
      attributes: Object.fromEntries(lasting(steps.work)),
    });
    attempt(() => sessionStorage.setItem(entry, text));
    attempt(() => localStorage.setItem(LAST, text));
    updateAddress();
  });
  if (steps.work.files) attempt(() => sessionStorage.setItem(entry, JSON.stringify(steps.work)));
}
