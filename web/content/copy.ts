// The pixels of some content, by the cheapest way that gets them right.

import { contextOf } from '../common/canvas.ts';
import { quietly } from '../common/deferred.ts';
import { LogoError } from '../common/errors.ts';
import { failure } from '../common/failures.ts';
import { part } from '../common/parts.ts';
import type { Pixels, Region, Underlay } from '../common/types.ts';
import { colourSpaceFor, widestColourSpace } from './gamut.ts';
import { paintOutline, paintPlainly } from './plain.ts';
import type { Subject } from './subject.ts';
import type { Survey } from './survey.ts';

export interface Copy {
  pixels: Pixels;
  /** What may be done to the content while this stands over it. */
  underlay: Underlay;
  /** Why it is less than a true copy. */
  warning?: string;
}

/** Takes whatever we have done to the content off it, and returns a way to put that back. */
export type Uncover = () => () => void;

const loadScreenshot = () => part('screenshot.js', import('./screenshot.ts'));

/** So that the first hover need not wait for the network. */
export function prefetchFor({ isPlain, uncopied }: Survey): void {
  if (!isPlain && !uncopied) quietly(loadScreenshot());
}

async function pixelsOf(
  { width, height, pixelRatio }: Region,
  paint: (context: CanvasRenderingContext2D) => unknown,
): Promise<Pixels> {
  const size = [Math.round(width * pixelRatio), Math.round(height * pixelRatio)] as const;
  const context = contextOf(...size, widestColourSpace());
  try {
    await paint(context);
    return context.getImageData(0, 0, ...size, { colorSpace: colourSpaceFor(context) });
  } finally {
    context.canvas.width = 0; // Its memory is given back now.
  }
}

const BLANK_SIDE = 32;

/** Holds the content's place in the engine, at no cost, while no copy is wanted. */
export function blankOf({ width, height }: Region): Copy {
  const [across = 1, down = 1] = [width, height].map((side) =>
    Math.ceil((BLANK_SIDE * side) / Math.max(width, height)),
  );
  const data = new Uint8ClampedArray(4 * across * down).fill(255);
  return { pixels: { data, width: across, height: down }, underlay: 'intact' };
}

export async function copyOf(
  subject: Subject,
  survey: Survey,
  isMaskable: boolean,
  uncover: Uncover,
): Promise<Copy> {
  const { region, isPlain, uncopied } = survey;
  const plainly = () => pixelsOf(region, (context) => paintPlainly(context, survey));
  const fully = async () => {
    const { paintScreenshot } = await loadScreenshot();
    return pixelsOf(region, (context) => paintScreenshot(context, subject, region, uncover));
  };
  try {
    if (uncopied)
      throw failure('unsupported', 'The content', `has ${uncopied}`, 'Give that a box of its own');
    const pixels = await (isPlain ? plainly() : fully());
    // Under a mask, a part with a negative z-index would come up over the content's own background.
    return { pixels, underlay: isMaskable && survey.levels[0] === 0 ? 'maskable' : 'hideable' };
  } catch (thrown) {
    if (thrown instanceof RangeError) throw thrown;
    const warning = (thrown as Error).message;
    if (isMaskable) {
      const pixels = await pixelsOf(region, (context) => paintOutline(context, survey));
      return { pixels, underlay: 'unread', warning };
    }
    if (uncopied || (isPlain && thrown instanceof LogoError)) throw thrown;
    return { pixels: await plainly(), underlay: 'hideable', warning };
  }
}
