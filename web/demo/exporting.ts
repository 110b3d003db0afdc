// The buttons that copy and save, and what is said of their results beforehand.
import { contextOf, pngOf } from '../common/canvas.ts';
import { quietly } from '../common/deferred.ts';
import { byId, save } from './dom.ts';
import { type Embed, elementEmbed, iframeEmbed, wrappedEmbed } from './embeds.ts';
import type { History } from './history.ts';
import { linkTo } from './keeping.ts';
import { pageOf } from './look.ts';
import { type Action, notify } from './notices.ts';
import { gather, OFFLINE } from './packing.ts';
import { singleFile } from './single-file.ts';
import type { Stage } from './stage.ts';

const POSTER = { width: 1600, height: 900, progress: 0 };

function clearNotices(): void {
  for (const topic of ['failure', 'export', 'page'] as const) notify(topic);
}

/** What has an obstacle is copied only if the visitor then insists. */
async function copy(making: Promise<Embed>): Promise<void> {
  const blob = making.then(({ text = '', obstacle }) =>
    obstacle ? Promise.reject() : new Blob([text], { type: 'text/plain' }),
  );
  // Safari takes only what is asked of it during the click itself.
  const write = async () =>
    navigator.clipboard.write([new ClipboardItem({ 'text/plain': quietly(blob) })]);
  const written = write().then(
    () => true,
    () => false,
  );
  const { text, obstacle, notes = [] } = await making;
  clearNotices();
  if (obstacle) {
    const other = byId(obstacle.instead);
    const actions: Action[] = [[other.textContent, () => other.click()]];
    if (text)
      actions.push([
        'Copy it anyway',
        () => copy(Promise.resolve({ text, notes: [obstacle.reason] })),
      ]);
    notify('failure', `Nothing was copied. ${obstacle.reason}`, ...actions);
    return;
  }
  const box = Object.assign(byId<HTMLTextAreaElement>('snippet'), { value: text, hidden: false });
  if (!(await written)) box.select();
  const outcome = (await written) ? 'Copied.' : 'Copy it from the box in the panel.';
  notify('export', [outcome, ...notes].filter(Boolean).join(' '));
}

function on(id: string, act: () => Promise<void>): void {
  const button = byId(id);
  button.onclick = async () => {
    // Disabling the button would drop the keyboard's focus.
    if (button.ariaDisabled) return;
    button.ariaDisabled = 'true';
    clearNotices();
    await act().catch((error: Error) => notify('failure', error.message));
    button.ariaDisabled = null;
  };
}

async function picture({ logo, state }: Stage): Promise<Blob> {
  const side = Number(byId<HTMLSelectElement>('png-size').value) || undefined;
  const size = logo.clientWidth > logo.clientHeight ? { width: side } : { height: side };
  // A larger one takes a moment to prepare.
  const { paused } = logo;
  logo.paused = true;
  const frame = await logo.capture({ live: true, ...size }).finally(() => {
    logo.paused = paused;
  });
  const context = contextOf(frame.width, frame.height);
  context.drawImage(frame, 0, 0);
  if (!context.getImageData(0, 0, frame.width, frame.height).data.some(Boolean))
    throw new Error('The stage is empty at this moment. Move Progress back, and save it again.');
  Object.assign(context, {
    globalCompositeOperation: 'destination-over',
    fillStyle: byId<HTMLInputElement>('with-page').checked ? pageOf(state) : '#0000',
  });
  context.fillRect(0, 0, frame.width, frame.height);
  return pngOf(context.canvas);
}

function caveatsOf({ logo }: Stage) {
  return {
    local:
      /^(localhost$|127\.|\[::1\])/.test(location.hostname) &&
      'What you copy points at this computer: for a live site, save the zip or the HTML file.',
    still:
      logo.mode === 'progress' &&
      logo.trigger === 'manual' &&
      !logo.autoplay &&
      'It will stay still until a script moves it: choose a trigger or Autoplay.',
    file: logo.src.startsWith('blob:') && 'A link carries the look, but not your file.',
  };
}

export function setUpExports(stage: Stage, steps: History): void {
  stage.onChange(() => {
    byId('caveats').textContent = Object.values(caveatsOf(stage)).filter(Boolean).join(' ');
  });
  on('copy-element', () => copy(elementEmbed(stage)));
  on('copy-wrapped', () => copy(wrappedEmbed(stage)));
  on('copy-iframe', () => copy(iframeEmbed(stage)));
  on('copy-link', () =>
    copy(Promise.resolve({ text: linkTo(steps.state).href, notes: [caveatsOf(stage).file] })),
  );
  on('copy-install', () => copy(Promise.resolve({ text: byId('install').textContent })));

  on('zip', async () => {
    const { siteZip } = await import('./site-zip.ts').catch(() =>
      Promise.reject(new Error(OFFLINE)),
    );
    const zip = await siteZip(await gather(stage), await stage.logo.snapshot(POSTER));
    notify('export', `${save(zip, 'logo-site.zip')} Upload its contents to any static host.`);
  });
  on('single', async () => {
    const page = await singleFile(await gather(stage), await stage.logo.snapshot(POSTER));
    notify('export', `${save(page, 'logo.html')} Everything is inside it.`);
  });
  on('png', async () => notify('export', save(await picture(stage), 'logo.png')));
}
