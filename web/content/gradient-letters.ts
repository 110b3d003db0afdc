// Firefox leaves `background-clip: text` out of an SVG image. There the letters and the background are
// drawn apart, and one is cut out of the other.
import { contextOf } from '../common/canvas.ts';
import { imageOf, SVG, XHTML } from './images.ts';

/** Attributes for clones: of an element whose background is clipped, and of one whose letters show it. */
export const [PAINTER, LETTERS] = ['data-painter', 'data-letters'];

let isLeftOut: Promise<boolean> | undefined;

async function leavesThemOut(): Promise<boolean> {
  const css = 'background: #000; background-clip: text; color: #0000; font: 20px serif';
  const probe = contextOf(20, 20);
  const markup = `<svg xmlns="${SVG}" width="20" height="20"><foreignObject width="20" height="20"><b xmlns="${XHTML}" style="${css}">M</b></foreignObject></svg>`;
  probe.drawImage(await imageOf(markup), 0, 0);
  return !probe.getImageData(0, 0, 20, 20).data.some(Boolean);
}

const only = (attribute: string, css: string): string =>
  `foreignObject * { visibility: hidden !important } foreignObject [${attribute}] { visibility: visible !important; ${css.replaceAll(';', ' !important;')} }`;

/** `draw` gives the content's image with some more rules. */
export async function addGradientLetters(
  context: CanvasRenderingContext2D,
  draw: (rules: string) => Promise<HTMLImageElement>,
): Promise<void> {
  isLeftOut ??= leavesThemOut();
  if (!(await isLeftOut)) return;
  const [letters, background] = await Promise.all([
    draw(only(LETTERS, 'background: none; -webkit-text-fill-color: #000; text-shadow: none;')),
    draw(only(PAINTER, 'background-clip: border-box; -webkit-text-fill-color: #0000;')),
  ]);
  const cut = contextOf(context.canvas.width, context.canvas.height);
  cut.drawImage(letters, 0, 0);
  cut.globalCompositeOperation = 'source-in';
  cut.drawImage(background, 0, 0);
  context.drawImage(cut.canvas, 0, 0);
}
