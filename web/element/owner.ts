import type { LogoError } from '../common/errors.ts';
import type { Explicit } from '../common/settings.ts';
import type { Readiness } from './readiness.ts';

/** Whatever has the settings and hears of the outcome: the element, or content with `data-dissolve`. */
export interface Owner {
  /** CSS values and selectors in the settings mean what they do here. */
  readonly element: HTMLElement;
  readonly explicit: Explicit;
  readonly readiness: Readiness;
  readonly sideFiles?: () => readonly File[];
  /** All the content that shares these settings, in the page's order. */
  readonly matches?: () => Element[];
  dispatch(event: Event): void;
  report(error: LogoError): void;
  /** An animation has run to its end: for play(), at this progress. */
  finished(played?: number): void;
}

/** Milliseconds for which a page may lack its content, or a stand-in, while the engine is on its way. */
export const PATIENCE = 1500;
