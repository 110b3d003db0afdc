// Says whatever there is to know about what the stage shows, for as long as it holds.
import type { History } from './history.ts';
import { notify } from './notices.ts';
import type { Stage } from './stage.ts';
import { spell } from './work.ts';

export function explain(stage: Stage, steps: History): void {
  let last = spell(steps.work);
  steps.onChange(() => {
    if (last === spell(steps.work)) return;
    last = spell(steps.work);
    for (const topic of ['page', 'home', 'failure'] as const) notify(topic);
  });

  stage.onChange(() => {
    const { lostBackdrop, warnings = [] } = stage.logo.info ?? {};
    notify('backdrop', lostBackdrop && 'The plain background behind your logo was taken out.', [
      'Keep it',
      () => steps.edit({ attributes: { backdrop: 'keep' } }),
    ]);
    notify('missing', warnings[0] && `Part of your logo is missing. ${warnings[0]}`);
  });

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
}
