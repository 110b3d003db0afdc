// Takes the visitor's file or text, sees that it shows, and goes back to the last logo if it does not.
import type { LogoDissolve } from '../index.ts';
import { pageFor } from './contrast.ts';
import { byId } from './dom.ts';
import { onDrop } from './dropping.ts';
import { addFiles, MODEL, storeFiles } from './files.ts';
import { notify } from './notices.ts';
import { makeWhole } from './stage.ts';
import { type History, OPENING, type Work } from './work.ts';

const TYPING_PAUSE = 200;

/** Among a model and its textures, the model is the logo. */
function withLogoFirst(files: File[]): File[] {
  const rank = ({ name, type }: File) =>
    [
      MODEL.test(name),
      /\.svg$/i.test(name),
      type.startsWith('image'),
      !/\.(bin|mtl|txt|md)$/i.test(name),
      true,
    ].indexOf(true);
  return files.toSorted((one, other) => rank(one) - rank(other));
}

/** Seen head-on, a cube is a square. */
function isSolid(logo: LogoDissolve): boolean {
  const { min = [], max = [] } = logo.info?.bounds ?? {};
  const size = max.map((value, axis) => value - (min[axis] ?? 0));
  return MODEL.test(logo.files[0]?.name ?? '') && Math.min(...size) > 0.15 * Math.max(...size);
}

async function present(logo: LogoDissolve, steps: History, key: string): Promise<void> {
  storeFiles(key, logo.files).catch(() =>
    notify('home', 'This browser will not keep your file, so choose it again after a reload.'),
  );
  if (isSolid(logo)) steps.amend({ attributes: { turn: '-35', tilt: '15' } });
  const background = await pageFor(logo, steps.work.background).catch(() => steps.work.background);
  if (steps.work.files !== key || background === steps.work.background) return;
  steps.amend({ background });
  const colour = { '#000000': 'black', '#ffffff': 'white' }[background] ?? 'grey';
  notify('page', `Some of your logo would not show, so the page has turned ${colour}.`);
}

/** What of the work says which logo it is, and how it stands. */
function logoIn({ attributes, files }: Work) {
  const names = ['src', 'text', 'turn', 'tilt', 'up', 'backdrop'];
  return {
    files,
    attributes: Object.fromEntries(names.map((name) => [name, attributes[name] ?? null])),
  };
}

function showWaiting(logo: LogoDissolve): () => void {
  const busy = byId<HTMLProgressElement>('busy');
  logo.addEventListener('progress', ({ loaded, total }) => {
    // Once it has all arrived, nobody knows how long the rest will take.
    if (loaded < total) busy.value = loaded / total;
    else busy.removeAttribute('value');
  });
  for (const type of ['load', 'error'])
    logo.addEventListener(type, () => busy.toggleAttribute('hidden', true));
  return () => {
    busy.removeAttribute('value');
    busy.hidden = false;
  };
}

export function setUpOwnLogo(logo: LogoDissolve, steps: History): void {
  const [text, chooser] = [byId<HTMLTextAreaElement>('text'), byId<HTMLInputElement>('file')];
  const startWaiting = showWaiting(logo);
  let lastGood = OPENING;
  let awaited = '';
  let isGoingBack = false;
  text.value = steps.work.attributes.text ?? '';

  steps.onChange(() => {
    for (const topic of ['page', 'home', 'hint'] as const) notify(topic);
    if (!isGoingBack) notify('error');
  });
  logo.addEventListener('load', () => {
    const { work } = steps;
    if (document.activeElement !== text && !isGoingBack) text.value = work.attributes.text ?? '';
    [lastGood, isGoingBack] = [work, false];
    if (awaited && awaited === work.files) present(logo, steps, awaited);
    awaited = '';
  });
  logo.addEventListener('error', ({ detail }) => {
    notify('error');
    notify('error', detail.message);
    // Only if it was the logo itself. What goes home must be what is on show.
    logo.ready.catch(() => {
      if (detail.code === 'no-webgl' || isGoingBack) return;
      isGoingBack = true;
      steps.amend(logoIn(lastGood));
    });
  });

  const take = (files: File[]) => {
    notify('error', files.length > 0 ? '' : 'There are no files in that folder.');
    if (files.length === 0) return;
    [lastGood, isGoingBack] = [awaited ? lastGood : steps.work, false];
    awaited = addFiles(withLogoFirst(files));
    steps.edit({ ...logoIn(OPENING), files: awaited });
    makeWhole(logo);
    startWaiting();
  };
  chooser.onchange = () => {
    take([...(chooser.files ?? [])]);
    chooser.value = '';
  };
  onDrop(take);

  // Words only cover a file, which is back once they are deleted.
  let typing: ReturnType<typeof setTimeout>;
  text.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(() => {
      isGoingBack = false;
      steps.edit({ attributes: { text: text.value.trim() || null } }, 'text');
      makeWhole(logo);
    }, TYPING_PAUSE);
  };
  startWaiting();
}
