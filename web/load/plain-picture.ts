// The picture that stands in for a logo that cannot be drawn, in the colours that the logo would have had.

import { fetchFile } from '../common/fetch.ts';
import type { Needs } from './needs.ts';
import { loadDrawings, parseUrl } from './source.ts';
import type { Svg } from './svg.ts';

/** It needs no engine. An <img>, too, knows an SVG only by its type. */
async function fetchSvg(src: string): Promise<Svg | undefined> {
  const fetched = await fetchFile(parseUrl(src));
  return fetched.file.type.includes('svg')
    ? (await loadDrawings()).readSvg('', fetched)
    : undefined;
}

export class PlainPicture {
  readonly #changed: () => void;
  #file: { src: string; svg: Promise<Svg | undefined> } | undefined;
  #copy: { key: string; address?: string } | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** `src` itself, until there is a better copy of it. */
  addressOf(src: string, needs: Needs): string {
    if (src !== this.#file?.src) {
      this.#file = { src, svg: fetchSvg(src) };
      this.#copy = undefined;
    }
    const key = needs.ink + needs.scheme;
    if (key !== this.#copy?.key) {
      const copy = { ...this.#copy, key };
      this.#copy = copy;
      this.#file.svg
        .then(async (svg) => {
          copy.address = svg && (await (await loadDrawings()).inPageColours(svg, needs));
          this.#changed();
        })
        .catch(() => {}); // Whatever is wrong with the file has been reported.
    }
    return this.#copy.address ?? src;
  }
}
