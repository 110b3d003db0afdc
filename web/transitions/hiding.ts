// The end states of dissolve() and form().

/** A page's `transition: all` would hold the change back, and each child would then pass it on later still. */
function skipTransitions(element: Element): void {
  const running = (element.getAnimations({ subtree: true }) as CSSTransition[]).filter(
    ({ transitionProperty }) => transitionProperty === 'visibility',
  );
  for (const each of running) each.cancel();
  if (running.length > 0) skipTransitions(element);
}

export function hide(element: Element): void {
  (element as HTMLElement).style.visibility = 'hidden';
  skipTransitions(element);
}

/** Each property, with the value that hides, and one that overrides a style sheet. */
const HIDING = [
  ['visibility', 'hidden', 'visible'],
  ['display', 'none', 'revert'],
  ['opacity', '0', '1'],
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
    else if (getComputedStyle(element)[name] === hiding) style[name] = showing;
  }
  if (element.getAttribute('style') === '') element.removeAttribute('style');
  skipTransitions(element);
}
