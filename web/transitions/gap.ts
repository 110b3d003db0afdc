// Removes an element, and closes the gap that it leaves.
import { ancestorsOf, isBox, pixelsIn } from '../common/dom.ts';
import { transformOf } from '../common/transforms.ts';
import { roomOf } from './room.ts';

const CLOSING = { duration: 320, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };

const isOnScreen = ({ top, bottom, width }: DOMRect): boolean =>
  width > 0 && bottom > 0 && top < innerHeight;

/** Its siblings slide from where they were, which also suits a grid. Whatever follows their parent is moved by that
 * one's padding. */
function slideOthers(element: Element): Animation[] {
  const parent = ancestorsOf(element).slice(1).find(isBox);
  if (!parent) return [];
  const siblings = [...(element.parentNode?.children ?? [])].filter((each) => each !== element);
  const [before, { height }] = [
    siblings.map((each) => each.getBoundingClientRect()),
    parent.getBoundingClientRect(),
  ];
  element.remove();
  const toParent = transformOf(parent).inverse();
  const lost = toParent.d * (height - parent.getBoundingClientRect().height);
  const padding = pixelsIn(getComputedStyle(parent).paddingBottom);
  const shrinking =
    lost > 0
      ? [parent.animate({ paddingBottom: [`${padding + lost}px`, `${padding}px`] }, CLOSING)]
      : [];
  const after = siblings.map((each) => each.getBoundingClientRect());
  const sliding = siblings.flatMap((each, index) => {
    const [was, is] = [before[index], after[index]] as [DOMRect, DOMRect];
    const { x, y } = toParent.transformPoint({ x: was.x - is.x, y: was.y - is.y });
    if (!(x || y) || !(isOnScreen(was) || isOnScreen(is))) return [];
    return each.animate(
      { translate: [`${x}px ${y}px`, '0px 0px'] },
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
