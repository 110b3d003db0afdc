// What a step needs in order to show well, once its logo has loaded: an angle, and a page.
import type { LogoDissolve } from '../index.ts';
import { isPale } from '../pages/surroundings.ts';
import { pageFor, SIDE } from './contrast.ts';
import { inEffect, showsSteps } from './look.ts';
import { BLACK, type Edit, type EditorState, PASSING, WHITE, without } from './state.ts';

const ANGLE = { turn: '-35', tilt: '15' };

/** Seen head-on, a cube is a square. Words that cover it stand straight again. */
function angleFor({ info, traits }: LogoDissolve, { attributes }: EditorState): Edit['attributes'] {
  const { min = [], max = [] } = info?.bounds ?? {};
  const size = max.map((value, axis) => value - (min[axis] ?? 0));
  const isSolid = traits?.model && Math.min(...size) > 0.15 * Math.max(...size);
  const { turn, tilt } = attributes;
  if (isSolid) return turn || tilt ? {} : ANGLE;
  return turn === ANGLE.turn && tilt === ANGLE.tilt ? without(['turn', 'tilt']) : {};
}

/** The next amendment to a step that is unseen. The last one says that it no longer is. */
export async function present(logo: LogoDissolve, state: EditorState): Promise<Edit> {
  if (state.unseen === 'logo')
    return { attributes: { ...without(PASSING), ...angleFor(logo, state) }, unseen: 'colours' };
  if (showsSteps(state)) return { unseen: undefined };
  const ends = inEffect(state).some(([name]) => name.startsWith('to-')) ? [0, 1] : [0];
  const pictures = await Promise.all(
    ends.map((progress) => logo.capture({ width: SIDE, height: SIDE, progress })),
  );
  // On the opposite page it may do without its backdrop.
  if (logo.info?.keptBackdrop && state.unseen === 'colours')
    return { background: isPale(state.background) ? BLACK : WHITE, unseen: 'page' };
  return { background: pageFor(pictures, state.background), unseen: undefined };
}
