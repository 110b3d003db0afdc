// `cycle`: a wrapper shows one child at a time.
import { ancestorsOf, reducedMotion } from '../common/dom.ts';
import { warn } from '../common/errors.ts';
import { parseValue } from '../common/settings.ts';
import { PARAMETERS } from '../common/table.ts';
import type { ClientPoint } from '../common/types.ts';
import { showOnly } from '../host/children.ts';
import { watchClicks } from '../host/clicks.ts';
import { CONTROL } from '../host/pointer.ts';
import { Viewport } from '../host/viewport.ts';
import { transition } from './calls.ts';
import type { LogoElement } from './pictures.ts';

/** Milliseconds. Where nothing animates between them, a shorter rest would flash. */
const SHORTEST_REST = 500;

type Advance = (origin?: ClientPoint) => Promise<unknown>;

function byTime(wrapper: LogoElement, rest: number, signal: AbortSignal, advance: Advance): void {
  const viewport = new Viewport();
  let [timer, isMorphing, isHovered] = [
    undefined as ReturnType<typeof setTimeout> | undefined,
    false,
    false,
  ];
  const isAttended = () =>
    isHovered ||
    wrapper.matches(':focus-within') ||
    ancestorsOf(wrapper).some((each) => each.matches(`:is(${CONTROL}):focus`));
  const consider = () => {
    const { visibility, reducedMotion } = viewport.measure();
    const runs =
      /full|partial/.test(visibility) &&
      !(reducedMotion || isMorphing || signal.aborted || isAttended());
    if (!runs) clearTimeout(timer);
    timer = runs ? (timer ?? setTimeout(step, rest)) : undefined;
  };
  const step = async () => {
    [timer, isMorphing] = [undefined, true];
    if (!wrapper.paused) await advance();
    isMorphing = false;
    consider();
  };
  viewport.watch(wrapper, signal, consider);
  // While it leaves one element, the focus is nowhere.
  for (const type of ['focusin', 'focusout'])
    wrapper.ownerDocument.addEventListener(type, () => setTimeout(consider), { signal });
  watchHover(wrapper, signal, (is) => {
    isHovered = is;
    consider();
  });
  signal.addEventListener('abort', consider);
}

function watchHover(
  wrapper: Element,
  signal: AbortSignal,
  changed: (isHovered: boolean) => void,
): void {
  for (const type of ['pointerenter', 'pointerleave'])
    wrapper.addEventListener(type, () => changed(type === 'pointerenter'), { signal });
}

function byClick(target: LogoElement, signal: AbortSignal, advance: Advance): void {
  let origin: ClientPoint | undefined;
  const locate = (at: ClientPoint): [number, number] => {
    origin = at;
    return [0.5, 0.5];
  };
  watchClicks({ target, locate }, signal, () => {
    advance(origin);
    origin = undefined;
  });
}

/** A lazy picture that is not displayed would never come. */
function loadAhead(wrapper: Element, signal: AbortSignal): void {
  const sight = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    for (const image of wrapper.querySelectorAll<HTMLImageElement>('img[loading="lazy"]'))
      image.loading = 'eager';
  });
  for (const child of wrapper.children) sight.observe(child);
  signal.addEventListener('abort', () => sight.disconnect());
}

export function cycle(wrapper: LogoElement, signal: AbortSignal): void {
  const [when, slot] = [`${wrapper.cycle}`, wrapper.shadowRoot?.querySelector('slot')];
  let shown = 0;
  const show = (index: number) => {
    shown = index < wrapper.children.length ? index : 0;
    if (!signal.aborted) showOnly(wrapper, shown);
  };
  const advance: Advance = async (origin) =>
    wrapper.children.length > 1 &&
    transition('morph', wrapper, { origin, signal }, () => show(shown + 1));
  slot?.addEventListener('slotchange', () => show(shown), { signal });
  // Within a live region, each turn would be read aloud.
  slot?.setAttribute('aria-live', 'off');
  signal.addEventListener('abort', () => slot?.removeAttribute('aria-live'));

  loadAhead(wrapper, signal);
  const rest = parseValue(PARAMETERS.duration, when);
  if (when === 'click') byClick(wrapper, signal, advance);
  else if (typeof rest === 'number')
    byTime(wrapper, Math.max(rest, SHORTEST_REST), signal, advance);
  else if (when !== 'hover')
    warn(`cycle="${when.slice(0, 60)}" is ignored. It takes hover, click, or a time such as 3s.`);
  // The wrapper's own effect shows the second child, where there is an effect.
  else
    watchHover(wrapper, signal, (isHovered) =>
      show(Number(isHovered && (!wrapper.traits || reducedMotion().matches))),
    );
}
