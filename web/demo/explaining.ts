// Says whatever there is to know about what the stage shows, for as long as it holds.
import { reducedMotion } from '../common/dom.ts';
import type { History } from './history.ts';
import { notify } from './notices.ts';
import type { Stage } from './stage.ts';
import { spell } from './state.ts';

export function explain(stage: Stage, steps: History): void {
  let last = spell(steps.state);
  steps.onChange(() => {
    if (last === spell(steps.state)) return;
    last = spell(steps.state);
    for (const topic of ['page', 'export', 'failure'] as const) notify(topic);
  });

  stage.onChange(() => {
    const { lostBackdrop, warnings = [] } = stage.logo.info ?? {};
    notify('backdrop', lostBackdrop && 'The plain background behind your logo was taken out.', [
      'Keep it',
      () => steps.edit({ attributes: { backdrop: 'keep' } }),
    ]);
    notify('missing', warnings[0] && `Part of your logo is missing. ${warnings[0]}`);
  });

  const stillness = reducedMotion();
  const explainStillness = () =>
    notify(
      'motion',
      stillness.matches
        ? 'Your system asks for less motion, so the logo stays still. A video that you save will move.'
        : '',
    );
  stillness.addEventListener('change', explainStillness);
  explainStillness();
}
