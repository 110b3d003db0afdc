// The picture that content turns into: by `to-text` or `to-src`, or else its wrapper's second child.
import { boundsOf } from '../common/dom.ts';
import type { Explicit } from '../common/settings.ts';
import { centreOf, localPoint } from '../common/transforms.ts';
import { copyOf } from '../content/copy.ts';
import { loadPicture, pictureInPlace, wordsInPlace } from '../content/in-place.ts';
import { type Framed, moved, pair } from '../content/pair.ts';
import { subjectOf } from '../content/subject.ts';
import { type Survey, survey } from '../content/survey.ts';
import { showOnly } from './children.ts';
import type { Copied } from './copied.ts';
import type { Layer } from './layer.ts';

async function secondChildOf(
  { target, mask }: Layer,
  firstRoot: Element,
): Promise<Framed | undefined> {
  const swap = () => {
    const cover = mask.lift();
    showOnly(target, 1);
    return () => {
      showOnly(target, 0);
      cover();
    };
  };
  const swapBack = swap();
  const subject = subjectOf(target, true);
  const [found, centre] = [survey(subject), centreOf(boundsOf(subject.root))];
  swapBack();
  if (!found) return undefined;
  const region = moved(found.region, localPoint(firstRoot, centre));
  return { region, pixels: (await copyOf(subject, found, false, swap)).pixels };
}

export async function withNext(
  copied: Copied,
  found: Survey,
  layer: Layer,
  { toText, toSrc }: Explicit,
): Promise<Copied> {
  const { site, pixels, underlay } = copied;
  const { subject } = site;
  // A blank gets a blank, and its shaders and picture are then there for the first hover.
  if (underlay === 'intact' && toSrc && !toText) await loadPicture(toSrc);
  if (underlay === 'intact') return { ...copied, next: pixels };
  if (underlay === 'unread') return copied;
  const made = toText
    ? await wordsInPlace(subject.root, found, toText)
    : toSrc && (await pictureInPlace(subject.root, found, toSrc));
  const other = made
    ? { region: made.region, pixels: (await copyOf(subject, made, false, layer.mask.lift)).pixels }
    : await secondChildOf(layer, subject.root);
  if (!other) return copied;
  const [region, own, next] = pair({ pixels, region: site.region }, other);
  return { ...copied, site: { ...site, region }, pixels: own, next };
}
