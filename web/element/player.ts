// An element while it is live on a page: its stage in the engine, and what feeds that.
import { type Deferred, defer, pause, quietly } from '../common/deferred.ts';
import { asLogoError, type LogoError } from '../common/errors.ts';
import type { Settings } from '../common/parameters.ts';
import type { Curve } from '../common/types.ts';
import { startEngine } from '../engine/engine.ts';
import { Stage, type StageEvent } from '../engine/stage.ts';
import { watchClicks } from '../host/clicks.ts';
import { findSection } from '../host/finder.ts';
import { watchMotion } from '../host/motion.ts';
import type { Placement } from '../host/placement.ts';
import { watchPointer } from '../host/pointer.ts';
import { type Travel, travelOf } from '../host/scroll.ts';
import type { Imported } from '../import/job.ts';
import type { Needs } from '../load/needs.ts';
import { PageImages } from '../load/page-images.ts';
import { NextLogo } from './next-logo.ts';

export interface PlayerListener {
  /** There is a stage now, which needs its settings. */
  started(): void;
  /** An animation has run to its end: for play(), at this progress. */
  finished(played?: number): void;
  needs(): Needs;
  /** An image or the next logo has, and it can do without. */
  partFailed(error: LogoError): void;
  /** It can draw no more. */
  failed(error: LogoError): void;
}

export class Player {
  readonly started: Promise<Stage>;
  stage: Stage | undefined;
  hasLogo = false;
  /** Whether it shows more than the logo at rest. */
  disturbed = false;
  readonly #images: PageImages;
  readonly #next: NextLogo;
  readonly #placement: Placement;
  readonly #listener: PlayerListener;
  readonly #lifetime = new AbortController();
  /** Each resolves with whether it ran to its end. */
  #play: (Deferred<boolean> & { to: number }) | undefined;
  #transition: Deferred<boolean> | undefined;
  #startsWhole = true;
  #travel: (() => Travel | null) | undefined;
  #clicks: AbortController | undefined;

  constructor(placement: Placement, listener: PlayerListener) {
    this.#placement = placement;
    this.#listener = listener;
    this.started = quietly(this.#start());
    this.started.catch(
      (thrown) => this.#lifetime.signal.aborted || listener.failed(asLogoError(thrown, 'The logo')),
    );
    this.#images = new PageImages(this.started, listener.partFailed);
    this.#next = new NextLogo(this.started, listener.needs, listener.partFailed);
  }

  /** Loads the images and the next logo that the settings name. Returns whether any is new. */
  loadParts(settings: Settings): boolean {
    this.#startsWhole = settings.progress === 0 && settings.trigger !== 'visible';
    const isNew = !this.#transition && this.#next.update(settings);
    return this.#images.update(settings) || isNew;
  }

  /** Resolves when all of those have arrived or failed. */
  get settled(): Promise<void> {
    return Promise.all([this.#images.settled, this.#next.settled]).then(() => {});
  }

  /** Resolves when there is all that the first frame will show. */
  get prepared(): Promise<unknown> {
    return Promise.all([this.started, this.#startsWhole ? this.#images.texture : this.settled]);
  }

  refreshNext(): Promise<void> {
    return this.#next.refresh();
  }

  async #start(): Promise<Stage> {
    const engine = await startEngine();
    // A context takes a while to make, so any import that waits for the engine starts first.
    await pause(0);
    const { signal } = this.#lifetime;
    signal.throwIfAborted();
    engine.openWindow();
    const stage = new Stage(engine, {
      painted: (canvas) => this.#placement.show(canvas),
      happened: (event) => this.#handle(event),
      failed: this.#listener.failed,
    });
    this.stage = stage;
    this.#listener.started();
    watchPointer(this.#placement, signal, (...pointed) => stage.point(...pointed));
    watchMotion(this.#placement.target, signal, () => this.#followScroll());
    return stage;
  }

  stop(): void {
    this.#lifetime.abort();
    this.#clicks?.abort();
    this.#images.abort();
    this.#next.forget();
    this.#play?.resolve(false);
    this.#transition?.resolve(false);
    this.#placement.show(null);
    this.#placement.disturb?.(false);
    this.stage?.destroy();
  }

  /** Call after every change of settings or size. */
  follow({ trigger, scrollTarget }: Settings, host: Element): void {
    const travel = () => {
      const section = scrollTarget ? findSection(host, scrollTarget) : this.#placement.target;
      return section && travelOf(section, !!scrollTarget);
    };
    this.#travel = trigger === 'scroll' ? travel : undefined;
    if (trigger !== 'click') this.#clicks?.abort();
    else if (this.#clicks?.signal.aborted !== false) {
      this.#clicks = new AbortController();
      watchClicks(this.#placement, this.#clicks.signal, (x, y) => this.stage?.point('click', x, y));
    }
    this.#followScroll();
  }

  #followScroll(): boolean {
    const travel = this.#travel?.();
    if (travel) this.stage?.scroll(...travel);
    return !!this.#travel;
  }

  show({ logo, region }: Imported, transitionSeconds: number): void {
    this.stage?.show(logo, transitionSeconds);
    this.#placement.receive?.(region);
    if (transitionSeconds > 0 && this.hasLogo) {
      this.#transition = defer();
      this.#next.forget();
    }
    this.hasLogo = true;
  }

  refresh({ logo, region }: Imported): void {
    this.stage?.refresh(logo);
    this.#placement.receive?.(region);
    this.hasLogo = true;
  }

  /** What it was a copy of has gone. */
  forgetLogo(): void {
    this.hasLogo = false;
    this.#placement.show(null);
  }

  /** The one that is running, if any. */
  get transition(): Promise<boolean> | undefined {
    return this.#transition?.promise;
  }

  play(to: number, seconds: number, curve: Curve): Promise<boolean> {
    this.stage?.play(to, seconds, curve);
    this.#play = { ...defer(), to };
    return this.#play.promise;
  }

  #handle(event: StageEvent): void {
    const finished = event.endsWith('finished');
    const play = event.startsWith('play') ? this.#play : undefined;
    play?.resolve(finished);
    if (event.startsWith('transition')) {
      this.#transition?.resolve(finished);
      this.#transition = undefined;
    }
    if (event === 'reshaped' && this.stage)
      this.#placement.reshape(this.stage.aspect, this.stage.bleed);
    if (event === 'disturbed' || event === 'whole') {
      this.disturbed = event === 'disturbed';
      this.#placement.disturb?.(this.disturbed);
    }
    if (finished) this.#listener.finished(play?.to);
  }
}
