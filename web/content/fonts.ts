// Waiting for the page's fonts.
import { pause } from '../common/deferred.ts';
import { memoise } from '../common/tasks.ts';

/** Each font is waited for once, and for as long as browsers wait. */
const patienceFor = memoise((_font: string) => pause(3000));

/** A font that fails or stalls leaves its fallback, as it does for the rest of the page. */
export const loadFont = (font: string, text: string): Promise<unknown> =>
  Promise.race([document.fonts.load(font, text).catch(() => {}), patienceFor(font)]);

export const countFonts = (): number =>
  [...document.fonts].filter(({ status }) => status === 'loaded').length;
