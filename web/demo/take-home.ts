// The buttons that copy and save. Each says what its result cannot do.
import type { LogoDissolve } from '../index.ts';
import { byId, contextOf, pngOf, save } from './dom.ts';
import { withDouble } from './double.ts';
import { MODEL } from './files.ts';
import { linkTo } from './keeping.ts';
import { lookOf } from './look.ts';
import { notify } from './notices.ts';
import { pack } from './packing.ts';
import { singleFile } from './single-file.ts';
import {
  elementSnippet,
  here,
  iframeSnippet,
  type Look,
  lostByWrapping,
  scriptTag,
  valueIn,
  wrappedSnippet,
} from './snippets.ts';
import type { History } from './work.ts';

/** Bytes of a file that go inside a snippet, and inside an address, which servers keep short. */
const [IN_SNIPPET, IN_ADDRESS] = [2 ** 20, 4000];
const POSTER_SIZE = [1600, 900] as const;

type Copy = [text: string, ...caveats: (string | false | undefined)[]];

async function copy(making: Promise<Copy>): Promise<string> {
  // Safari takes only what is asked of it during the click itself.
  const write = async () =>
    navigator.clipboard.write([
      new ClipboardItem({
        'text/plain': making.then(([text]) => new Blob([text], { type: 'text/plain' })),
      }),
    ]);
  const written = write().then(
    () => true,
    () => false,
  );
  const [value, ...caveats] = await making;
  const box = Object.assign(byId<HTMLTextAreaElement>('snippet'), { value, hidden: false });
  if (!(await written)) box.select();
  return [(await written) ? 'Copied.' : 'Copy it from the box in the panel.', ...caveats]
    .filter(Boolean)
    .join(' ');
}

function on(id: string, act: () => Promise<string>): void {
  const button = byId(id);
  button.onclick = async () => {
    // Disabling the button would drop the keyboard's focus.
    if (button.ariaDisabled) return;
    button.ariaDisabled = 'true';
    for (const topic of ['failure', 'home', 'hint', 'page'] as const) notify(topic);
    await act().then(
      (text) => notify('home', text),
      (error: Error) => notify('failure', error.message),
    );
    button.ariaDisabled = null;
  };
}

async function picture(logo: LogoDissolve, background?: string): Promise<string> {
  const { canvas } = logo;
  if (!canvas) throw new Error('There is no logo on the stage to save.');
  const context = contextOf(canvas.width, canvas.height);
  context.drawImage(canvas, 0, 0);
  if (!context.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean))
    throw new Error('The stage is empty at this moment. Move Progress back, and save it again.');
  Object.assign(context, {
    globalCompositeOperation: 'destination-over',
    fillStyle: background ?? '#0000',
  });
  context.fillRect(0, 0, canvas.width, canvas.height);
  return save(await pngOf(context.canvas), 'logo.png');
}

export function setUpTakeHome(logo: LogoDissolve, steps: History): void {
  const isChosen = () => !!steps.work.files && !logo.text;
  const isModel = () => !logo.text && !!logo.src && MODEL.test(logo.files[0]?.name ?? '');
  const look = (): Look => ({
    attributes: [
      ...(isChosen() ? [['src', logo.src] as [string, string]] : []),
      ...lookOf(steps.work),
    ],
    background: steps.work.background,
  });
  const poster = () => withDouble(logo, steps.work, POSTER_SIZE, (double) => double.snapshot());
  const local =
    /^(localhost|127\.)/.test(location.hostname) &&
    'It points at this computer: for a live site, save the zip or the HTML file.';
  const waiting = () =>
    logo.mode === 'progress' &&
    logo.trigger === 'manual' &&
    !logo.autoplay &&
    'It will stay still until a script moves it: choose a trigger or Autoplay.';

  const snippet = async (spell: (look: Look) => string): Promise<Copy> => {
    const { attributes, left } = await pack(logo, look().attributes, IN_SNIPPET);
    const script = scriptTag(
      here(
        isModel() || MODEL.test(logo.toSrc) ? 'logo-dissolve.js' : 'logo-dissolve.standalone.js',
      ),
    );
    const beside = logo.files.length > 1 ? `${left} and its other files` : left;
    return [
      `${script}\n${spell({ ...look(), attributes })}`,
      left && `Put ${beside} beside the page.`,
      waiting(),
      local,
    ];
  };
  on('copy-element', () => copy(snippet(elementSnippet)));
  on('copy-wrapped', async () => {
    if (isModel())
      throw new Error('Only a picture or words can be wrapped. For a model, use Copy HTML.');
    const lost = lostByWrapping(look()).join(', ');
    const told = async (): Promise<Copy> => [
      ...(await snippet(wrappedSnippet)),
      'Put your own headline or <img> inside it.',
      lost && `What is wrapped looks as its page draws it, so these are left out: ${lost}.`,
      logo.info?.lostBackdrop && 'A wrapped picture keeps its background.',
    ];
    return copy(told());
  });

  const iframe = async (): Promise<Copy> => {
    const { attributes, left } = await pack(logo, look().attributes, isChosen() ? IN_ADDRESS : 0);
    const scrolls = valueIn(attributes, 'trigger') === 'scroll';
    const framed = scrolls
      ? [
          ...attributes.filter(([name]) => !/^(trigger|autoplay)$/.test(name)),
          ['autoplay', ''] as [string, string],
        ]
      : attributes;
    return [
      iframeSnippet({ ...look(), attributes: framed }),
      left && 'An iframe cannot carry your file: put it online, and its address in src.',
      scrolls
        ? 'An iframe cannot follow the scroll of its page, so this one plays by itself.'
        : waiting(),
      local,
    ];
  };
  on('copy-iframe', () => copy(iframe()));
  on('copy-link', () =>
    copy(
      Promise.resolve([
        linkTo(steps.work),
        isChosen() && 'A link carries the look, but not your file, which stays on this computer.',
        local,
      ]),
    ),
  );
  on('copy-install', () => copy(Promise.resolve([byId('install').textContent ?? ''])));

  on('zip', async () => {
    const { siteZip } = await import('./site-zip.ts');
    const saved = save(await siteZip(logo, look(), await poster()), 'logo-site.zip');
    return `${saved} Upload its contents to any static host. ${waiting() || ''}`;
  });
  on(
    'single',
    async () =>
      `${save(await singleFile(logo, look(), await poster()), 'logo.html')} Everything is inside it. ${waiting() || ''}`,
  );
  on('png', () =>
    picture(logo, byId<HTMLInputElement>('with-page').checked ? steps.work.background : undefined),
  );
}
