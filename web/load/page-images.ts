// The images that attributes name: the map and the two textures. The newest address always wins.
import { asLogoError, type LogoError } from '../common/errors.ts';
import type { Settings } from '../common/parameters.ts';
import { PARAMETERS } from '../common/table.ts';
import type { Slot } from '../common/types.ts';
import type { Stage } from '../engine/stage.ts';
import { fetchImage } from './source.ts';

export class PageImages {
  readonly #slots = new Map<
    Slot,
    { address: string; abort: AbortController; loading: Promise<void> }
  >();
  readonly #stage: Promise<Stage>;
  readonly #failed: (error: LogoError) => void;

  constructor(stage: Promise<Stage>, failed: (error: LogoError) => void) {
    this.#stage = stage;
    this.#failed = failed;
  }

  /** Resolves when every image has arrived or failed. */
  get settled(): Promise<void> {
    return Promise.all([...this.#slots.values()].map(({ loading }) => loading)).then(() => {});
  }

  /** The same, for the only one that a whole logo shows. */
  get texture(): Promise<void> | undefined {
    return this.#slots.get('texture')?.loading;
  }

  /** Returns whether anything changed. */
  update({ map, texture, toTexture }: Settings): boolean {
    const builtIn = (PARAMETERS.map.keywords as readonly string[]).includes(map);
    const addresses: Record<Slot, string> = {
      map: builtIn ? '' : map,
      texture,
      'to-texture': toTexture,
    };
    const changed = (Object.entries(addresses) as [Slot, string][]).filter(
      ([slot, address]) => address !== (this.#slots.get(slot)?.address ?? ''),
    );
    for (const [slot, address] of changed) {
      this.#slots.get(slot)?.abort.abort();
      const abort = new AbortController();
      this.#slots.set(slot, { address, abort, loading: this.#load(address, slot, abort.signal) });
    }
    return changed.length > 0;
  }

  async #load(address: string, slot: Slot, signal: AbortSignal): Promise<void> {
    try {
      const image = address ? await fetchImage(address, signal) : undefined;
      const stage = await this.#stage;
      if (!signal.aborted) stage.setImage(slot, image);
    } catch (thrown) {
      if (!signal.aborted) this.#failed(asLogoError(thrown, 'The image'));
    }
  }

  abort(): void {
    for (const { abort } of this.#slots.values()) abort.abort();
  }
}
