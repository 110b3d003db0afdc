// Named looks. Each serves every mode, so it gives the size of the pointer's front for both.
type Front = readonly [radius: number, transitionSize: number];

export interface Preset {
  readonly dissolve: Front;
  readonly reveal: Front;
  readonly values: Readonly<Record<string, number | string>>;
}

export const PRESETS = {
  // The original demo's three.
  dust: {
    dissolve: [0.15, 0.7],
    reveal: [1.7, 1],
    values: { noiseSize: 0.02, offsetDistance: 0.24 },
  },
  bubbles: {
    dissolve: [0.1, 0.6],
    reveal: [1.7, 0.44],
    values: { noiseSize: 0.17, offsetDistance: 0.22 },
  },
  spot: {
    dissolve: [0.3, 0.2],
    reveal: [1.7, 0.2],
    values: { noiseSize: 0.4, offsetDistance: 0.05 },
  },

  // Ours stand back a little, to leave room for their embers.
  wildfire: {
    dissolve: [0.08, 0.62],
    reveal: [1.2, 0.9],
    values: {
      zoom: 0.88,
      noiseSize: 0.024,
      offsetDistance: 0.14,
      borderSize: 0.26,
      glow: 0.85,
      embers: 0.6,
      wind: 0.1,
      lift: 0.55,
      map: 'right',
      roughness: 0.14,
      edgeWidth: 0.06,
    },
  },
  paper: {
    dissolve: [0.05, 0.7],
    reveal: [1.2, 0.8],
    values: {
      zoom: 0.88,
      noiseSize: 0.3,
      offsetDistance: 0,
      borderSize: 0.07,
      glow: 0.8,
      scorch: 1,
      embers: 0.05,
      emberSize: 1.2,
      wind: 0.05,
      lift: 0.6,
      map: 'right',
      roughness: 0.3,
      edgeWidth: 0.025,
    },
  },
  ash: {
    dissolve: [0.1, 0.65],
    reveal: [1.2, 1],
    values: {
      zoom: 0.88,
      noiseSize: 0.02,
      offsetDistance: 0.05,
      borderSize: 0.14,
      edgeColor: '#98948f',
      edgeIntensity: 1,
      embers: 0.8,
      emberSize: 1.1,
      wind: 0.9,
      lift: 0.2,
      map: 'left',
      roughness: 0.2,
      edgeWidth: 0.04,
    },
  },
  frost: {
    dissolve: [0.1, 0.6],
    reveal: [1.3, 0.7],
    values: {
      zoom: 0.88,
      noiseSize: 0.06,
      offsetDistance: 0.06,
      borderSize: 0.28,
      edgeColor: '#2a9dff',
      edgeIntensity: 1,
      glow: 0.9,
      embers: 0.18,
      emberSize: 1.5,
      wind: -0.08,
      lift: -0.45,
      map: 'down',
      roughness: 0.35,
      edgeWidth: 0.14,
    },
  },
  stardust: {
    dissolve: [0.08, 0.7],
    reveal: [1.2, 1],
    values: {
      zoom: 0.88,
      noiseSize: 0.02,
      offsetDistance: 0.24,
      borderSize: 0.3,
      edgeColor: '#a040ff',
      edgeIntensity: 1.2,
      glow: 0.8,
      embers: 0.55,
      wind: 0,
      lift: 0.2,
      map: 'radial',
      roughness: 0.2,
      edgeWidth: 0.1,
    },
  },
} as const satisfies Record<string, Preset>;

export const PRESET_NAMES = Object.keys(PRESETS) as (keyof typeof PRESETS)[];
