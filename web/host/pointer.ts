// Mouse, finger and keyboard. Every listener is passive and stops nothing, so scrolling, links and
// the page's own handlers work as if the element were an <img>. They are on the window, so that the
// logo answers under whatever lies over it.
import { ancestorsOf, boundsOf } from '../common/dom.ts';
import type { ClientPoint, PointerAction } from '../common/types.ts';
import type { Placement } from './placement.ts';
import { clippersOf } from './stacking.ts';

export const CONTROL = 'a[href], button, summary';
const areaOf = (element: Element): number => {
  const { width, height } = boundsOf(element);
  return width * height;
};

/** Focus counts on the logo's own link or button, and not on a card or a region that merely holds it. */
function hasFocus(target: Element): boolean {
  const around = ancestorsOf(target).find((each) =>
    each.matches(`${CONTROL}, [tabindex]:not([tabindex="-1"])`),
  );
  return (
    !!around?.matches(':focus-visible') &&
    around.querySelectorAll('logo-dissolve, [data-dissolve]').length < 2 &&
    (around.matches(CONTROL) || areaOf(around) <= 4 * areaOf(target))
  );
}

/** Nothing, for a point that is outside what shows of it. */
export function placeIn(
  placement: Pick<Placement, 'target' | 'locate'>,
  at: ClientPoint,
): [number, number] | undefined {
  const holds = ({ left, top, right, bottom }: DOMRect) =>
    at.clientX > left && at.clientX < right && at.clientY > top && at.clientY < bottom;
  const near =
    holds(boundsOf(placement.target)) &&
    clippersOf(placement.target).every((each) => holds(each.getBoundingClientRect()));
  const place = near ? placement.locate(at) : undefined;
  return place?.every((share) => share >= 0 && share <= 1) ? place : undefined;
}

/** Returns a way to report the last place again. */
export function watchPointer(
  placement: Placement,
  signal: AbortSignal,
  report: (action: PointerAction, x: number, y: number) => void,
): () => void {
  const { target } = placement;
  const view = target.ownerDocument.defaultView ?? window;
  const options = { passive: true, capture: true, signal };
  let last: ClientPoint | undefined;
  let [hovered, focused] = [false, false];
  /** After a tap, iOS may say that a mouse has come over the same place, and never that it has left. */
  let wasTouched = false;

  const end = (action: PointerAction) => {
    hovered = false;
    report(focused ? 'keyboard' : action, 0.5, 0.5);
  };
  const move = (at: ClientPoint | undefined, event?: Event) => {
    last = at;
    // A touch or a captured pointer may stray outside what it started on.
    const { pointerType, buttons } = (event ?? {}) as Partial<PointerEvent>;
    const isHovering = !!pointerType && buttons === 0;
    const path = isHovering ? [] : (event?.composedPath() ?? []);
    const isOurs = path.some(
      (node) => node === target || (node as Element).shadowRoot === target.parentNode,
    );
    const place = at && (placeIn(placement, at) ?? (isOurs ? placement.locate(at) : undefined));
    if (place?.every(Number.isFinite)) {
      hovered = true;
      report('move', ...place);
    } else if (hovered) end('leave');
  };
  const lift = () => {
    last = undefined;
    if (hovered) end('lift');
  };

  const listen = (types: string, heard: (event: PointerEvent) => void) => {
    const hear = (event: PointerEvent) => {
      if (event.pointerType === 'touch') wasTouched = true;
      else if (event.type === 'pointermove') wasTouched = false;
      else if (wasTouched && event.pointerType === 'mouse') return;
      heard(event);
    };
    for (const type of types.split(' '))
      view.addEventListener(type as 'pointermove', hear, options);
  };
  listen('pointerover pointermove pointerdown', (event) => move(event, event));
  listen('pointerout pointerleave pointercancel', (event) =>
    event.pointerType === 'touch' ? lift() : move(event.relatedTarget ? event : undefined),
  );
  // Once a finger scrolls the page its pointer is cancelled, but its touches keep coming.
  view.addEventListener('touchmove', (event) => move(event.touches[0], event), options);
  for (const type of ['touchend', 'touchcancel']) view.addEventListener(type, lift, options);
  // A page that scrolls under a still mouse sends no event of the mouse's own.
  view.addEventListener('scroll', () => move(last), options);

  // Clicking a link focuses it too, and that must not leave its logo dissolved.
  const followFocus = () => {
    if (hasFocus(target) === focused) return;
    focused = !focused;
    if (!hovered) end('leave');
  };
  for (const root of new Set(ancestorsOf(target).map((each) => each.getRootNode())))
    for (const type of ['focusin', 'focusout']) root.addEventListener(type, followFocus, options);
  followFocus();
  signal.addEventListener('abort', () => (hovered || focused) && report('leave', 0.5, 0.5));
  return () => hovered && !signal.aborted && move(last);
}
