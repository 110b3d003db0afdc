// A player whose logo can become another: by `to-src` or `to-text`, or in a transition.
import { type Deferred, defer } from '../common/deferred.ts';
import type { Settings } from '../common/parameters.ts';
import type { StageEvent } from '../engine/stage.ts';
import type { Placement } from '../host/placement.ts';
import type { Needs } from '../load/needs.ts';
import { NextLogo } from './next-logo.ts';
import { Player, type PlayerListener } from './player.ts';

export class FilePlayer extends Player {
  readonly #next: NextLogo;
  /** It resolves with whether it ran to its end. */
  #transition: Deferred<boolean> | undefined;

  constructor(placement: Placement, needs: () => Needs, listener: PlayerListener) {
    super(placement, listener);
    this.#next = new NextLogo(this.started, needs, listener.partFailed);
  }

  override loadParts(settings: Settings): boolean {
    const isNew = !this.#transition && this.#next.update(settings);
    return super.loadParts(settings) || isNew;
  }

  override get settled(): Promise<void> {
    return Promise.all([super.settled, this.#next.settled]).then(() => {});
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

  refreshNext(): Promise<void> {
    return this.#next.refresh();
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
