// Keeps the work in the address, for a link; for this entry of the browser's history, for reload and
// Back; and for the next visit.
import { readQuery, writeQuery } from '../pages/query.ts';
import { toHex } from './dom.ts';
import { lookOf } from './look.ts';
import { BLACK, type History, lasting, OPENING, type Work } from './work.ts';

const LAST = 'logo-dissolve';
/** Safari refuses more than three changes of address a second. */
const ADDRESS_PAUSE = 350;
const STEPS_KEPT = 50;

const entry: string = history.state?.entry ?? `${LAST} ${Date.now()}`;

/** A browser may forbid storage. The address then still has the look. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const read = (storage: () => Storage, key: string): Work[] =>
  attempt(() => JSON.parse(storage().getItem(key) ?? '')) ?? [];

/** The last is the one to show. A link does not wipe out the last visit's work, which Undo brings back. */
export function openingSteps(): Work[] {
  const [own, earlier] = [read(() => sessionStorage, entry), read(() => localStorage, LAST)];
  if (own.length > 0) return own;
  const { attributes, background } = readQuery(location.search);
  const last = earlier.at(-1);
  // Its own address, from a bookmark, stands for the work with its file.
  const isLink = (attributes.length > 0 || background) && !(last && isAddressOf(last));
  if (!isLink) return last ? earlier : [OPENING];
  const linked = {
    attributes: attributes.length > 0 ? Object.fromEntries(attributes) : OPENING.attributes,
    background: toHex(background ?? BLACK),
  };
  return [...earlier, linked];
}

const isAddressOf = (work: Work): boolean => new URL(linkTo(work)).search === location.search;

export function linkTo(work: Work): string {
  const attributes = lookOf(work);
  // A bare address means the last visit's work, so the element's defaults have to be spelt out.
  if (attributes.length === 0) attributes.push(['preset', 'dust']);
  const background = work.background === BLACK ? undefined : work.background;
  return new URL(writeQuery({ attributes, background }), location.href).href;
}

export function keep(steps: History): void {
  const markEntry = () => history.replaceState({ entry }, '');
  markEntry();
  // A link within the page makes an entry too.
  addEventListener('hashchange', markEntry);
  let pause: ReturnType<typeof setTimeout> | undefined;
  const updateAddress = () => {
    if (pause || isAddressOf(steps.work)) return;
    history.replaceState({ entry }, '', linkTo(steps.work));
    pause = setTimeout(() => {
      pause = undefined;
      updateAddress();
    }, ADDRESS_PAUSE);
  };
  const store = (storage: () => Storage, key: string) => {
    const past = steps.past
      .slice(-STEPS_KEPT)
      .map((work) => ({ ...work, attributes: Object.fromEntries(lasting(work)) }));
    attempt(() => storage().setItem(key, JSON.stringify(past)));
  };
  steps.onChange(() => {
    store(() => sessionStorage, entry);
    store(() => localStorage, LAST);
    updateAddress();
  });
  if (steps.work.files) store(() => sessionStorage, entry);
}
