// The end states of dissolve() and form().

/** A page's `transition: all` would hold the change back, and each child would then pass it on later still. */
function skipTransitions(element: Element): void {
  const running = (element.getAnimations({ subtree: true }) as CSSTransition[]).filter(
    ({ transitionProperty }) => /^(visibility|opacity)$/.test(transitionProperty),
  );
  for (const each of running) each.cancel();
  if (running.length > 0) skipTransitions(element);
}

const ALL_CLIPPED = 'inset(50%)';

export function hide(element: Element): void {
  const { style } = element as HTMLElement;
  style.visibility = 'hidden';
  skipTransitions(element);
  // A part may have a visibility of its own.
  if (
    [...element.querySelectorAll('*')].some(
      (each) => getComputedStyle(each).visibility === 'visible',
    )
  )
    style.clipPath = ALL_CLIPPED;
}

/** Each property, with the value that hides, and one that overrides a style sheet. */
const HIDING = [
  ['visibility', 'hidden', 'visible'],
  ['display', 'none', 'revert'],
  ['opacity', '0', '1'],
  ['clipPath', ALL_CLIPPED, 'none'],
] as const;

export async function show(element: Element): Promise<void> {
  const { style } = element as HTMLElement;
  for (const name of [
    'hidden',
    element.localName === 'logo-dissolve' ? 'progress' : 'data-dissolve-progress',
  ])
    element.removeAttribute(name);
  await 0; // Our own observers see that first.
  for (const [name, hiding, showing] of HIDING) {
    if (style[name] === hiding) style[name] = '';
    skipTransitions(element);
    if (getComputedStyle(element)[name] === hiding) style[name] = showing;
  }
  if (element.getAttribute('style') === '') element.removeAttribute('style');
  skipTransitions(element);
}
