// The GLSL of the effects. The engine asks for a shader by name, and its folder is then fetched.

import { fetchPart } from '../common/fetch.ts';
import { type FILES, urlOf } from '../common/files.ts';
import type { Address, Heap } from '../common/heap.ts';

export class Shaders {
  /** Resolves when all that has been asked for has arrived or failed. */
  settled: Promise<unknown> = Promise.resolve();
  /** Those that have been asked for, and whether each has failed. */
  readonly #folders = new Map<string, boolean>();
  readonly #sources = new Map<string, Address>();
  readonly #heap: Heap;
  readonly #arrived: () => void;

  constructor(heap: Heap, arrived: () => void) {
    [this.#heap, this.#arrived] = [heap, arrived];
  }

  /** As ld_shader_host has it. */
  fetch(nameAt: Address, source: Address): boolean {
    const name = this.#heap.string(nameAt).trim();
    const [folder = ''] = name.split('/');
    const found = this.#sources.get(name);
    if (found) this.#heap.ints(source, 1)[0] = found;
    else if (!this.#folders.has(folder))
      this.settled = Promise.all([this.settled, this.#load(folder)]);
    return !this.#folders.get(folder);
  }

  /** Those that have failed are fetched again when they are next asked for. */
  forgetFailures(): void {
    for (const [folder, hasFailed] of this.#folders) if (hasFailed) this.#folders.delete(folder);
  }

  async #load(folder: string): Promise<void> {
    this.#folders.set(folder, false);
    try {
      const files: Record<string, string> = await new Response(
        await fetchPart(urlOf(`glsl-${folder}` as keyof typeof FILES)),
      ).json();
      for (const [name, code] of Object.entries(files))
        this.#sources.set(
          `${folder}/${name}`,
          this.#heap.store(new TextEncoder().encode(`${code}\n`), 1),
        );
    } catch {
      this.#folders.set(folder, true);
    }
    this.#arrived();
  }
}
