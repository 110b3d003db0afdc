// Clicks, taps and keys, for trigger="click". A link or button that has the logo goes on working as it
// did. Without one, the logo becomes a stop for the keyboard itself.
import { ancestorsOf } from '../common/dom.ts';
import type { Placement } from './placement.ts';
import { CONTROL, placeIn } from './pointer.ts';

/** CSS pixels that a pointer may slip. More is a drag, which may be selecting text. */
const SLIP = 10;

export function watchClicks(
  placement: Pick<Placement, 'target' | 'locate'>,
  signal: AbortSignal,
  report: (x: number, y: number) => void,
): void {
  const { target } = placement;
  const view = target.ownerDocument.defaultView ?? window;
  const options = { passive: true, capture: true, signal };

  // Safari sends no click for a tap on what it does not take to be a control.
  let down: PointerEvent | undefined;
  const press = (event: PointerEvent) => {
    down = event;
  };
  const release = (up: PointerEvent) => {
    const slip = down ? Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) : SLIP;
    const place = slip < SLIP && up.button === 0 && placeIn(placement, up);
    if (place) report(...place);
  };
  view.addEventListener('pointerdown', press, options);
  view.addEventListener('pointerup', release, options);

  // A click that counts no presses is from the keyboard, a screen reader or a script.
  const control =
    ancestorsOf(target).find((each) => each.matches(CONTROL)) ?? target.querySelector(CONTROL);
  const clicked = (event: Event) => (event as MouseEvent).detail === 0 && report(0.5, 0.5);
  const host = (target.getRootNode() as ShadowRoot).host;
  (control ?? (host?.localName === 'logo-dissolve' ? host : target)).addEventListener(
    'click',
    clicked,
    options,
  );
  if (control) return;

  const pressKey = (event: KeyboardEvent) => {
    if (event.target !== target || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    report(0.5, 0.5);
  };
  (target as HTMLElement).addEventListener('keydown', pressKey, { signal });
  if (target.hasAttribute('tabindex')) return;
  target.setAttribute('tabindex', '0');
  signal.addEventListener('abort', () => target.removeAttribute('tabindex'));
}
