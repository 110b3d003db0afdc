// Other words, or another picture, as they would be in the place of some content. The page is not touched.
import { contextOf } from '../common/canvas.ts';
import { boundsAround, pixelsIn } from '../common/dom.ts';
import { failure } from '../common/failures.ts';
import { nameOf } from '../common/fetch.ts';
import { scaleOf, transformOf } from '../common/transforms.ts';
import { loadFont } from './fonts.ts';
import { keeping, loadImage } from './images.ts';
import { alignmentOf, fontOf, letteringOf, linesOf, missingSpace, setFont } from './lettering.ts';
import { regionOf } from './region.ts';
import { grown, OVERHANG, type Run, type Survey } from './survey.ts';

export const fetchPicture = (address: string): Promise<HTMLImageElement> =>
  loadImage(address).catch(() => {
    const advice = 'Check that it is a picture, and that its server allows this site by CORS';
    throw failure(
      'network',
      nameOf(new URL(address, document.baseURI)),
      'could not be read',
      advice,
    );
  });

export const loadPicture = keeping(fetchPicture);

const framesOf = ({ runs, pictures, shapes }: Survey): DOMRect[] =>
  [...runs.flatMap(({ words }) => words), ...pictures, ...shapes].map(({ frame }) => frame);

const surveyOf = (root: Element, shown: DOMRect, parts: Partial<Survey>): Survey => ({
  region: regionOf(root, shown, scaleOf(transformOf(root))),
  ...{ runs: [], pictures: [], shapes: [], isPlain: true, levels: [0, 0] },
  ...parts,
});

/** It has the frame and the fit of the first picture, or else is contained in all of the content. */
export async function pictureInPlace(
  root: Element,
  found: Survey,
  address: string,
): Promise<Survey> {
  const [image, [first]] = [await loadPicture(address), found.pictures];
  const {
    frame = boundsAround(framesOf(found)),
    radii = [],
    position = '50% 50%',
    fit = 'fill',
  } = first ?? {};
  const picture = {
    frame,
    radii,
    position,
    image,
    address,
    opacity: 1,
    fit: fit === 'fill' ? 'contain' : fit,
  };
  return surveyOf(root, frame, { pictures: [picture] });
}

/** They have the style and the baseline of the first words, or else lie in the middle of the content. */
export async function wordsInPlace(root: Element, found: Survey, text: string): Promise<Survey> {
  const style = getComputedStyle(root);
  const inherited = {
    lettering: { ...letteringOf(root), align: 'center' },
    size: pixelsIn(style.fontSize),
    colour: style.color,
  };
  const run: Run = found.runs[0] ?? { ...inherited, spacing: 0, opacity: 1, words: [] };
  const { lettering, size } = run;
  await loadFont(fontOf(lettering, size), text);
  const context = contextOf();
  setFont(context, lettering, size);
  const [lines, pitch] = [linesOf(text, lettering), lettering.lineHeight * size];
  const all = boundsAround(
    framesOf({ ...found, ...(found.runs[0] && { pictures: [], shapes: [] }) }),
  );
  const { top = all.top + (all.height - lines.length * pitch) / 2, height = pitch } =
    run.words[0]?.frame ?? {};
  const words = lines.map((line, index) => {
    const width = context.measureText(line).width + missingSpace(line, lettering, size);
    return {
      text: line,
      frame: new DOMRect(
        all.left + alignmentOf(lettering) * (all.width - width),
        top + index * pitch,
        width,
        height,
      ),
    };
  });
  const shown = boundsAround(words.map(({ frame }) => grown(frame, OVERHANG * size)));
  return surveyOf(root, shown, { runs: [{ ...run, words }] });
}
