// Opens the state that the address and the browser's storage hold, and keeps both up to date with it.
import { readQuery, writeQuery } from '../pages/query.ts';
import { toHex } from '../pages/surroundings.ts';
import { History } from './history.ts';
import { lookOf } from './look.ts';
import { BLACK, type EditorState, OPENING } from './state.ts';
import { readSteps, shareSteps, writeOwnSteps } from './storage.ts';

/** Safari refuses more than three changes of address a second. */
const ADDRESS_PAUSE = 350;
/** In the page's own address, so that a bookmark finds the chosen file. No other browser has that key. */
const FILES = 'files';

const entry: string = history.state?.entry ?? `logo-dissolve ${Date.now()}`;

/** It has the look, and no file. */
export function linkTo(state: EditorState): URL {
  const attributes = lookOf(state);
  // A bare address means the last visit's state, so the element's defaults have to be spelt out.
  if (attributes.length === 0) attributes.push(['preset', 'dust']);
  const background = state.background === BLACK ? undefined : state.background;
  return new URL(writeQuery({ attributes, background }), location.href);
}

const searchFor = (state: EditorState): string =>
  linkTo(state).search + (state.files ? `&${new URLSearchParams({ [FILES]: state.files })}` : '');

function linkedState(): EditorState | undefined {
  const search = new URLSearchParams(location.search);
  const files = search.get(FILES) || undefined;
  search.delete(FILES);
  const { attributes, background } = readQuery(`${search}`);
  if (attributes.length === 0 && !background) return undefined;
  return {
    attributes: attributes.length > 0 ? Object.fromEntries(attributes) : OPENING.attributes,
    background: toHex(background ?? BLACK),
    files,
  };
}

/** Returns a way to bring the address into line. */
function followInAddress(steps: History): () => void {
  let pause: ReturnType<typeof setTimeout> | undefined;
  const update = () => {
    const search = searchFor(steps.state);
    if (pause || search === location.search) return;
    history.replaceState({ entry }, '', search + location.hash);
    pause = setTimeout(() => {
      pause = undefined;
      update();
    }, ADDRESS_PAUSE);
  };
  history.replaceState({ entry }, '');
  // A link within the page makes another entry, and Back returns to one with an older address.
  addEventListener('popstate', () => {
    history.replaceState({ entry }, '');
    update();
  });
  return update;
}

/** A link does not wipe out earlier steps, which Undo brings back. */
export function openHistory(): History {
  const { past, future, isOwn } = readSteps(entry);
  const steps = new History(past, future);
  const isKnown = past.length > 0 && (isOwn || searchFor(steps.state) === location.search);
  const opening = isKnown ? undefined : (linkedState() ?? (past.length > 0 ? undefined : OPENING));
  if (opening) steps.replace(opening);

  const updateAddress = followInAddress(steps);
  const keep = () => {
    writeOwnSteps(entry, steps);
    updateAddress();
  };
  if (!opening) keep();
  steps.onChange(keep);
  steps.onChange(() => shareSteps(steps));
  return steps;
}
