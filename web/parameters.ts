// The one table of parameters. The attributes, the properties and their types, the C struct, the
// demo's controls and docs/reference.md all come from it.
import { PRESET_NAMES } from './presets.ts';

/** Which part of the effect a parameter belongs to; the demo shows those of the current mode. */
export type Group = 'logo' | 'pointer' | 'progress' | 'look' | 'motion';

interface Common {
  readonly group: Group;
  readonly help: string;
  /** Only the shell reads it, so it is not in the C struct. */
  readonly shell?: true;
}

interface NumberParameter extends Common {
  readonly kind: 'number';
  /** Absent where every preset gives one. */
  readonly default?: number;
  readonly range: readonly [number, number];
  /** The useful part of the range, if that is less than all of it. */
  readonly slider?: readonly [number, number];
}

interface KeywordParameter extends Common {
  readonly kind: 'keyword';
  /** The first is the default. */
  readonly keywords: readonly string[];
  /** Anything else is the URL of an image. */
  readonly orUrl?: true;
}

interface OtherParameter extends Common {
  readonly kind: 'boolean' | 'color' | 'url' | 'text';
  readonly default?: string;
}

export type Parameter = NumberParameter | KeywordParameter | OtherParameter;

export const PARAMETERS = {
  src: {
    kind: 'url',
    group: 'logo',
    shell: true,
    help: 'A GLB, glTF, OBJ, STL, SVG, PNG, JPEG or WebP file',
  },
  text: {
    kind: 'text',
    group: 'logo',
    shell: true,
    help: "Words to draw in the element's CSS font, in place of `src`",
  },
  alt: {
    kind: 'text',
    group: 'logo',
    shell: true,
    help: 'Accessible name; defaults to `text`. Empty marks a decoration',
  },
  loading: {
    kind: 'keyword',
    group: 'logo',
    shell: true,
    keywords: ['lazy', 'eager'],
    help: 'Whether to wait until the element is near the screen',
  },
  fit: {
    kind: 'keyword',
    group: 'logo',
    shell: true,
    keywords: ['contain', 'none'],
    help: 'Prepare and frame the logo, or show a model as stored, through the original camera',
  },
  depth: {
    kind: 'number',
    group: 'logo',
    shell: true,
    default: 0.1,
    range: [0, 2],
    slider: [0, 1],
    help: 'Thickness of pictures and text; 0 is flat',
  },
  backdrop: {
    kind: 'keyword',
    group: 'logo',
    shell: true,
    keywords: ['auto', 'keep'],
    help: 'Drop a plain white backdrop, or any plain one in a picture without alpha',
  },
  shading: {
    kind: 'keyword',
    group: 'logo',
    keywords: ['auto', 'flat', 'lit'],
    help: '`auto` is flat for thin logos and lit for solid models',
  },
  color: {
    kind: 'color',
    group: 'logo',
    help: "Tints the whole logo. Default: the file's colours, else the CSS `color`",
  },
  texture: { kind: 'url', group: 'logo', shell: true, help: 'An image for the surface' },
  zoom: {
    kind: 'number',
    group: 'logo',
    default: 1,
    range: [0.1, 4],
    slider: [0.3, 1.2],
    help: 'Size of a fitted logo; less leaves more room for embers',
  },
  turn: {
    kind: 'number',
    group: 'logo',
    default: 0,
    range: [-360, 360],
    slider: [-180, 180],
    help: 'Degrees about the vertical axis',
  },
  tilt: {
    kind: 'number',
    group: 'logo',
    default: 0,
    range: [-360, 360],
    slider: [-90, 90],
    help: 'Degrees about the horizontal axis',
  },

  mode: {
    kind: 'keyword',
    group: 'look',
    keywords: ['dissolve', 'reveal', 'progress'],
    help: 'Fall apart under the pointer, exist only near it, or follow `progress`',
  },
  preset: {
    kind: 'keyword',
    group: 'look',
    shell: true,
    keywords: PRESET_NAMES,
    help: 'A named set of values; any attribute wins over it',
  },
  edgeColor: {
    kind: 'color',
    group: 'look',
    default: '#ff4d00',
    help: 'Colour of the glowing edge',
  },
  offsetDistance: {
    kind: 'number',
    group: 'look',
    range: [0, 2],
    slider: [0, 0.4],
    help: 'How far the surface swells; along a progress front only if set',
  },
  noiseSize: {
    kind: 'number',
    group: 'look',
    range: [0.001, 10],
    slider: [0.01, 0.4],
    help: 'Size of the grains: unless set, at least about 1.5 CSS pixels. If set, it also scales the `noise` map',
  },
  glow: {
    kind: 'number',
    group: 'look',
    default: 0,
    range: [0, 1],
    help: 'How white-hot the edge is at the cut',
  },
  scorch: {
    kind: 'number',
    group: 'look',
    default: 0,
    range: [0, 1],
    help: 'How dark the surface chars ahead of the edge',
  },
  embers: {
    kind: 'number',
    group: 'look',
    default: 0,
    range: [0, 1],
    help: 'How many particles leave the dissolving front; 1 is 50,000',
  },
  emberSize: {
    kind: 'number',
    group: 'look',
    default: 1,
    range: [0.1, 10],
    slider: [0.5, 3],
    help: 'Scales the embers',
  },
  wind: {
    kind: 'number',
    group: 'look',
    default: 0.1,
    range: [-5, 5],
    slider: [-1, 1],
    help: 'Speed of the embers to the right, in scene units a second',
  },
  lift: {
    kind: 'number',
    group: 'look',
    default: 0.3,
    range: [-5, 5],
    slider: [-1, 1],
    help: 'Speed of the embers upward',
  },

  radius: {
    kind: 'number',
    group: 'pointer',
    range: [0, 20],
    slider: [0, 2],
    help: 'Distance from the pointer at which the front begins',
  },
  transitionSize: {
    kind: 'number',
    group: 'pointer',
    range: [0.01, 20],
    slider: [0.2, 1],
    help: 'Width of the front',
  },
  borderSize: {
    kind: 'number',
    group: 'pointer',
    default: 0.2,
    range: [0, 1],
    slider: [0, 0.5],
    help: 'How much of each grain glows',
  },
  view: {
    kind: 'keyword',
    group: 'pointer',
    keywords: ['final', 'solid', 'mask', 'inflate', 'noise', 'cutout'],
    help: 'Shows one step of the pointer effect',
  },

  progress: {
    kind: 'number',
    group: 'progress',
    shell: true,
    default: 0,
    range: [0, 1],
    help: '0 is whole and 1 is gone',
  },
  map: {
    kind: 'keyword',
    group: 'progress',
    orUrl: true,
    keywords: ['noise', 'up', 'down', 'left', 'right', 'radial'],
    help: 'The order in which the surface goes: dark first',
  },
  trigger: {
    kind: 'keyword',
    group: 'progress',
    keywords: ['manual', 'hover', 'visible', 'scroll'],
    help: 'What drives `progress`',
  },
  roughness: {
    kind: 'number',
    group: 'progress',
    default: 0,
    range: [0, 1],
    help: 'How much noise of `noise-size` frays the map',
  },
  edgeWidth: {
    kind: 'number',
    group: 'progress',
    default: 0.08,
    range: [0, 1],
    slider: [0, 0.3],
    help: "Width of the glow, in the map's grey levels",
  },
  edgeIntensity: {
    kind: 'number',
    group: 'progress',
    default: 1.5,
    range: [0, 20],
    slider: [0, 4],
    help: 'Multiplies `edge-color`',
  },
  toColor: {
    kind: 'color',
    group: 'progress',
    help: 'Changes to this colour instead of vanishing',
  },
  toTexture: {
    kind: 'url',
    group: 'progress',
    shell: true,
    help: 'Changes to this image instead of vanishing',
  },

  autoplay: {
    kind: 'boolean',
    group: 'motion',
    help: 'Moves by itself while no pointer is over it',
  },
  float: { kind: 'boolean', group: 'motion', help: 'Sways gently' },
  paused: {
    kind: 'boolean',
    group: 'motion',
    help: 'Stops the clock, also for play() and transitionTo()',
  },
  grid: { kind: 'boolean', group: 'motion', help: 'Shows scene units on the plane of the logo' },
} as const satisfies Record<string, Parameter>;

type Table = typeof PARAMETERS;
export type Name = keyof Table;

type ValueOf<P> = P extends { kind: 'number' }
  ? number
  : P extends { kind: 'boolean' }
    ? boolean
    : P extends { orUrl: true }
      ? string
      : P extends { keywords: readonly (infer Keyword)[] }
        ? Keyword
        : string;

/** The value of every parameter, by its property name. Absent text, URLs and colours are empty. */
export type Settings = { -readonly [N in Name]: ValueOf<Table[N]> };

type Kebab<Text> = Text extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

/** The attributes by their own names, for a framework's templates. */
export type LogoDissolveAttributes = {
  [N in Name as Kebab<N>]?: Settings[N] extends number ? number | `${number}` : Settings[N];
};

export const ENTRIES = Object.entries(PARAMETERS) as [Name, Parameter][];

/** The fields of the C struct, in order. */
export const ENGINE_ENTRIES = ENTRIES.filter(([, parameter]) => !parameter.shell);

export const attributeOf = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** What an attribute takes, in words. */
export function accepted(parameter: Parameter): string {
  if (parameter.kind === 'number') return `a number from ${parameter.range.join(' to ')}`;
  if (parameter.kind === 'keyword')
    return parameter.keywords.join(', ') + (parameter.orUrl ? ', or an image URL' : '');
  return { boolean: 'present or absent', color: 'a CSS colour', url: 'a URL', text: 'text' }[
    parameter.kind
  ];
}
