// The dialog in which a video is chosen and made.
import { byId, save } from './dom.ts';
import type { Format } from './encoders.ts';
import type { History } from './history.ts';
import { pageOf } from './look.ts';
import { notify } from './notices.ts';
import { gather, OFFLINE } from './packing.ts';
import type { Stage } from './stage.ts';
import { makeVideo } from './video.ts';

const field = (name: string) => byId<HTMLInputElement>(`video-${name}`);

function readChoice() {
  const [across = 1, down = 1] = field('shape').value.split(':').map(Number);
  // Encoders refuse odd sizes.
  const side = (share: number) =>
    2 * Math.round((Number(field('size').value) * share) / Math.min(across, down) / 2);
  return {
    width: side(across),
    height: side(down),
    rate: Number(field('rate').value),
    seconds: field('length').valueAsNumber,
    loops: field('loop').checked,
  };
}

export function setUpVideo(stage: Stage, steps: History): void {
  const { logo } = stage;
  const [dialog, menu] = [
    byId<HTMLDialogElement>('video'),
    byId<HTMLSelectElement>('video-format'),
  ];
  const [choices, bar, summary] = [
    byId<HTMLFieldSetElement>('video-choices'),
    byId<HTMLProgressElement>('video-progress'),
    byId('video-summary'),
  ];
  let formats: Format[] = [];
  let offering = Promise.resolve();
  let making = new AbortController();

  const offer = async () => {
    const choice = readChoice();
    formats = await (await import('./encoders.ts')).formatsFor(choice);
    const chosen = menu.value;
    menu.replaceChildren(
      ...formats.map(({ label, file }) => new Option(label, file, false, file === chosen)),
    );
    const { hasAlpha, obstacle } = formats[menu.selectedIndex] ?? {};
    field('clear').disabled = !hasAlpha;
    field('make').disabled = !!obstacle;
    summary.textContent =
      obstacle ??
      `${choice.width} × ${choice.height} pixels, ${Math.round(choice.seconds * choice.rate) || 0} frames.`;
  };
  const update = () => {
    offering = offering.then(offer).catch(() => {
      summary.textContent = OFFLINE;
    });
  };
  choices.onchange = update;
  byId('save-video').onclick = () => {
    dialog.showModal();
    update();
  };
  byId('video-cancel').onclick = () => dialog.close();
  dialog.onclose = () => making.abort();
  // A file may be dropped at any time, and would turn up in the middle of the video.
  steps.onChange(() => choices.disabled && dialog.close());

  const make = async (format: Format) => {
    const [{ signal }, wasPaused] = [making, logo.paused];
    // The stage would only slow the video down.
    Object.assign(logo, { paused: true });
    try {
      const progress = (value: number) => Object.assign(bar, { value, hidden: false });
      progress(0);
      // The stage does without a file that is missing, and so would the video.
      await gather(stage);
      const isClear = format.hasAlpha && field('clear').checked;
      const page = isClear ? undefined : pageOf(stage.state);
      const video = await makeVideo(logo, { ...readChoice(), format, page, signal, progress });
      notify('export', save(video, format.file));
      dialog.close();
    } catch (error) {
      if (!signal.aborted)
        summary.textContent = `The video could not be made. ${(error as Error).message}`;
    }
    bar.hidden = true;
    logo.paused = wasPaused;
  };
  dialog.onsubmit = async (event) => {
    event.preventDefault();
    await offering;
    const format = formats[menu.selectedIndex];
    if (!format || format.obstacle || choices.disabled) return;
    making = new AbortController();
    byId('video-cancel').focus();
    choices.disabled = field('make').disabled = true;
    await make(format);
    choices.disabled = field('make').disabled = false;
  };
}
