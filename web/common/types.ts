// The plain values that the folders hand to each other.

import type { FORMATS, POINTERS, SLOTS, UNDERLAYS, VISIBILITIES } from './layout.ts';
import type { Name } from './parameters.ts';

export type Point = [x: number, y: number, z: number];

export interface Pose {
  /** Seconds; 0 if left out. */
  time?: number;
  /** Where the pointer effect is, at full strength. Without it the effect is at rest. */
  centre?: readonly number[];
  /** How it has been moving, in x and y for each second: for its trail and its dust. */
  velocity?: readonly number[];
  /** In place of the element's own, for this frame only. */
  progress?: number;
  /** The frame at `time` of a video of the effect, which decides all three of those. */
  video?: { seconds: number; loop?: boolean };
}

export interface Hit {
  point: Point;
  onSurface: boolean;
}

/** A model as its file stores it. For a picture or text, the solid that was made of it. */
export interface LogoInfo {
  triangles: number;
  bounds: { min: Point; max: Point };
  /** There if the backdrop that a picture lay on was dropped. */
  lostBackdrop?: true;
  /** There if it was not, because the rest would not have shown on the page. */
  keptBackdrop?: true;
  /** There if something had to be left out, such as a texture. */
  warnings?: string[];
}

export interface ClientPoint {
  clientX: number;
  clientY: number;
}

/** A part of the page, in CSS pixels from the centre of some content, and how finely it is copied. */
export interface Region {
  left: number;
  top: number;
  width: number;
  height: number;
  pixelRatio: number;
}

/** An ld_placement. */
export interface Measures {
  width: number;
  height: number;
  pixelRatio: number;
  visibility: (typeof VISIBILITIES)[number];
  reducedMotion: boolean;
  fills: boolean;
  rightToLeft: boolean;
  underlay: Underlay;
  handheld: boolean;
}

/** An ld_hole. */
export type Hole = [
  x: number,
  y: number,
  inner: number,
  outer: number,
  within: number,
  beyond: number,
];

export interface Pixels {
  data: Uint8ClampedArray;
  width: number;
  height: number;
  colorSpace?: PredefinedColorSpace;
}

/** sRGB and alpha, from 0 to 1. */
export type Rgba = readonly [number, number, number, number];

/** The explicit colour parameters, the element's CSS `color`, and how light the page is. */
export type Colours = Partial<Record<Name, Rgba>> & { ink: Rgba; page: number };

/** The four numbers of CSS's cubic-bezier(). */
export type Curve = readonly [number, number, number, number];

/** What a file has turned out to be. `other` is a raster picture. */
export type Format = (typeof FORMATS)[number];
export type PointerAction = (typeof POINTERS)[number];
export type Underlay = (typeof UNDERLAYS)[number];
export type Slot = (typeof SLOTS)[number];
