// A player whose logo can become another: by `to-src` or `to-text`, or in a transition.

import { type Deferred, defer } from '../common/deferred.ts';
import type { Settings } from '../common/parameters.ts';
import { Latest } from '../common/tasks.ts';
import type { StageEvent } from '../engine/stage.ts';
import type { Placement } from '../host/placement.ts';
import type { Imported } from '../import/job.ts';
import { Loader } from '../load/loader.ts';
import type { Needs } from '../load/needs.ts';
import { Player, type PlayerListener } from '../player/player.ts';

export class FilePlayer extends Player {
  /** The logo that `to-src` or `to-text` names. */
  readonly #next = new Latest();
  readonly #nextLoader: Loader;
  readonly #showNext = ({ logo }: Imported) => this.stage?.showNext(logo);
  /** It resolves with whether it ran to its end. */
  #transition: Deferred<boolean> | undefined;

  constructor(placement: Placement, needs: () => Needs, listener: PlayerListener) {
    super(placement, listener);
    this.#nextLoader = new Loader({ needs, prepared: () => this.started });
  }

  override loadParts(settings: Settings): boolean {
    const { toSrc: src, toText: text } = settings;
    const key = text || src ? JSON.stringify([text, src]) : '';
    const load = async (signal: AbortSignal) =>
      key
        ? this.#nextLoader
            .load({ src, text }, signal, this.#showNext)
            .catch((error) => signal.aborted || this.listener.partFailed(error))
        : this.stage?.showNext();
    const isNew = !this.#transition && this.#next.update(key, load);
    return super.loadParts(settings) || isNew;
  }

  override get settled(): Promise<void> {
    return this.#next.settled.then(() => super.settled);
  }

  /** The one that is running, if any. */
  get transition(): Promise<boolean> | undefined {
    return this.#transition?.promise;
  }

  show(logo: Uint8Array, transitionSeconds: number): void {
    this.stage?.show(logo, transitionSeconds);
    if (transitionSeconds > 0 && this.hasLogo) {
      this.#transition = defer();
      this.#next.forget();
    }
    this.hasLogo = true;
  }

  refresh(logo: Uint8Array): void {
    this.stage?.refresh(logo);
    this.hasLogo = true;
  }

  /** Imports the next logo again if its needs have changed. */
  async refreshNext(): Promise<void> {
    const { signal } = this.#next.work;
    await this.#next.settled;
    if (this.#next.key && !signal.aborted) await this.#nextLoader.refresh(signal, this.#showNext);
  }

  override stop(): void {
    this.#next.forget();
    this.#transition?.resolve(false);
    super.stop();
  }

  protected override handle(event: StageEvent): void {
    if (event.startsWith('transition')) {
      this.#transition?.resolve(event.endsWith('finished'));
      this.#transition = undefined;
    }
    super.handle(event);
  }
}
