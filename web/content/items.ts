// A description of the page's content, in the order in which it is painted. It is plain data, so two
// can be compared. Places are in CSS pixels from the content's centre, and name each item's own centre.
import type { Region } from '../common/types.ts';
import type { Lettering } from './lettering.ts';

export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
  /** The first four numbers of a matrix, if it is turned or scaled within the content. */
  turn?: number[];
}

export interface Clip extends Frame {
  /** Across and down, for each corner. */
  radii: { x: number; y: number }[];
}

/** What an item's ancestors do to it. */
export interface Common {
  opacity: number;
  filter: string;
  clips: Clip[];
}

export interface BoxItem extends Common, Frame {
  kind: 'box';
  css: string;
  /** How far its shadow or outline reaches. */
  margin: number;
}

export interface PictureItem extends Common, Frame {
  kind: 'picture';
  /** An <img>, which gives nothing to a comparison; or an inline SVG. */
  source: HTMLImageElement | string;
  address: string;
  fit: string;
  position: string;
}

export interface TextItem extends Common {
  kind: 'text';
  words: (Frame & { text: string })[];
  lettering: Lettering;
  size: number;
  /** What is added to each space. */
  spacing: number;
  colour: string;
  stroke: [width: number, colour: string];
  shadows: string[];
  /** Underlines and their like: which, their colour, thickness and offset. */
  lines: [line: string, colour: string, thickness: number, offset: number][];
  /** A background that shows through the letters. */
  fill?: Frame & { css: string };
}

export type Item = BoxItem | PictureItem | TextItem;

export interface Description {
  items: Item[];
  region: Region;
}
