// What the page and the importer's worker say to each other.
import type { ErrorDetail } from '../errors.ts';

export interface Pixels {
  data: Uint8ClampedArray;
  width: number;
  height: number;
}

export interface Imported {
  /** An ld_logo: see src/geometry/logo.h. */
  logo: Uint8Array;
  images: (Pixels | undefined)[];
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
  fit: boolean;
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

export interface PictureJob extends Picture {
  kind: 'picture';
  module: WebAssembly.Module;
  depth: number;
  matte: number;
  takesPageColour: boolean;
  fit: boolean;
}

export type Job = ModelJob | PictureJob | ImageJob;

/** An image job's result has its one image, and no bytes of logo. */
export type Outcome = { imported: Imported } | { error: ErrorDetail };

// ld_matte_option, in src/geometry/matte.h.
export const Matte = { dropWhite: 1, dropAny: 2, lossy: 4 } as const;
