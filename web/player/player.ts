// An element while it is live on a page: its stage in the engine, and what feeds that.

import { type Deferred, defer, pause, quietly } from '../common/deferred.ts';
import type { LogoError } from '../common/errors.ts';
import { asLogoError } from '../common/failures.ts';
import { SLOTS } from '../common/layout.ts';
import type { Settings } from '../common/parameters.ts';
import { part } from '../common/parts.ts';
import { PARAMETERS } from '../common/table.ts';
import { Latest } from '../common/tasks.ts';
import type { Slot } from '../common/types.ts';
import { startEngine } from '../engine/engine.ts';
import { Stage, type StageEvent } from '../engine/stage.ts';
import { watchClicks } from '../host/clicks.ts';
import { findSection } from '../host/finder.ts';
import { watchMotion } from '../host/motion.ts';
import type { Placement } from '../host/placement.ts';
import { watchPointer } from '../host/pointer.ts';
import { type Travel, travelOf } from '../host/scroll.ts';
import { curveOf, numbersOf, PLAY_CURVE, type Timing } from './timing.ts';

export interface PlayerListener {
  /** There is a stage now, which needs its settings. */
  started(): void;
  /** It has become disturbed or whole, or its context has gone or come back. */
  changed(): void;
  /** An animation has run to its end: for play(), at this progress. */
  finished(played?: number): void;
  /** An image or the next logo has, and it can do without. */
  partFailed(error: LogoError): void;
  /** It can draw no more. */
  failed(error: LogoError): void;
}

const PLAY_DURATION = 1500;

export class Player {
  readonly started: Promise<Stage>;
  stage: Stage | undefined;
  hasLogo = false;
  /** Whether it shows more than the logo at rest. */
  disturbed = false;
  /** Whether its first frame will be just the logo. */
  startsWhole = true;
  /** Whether it has lost its frame along with the GL context. */
  isLost = false;
  /** Places a still pointer again, on a logo whose box has changed. */
  repoint = () => {};
  /** The map and the two textures. */
  readonly #images = SLOTS.map(() => new Latest());
  readonly #placement: Placement;
  protected readonly listener: PlayerListener;
  readonly #lifetime = new AbortController();
  /** It resolves with whether it ran to its end. */
  #play: (Deferred<boolean> & { to: number }) | undefined;
  #travel: (() => Travel | null) | undefined;
  #timing: Timing = {};
  #clicks: AbortController | undefined;

  constructor(placement: Placement, listener: PlayerListener) {
    this.#placement = placement;
    this.listener = listener;
    this.started = quietly(this.#start());
    this.started.catch(
      (thrown) => this.#lifetime.signal.aborted || listener.failed(asLogoError(thrown, 'The logo')),
    );
  }

  get lifetime(): AbortSignal {
    return this.#lifetime.signal;
  }

  /** Loads what the settings name besides the logo. Returns whether any of it is new. */
  loadParts(settings: Settings): boolean {
    this.startsWhole = settings.progress === 0 && settings.trigger !== 'visible';
    const { map, texture, toTexture } = settings;
    const isBuiltIn = PARAMETERS.map.keywords.some((keyword) => keyword === map);
    const addresses = { map: isBuiltIn ? '' : map, texture, 'to-texture': toTexture };
    return SLOTS.map((slot, index) =>
      this.#images[index]?.update(addresses[slot], (signal) =>
        this.#loadImage(slot, addresses[slot], signal),
      ),
    ).includes(true);
  }

  async #loadImage(slot: Slot, address: string, signal: AbortSignal): Promise<void> {
    try {
      const files = address ? await part('files.js', import('../load/source.ts')) : undefined;
      const image = await files?.fetchImage(address, signal);
      const stage = await this.started;
      if (!signal.aborted) stage.setImage(slot, image);
    } catch (thrown) {
      if (!signal.aborted) this.listener.partFailed(asLogoError(thrown, 'The image'));
    }
  }

  /** Resolves when all of that has arrived or failed. */
  get settled(): Promise<void> {
    return Promise.all(this.#images.map(({ settled }) => settled)).then(() =>
      this.stage?.fetchShaders(),
    );
  }

  /** Resolves when there is all that the first frame will show. */
  get prepared(): Promise<unknown> {
    const texture = this.#images[SLOTS.indexOf('texture')];
    return Promise.all([this.started, (this.startsWhole ? texture : this)?.settled]);
  }

  async #start(): Promise<Stage> {
    const engine = await startEngine();
    // A context takes a while to make, so any import that waits for the engine starts first.
    await pause(0);
    const { signal } = this.#lifetime;
    signal.throwIfAborted();
    await engine.openWindow();
    signal.throwIfAborted();
    const stage = new Stage(engine, {
      painted: (canvas, hole) => {
        this.#placement.show(canvas, hole);
        if (this.isLost) this.#setLost(false);
      },
      // A frame of the logo at rest is still right.
      contextLost: (keepsFrame) => {
        if (keepsFrame && !this.disturbed) return;
        this.#placement.show(null);
        this.#setLost(true);
      },
      happened: (event) => this.handle(event),
      failed: this.listener.failed,
    });
    this.stage = stage;
    this.listener.started();
    return stage;
  }

  #setLost(isLost: boolean): void {
    this.isLost = isLost;
    this.listener.changed();
  }

  /** Follows the pointer and the scroll until the signal. It needs a stage. */
  listen(signal: AbortSignal): void {
    this.repoint = watchPointer(this.#placement, signal, (...pointed) =>
      this.stage?.point(...pointed),
    );
    watchMotion(this.#placement.target, signal, () => this.#followScroll());
  }

  stop(): void {
    this.#lifetime.abort();
    this.#clicks?.abort();
    for (const image of this.#images) image.forget();
    this.#play?.resolve(false);
    this.#placement.show(null);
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

  /** For its trigger, and for what `play` is not told. Call it before anything that may start those. */
  time(timing: Timing): void {
    this.#timing = timing;
    this.stage?.setTiming(numbersOf(timing));
  }

  play(to: number, asked: Timing): Promise<boolean> {
    const own = this.#timing;
    const {
      duration = own.duration ?? PLAY_DURATION,
      delay = own.delay,
      easing = own.easing,
    } = asked;
    this.time({ delay });
    this.stage?.play(to, duration / 1000, curveOf(easing) ?? PLAY_CURVE);
    this.time(own);
    this.#play = { ...defer(), to };
    return this.#play.promise;
  }

  protected handle(event: StageEvent): void {
    const finished = event.endsWith('finished');
    const play = event.startsWith('play') ? this.#play : undefined;
    play?.resolve(finished);
    if (event === 'reshaped' && this.stage)
      this.#placement.reshape(this.stage.aspect, this.stage.bleed);
    if (event === 'disturbed' || event === 'whole') {
      this.disturbed = event === 'disturbed';
      this.listener.changed();
    }
    if (finished) this.listener.finished(play?.to);
  }
}
