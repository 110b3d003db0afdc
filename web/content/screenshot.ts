// Has the browser draw any content, from a clone of it in an SVG image. The module loads this file only for
// content that is more than plain words and pictures.
import { ancestorsOf, isBox, isReplaced } from '../common/dom.ts';
import { isGrouped } from '../common/painting.ts';
import { turnOf } from '../common/transforms.ts';
import type { Region } from '../common/types.ts';
import { Cloner, type Styled } from './clone.ts';
import { addGradientLetters, PAINTER } from './gradient-letters.ts';
import { escapeXml, imageOf, SVG, XHTML } from './images.ts';
import { framerOf, upright } from './region.ts';
import type { Subject } from './subject.ts';
import { fontRulesFor } from './web-fonts.ts';

/** Lifts the clone of a box out of its surroundings, to where the box is in the region. */
function place(
  box: Element,
  clones: Map<Element, Styled>,
  root: Element,
  region: Region,
): Styled | undefined {
  const clone = clones.get(box);
  if (!clone) return undefined;
  // The root's own transform is the canvas's.
  const turn = box === root || box.contains(root) ? undefined : turnOf(box);
  const { x, y, width, height } = upright([box], () => framerOf(root)(box.getBoundingClientRect()));
  const [across, down] =
    turn && !turn.b && !turn.c ? [width / turn.a, height / turn.d] : [width, height];
  Object.assign(clone.style, {
    position: 'absolute',
    inset: `${y + (height - down) / 2 - region.top}px auto auto ${x + (width - across) / 2 - region.left}px`,
    margin: '0',
    boxSizing: 'border-box',
    width: `${across}px`,
    height: `${down}px`,
    minWidth: '0',
    minHeight: '0',
    maxWidth: 'none',
    maxHeight: 'none',
    transform: `${turn ?? 'none'}`,
    transformOrigin: 'center',
    translate: 'none',
    rotate: 'none',
    scale: 'none',
    zoom: '1',
    mixBlendMode: 'normal',
    isolation: isGrouped(getComputedStyle(box)) ? 'isolate' : 'auto',
  });
  // In the page, the margin of its first block may have lain outside it.
  const { top } = box.getBoundingClientRect();
  for (const [original, each] of clones)
    if (
      Number.parseFloat(each.style.marginTop) > 0 &&
      Math.abs(original.getBoundingClientRect().top - top) < 0.5
    )
      each.style.marginTop = '0';
  // An underline reaches into a block from whatever is around it.
  const lined = ancestorsOf(box).find((each) => {
    const { textDecorationLine, display, position } = getComputedStyle(each);
    return textDecorationLine !== 'none' || /^inline-|absolute|fixed/.test(display + position);
  });
  if (lined && !isReplaced(box))
    for (const part of ['line', 'color', 'style', 'thickness'])
      clone.style.setProperty(
        `text-decoration-${part}`,
        getComputedStyle(lined).getPropertyValue(`text-decoration-${part}`),
      );
  return clone;
}

const serialise = (node: Node): string =>
  // XML allows no control characters.
  new XMLSerializer().serializeToString(node).replace(/[^\t\n\r -\u{10ffff}]/gu, '');

/** Gradients, clips and filters may be defined anywhere in the page, and may name others in turn. */
function definitionsFor(markup: string, root: Element): string {
  let all = '';
  for (let unread = markup; unread; all += unread) {
    const ids = new Set(unread.match(/(?<=href="#|url\((&quot;|")?#)[^"&)]+/g));
    unread = [...ids]
      .filter((id) => !(markup + all).includes(` id="${id}"`))
      .map((id) => (root.getRootNode() as Document).getElementById(id))
      .map((element) => (element?.namespaceURI === SVG ? serialise(element) : ''))
      .join('');
  }
  return all;
}

/** The custom properties that definitions use, with the values that they have for the content. */
function variablesFor(definitions: string, within: Element): string {
  const style = getComputedStyle(within);
  return [...new Set(definitions.match(/(?<=var\()--[\w-]+/g))]
    .filter((name) => style.getPropertyValue(name))
    .map((name) => `${name}: ${style.getPropertyValue(name)};`)
    .join('');
}

/** `uncover` takes our own masks off the content, and returns a way to put them back. */
export async function paintScreenshot(
  context: CanvasRenderingContext2D,
  subject: Subject,
  region: Region,
  uncover: () => () => void,
): Promise<void> {
  const { root, boxes } = subject;
  const roots = boxes.length > 0 ? boxes : [ancestorsOf(root).find(isBox) ?? root];
  const cloner = new Cloner(subject, roots);
  let placed: (Styled | undefined)[] = [];
  // The library waits for nothing but promises until it has cloned, so no frame shows it uncovered.
  const cover = uncover();
  const svg = await cloner
    .run(() => {
      placed = upright(ancestorsOf(root), () =>
        roots.map((box) => place(box, cloner.clones, root, region)),
      );
      cover();
    })
    .catch((error) => {
      cover();
      throw error;
    });
  if (cloner.error) throw cloner.error;

  const body = placed.map((clone) => (clone ? serialise(clone) : '')).join('');
  const head = [...svg.querySelectorAll(':scope > :is(style, defs)')].map(serialise).join('');
  const definitions = head + definitionsFor(head + body, root);
  const variables = variablesFor(definitions, root.querySelector('use') ?? root);
  const rules = cloner.rules + (await fontRulesFor(cloner.texts));
  const { width, height } = context.canvas;
  const draw = (more = '') =>
    imageOf(
      `<svg xmlns="${SVG}" width="${width}" height="${height}" style="${escapeXml(variables)}"><style>${escapeXml(rules + more)}</style><defs>${definitions}</defs><foreignObject width="100%" height="100%"><div xmlns="${XHTML}" style="position: relative; zoom: ${region.pixelRatio}">${body}</div></foreignObject></svg>`,
    );
  context.drawImage(await draw(), 0, 0);
  if (body.includes(PAINTER)) await addGradientLetters(context, draw);
}
