import type { Explicit } from '../common/settings.ts';
import type { ClientPoint } from '../common/types.ts';

export type Kind = 'dissolve' | 'form' | 'morph';

/** One element's share of a call of dissolve(), form() or morph(). */
export interface Call {
  kind: Kind;
  element: Element;
  /** Among the call's elements. */
  index: number;
  explicit: Explicit;
  /** The element whose attributes give the rest of the look, if that is another. */
  styled?: Element;
  origin?: ClientPoint;
  remove: boolean;
  /** The animation is over, for whatever reason, and all that it has put on the page must go at once. */
  signal: AbortSignal;
  /** Each of these waits for the call's other elements. The first then runs a morph's update. */
  updated(element: Element): Promise<unknown>;
  ready(element: Element): Promise<unknown>;
}

/** Milliseconds for which an animation waits for the runtime, a copy or a picture, before it gives up. */
export const LONGEST_WAIT = 2500;
