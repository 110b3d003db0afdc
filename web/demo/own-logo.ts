// Takes the visitor's file or text, sees that it shows, and goes back to the last logo if it does not.
import type { LogoDissolve } from '../index.ts';
import { pageFor } from './contrast.ts';
import { byId } from './dom.ts';
import { onDrop } from './dropping.ts';
import { addFiles, MODEL, storeFiles } from './files.ts';
import { notify } from './notices.ts';
import { makeWhole, restart } from './stage.ts';
import { type History, OPENING, type Work } from './work.ts';

const TYPING_PAUSE = 200;
const ANGLE = { turn: '-35', tilt: '15' };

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

/** Seen head-on, a cube is a square. Words that cover it stand straight again. */
function setAngle(logo: LogoDissolve, steps: History): void {
  const { min = [], max = [] } = logo.info?.bounds ?? {};
  const size = max.map((value, axis) => value - (min[axis] ?? 0));
  const isSolid =
    MODEL.test(logo.files[0]?.name ?? '') && Math.min(...size) > 0.15 * Math.max(...size);
  const { turn, tilt } = steps.work.attributes;
  if (isSolid && !turn && !tilt) steps.amend({ attributes: ANGLE });
  else if (!isSolid && turn === ANGLE.turn && tilt === ANGLE.tilt)
    steps.amend({ attributes: { turn: null, tilt: null } });
}

async function present(logo: LogoDissolve, steps: History): Promise<void> {
  setAngle(logo, steps);
  const { work } = steps;
  const background = await pageFor(logo, work.background).catch(() => work.background);
  const isSame =
    work.files === steps.work.files && work.attributes.text === steps.work.attributes.text;
  if (!isSame || background === steps.work.background) return;
  steps.amend({ background });
  const colour = { '#000000': 'black', '#ffffff': 'white' }[background] ?? 'grey';
  notify('page', `Some of your logo would not show, so the page has turned ${colour}.`);
}

/** What of the work says which logo it is, and how it stands. */
function logoIn({ attributes, files }: Work) {
  const names = ['src', 'text', 'turn', 'tilt', 'up', 'backdrop', 'color', 'texture'];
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
  /** What the visitor has just given, until it has loaded. */
  let awaited: 'files' | 'text' | undefined;
  /** The last files that they gave, and what was said to be wrong with them. */
  let tried = { files: [] as File[], complaint: '' };
  let isGoingBack = false;
  text.value = steps.work.attributes.text ?? '';

  steps.onChange(() => {
    for (const topic of ['page', 'home', 'failure', 'hint'] as const) notify(topic);
    if (!isGoingBack) notify('error');
  });
  logo.addEventListener('load', () => {
    const { work } = steps;
    const isTyping = document.activeElement === text && awaited !== 'files';
    if (!isTyping && !isGoingBack) text.value = work.attributes.text ?? '';
    if (!isGoingBack) tried = { files: logo.files, complaint: `${logo.info?.warnings}` };
    if (awaited === 'files' && work.files)
      storeFiles(work.files, logo.files).catch(() =>
        notify('home', 'This browser will not keep your file, so choose it again after a reload.'),
      );
    if (awaited) present(logo, steps);
    [lastGood, isGoingBack, awaited] = [steps.work, false, undefined];
  });
  logo.addEventListener('error', ({ detail }) => {
    notify('error');
    notify('error', detail.message);
    tried.complaint = detail.message;
    // Only if it was the logo itself. What goes home must be what is on show.
    logo.ready.catch(() => {
      if (detail.code === 'no-webgl' || isGoingBack) return;
      [isGoingBack, awaited] = [true, undefined];
      steps.amend(logoIn(lastGood));
    });
  });

  const take = (files: File[]) => {
    notify('error', files.length > 0 ? '' : 'There are no files in that folder.');
    if (files.length === 0) return;
    // A file that the last model asked for joins it.
    const joins =
      MODEL.test(tried.files[0]?.name ?? '') &&
      files.some(({ name }) => tried.complaint.includes(name)) &&
      !files.some(({ name }) => MODEL.test(name));
    tried = { files: withLogoFirst(joins ? [...files, ...tried.files] : files), complaint: '' };
    [lastGood, isGoingBack, awaited] = [awaited ? lastGood : steps.work, false, 'files'];
    steps.edit({ ...logoIn(OPENING), files: addFiles(tried.files) });
    restart(logo);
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
      [isGoingBack, awaited] = [false, 'text'];
      steps.edit({ attributes: { text: text.value.trim() || null } }, 'text');
      makeWhole(logo);
    }, TYPING_PAUSE);
  };
  startWaiting();
}
