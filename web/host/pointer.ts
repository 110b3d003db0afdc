// Mouse, finger and keyboard. Every listener is passive and stops nothing, so scrolling, links and
// the page's own handlers work as if the element were an <img>.
import type { PointerAction } from '../common/types.ts';

export interface ClientPoint {
  clientX: number;
  clientY: number;
}

const FOCUSABLE = 'a[href], button, summary, [tabindex]:not([tabindex="-1"], body, main, section)';

/** Like closest(), but it also looks beyond the shadow roots that hold the element. */
function focusableAround(element: Element | undefined): Element | undefined {
  return (
    element &&
    (element.closest(FOCUSABLE) ?? focusableAround((element.getRootNode() as ShadowRoot).host))
  );
}

export function watchPointer(
  host: HTMLElement,
  signal: AbortSignal,
  report: (action: PointerAction, at?: ClientPoint) => void,
): void {
  const options = { passive: true, signal };
  let hovering: ClientPoint | undefined;
  let focused = false;

  const move = (at?: ClientPoint) => {
    hovering = at;
    if (at) report('move', at);
  };
  const end = (action: PointerAction) => {
    hovering = undefined;
    report(focused ? 'keyboard' : action);
  };

  for (const type of ['pointerover', 'pointermove', 'pointerdown'] as const)
    host.addEventListener(type, move, options);
  for (const type of ['pointerleave', 'pointercancel'] as const)
    host.addEventListener(
      type,
      (event) => end(event.pointerType === 'touch' ? 'lift' : 'leave'),
      options,
    );
  // Once a finger scrolls the page its pointer is cancelled, but its touches keep coming.
  host.addEventListener('touchmove', (event) => move(event.targetTouches[0]), options);
  for (const type of ['touchend', 'touchcancel'] as const)
    host.addEventListener(type, () => end('lift'), options);
  // A page that scrolls under a still mouse sends no event of the mouse's own.
  addEventListener('scroll', () => move(hovering), { ...options, capture: true });

  // Clicking a link focuses it too, and that must not leave its logo dissolved.
  const followFocus = () => {
    const now = focusableAround(host)?.matches(':focus-visible') ?? false;
    if (now === focused) return;
    focused = now;
    if (!hovering) end('leave');
  };
  for (const type of ['focusin', 'focusout'])
    (focusableAround(host) ?? host).getRootNode().addEventListener(type, followFocus, options);
  followFocus();
}
