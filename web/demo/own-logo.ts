// Takes the visitor's file or text.
import { namesModel } from '../common/formats.ts';
import { byId } from './dom.ts';
import { onDrop } from './dropping.ts';
import { addFiles } from './files.ts';
import type { History } from './history.ts';
import { notify } from './notices.ts';
import type { Stage } from './stage.ts';
import { logoIn, OPENING } from './state.ts';

const TYPING_PAUSE = 200;

/** Among a model and its textures, the model is the logo. */
function withLogoFirst(files: File[]): File[] {
  const rank = (file: File) =>
    [
      namesModel(file.name),
      /\.svg$/i.test(file.name),
      file.type.startsWith('image'),
      !/\.(bin|mtl|txt|md)$/i.test(file.name),
      true,
    ].indexOf(true);
  return files.toSorted((one, other) => rank(one) - rank(other));
}

function takeFiles({ logo }: Stage, steps: History, text: HTMLElement): void {
  /** The last files that they gave, and what was said to be wrong with them. */
  let tried = { files: [] as File[], complaint: '' };
  logo.addEventListener('error', ({ detail }) => {
    tried.complaint = detail.message;
  });
  logo.addEventListener('load', () => {
    const { warnings } = logo.info ?? {};
    if (warnings) tried = { files: logo.files, complaint: `${warnings}` };
  });
  const take = (files: File[]) => {
    notify('error', files.length > 0 ? '' : 'There are no files in that folder.');
    if (files.length === 0) return;
    // A file that the last model asked for joins it.
    const joins =
      namesModel(tried.files[0]?.name) &&
      files.some(({ name }) => tried.complaint.includes(name)) &&
      !files.some(({ name }) => namesModel(name));
    tried = { files: withLogoFirst(joins ? [...files, ...tried.files] : files), complaint: '' };
    text.blur();
    steps.edit({ ...logoIn(OPENING), files: addFiles(tried.files) });
  };
  const chooser = byId<HTMLInputElement>('file');
  chooser.onchange = () => {
    take([...(chooser.files ?? [])]);
    chooser.value = '';
  };
  onDrop(take);
}

/** Words only cover a file, which is back once they are deleted. */
function takeText(steps: History, text: HTMLTextAreaElement): void {
  let typing: ReturnType<typeof setTimeout>;
  const take = () => {
    clearTimeout(typing);
    steps.edit({ attributes: { text: text.value.trim() || null } }, 'text');
  };
  text.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(take, TYPING_PAUSE);
  };
  // Whatever they do next comes after it.
  text.onchange = take;
  const refresh = () => {
    if (document.activeElement !== text) text.value = steps.state.attributes.text ?? '';
  };
  steps.onChange(refresh);
  refresh();
}

export function setUpOwnLogo(stage: Stage, steps: History): void {
  const text = byId<HTMLTextAreaElement>('text');
  takeFiles(stage, steps, text);
  takeText(steps, text);
}
