// Lets the browser work out colours, so that var(), currentColor and oklch() all work, and notices
// when the page's CSS changes them.
import { ancestorsOf } from '../common/dom.ts';
import { ENTRIES, isColour } from '../common/parameters.ts';
import type { Given } from '../common/settings.ts';
import type { Colours, Rgba } from '../common/types.ts';

const COLOURS = ENTRIES.filter(([, parameter]) => isColour(parameter, undefined));

let converter: CanvasRenderingContext2D | null | undefined;

function toRgba(computed: string): Rgba {
  let [red = 0, green = 0, blue = 0, alpha = 1] = computed.match(/[\d.]+/g)?.map(Number) ?? [];
  if (computed && !computed.startsWith('rgb')) {
    converter ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    if (!converter) return [0, 0, 0, 1];
    converter.fillStyle = computed;
    converter.clearRect(0, 0, 1, 1);
    converter.fillRect(0, 0, 1, 1);
    [red = 0, green = 0, blue = 0, alpha = 0] = converter.getImageData(0, 0, 1, 1).data;
    alpha /= 255;
  }
  return [red / 255, green / 255, blue / 255, alpha];
}

const lightnessOf = ([red, green, blue]: Rgba): number => 0.3 * red + 0.6 * green + 0.1 * blue;

/** Nothing, where that is an image or the bare canvas. The page's ink then tells better. */
function lightnessBehind(target: Element | undefined): number | undefined {
  for (const each of ancestorsOf(target)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(each);
    const colour = toRgba(backgroundColor);
    if (colour[3] > 0.5) return lightnessOf(colour);
    if (backgroundImage !== 'none') break;
  }
  return undefined;
}

export class ColourProbe {
  readonly #reader = document.createElement('i');
  /** CSS has no change event, but it has transitions. This one's lag behind, so the other is read. */
  readonly #watcher = document.createElement('i');

  constructor(root: ShadowRoot, changed: () => void) {
    for (const probe of [this.#reader, this.#watcher])
      probe.style.cssText =
        'position: absolute; visibility: hidden; font: inherit; forced-color-adjust: none';
    Object.assign(this.#watcher.style, {
      backgroundColor: 'Canvas', // It changes with the colour scheme.
      outlineOffset: '100ch', // And this with the font.
      transition: 'all 1ms',
      transitionBehavior: 'allow-discrete',
    });
    let lastLook: ReturnType<typeof setTimeout>;
    for (const type of ['transitionrun', 'transitionend'])
      this.#watcher.addEventListener(type, (event) => {
        event.stopPropagation();
        changed();
        // The last step of an ancestor's own transition may start none here.
        clearTimeout(lastLook);
        lastLook = setTimeout(changed, 100);
      });
    root.append(this.#reader, this.#watcher);
  }

  read(given: Given, target: Element | undefined): Colours {
    // A list of shadows can carry any number of colours.
    const shadows = COLOURS.map(
      ([name, parameter]) => `0 0 ${(isColour(parameter, given[name]) && given[name]) || '#0000'}`,
    ).join();
    this.#reader.style.boxShadow = this.#watcher.style.boxShadow = shadows;
    const { boxShadow, color } = getComputedStyle(this.#reader);
    const computed = boxShadow.match(/[a-z-]+\(.*?\)/g) ?? [];
    const colours = COLOURS.map(([name], index) => [name, toRgba(computed[index] ?? '#0000')]);
    const ink = toRgba(color);
    return {
      ...Object.fromEntries(colours),
      ink,
      page: lightnessBehind(target) ?? 1 - lightnessOf(ink),
    };
  }
}
