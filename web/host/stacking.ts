// Content that `for` finds lies elsewhere on the page than the element, among other ancestors. The
// element's canvas must still look as if it lay there.
import { ancestorsOf, pixelsIn } from '../common/dom.ts';

export type Edges = [left: number, top: number, right: number, bottom: number];

export const isLifted = (anchor: HTMLElement): boolean => !!anchor.popover;

/** Into the top layer, where nothing around the element can cover or clip it; or back. */
export function lift(anchor: HTMLElement, lifted: boolean): void {
  anchor.popover = lifted ? 'manual' : null;
  if (lifted) anchor.showPopover();
}

/** Whether the canvas is clipped away at the target, or lies under something that the target lies over. */
export function isBuried(canvas: HTMLElement, target: Element): boolean {
  const { left, top, right, bottom } = target.getBoundingClientRect();
  const middle = (from: number, to: number, most: number) =>
    (Math.max(from, 0) + Math.min(to, most)) / 2;
  canvas.style.pointerEvents = 'auto';
  const stack = (canvas.getRootNode() as ShadowRoot).elementsFromPoint(
    middle(left, right, innerWidth),
    middle(top, bottom, innerHeight),
  );
  canvas.style.pointerEvents = '';
  const own = stack.findIndex((each) => target.contains(each) || each.contains(target));
  const beneath = stack.slice(own).find((each) => each !== canvas && !target.contains(each));
  return !!beneath && !stack.slice(0, stack.indexOf(beneath)).includes(canvas);
}

/** Gives the anchor the stacking, pinning and effects of the target's ancestors, and returns the part of
 * the window to which they clip it. */
export function followAncestors(anchor: HTMLElement, target: Element): Edges | undefined {
  const shared = ancestorsOf(isLifted(anchor) ? target.ownerDocument.body : anchor);
  const look = { position: '', zIndex: '', opacity: 1, filter: '', mixBlendMode: '' };
  let edges: Edges | undefined;
  for (const each of ancestorsOf(target).filter((each) => !shared.includes(each))) {
    const { position, zIndex, opacity, overflow, filter, mixBlendMode } = getComputedStyle(each);
    if (position === 'fixed' || position === 'sticky') look.position = 'fixed';
    if (zIndex !== 'auto') look.zIndex = zIndex;
    if (mixBlendMode !== 'normal') look.mixBlendMode = mixBlendMode;
    if (each === target) continue;
    look.opacity *= pixelsIn(opacity);
    if (filter !== 'none') look.filter += ` ${filter}`;
    if (overflow === 'visible') continue;
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const [x0, y0, x1, y1] = edges ?? [left, top, right, bottom];
    edges = [Math.max(x0, left), Math.max(y0, top), Math.min(x1, right), Math.min(y1, bottom)];
  }
  Object.assign(anchor.style, look);
  return edges;
}
