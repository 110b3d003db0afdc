// What the page and the importer's worker say to each other.
import type { ErrorDetail } from '../common/errors.ts';
import type { LogoInfo, Pixels } from '../common/types.ts';

export interface Imported {
  /** An ld_logo, with its images. */
  logo: Uint8Array;
  info: LogoInfo;
  warnings: string[];
  /** The side files that it used, named by the paths that the model gives. */
  sideFiles: File[];
}

export interface ModelJob {
  kind: 'model';
  name: string;
  module: WebAssembly.Module;
  file: Blob;
  /** What the names of its side files are relative to. */
  url: string;
  sideFiles: readonly File[];
  /** The fields of ld_model_options. */
  options: [fit: number, up: number, bevel: number];
  decoders: { meshopt: string; draco: string; dracoWasm: string };
}

interface Picture {
  name: string;
  /** A raster file, or what the page has drawn. */
  picture: Blob | ImageBitmap;
  /** A file with a longer side than this many pixels is shrunk. */
  side: number;
}

export interface ImageJob extends Picture {
  kind: 'image';
}

/** The fields of ld_picture_options. */
export type PictureOptions = [
  kind: number,
  backdrop: number,
  fit: number,
  depth: number,
  bevel: number,
  takesInk: boolean,
  tinted: boolean,
  page: number,
];

export interface PictureJob extends Picture {
  kind: 'picture';
  module: WebAssembly.Module;
  options: PictureOptions;
}

export type Job = ModelJob | PictureJob | ImageJob;
export type ResultOf<J extends Job> = J extends ImageJob ? Pixels : Imported;
export type Outcome = { result: ResultOf<Job> } | { error: ErrorDetail };
