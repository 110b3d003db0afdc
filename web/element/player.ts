// An element while it is live on a page: its stage in the engine, and what feeds that.
import { type Deferred, defer, quietly } from '../common/deferred.ts';
import { asLogoError, type LogoError } from '../common/errors.ts';
import type { Curve } from '../common/types.ts';
import { startEngine } from '../engine/engine.ts';
import { Stage, type StageEvent } from '../engine/stage.ts';
import { type ClientPoint, watchPointer } from '../host/pointer.ts';
import type { Shadow } from '../host/shadow.ts';
import { PageImages } from '../load/page-images.ts';

export interface PlayerListener {
  /** There is a stage now, which needs its settings. */
  started(): void;
  /** An animation has run to its end: for play(), at this progress. */
  finished(played?: number): void;
  imageFailed(error: LogoError): void;
  /** It can draw no more. */
  failed(error: LogoError): void;
}

export class Player {
  readonly images: PageImages;
  readonly started: Promise<Stage>;
  stage: Stage | undefined;
  hasLogo = false;
  readonly #host: HTMLElement;
  readonly #shadow: Shadow;
  readonly #listener: PlayerListener;
  readonly #lifetime = new AbortController();
  /** Each resolves with whether it ran to its end. */
  #play: (Deferred<boolean> & { to: number }) | undefined;
  #transition: Deferred<boolean> | undefined;
  #tiedToScroll = false;

  constructor(host: HTMLElement, shadow: Shadow, listener: PlayerListener) {
    this.#host = host;
    this.#shadow = shadow;
    this.#listener = listener;
    this.started = quietly(this.#start());
    this.started.catch(
      (thrown) => this.#lifetime.signal.aborted || listener.failed(asLogoError(thrown, 'The logo')),
    );
    this.images = new PageImages(this.started, listener.imageFailed);
  }

  async #start(): Promise<Stage> {
    const engine = await startEngine();
    // A context takes a while to make, so any import that waits for the engine starts first.
    await new Promise((resolve) => setTimeout(resolve));
    const { signal } = this.#lifetime;
    signal.throwIfAborted();
    engine.openWindow();
    const stage = new Stage(engine, {
      painted: (canvas) => this.#shadow.show(canvas),
      happened: (event) => this.#handle(event),
      failed: this.#listener.failed,
    });
    this.stage = stage;
    this.#listener.started();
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
    this.#play?.resolve(false);
    this.#transition?.resolve(false);
    this.#shadow.show(null);
    this.stage?.destroy();
  }

  /** Where a point of the window is on the canvas, from 0 to 1, however CSS has scaled it. */
  locate(at?: ClientPoint): [number, number] {
    const box = at && (this.#shadow.canvas ?? this.#shadow.frame).getBoundingClientRect();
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

  show(logo: Uint8Array, transitionSeconds: number): void {
    this.stage?.show(logo, transitionSeconds);
    if (transitionSeconds > 0 && this.hasLogo) this.#transition = defer();
    this.hasLogo = true;
  }

  refresh(logo: Uint8Array): void {
    this.stage?.refresh(logo);
    this.hasLogo = true;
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
    if (event === 'reshaped') this.#shadow.aspect = this.stage?.aspect;
    if (finished) this.#listener.finished(play?.to);
  }
}
