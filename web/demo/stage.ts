// Shows the work on the element, and says whatever there is to know about what shows.
import type { LogoDissolve } from '../index.ts';
import { byId } from './dom.ts';
import { chosenAs, chosenNow } from './files.ts';
import { givenIn, isIdle } from './look.ts';
import { notify } from './notices.ts';
import { type History, inkOn, type Work } from './work.ts';

/** The step views are drawn in white and red. */
const STEP_VIEW_PAGE = '#101012';

function attributesFor(work: Work): Record<string, string> {
  const src = chosenNow(work.files)?.address;
  const { 'to-src': _src, 'to-text': _text, ...plain } = work.attributes;
  return { ...(isIdle('toText', givenIn(work)) ? plain : work.attributes), ...(src && { src }) };
}

function explain(logo: LogoDissolve, steps: History): void {
  const { lostBackdrop, warnings = [] } = logo.info ?? {};
  const keepIt = () => steps.edit({ attributes: { backdrop: 'keep' } });
  notify('backdrop', lostBackdrop && 'The plain background behind your logo was taken out.', [
    'Keep it',
    keepIt,
  ]);
  notify('missing', warnings[0] && `Part of your logo is missing. ${warnings[0]}`);
}

export async function setUpStage(logo: LogoDissolve, steps: History): Promise<void> {
  let applied: Record<string, string> = {};
  const show = async () => {
    const { work } = steps;
    if (work.files && !chosenNow(work.files)) {
      const found = await chosenAs(work.files);
      if (work !== steps.work) return;
      if (!found) {
        steps.amend({ files: undefined });
        notify('error', 'This browser no longer has your file. Choose it again.');
        return;
      }
    }
    const wanted = attributesFor(work);
    logo.sideFiles = chosenNow(work.files)?.files ?? [];
    // What is passing, and so not in the work, is left as it is.
    for (const name of Object.keys({ ...applied, ...wanted })) {
      const value = wanted[name];
      if (value === undefined) logo.removeAttribute(name);
      else if (value !== applied[name]) logo.setAttribute(name, value);
    }
    if (applied.mode !== wanted.mode && !wanted.progress) makeWhole(logo);
    applied = wanted;
    const page = logo.view === 'final' ? work.background : STEP_VIEW_PAGE;
    Object.assign(byId('stage').style, { backgroundColor: page, color: inkOn(page) });
  };
  steps.onChange(show);
  logo.addEventListener('load', () => explain(logo, steps));

  const stillness = matchMedia('(prefers-reduced-motion: reduce)');
  const explainStillness = () =>
    notify(
      'motion',
      stillness.matches
        ? 'Your system asks for less motion, so the logo stays still. A film that you save will move.'
        : '',
    );
  stillness.addEventListener('change', explainStillness);
  explainStillness();

  // Hidden, it does not start to load our own logo while theirs is being read.
  logo.hidden = !!steps.work.files;
  await show();
  logo.hidden = false;
}

/** Also stops whatever is playing. */
export function makeWhole(logo: LogoDissolve): void {
  logo.progress = 0;
  logo.removeAttribute('progress');
}

export function restart(logo: LogoDissolve): void {
  logo.paused = false;
  makeWhole(logo);
}
