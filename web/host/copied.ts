// A copy of content, with its place on the page.

import type { Pixels } from '../common/types.ts';
import type { Copy } from '../content/copy.ts';
import type { Subject } from '../content/subject.ts';
import type { Survey } from '../content/survey.ts';
import type { Site } from './layer.ts';

export const siteOf = (subject: Subject, { region, levels }: Survey): Site => ({
  subject,
  region,
  level: levels[1],
});

export interface Copied extends Copy {
  site: Site;
  /** What it turns into, in the same region. */
  next?: Pixels;
}
