// transitionTo() on content of the page: a morph whose update puts a picture there.
import { boundsOf, make } from '../common/dom.ts';
import { nameIn } from '../common/formats.ts';
import { loadPicture } from '../content/in-place.ts';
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

/** Rejects, and changes nothing, if the picture fails. */
export async function becomePicture(
  targets: Element[],
  styled: Element,
  src: string,
  { duration, alt = nameIn(src) }: { duration: number; alt?: string },
): Promise<boolean> {
  await loadPicture(src);
  const update = () => {
    for (const each of targets) putPicture(each, src, alt);
  };
  return transition('morph', targets, { duration }, update, styled);
}
