// Which way words run, and spacing them by hand.
import { lettersOf } from './lettering.ts';

const RIGHT_TO_LEFT = /[\p{sc=Arab}\p{sc=Hebr}]/u;

/** Draws text `wider` pixels wider than the canvas would. Its letters keep their shapes. */
export function fillSpaced(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  wider: number,
): void {
  const letters = wider && !RIGHT_TO_LEFT.test(text) ? lettersOf(text) : [text];
  const widthOf = (part: string) => context.measureText(part).width;
  let written = '';
  for (const [index, letter] of letters.entries()) {
    written += letter;
    // Counted back from its end, which keeps the kerning.
    const start = index ? widthOf(written) - widthOf(letter) : 0;
    context.fillText(letter, x + start + (wider * index) / letters.length, y);
  }
}

/** A `text` goes by its own script, whatever the page's direction. */
export function readsRightToLeft(element: Element, text = ''): boolean {
  const [first] = text.match(/\p{L}/u) ?? [];
  return first ? RIGHT_TO_LEFT.test(first) : getComputedStyle(element).direction === 'rtl';
}
