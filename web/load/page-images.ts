// The images that attributes name: the map and the two textures. The newest address always wins.
import type { Stage } from '../engine/stage.ts';
import { asLogoError, type LogoError } from '../errors.ts';
import { PARAMETERS, type Settings } from '../parameters.ts';
import { fetchImage } from './source.ts';

interface Slot {
  address: string;
  abort?: AbortController;
  loading?: Promise<void>;
}

const SURFACE = 1;

export class PageImages {
  /** In the order of ld_texture_unit. */
  readonly #slots: Slot[] = [{ address: '' }, { address: '' }, { address: '' }];
  readonly #stage: Promise<Stage>;
  readonly #failed: (error: LogoError) => void;
  #startsWhole = true;

  constructor(stage: Promise<Stage>, failed: (error: LogoError) => void) {
    this.#stage = stage;
    this.#failed = failed;
  }

  /** Resolves when every image has arrived or failed. */
  get settled(): Promise<unknown> {
    return Promise.all(this.#slots.map((slot) => slot.loading));
  }

  /** The same, for those that the first frame will show. */
  get essential(): Promise<unknown> | undefined {
    return this.#startsWhole ? this.#slots[SURFACE]?.loading : this.settled;
  }

  /** Returns whether anything changed. */
  update({ map, texture, toTexture, progress, trigger }: Settings): boolean {
    this.#startsWhole = progress === 0 && trigger !== 'visible';
    const builtIn = (PARAMETERS.map.keywords as readonly string[]).includes(map);
    const changes = [builtIn ? '' : map, texture, toTexture].map((address, unit) => {
      const slot = this.#slots[unit];
      if (slot?.address === address) return false;
      slot?.abort?.abort();
      const abort = new AbortController();
      this.#slots[unit] = { address, abort, loading: this.#load(address, unit, abort.signal) };
      return true;
    });
    return changes.includes(true);
  }

  async #load(address: string, unit: number, signal: AbortSignal): Promise<void> {
    const stage = this.#stage.catch(() => undefined); // The logo reports that failure.
    try {
      const image = address ? await fetchImage(address, signal) : undefined;
      const target = await stage;
      if (!signal.aborted) target?.setImage(unit, image);
    } catch (thrown) {
      if (!signal.aborted) this.#failed(asLogoError(thrown, 'The image'));
    }
  }

  abort(): void {
    for (const slot of this.#slots) slot.abort?.abort();
  }
}
