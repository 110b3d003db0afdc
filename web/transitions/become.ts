// transitionTo() on content of the page: a morph whose update puts a picture there.
import { boundsOf, make } from '../common/dom.ts';
import { nameIn } from '../common/formats.ts';
import { fetchPicture } from '../content/in-place.ts';
import { transition } from './calls.ts';

/** The content's own <img> takes it, or else one that is as high as the content was. */
function putPicture(target: Element, src: string, alt: string): void {
  const own = target.localName === 'img' ? target : target.querySelector('img');
  const image =
    own ??
    make('img', {
      style: `height: ${boundsOf(target).height}px; max-width: 100%; object-fit: contain; vertical-align: top`,
    });
  for (const each of [image, ...(image.closest('picture')?.children ?? [])])
    each.removeAttribute('srcset');
  Object.assign(image, { src, alt });
  if (!own) target.replaceChildren(image);
}

interface Change {
  src: string;
  duration: number;
  alt?: string;
  /** Whether no later one has been asked for. */
  isNewest(): boolean;
}

/** Rejects, and changes nothing, if the picture fails. */
export async function becomePicture(
  targets: Element[],
  styled: Element,
  { src, duration, alt = nameIn(src), isNewest }: Change,
): Promise<boolean> {
  await fetchPicture(src);
  if (!isNewest()) return false;
  const update = () => {
    for (const each of targets) putPicture(each, src, alt);
  };
  return transition('morph', targets, { duration }, update, styled);
}
