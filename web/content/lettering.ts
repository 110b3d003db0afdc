// The page's fonts on a canvas. The browser shapes the words, so any script and emoji work.
import { contextOf } from '../common/canvas.ts';
import { ancestorsOf, pixelsIn } from '../common/dom.ts';

/** What CSS says about an element's letters, with lengths in em. */
export interface Lettering {
  /** A canvas's `font`, with {} for the size. */
  font: string;
  letterSpacing: number;
  lineHeight: number;
  align: string;
  direction: string;
  transform: string;
  language: string;
  /** Declarations that a canvas takes from its own style, in the browsers where it takes them at all. */
  css: string;
}

const BY_STYLE = [
  'font-variation-settings',
  'font-feature-settings',
  'font-variant-ligatures',
  'font-variant-numeric',
];

/** A canvas takes only the keywords, and CSS computes percentages. */
function stretchOf(percent: number): string {
  const degree = ['', 'semi-', '', 'extra-', 'ultra-'][
    Math.min(Math.round(Math.abs(percent - 100) / 12.5), 4)
  ];
  return Math.abs(percent - 100) < 6.25 ? '' : degree + (percent < 100 ? 'condensed' : 'expanded');
}

export function letteringOf(element: Element): Lettering {
  const style = getComputedStyle(element);
  const inEm = (length: string) => pixelsIn(length) / pixelsIn(style.fontSize);
  const caps = style.fontVariantCaps === 'small-caps' ? 'small-caps' : '';
  const stretch = pixelsIn(style.fontStretch) || 100;
  // The keyword is rounded, so a variable font is also told the width itself.
  const width =
    stretch !== 100 && style.fontVariationSettings === 'normal'
      ? `font-variation-settings: "wdth" ${stretch}`
      : '';
  return {
    font: `${style.fontStyle.replace(/ .*/, '')} ${caps} ${style.fontWeight} ${stretchOf(stretch)} {}px ${style.fontFamily || 'sans-serif'}`,
    letterSpacing: Math.round(inEm(style.letterSpacing) * 1e4 || 0) / 1e4,
    lineHeight: Math.round(inEm(style.lineHeight) * 100 || 115) / 100,
    align: style.textAlign,
    direction: style.direction,
    transform: style.textTransform,
    language:
      ancestorsOf(element)
        .find((each) => each.hasAttribute('lang'))
        ?.getAttribute('lang') ?? '',
    css: [...BY_STYLE.map((name) => `${name}: ${style.getPropertyValue(name)}`), width].join(';'),
  };
}

export const fontOf = ({ font }: Lettering, size: number): string => font.replace('{}', `${size}`);

export function setFont(
  context: CanvasRenderingContext2D,
  lettering: Lettering,
  size: number,
): void {
  context.canvas.style.cssText = lettering.css;
  context.canvas.lang = lettering.language;
  // A canvas keeps a font that it is given twice, whatever has become of its style.
  context.font = '1px serif';
  const { direction, letterSpacing } = lettering;
  Object.assign(context, {
    font: fontOf(lettering, size),
    letterSpacing: `${letterSpacing * size}px`,
    direction,
    textAlign: 'left',
  });
}

export const lettersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** The pixels that its spacing adds to some text, where a canvas cannot add them: Safari before 18.4. */
export const missingSpace = (text: string, { letterSpacing }: Lettering, size: number): number =>
  letterSpacing && !('letterSpacing' in CanvasRenderingContext2D.prototype)
    ? letterSpacing * size * lettersOf(text).length
    : 0;

/** `before` is what precedes it, which tells whether it starts a word. */
export function transformCase(
  text: string,
  { transform, language }: Lettering,
  before = '',
): string {
  const locale = /^[a-z]{2,3}\b/i.exec(language)?.[0];
  if (transform === 'uppercase') return text.toLocaleUpperCase(locale);
  if (transform === 'lowercase') return text.toLocaleLowerCase(locale);
  if (transform !== 'capitalize') return text;
  const capitalised = (before + text).replace(/(?<![\p{L}\p{M}\p{N}'’])\p{L}/gu, (letter, at) =>
    at < before.length ? letter : letter.toLocaleUpperCase(locale),
  );
  return capitalised.slice(before.length);
}

/** 0 lines up the left ends of the lines, and 1 the right. */
export function alignmentOf({ align, direction }: Lettering): number {
  if (align.includes('center')) return 0.5;
  return align === 'right' || align === (direction === 'rtl' ? 'start' : 'end') ? 1 : 0;
}

export const linesOf = (text: string, lettering: Lettering): string[] =>
  transformCase(text, lettering)
    .trim()
    .split(/\s*?(?:\r\n?|\n)[ \t]*/);

/** The lines of a `text` attribute, in em from the top left of their ink. */
export function layOutText(text: string, lettering: Lettering) {
  const size = 200;
  const context = Object.assign(contextOf(), { textRendering: 'geometricPrecision' });
  setFont(context, lettering, size);
  const lines = linesOf(text, lettering).map((line, index) => {
    const box = context.measureText(line);
    const wider = missingSpace(line, lettering, size);
    return {
      line,
      box,
      end: box.actualBoundingBoxRight + (wider && wider - lettering.letterSpacing * size),
      x: -(box.width + wider) * alignmentOf(lettering),
      y: index * lettering.lineHeight * size,
    };
  });
  const left = Math.min(...lines.map(({ box, x }) => x - box.actualBoundingBoxLeft));
  const top = Math.min(...lines.map(({ box, y }) => y - box.actualBoundingBoxAscent));
  return {
    lines: lines.map(({ line, x, y }) => ({ line, x: (x - left) / size, y: (y - top) / size })),
    width: (Math.max(...lines.map(({ end, x }) => x + end)) - left) / size,
    height: (Math.max(...lines.map(({ box, y }) => y + box.actualBoundingBoxDescent)) - top) / size,
  };
}
