// Removes an element, and closes the gap that it leaves.
import { ancestorsOf, isBox, pixelsIn } from '../common/dom.ts';
import { centreOf, transformOf } from '../common/transforms.ts';
import { roomOf } from './room.ts';

const CLOSING = { duration: 320, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };

const mayShow = ({ top, bottom, width }: DOMRect): boolean =>
  width > 0 && bottom > 0 && top < innerHeight;

/** Keeps the height that a box has lost, and eases it away. */
function shrink(box: Element, lost: number): Animation[] {
  if (!(lost > 0)) return [];
  const { display, paddingBottom, marginBottom } = getComputedStyle(box);
  const from = (end: number) => [`${end + lost}px`, `${end}px`];
  if (!display.includes('table'))
    return [box.animate({ paddingBottom: from(pixelsIn(paddingBottom)) }, CLOSING)];
  // A table's padding may do nothing, and its margin merges with the next one.
  const next = box.nextElementSibling && getComputedStyle(box.nextElementSibling).marginTop;
  return [
    box.animate(
      { marginBottom: from(Math.max(pixelsIn(marginBottom), pixelsIn(next ?? ''))) },
      CLOSING,
    ),
  ];
}

/** Its siblings slide and grow from where they were, which also suits a grid. */
function slideOthers(element: Element): Animation[] {
  const around = ancestorsOf(element).slice(1);
  const parent = around.find(
    (each) => isBox(each) && !getComputedStyle(each).display.startsWith('table-'),
  );
  if (!parent) return [];
  const siblings = [...(element.parentNode?.children ?? [])].filter((each) => each !== element);
  const measure = () => [parent, ...siblings].map((each) => each.getBoundingClientRect());
  const [{ height = 0 } = {}, ...before] = measure();
  element.remove();
  const toParent = transformOf(parent).inverse();
  const shrinking = shrink(parent, toParent.d * (height - parent.getBoundingClientRect().height));
  const [, ...after] = measure();
  const sliding = siblings.flatMap((each, index) => {
    const [was, is] = [before[index], after[index]] as [DOMRect, DOMRect];
    const [from, to] = [centreOf(was), centreOf(is)];
    const { x, y } = toParent.transformPoint({
      x: from.clientX - to.clientX,
      y: from.clientY - to.clientY,
    });
    if (!(x || y) || !(mayShow(was) || mayShow(is))) return [];
    const scale = [`${was.width / is.width || 1} ${was.height / is.height || 1}`, '1 1'];
    return each.animate(
      { translate: [`${x}px ${y}px`, '0px 0px'], scale },
      { ...CLOSING, composite: 'add' },
    );
  });
  return [...shrinking, ...sliding];
}

/** Words around it cannot slide, so there it gives up its own room. */
function giveUpRoom(element: Element): Animation[] {
  const room = roomOf(element);
  const marginInlineEnd = room && [`${room.end}px`, `${room.end - room.width}px`];
  return marginInlineEnd ? [element.animate({ marginInlineEnd }, CLOSING)] : [];
}

/** The caller removes it, if this has not. */
export async function removeSmoothly(element: Element, signal: AbortSignal): Promise<void> {
  const animations = (
    getComputedStyle(element).display.startsWith('inline') ? giveUpRoom : slideOthers
  )(element);
  const finish = () => {
    for (const each of animations) each.cancel();
  };
  signal.addEventListener('abort', finish);
  document.addEventListener('visibilitychange', finish, { signal });
  await Promise.allSettled(animations.map(({ finished }) => finished));
}
