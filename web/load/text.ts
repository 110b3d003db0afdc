// Draws words in the element's CSS font. The browser shapes them, so any script and emoji work.
import { failure } from '../common/errors.ts';
import { scaleFor } from '../import/canvas.ts';

const MAX_CHARACTERS = 200;
const FONT_SIZE = 200;

/** What the page's CSS says about the lettering, with lengths in em. */
export interface Lettering {
  font: string;
  letterSpacing: number;
  lineHeight: number;
  align: string;
  direction: string;
  transform: string;
}

/** A canvas takes only the keywords, and CSS computes percentages. */
function stretchOf(style: CSSStyleDeclaration): string {
  const percent = Number.parseFloat(style.fontStretch) || 100;
  const degree = ['', 'semi-', '', 'extra-', 'ultra-'][
    Math.min(Math.round(Math.abs(percent - 100) / 12.5), 4)
  ];
  return Math.abs(percent - 100) < 6.25 ? '' : degree + (percent < 100 ? 'condensed' : 'expanded');
}

export function letteringOf(style: CSSStyleDeclaration): Lettering {
  const inEm = (length: string) => Number.parseFloat(length) / Number.parseFloat(style.fontSize);
  const caps = style.fontVariantCaps === 'small-caps' ? 'small-caps' : '';
  return {
    font: `${style.fontStyle.replace(/ .*/, '')} ${caps} ${style.fontWeight} ${stretchOf(style)} ${FONT_SIZE}px ${style.fontFamily || 'sans-serif'}`,
    letterSpacing: Math.round(inEm(style.letterSpacing) * 1e3 || 0) / 1e3,
    lineHeight: Math.round(inEm(style.lineHeight) * 100 || 115) / 100,
    align: style.textAlign,
    direction: style.direction,
    transform: style.textTransform,
  };
}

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

const TRANSFORMS: Record<string, (text: string) => string> = {
  uppercase: (text) => text.toUpperCase(),
  lowercase: (text) => text.toLowerCase(),
  capitalize: (text) =>
    text.replace(/(?<![\p{L}\p{M}\p{N}'’])\p{L}/gu, (letter) => letter.toUpperCase()),
};

function linesOf(text: string, { transform }: Lettering): string[] {
  return (TRANSFORMS[transform]?.(text) ?? text)
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
}

/** 0 lines up the left ends of the lines, and 1 the right. */
function alignmentOf({ align, direction }: Lettering): number {
  if (align.includes('center')) return 0.5;
  return align === 'right' || align === (direction === 'rtl' ? 'start' : 'end') ? 1 : 0;
}

export async function drawText(
  text: string,
  lettering: Lettering,
  ink: string,
  side: number,
): Promise<ImageBitmap> {
  const lines = linesOf(text, lettering);
  // A font that fails to load leaves its fallback, as it does for the rest of the page.
  await document.fonts.load(lettering.font, lines.join('')).catch(() => {});

  // Not every browser gives an OffscreenCanvas the page's fonts.
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new RangeError();
  const pen = {
    font: lettering.font,
    letterSpacing: `${lettering.letterSpacing * FONT_SIZE}px`,
    direction: lettering.direction,
    textAlign: 'left',
    textRendering: 'geometricPrecision',
    fillStyle: ink,
  };
  Object.assign(context, pen);

  const placed = lines.map((line, index) => {
    const box = context.measureText(line);
    return {
      line,
      box,
      x: -box.width * alignmentOf(lettering),
      y: index * lettering.lineHeight * FONT_SIZE,
    };
  });
  const margin = FONT_SIZE / 8;
  const left = Math.min(...placed.map(({ box, x }) => x - box.actualBoundingBoxLeft)) - margin;
  const top = Math.min(...placed.map(({ box, y }) => y - box.actualBoundingBoxAscent)) - margin;
  const width =
    Math.max(...placed.map(({ box, x }) => x + box.actualBoundingBoxRight)) + margin - left;
  const height =
    Math.max(...placed.map(({ box, y }) => y + box.actualBoundingBoxDescent)) + margin - top;

  // A long line needs more pixels than its element has, or its letters would lose their shape.
  const scale = scaleFor(width, height, Math.min(Math.max(side, width / 3, height / 3), 4096));
  Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  Object.assign(context, pen).scale(scale, scale);
  for (const { line, x, y } of placed) context.fillText(line, x - left, y - top);
  return createImageBitmap(canvas);
}
