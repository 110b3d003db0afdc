// An element while it is live on a page: its stage in the engine, and what feeds that.
import { type Deferred, defer } from './deferred.ts';
import type { Curve } from './easing.ts';
import { startEngine } from './engine/engine.ts';
import { SceneEvent } from './engine/exports.ts';
import { Stage } from './engine/stage.ts';
import type { LogoError } from './errors.ts';
import { type ClientPoint, watchPointer } from './host/pointer.ts';
import type { Shadow } from './host/shadow.ts';
import type { Imported } from './load/job.ts';
import { PageImages } from './load/page-images.ts';

export interface PlayerListener {
  /** There is a stage now, which needs its settings. */
  started(stage: Stage): void;
  finished(animation: 'play' | 'journey'): void;
  failed(error: LogoError): void;
}

export class Player {
  readonly images: PageImages;
  readonly started: Promise<Stage>;
  stage: Stage | undefined;
  hasLogo = false;
  /** The engine did not start. */
  failed = false;
  readonly #host: HTMLElement;
  readonly #shadow: Shadow;
  readonly #listener: PlayerListener;
  readonly #lifetime = new AbortController();
  /** Each resolves with whether it ran to its end. */
  readonly #animations: { play?: Deferred<boolean>; journey?: Deferred<boolean> } = {};
  #tiedToScroll = false;
  #playTarget = 0;

  constructor(host: HTMLElement, shadow: Shadow, listener: PlayerListener) {
    this.#host = host;
    this.#shadow = shadow;
    this.#listener = listener;
    this.started = this.#start();
    this.started.catch(() => {
      this.failed = true;
    });
    this.images = new PageImages(this.started, listener.failed);
  }

  async #start(): Promise<Stage> {
    const engine = await startEngine();
    const { signal } = this.#lifetime;
    signal.throwIfAborted();
    const shadow = this.#shadow;
    const stage = new Stage(engine, {
      canvas: (canvas) => {
        shadow.canvas = canvas;
      },
      painted: (painted) => {
        shadow.painted = painted;
      },
      events: (events) => this.#handle(events),
    });
    this.stage = stage;
    this.#listener.started(stage);
    watchPointer(this.#host, signal, (action, at) => stage.point(action, ...this.locate(at)));
    addEventListener('scroll', () => this.#followScroll(), {
      signal,
      passive: true,
      capture: true,
    });
    return stage;
  }

  stop(): void {
    this.#lifetime.abort();
    this.images.abort();
    this.#end('play', false);
    this.#end('journey', false);
    this.#shadow.canvas = null;
    this.#shadow.painted = false;
    this.stage?.destroy();
  }

  /** Where a point of the window is on the canvas, from 0 to 1, however CSS has scaled it. */
  locate(at?: ClientPoint): [number, number] {
    const box = at && this.#shadow.canvas?.getBoundingClientRect();
    return at && box?.width && box.height
      ? [(at.clientX - box.left) / box.width, (at.clientY - box.top) / box.height]
      : [0.5, 0.5];
  }

  /** Call after every change of settings or size. */
  follow(tiedToScroll: boolean): void {
    this.#tiedToScroll = tiedToScroll;
    this.#followScroll();
  }

  #followScroll(): void {
    if (this.#tiedToScroll) this.stage?.scroll(this.#host.getBoundingClientRect().top);
  }

  fitAspect(): void {
    if (this.stage && this.hasLogo) this.#shadow.aspect = this.stage.aspect;
  }

  show(imported: Imported, journeySeconds: number): void {
    this.stage?.show(imported, journeySeconds);
    this.#end('journey', false);
    if (journeySeconds > 0 && this.hasLogo) this.#animations.journey = defer();
    this.hasLogo = true;
  }

  get journey(): Promise<boolean> | undefined {
    return this.#animations.journey?.promise;
  }

  seek(progress: number): void {
    this.#end('play', false);
    this.stage?.seek(progress);
  }

  play(to: number, seconds: number, curve: Curve): Promise<boolean> {
    this.#end('play', false);
    this.#animations.play = defer();
    this.#playTarget = to;
    this.stage?.play(to, seconds, curve);
    return this.#animations.play.promise;
  }

  #end(animation: 'play' | 'journey', completed: boolean): void {
    this.#animations[animation]?.resolve(completed);
    this.#animations[animation] = undefined;
  }

  #handle(events: number): void {
    this.fitAspect();
    for (const [animation, flag] of [
      ['play', SceneEvent.playEnded],
      ['journey', SceneEvent.journeyEnded],
    ] as const) {
      if (!(events & flag)) continue;
      // A trigger may have taken over, and ended somewhere else.
      const miss = animation === 'play' ? (this.stage?.progress ?? 0) - this.#playTarget : 0;
      this.#end(animation, Math.abs(miss) < 1e-5);
      this.#listener.finished(animation);
    }
  }
}
