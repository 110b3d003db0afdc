// The buttons that copy and save.
import type { LogoDissolve } from '../index.ts';
import { byId, make, say, showError } from './dom.ts';
import { elementSnippet, iframeSnippet } from './snippets.ts';
import { recordVideo, VIDEO_SECONDS } from './video.ts';

export interface Page {
  background: string;
  ink: string;
  link(): string;
}

const PICTURE_SIDE = 2048;

function save(file: Blob, name: string): string {
  const href = URL.createObjectURL(file);
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved ${name}.`;
}

async function copy(text: string): Promise<string> {
  const box = Object.assign(byId<HTMLTextAreaElement>('snippet'), { value: text, hidden: false });
  try {
    await navigator.clipboard.writeText(text);
    return 'Copied.';
  } catch {
    box.select();
    return 'Copy it from the box in the panel.';
  }
}

export function setUpTakeHome(logo: LogoDissolve, page: Page): void {
  const on = (id: string, act: () => Promise<string>) => {
    const button = byId(id);
    button.onclick = async () => {
      // Disabling the button would drop the keyboard's focus.
      if (button.ariaDisabled) return;
      button.ariaDisabled = 'true';
      showError('');
      await act().then(say, (error: Error) => showError(error.message));
      button.ariaDisabled = null;
    };
  };
  const caveats = (ifChosen: string) =>
    (logo.src.startsWith('blob:') ? ` ${ifChosen}` : '') +
    (/^(localhost|127\.)/.test(location.hostname)
      ? ' It points at this computer: for a live site, save the zip.'
      : '');
  const size = () =>
    logo.clientWidth > logo.clientHeight ? { width: PICTURE_SIDE } : { height: PICTURE_SIDE };

  on(
    'copy-element',
    async () => (await copy(elementSnippet(logo))) + caveats('Put your file beside the page.'),
  );
  on(
    'copy-iframe',
    async () =>
      (await copy(iframeSnippet(logo, page))) +
      caveats('Put your file online, and its address in src.'),
  );
  on(
    'copy-link',
    async () =>
      (await copy(page.link())) + caveats('A link carries the settings, but not your file.'),
  );

  on('zip', async () => {
    const [{ siteZip }, poster] = await Promise.all([import('./site-zip.ts'), logo.snapshot()]);
    return `${save(await siteZip(logo, poster, page.background, page.ink), 'logo-site.zip')} Upload its contents to any static host.`;
  });
  on('png', async () => {
    const box = logo.getBoundingClientRect();
    const centre = logo.pick(box.left + 0.6 * box.width, box.top + 0.5 * box.height)?.point;
    return save(
      await logo.snapshot({
        ...size(),
        time: 2,
        centre: logo.mode === 'progress' ? undefined : centre,
      }),
      'logo.png',
    );
  });
  on('video', async () => {
    say(`Recording for ${VIDEO_SECONDS} seconds. Hover to take part.`);
    const video = await recordVideo(logo, page.background);
    return save(video, video.type.includes('mp4') ? 'logo.mp4' : 'logo.webm');
  });
}
