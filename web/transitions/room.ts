// The room that an element takes. Its margins make up for a change of size, so that its neighbours can be eased
// to their new places while it has its new shape, and its baseline, from the start.
import { hold, isBox, isElement, pixelsIn } from '../common/dom.ts';
import { childrenOf } from '../common/painting.ts';
import { transformOf } from '../common/transforms.ts';
import { curveOf, PLAY_CURVE, type Timing } from '../player/timing.ts';

/** An inline has no height of its own, and `display: contents` no margins. */
function sizedPartOf(element: Element): Element {
  const [only, other] = [...childrenOf(element)].filter((child) =>
    isElement(child) ? getComputedStyle(child).display !== 'none' : child.data.trim(),
  );
  return !isBox(element) && isElement(only) && !other ? sizedPartOf(only) : element;
}

/** With its margins. Words on several lines have no one size. */
export function roomOf(
  part: Element,
): { width: number; height: number; end: number; bottom: number } | undefined {
  const [rect, more] = part.getClientRects();
  if (!rect || more) return undefined;
  const [style, { a, d }] = [getComputedStyle(part), transformOf(part)];
  const [end, bottom] = [pixelsIn(style.marginInlineEnd), pixelsIn(style.marginBottom)];
  return {
    width: rect.width / Math.abs(a || 1) + pixelsIn(style.marginInlineStart) + end,
    height: rect.height / Math.abs(d || 1) + pixelsIn(style.marginTop) + bottom,
    end,
    bottom,
  };
}

/** The share of a morph in which its neighbours stand still. */
const RESTING = 0.3;

export class Room {
  readonly #element: Element;
  readonly #before: ReturnType<typeof roomOf>;
  #animation: Animation | undefined;
  #keyframes: Keyframe[] = [];

  constructor(element: Element, signal: AbortSignal) {
    [this.#element, this.#before] = [element, roomOf(sizedPartOf(element))];
    signal.addEventListener('abort', () => this.#animation?.cancel());
  }

  /** Holds it as it was at first. */
  keep(): void {
    this.#animation?.cancel();
    this.#animation = undefined;
    const part = sizedPartOf(this.#element);
    const [before, now] = [this.#before, roomOf(part)];
    if (
      !before ||
      !now ||
      Math.abs(before.width - now.width) + Math.abs(before.height - now.height) < 0.5
    )
      return;
    const margins = (end: number, bottom: number) => ({
      marginInlineEnd: `${end}px`,
      marginBottom: `${bottom}px`,
    });
    const held = margins(
      now.end + before.width - now.width,
      now.bottom + before.height - now.height,
    );
    const freed = margins(now.end, now.bottom);
    // Room is made before the new picture needs it, and given up once the old one has left it.
    const pause =
      now.width > before.width ? { ...freed, offset: 1 - RESTING } : { ...held, offset: RESTING };
    this.#keyframes = [
      { ...held, easing: 'ease-in-out' },
      { ...pause, easing: 'ease-in-out' },
      freed,
    ];
    this.#animation = hold(part, held);
  }

  ease({ duration, easing }: Timing): void {
    const { target } = (this.#animation?.effect ?? {}) as Partial<KeyframeEffect>;
    this.#animation?.cancel();
    this.#animation = target?.animate(this.#keyframes, {
      duration,
      easing: `cubic-bezier(${curveOf(easing) ?? PLAY_CURVE})`,
    });
  }
}
