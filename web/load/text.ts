// Draws the `text` attribute in the element's CSS font.
import { contextOf } from '../common/canvas.ts';
import { failure } from '../common/failures.ts';
import { loadFont } from '../content/fonts.ts';
import { backgroundImage } from '../content/images.ts';
import { fontOf, type Lettering, layOutText, missingSpace, setFont } from '../content/lettering.ts';
import { fillSpaced } from '../content/writing.ts';
import { scaleFor } from '../import/canvas.ts';

const MAX_CHARACTERS = 200;
const FONT_SIZE = 200;

/** Emoji have colours of their own; all other text takes the page's. */
export const hasEmoji = (text: string): boolean =>
  /\p{Emoji_Presentation}|\p{Extended_Pictographic}(?<![©®™])|\ufe0f/u.test(text);

export function checkText(text: string): void {
  // A character can be several code points, though not without end.
  const tooLong =
    text.length > MAX_CHARACTERS * 20 ||
    (text.length > MAX_CHARACTERS &&
      [...new Intl.Segmenter().segment(text)].length > MAX_CHARACTERS);
  if (tooLong)
    throw failure(
      'too-large',
      'The text',
      `has more than ${MAX_CHARACTERS} characters`,
      'Shorten it',
    );
  if (!text.trim()) throw failure('empty', 'The text', 'has only spaces', 'Type some words');
}

/** `background` is the CSS of one that shows through the letters. */
export async function drawText(
  text: string,
  lettering: Lettering,
  ink: string,
  background: string,
  side: number,
): Promise<ImageBitmap> {
  await loadFont(fontOf(lettering, FONT_SIZE), text + text.toUpperCase());
  const layout = layOutText(text, lettering);
  const margin = FONT_SIZE / 8;
  const [width, height] = [
    layout.width * FONT_SIZE + 2 * margin,
    layout.height * FONT_SIZE + 2 * margin,
  ];

  // A long line needs more pixels than its element has, or its letters would lose their shape.
  const scale = scaleFor(width, height, Math.min(Math.max(side, width / 3, height / 3), 4096));
  const context = contextOf(Math.ceil(width * scale), Math.ceil(height * scale));
  setFont(
    Object.assign(context, { textRendering: 'geometricPrecision', fillStyle: ink }),
    lettering,
    FONT_SIZE,
  );
  context.scale(scale, scale);
  for (const { line, x, y } of layout.lines)
    fillSpaced(
      context,
      line,
      x * FONT_SIZE + margin,
      y * FONT_SIZE + margin,
      missingSpace(line, lettering, FONT_SIZE),
    );
  if (background) {
    context.globalCompositeOperation = 'source-in';
    context.drawImage(await backgroundImage(background, width, height), 0, 0);
  }
  return createImageBitmap(context.canvas);
}
