// Lets the browser work out colours, so that var(), currentColor and oklch() all work, and notices
// when the page's CSS changes them.

import { ancestorsOf, hold, make } from '../common/dom.ts';
import { channelsOf, lightnessOf } from '../common/lightness.ts';
import { ENTRIES, type Parameter } from '../common/parameters.ts';
import type { Explicit } from '../common/settings.ts';
import type { Colours, Rgba } from '../common/types.ts';

function toRgba(computed: string, colourSpace: PredefinedColorSpace = 'srgb'): Rgba {
  const isPlain = !computed || (computed.startsWith('rgb') && colourSpace === 'srgb');
  const [red = 0, green = 0, blue = 0, alpha = 1] = isPlain
    ? (computed.match(/[\d.]+/g)?.map(Number) ?? [])
    : channelsOf(computed, colourSpace);
  return [red / 255, green / 255, blue / 255, isPlain ? alpha : alpha / 255];
}

/** Where that is an image or the bare canvas, the page's ink tells better. */
export function lightnessBehind(target: Element, inked: Element): number {
  for (const each of ancestorsOf(target)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(each);
    const colour = toRgba(backgroundColor);
    if (colour[3] > 0.5) return lightnessOf(colour);
    if (backgroundImage !== 'none') break;
  }
  return 1 - lightnessOf(toRgba(getComputedStyle(inked).color));
}

const isColour = (parameter: Parameter, value: string): boolean =>
  (parameter.kind === 'color' || (parameter.kind === 'keyword' && parameter.or === 'color')) &&
  !parameter.keywords?.includes(value);

const coloursIn = (explicit: Explicit): [name: string, css: string][] =>
  ENTRIES.filter(
    ([name, parameter]) => explicit[name] && isColour(parameter, `${explicit[name]}`),
  ).map(([name]) => [name, `${explicit[name]}`]);

/** The explicit colours, as CSS has them at `element`, on the page that lies behind `target`. */
export function readColours(
  explicit: Explicit,
  element: Element,
  target: Element,
  colourSpace?: PredefinedColorSpace,
): Colours {
  const style = getComputedStyle(element);
  const colours = coloursIn(explicit).map(([name, css]) => {
    // Only SVG filters use this property.
    const trial = hold(element, { floodColor: css });
    const computed = style.floodColor;
    trial.cancel();
    return [name, toRgba(computed, colourSpace)];
  });
  return {
    ...Object.fromEntries(colours),
    ink: toRgba(style.color),
    page: lightnessBehind(target, element),
  };
}

/** Two unseen elements in a shadow root, whose styles follow its host's. */
export class ColourProbe {
  readonly reader = make('i');
  /** CSS has no change event, but it has transitions. This one's lag behind, so the other is read. */
  readonly #watcher = make('i');

  constructor() {
    for (const probe of [this.reader, this.#watcher])
      probe.style.cssText =
        'position: absolute; visibility: hidden; font: inherit; forced-color-adjust: none';
    Object.assign(this.#watcher.style, {
      backgroundColor: 'Canvas', // It changes with the colour scheme.
      outlineOffset: '100ch', // And this with the font.
      transition: 'all 1ms',
      transitionBehavior: 'allow-discrete',
    });
  }

  watch(root: ShadowRoot, signal: AbortSignal, changed: () => void): void {
    let lastLook: ReturnType<typeof setTimeout>;
    const look = (event: Event) => {
      event.stopPropagation();
      changed();
      // The last step of an ancestor's own transition may start none here.
      clearTimeout(lastLook);
      lastLook = setTimeout(changed, 100);
    };
    for (const type of ['transitionrun', 'transitionend'])
      this.#watcher.addEventListener(type, look, { signal });
    root.append(this.reader, this.#watcher);
    signal.addEventListener('abort', () => {
      for (const probe of [this.reader, this.#watcher]) probe.remove();
    });
  }

  /** Also watches these. A list of shadows can carry any number of colours. */
  include(explicit: Explicit): void {
    this.#watcher.style.boxShadow = coloursIn(explicit)
      .map(([, css]) => `0 0 ${css}`)
      .join();
  }
}
