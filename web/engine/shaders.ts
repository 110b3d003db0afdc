// The GLSL of the effects. The engine asks for a shader by name, and its folder is then fetched.
import { fetchPart } from '../common/fetch.ts';
import { type FILES, urlOf } from '../common/files.ts';
import type { Address, Heap } from '../common/heap.ts';

export class Shaders {
  /** Each folder that has been asked for, with its download while that lasts. */
  readonly #folders = new Map<string, Promise<void> | undefined>();
  readonly #sources = new Map<string, Address>();
  readonly #lacking = new Set<Promise<void>>();
  readonly #heap: Heap;
  readonly #arrived: () => void;

  constructor(heap: Heap, arrived: () => void) {
    [this.#heap, this.#arrived] = [heap, arrived];
  }

  /** As ld_shader_host has it. */
  fetch(nameAt: Address, source: Address): boolean {
    const name = this.#heap.string(nameAt).trim();
    const [found, [folder = '']] = [this.#sources.get(name), name.split('/')];
    if (found) this.#heap.ints(source, 1)[0] = found;
    else if (!this.#folders.has(folder)) this.#folders.set(folder, this.#load(folder));
    const download = this.#folders.get(folder);
    if (download) this.#lacking.add(download);
    return !!(found || download);
  }

  /** A user's GLSL. The engine finds its program again by this address. */
  keep(glsl: string): Address {
    const address = this.#sources.get(glsl) ?? this.#heap.store(new TextEncoder().encode(glsl), 1);
    this.#sources.set(glsl, address);
    return address;
  }

  /** Makes a call into the engine. If that lacked any shaders, gives a promise of the end of their downloads. */
  lackedBy(call: () => void): Promise<unknown> | undefined {
    this.#lacking.clear();
    call();
    return this.#lacking.size > 0 ? Promise.all(this.#lacking) : undefined;
  }

  /** Whatever has failed is fetched again when it is next asked for. */
  forgetFailures(): void {
    for (const [folder, download] of this.#folders) if (!download) this.#folders.delete(folder);
  }

  async #load(folder: string): Promise<void> {
    try {
      const file = await fetchPart(urlOf(`glsl-${folder}` as keyof typeof FILES));
      for (const [name, code] of Object.entries(await new Response(file).json()))
        this.#sources.set(
          `${folder}/${name}`,
          this.#heap.store(new TextEncoder().encode(`${code}\n`), 1),
        );
    } catch {
      // The engine reports what it still lacks.
    }
    this.#folders.set(folder, undefined);
    this.#arrived();
  }
}
