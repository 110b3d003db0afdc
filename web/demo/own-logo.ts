// Takes the visitor's file or text. Files are read where they are, through a blob: URL.
import type { LogoDissolve } from '../index.ts';
import { byId, say, showError } from './dom.ts';

const SAMPLES = ['solace', 'fernery', 'orrery', 'parcel', 'tidal'].map(
  (name) => `marks/${name}.svg`,
);
const TYPING_PAUSE = 200;

/** Among a model and its textures, the model is the logo. */
function mainFile(files: File[]): File | undefined {
  const named = (pattern: RegExp) => files.find((file) => pattern.test(file.name));
  return named(/\.(gltf|glb|obj|stl)$/i) ?? named(/^(?!.*\.(bin|mtl)$)/i) ?? files[0];
}

/** Seen head-on, a cube is a square. */
function presentSolid(logo: LogoDissolve): void {
  const { min = [], max = [] } = logo.info?.bounds ?? {};
  const size = max.map((value, axis) => value - (min[axis] ?? 0));
  const solid = Math.min(...size) > 0.15 * Math.max(...size);
  Object.assign(logo, { turn: solid ? -35 : null, tilt: solid ? 15 : null });
}

/** Whether nearly all of the logo is too dark to see on black. */
async function isDark(logo: LogoDissolve): Promise<boolean> {
  const side = 48;
  const context = new OffscreenCanvas(side, side).getContext('2d');
  context?.drawImage(
    await createImageBitmap(await logo.snapshot({ width: side, height: side })),
    0,
    0,
  );
  const data = context?.getImageData(0, 0, side, side).data ?? new Uint8ClampedArray();
  let [covered, dark] = [0, 0];
  for (let i = 0; i < data.length; i += 4) {
    if ((data[i + 3] ?? 0) < 128) continue;
    covered++;
    if (Math.max(...data.subarray(i, i + 3)) < 56) dark++;
  }
  return dark > 0.6 * covered;
}

/** `needsLight` is called for a logo that a black page would hide, and says if it changed the page. */
export function setUpOwnLogo(logo: LogoDissolve, needsLight: () => boolean): void {
  const [busy, text, chooser] = [
    byId<HTMLProgressElement>('busy'),
    byId<HTMLTextAreaElement>('text'),
    byId<HTMLInputElement>('file'),
  ];
  let shown: Pick<LogoDissolve, 'src' | 'text' | 'sideFiles'> | undefined;
  let chosen = '';
  text.value = logo.text;

  const startWaiting = () => {
    showError('');
    busy.removeAttribute('value');
    busy.hidden = false;
  };
  logo.addEventListener('progress', ({ loaded, total }) => {
    // Once it has all arrived, nobody knows how long the rest will take.
    if (loaded < total) busy.value = loaded / total;
    else busy.removeAttribute('value');
  });
  logo.addEventListener('load', async () => {
    busy.hidden = true;
    const isNew = logo.src === chosen && logo.src !== shown?.src && chosen;
    if (shown?.src.startsWith('blob:') && shown.src !== logo.src) URL.revokeObjectURL(shown.src);
    shown = { src: logo.src, text: logo.text, sideFiles: logo.sideFiles };
    if (!isNew) return;
    presentSolid(logo);
    const lightened = (await isDark(logo).catch(() => false)) && needsLight();
    say(
      lightened ? 'Your logo is dark, so the page has turned white.' : 'Hover or touch your logo.',
    );
  });
  logo.addEventListener('error', ({ detail }) => {
    busy.hidden = true;
    showError(detail.message);
    if (detail.code === 'no-webgl') return;
    // Links and snippets must describe what is on show. A bad link falls back to our own logo.
    const { src = '', text = '', sideFiles = [] } = shown ?? {};
    logo.ready.catch(() => {
      if (logo.src !== src || logo.text !== text)
        Object.assign(logo, { src: src || null, text: text || null, sideFiles });
    });
  });

  const take = (files: File[]) => {
    const file = mainFile(files);
    if (!file) return;
    startWaiting();
    chosen = `${URL.createObjectURL(file)}#${encodeURIComponent(file.name)}`;
    text.value = '';
    Object.assign(logo, { sideFiles: files, text: null, src: chosen });
  };
  chooser.onchange = () => {
    take([...(chooser.files ?? [])]);
    chooser.value = '';
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      byId('stage').classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') take([...event.dataTransfer.files]);
    });

  let typing: ReturnType<typeof setTimeout>;
  text.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(() => {
      showError('');
      Object.assign(logo, { text: text.value.trim() || null, src: null, turn: null, tilt: null });
    }, TYPING_PAUSE);
  };

  byId('next').onclick = () => {
    showError('');
    text.value = '';
    Object.assign(logo, { turn: null, tilt: null, paused: false });
    logo.transitionTo(SAMPLES[SAMPLES.indexOf(logo.src) + 1] ?? '').catch(() => {}); // The error event shows it.
  };
  startWaiting();
}
