// A copy of content, with its place on the page.
import type { Pixels } from '../common/types.ts';
import type { Copy } from '../content/copy.ts';
import type { Site } from './layer.ts';

export interface Copied extends Copy {
  site: Site;
  /** What it turns into, in the same region. */
  next?: Pixels;
}
