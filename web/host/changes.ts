// Notices when the page may have come to look otherwise. CSS has no event for that.
import { ANY_CHANGE, ancestorsOf, watchMutations } from '../common/dom.ts';
import { prefersDark } from '../common/painting.ts';

export function watchFonts(signal: AbortSignal, changed: () => void): void {
  // Safari does not tell when fonts have loaded, so each one that is on its way is awaited.
  const awaitAll = () => {
    for (const face of document.fonts)
      if (face.status === 'loading')
        face.loaded.then(
          () => signal.aborted || changed(),
          () => {},
        );
  };
  awaitAll();
  document.fonts.addEventListener('loading', awaitAll, { signal });
  document.fonts.addEventListener('loadingdone', changed, { signal });
}

export const watchScheme = (signal: AbortSignal, changed: () => void): void =>
  prefersDark().addEventListener('change', changed, { signal });

const EVENTS = 'load error input pointerover pointerout pointerdown pointerup focusin focusout';
const STARTS_AND_ENDS = 'transitionrun transitionend animationstart animationend';

/** `isWrapper`: the target's own parameters change nothing in what it wraps. */
export function watchContent(
  target: Element,
  isWrapper: boolean,
  signal: AbortSignal,
  changed: () => void,
): void {
  const ancestors = ancestorsOf(target).slice(1);
  const matters = ({ target: node, attributeName }: MutationRecord) =>
    !isWrapper || node !== target || /^(class|style|lang|dir|null)$/.test(`${attributeName}`);
  watchMutations([target], ANY_CHANGE, signal, (records) => records.some(matters) && changed());
  // A theme is set on some ancestor, but so is each step of a page that scrolls by transform.
  let pause: ReturnType<typeof setTimeout>;
  const changedSoon = () => {
    clearTimeout(pause);
    pause = setTimeout(() => signal.aborted || changed(), 50);
  };
  watchMutations(ancestors, { attributes: true }, signal, changedSoon);
  watchMutations([target.ownerDocument.head], ANY_CHANGE, signal, changedSoon);
  const options = { capture: true, passive: true, signal };
  for (const type of `${EVENTS} ${STARTS_AND_ENDS}`.split(' '))
    target.addEventListener(type, changed, options);
  // What it inherits may be on its way to another value.
  const inherited = (event: Event) => ancestors.includes(event.target as Element) && changed();
  addEventListener('transitionrun', inherited, options);
  // A theme may hang on a checkbox anywhere.
  addEventListener('change', changedSoon, options);
  watchFonts(signal, changed);
  watchScheme(signal, changed);
}

/** Tells whether any of it is selected, each time that changes. */
export function watchSelection(
  target: Element,
  signal: AbortSignal,
  changed: (isSelected: boolean) => void,
): void {
  let was = false;
  const look = () => {
    const selection = target.ownerDocument.getSelection();
    const is = selection?.isCollapsed === false && selection.containsNode(target, true);
    if (is !== was) changed(is);
    was = is;
  };
  target.ownerDocument.addEventListener('selectionchange', look, { signal });
  look();
}

/** The canvas follows these by itself. */
const MOVES = /^(transform|translate|rotate|scale|offset|computedOffset|easing|composite)$/;

/** Whether a transition, or an animation that will end, is changing how it looks. */
export function isChanging(root: Element): boolean {
  const around = ancestorsOf(root);
  const animations = around.flatMap((each) => each.getAnimations({ subtree: each === root }));
  return animations.some(({ playState, effect }) => {
    const { target, pseudoElement } = effect as KeyframeEffect;
    const [frame = {}] = (effect as KeyframeEffect).getKeyframes();
    const movesAll = around.includes(target as Element) && !pseudoElement;
    return (
      playState === 'running' &&
      effect?.getTiming().iterations !== Number.POSITIVE_INFINITY &&
      !(movesAll && Object.keys(frame).every((name) => MOVES.test(name)))
    );
  });
}
