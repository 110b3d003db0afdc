// Copies for a transition: of content, or of the frame that a logo in its own box shows.
import { contextOf } from '../common/canvas.ts';
import { scaleOf, transformOf } from '../common/transforms.ts';
import { copyOf } from '../content/copy.ts';
import { framerOf, regionOf } from '../content/region.ts';
import { survey } from '../content/survey.ts';
import { type Copied, siteOf } from '../host/copied.ts';
import { Layer } from '../host/layer.ts';

/** As much of the element as is needed here. */
export type LogoElement = HTMLElement &
  Record<'wrap' | 'cycle' | 'for' | 'paused' | 'traits', unknown> & {
    ready: Promise<void>;
    canvas: HTMLCanvasElement | null;
  };

const isLogoElement = (element: Element): element is LogoElement =>
  element.localName === 'logo-dissolve';
const hasBox = ({ wrap, cycle, for: other }: LogoElement): boolean => !(wrap || cycle || other);
const isBoxed = (element: Element): element is LogoElement =>
  isLogoElement(element) && hasBox(element);

export const layerOver = (element: Element): Layer =>
  new Layer(
    element,
    (isLogoElement(element) && !hasBox(element) && element.shadowRoot?.querySelector('slot')) ||
      undefined,
  );

/** Resolves when the pictures that it shows have loaded, or failed. */
export function whenLoaded(element: Element): Promise<unknown> {
  if (isBoxed(element)) return element.ready;
  const images = [element, ...element.querySelectorAll('img')] as HTMLImageElement[];
  const coming = images.filter(
    (each) => each.complete === false && each.getClientRects().length > 0,
  );
  return Promise.allSettled(coming.map((each) => each.decode()));
}

function copyOfFrame(root: LogoElement): Copied | undefined {
  const { canvas } = root;
  if (!canvas?.isConnected) return undefined;
  const frame = framerOf(root)(canvas.getBoundingClientRect());
  const region = regionOf(root, frame, scaleOf(transformOf(root)));
  const inPixels = (length: number) => Math.round(length * region.pixelRatio);
  const size = [inPixels(region.width), inPixels(region.height)] as const;
  const context = contextOf(...size);
  context.drawImage(
    canvas,
    inPixels(frame.x - region.left),
    inPixels(frame.y - region.top),
    inPixels(frame.width),
    inPixels(frame.height),
  );
  const site = { subject: { root, childrenOnly: false, boxes: [root] }, region, level: 0 };
  return { site, pixels: context.getImageData(0, 0, ...size), underlay: 'hideable' };
}

/** Nothing, if there is nothing to see. */
export async function copyAt(layer: Layer): Promise<Copied | undefined> {
  if (isBoxed(layer.target)) return copyOfFrame(layer.target);
  const [subject, found] = layer.uncovered((each) => [each, survey(each)] as const);
  if (!found) return undefined;
  const { mask } = layer;
  const copy = await copyOf(subject, found, mask.fits(subject), mask.lift);
  return { ...copy, site: siteOf(subject, found) };
}
