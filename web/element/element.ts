import { batch, defer, quietly, turns } from '../common/deferred.ts';
import { detailOf, type ErrorDetail, failure, type LogoError, warn } from '../common/errors.ts';
import type { Name } from '../common/parameters.ts';
import { resolveSettings } from '../common/settings.ts';
import type { Hit, LogoInfo, Pose } from '../common/types.ts';
import type { Stage } from '../engine/stage.ts';
import { ColourProbe } from '../host/colours.ts';
import { Shadow } from '../host/shadow.ts';
import { Viewport } from '../host/viewport.ts';
import { Loader, type Request } from '../load/loader.ts';
import { NeedsTracker } from '../load/needs.ts';
import { ElementWithSettings } from './attributes.ts';
import { parseEasing } from './easing.ts';
import { Player } from './player.ts';
import { type SnapshotOptions, snapshotSize, toPng } from './snapshot.ts';

export interface PlayOptions {
  /** From 0 to 1. Default: whichever end is further away. */
  to?: number;
  /** Milliseconds. Default: 1500. */
  duration?: number;
  /** A CSS easing keyword, or cubic-bezier(). Default: ease-in-out. */
  easing?: string;
}

/** A change to one of these imports the logo again. */
const SHAPING: readonly Name[] = ['src', 'text', 'fit', 'depth', 'backdrop'];

/**
 * - detached: it is on no page.
 * - waiting: it needs a load, which starts as soon as it is near the screen.
 * - loading: its own logo is on the way.
 * - loading-next: the logo for transitionTo() is on the way.
 * - ready: it shows what its attributes say.
 * - failed: it shows the previous logo, or its fallback.
 *
 * Removal leads from any of them to `detached`, and a new logo to `waiting`.
 */
type State = 'detached' | 'waiting' | 'loading' | 'loading-next' | 'ready' | 'failed';

/** A logo that crumbles into glowing dust under the pointer, and heals when it leaves. */
export class LogoDissolve extends ElementWithSettings {
  #state: State = 'detached';
  /** Stops whatever was started in this state. */
  #work = new AbortController();
  /** Stops all that watches the page. */
  #connection = new AbortController();
  #ready = defer<void>();
  #player: Player | undefined;

  /** Attributes often change several at a time, so they are applied together. */
  readonly #changes = batch(() => this.#update());
  readonly #takePlayTurn = turns();
  readonly #takeTransitionTurn = turns();
  readonly #shadow = new Shadow(this);
  readonly #viewport = new Viewport(this.#shadow.frame);
  readonly #colours = new ColourProbe(this.#shadow.root, this.#changes.request);
  readonly #needs = new NeedsTracker(this);
  readonly #loader = new Loader({
    needs: () => this.#needs.measure(resolveSettings(this.given), this.#viewport.measure()),
    prepared: () => Promise.all([this.#player?.started, this.#player?.images.essential]),
    progress: (loaded, total) =>
      this.dispatchEvent(
        new ProgressEvent('progress', { loaded, total, lengthComputable: total >= loaded }),
      ),
  });

  /** Resolves when the current logo can be drawn, or rejects with the error. */
  get ready(): Promise<void> {
    this.#changes.flush();
    return this.#ready.promise;
  }

  /** The logo's triangles and bounds as stored; undefined until one has loaded. */
  get info(): LogoInfo | undefined {
    return this.#loader.info;
  }

  /** The logo's own file, and then its side files under the paths that it uses for them. */
  get files(): File[] {
    return this.#loader.files;
  }

  /** The canvas on show, for drawImage(). It may be replaced at any time. */
  get canvas(): HTMLCanvasElement | null {
    // Until its first frame, a logo is blank.
    return this.#shadow.canvas ?? (this.#player?.stage ? document.createElement('canvas') : null);
  }

  /** Files that a model may name, by their names alone: for one that a visitor has chosen. */
  get sideFiles(): readonly File[] {
    return this.#needs.sideFiles;
  }

  set sideFiles(files: Iterable<File>) {
    this.#needs.sideFiles = [...files];
  }

  /** 0 is whole and 1 is gone. It follows animations and triggers as they run. */
  get progress(): number {
    this.#changes.flush();
    return this.#player?.stage?.progress ?? this.given.progress ?? 0;
  }

  set progress(value: number) {
    this.reflect('progress', value);
  }

  /** What lies under a point of the window; undefined until a logo has loaded. */
  pick(clientX: number, clientY: number): Hit | undefined {
    const stage = this.#stageWithLogo();
    return this.#player && stage?.pick(...this.#player.locate({ clientX, clientY }));
  }

  /** Draws that exact frame now. It stays until something changes or moves. */
  draw(pose: Pose = {}): void {
    this.#stageWithLogo()?.draw(pose);
  }

  /** The same frame as a PNG with alpha, at any size. */
  async snapshot(options: SnapshotOptions = {}): Promise<Blob> {
    await this.#demandLogo();
    const [width, height] = snapshotSize(options, this.#viewport.measure());
    this.#needs.sharpenFor(Math.max(width, height));
    await this.#refresh();
    const stage = this.#stageWithLogo();
    if (!stage)
      throw failure('no-webgl', 'The snapshot', 'has no GL context', 'Try again in a moment');
    return toPng(stage.capture(options, width, height));
  }

  /** Animates `progress`. Resolves with true at its end, or with false if something takes over. */
  async play({ to, duration = 1500, easing }: PlayOptions = {}): Promise<boolean> {
    const curve = parseEasing(easing);
    if (!Number.isFinite(to ?? 0) || !(duration >= 0))
      throw new TypeError('to and duration must be numbers');
    const isNewest = this.#takePlayTurn();
    if (!this.#stageWithLogo()) await this.#demandLogo();
    if (!isNewest()) return false;
    const target = Math.min(Math.max(to ?? (this.progress < 0.5 ? 1 : 0), 0), 1);
    return this.#player?.play(target, duration / 1000, curve) ?? false;
  }

  /** This logo turns to dust, which flies over and forms the next. Resolves like play(). */
  async transitionTo(
    src: string,
    { duration = 2600 }: Pick<PlayOptions, 'duration'> = {},
  ): Promise<boolean> {
    const isNewest = this.#takeTransitionTurn();
    if (!this.#stageWithLogo()) await this.#demandLogo().catch(() => {});
    if (!isNewest()) return false;
    if (this.#player?.hasLogo) {
      const shown = await this.#load(
        { src: String(src).trim(), text: '' },
        Math.max(duration, 1) / 1000,
      );
      return shown && (this.#player?.transition ?? false);
    }
    // With nothing to start from, it is a plain change of `src`.
    Object.assign(this, { text: null, src });
    if (this.isConnected) await this.ready;
    return this.isConnected;
  }

  connectedCallback(): void {
    this.adoptEarlyProperties('sideFiles');
    if (this.#state === 'detached') {
      this.#enter('waiting');
      this.#connection = new AbortController();
      this.#needs.watch(this.#connection.signal, this.#changes.request);
      // A resize is seen just before the browser paints, and the old frame would show stretched.
      this.#viewport.watch(this.#connection.signal, () => {
        this.#update();
        this.#player?.stage?.draw();
      });
    }
    this.#shadow.refresh();
    this.#changes.request();
  }

  disconnectedCallback(): void {
    // A move is a removal and an insertion, and should cost nothing.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#enter('detached');
      this.#connection.abort();
      this.#stopPlayer();
    });
  }

  protected settingChanged(name: Name, before: unknown): void {
    const isSource = name === 'src' || name === 'text';
    if (isSource) this.#takeTransitionTurn();
    // Only a new logo overtakes a transition. Other changes catch up when it has ended.
    const reloads =
      this.#state === 'loading-next'
        ? isSource
        : (SHAPING.includes(name) && before !== this.given[name]) ||
          (name === 'src' && this.#state === 'failed');
    if (reloads && this.#state !== 'detached') this.#enter('waiting');
    if (name === 'progress') {
      this.#takePlayTurn();
      this.#player?.stage?.seek(this.given.progress ?? 0);
    }
    this.#changes.request();
  }

  /** Those who already wait for `ready` carry on waiting, until it settles as `outcome` does. */
  #enter(state: State, outcome?: Promise<void>): void {
    this.#work.abort();
    this.#work = new AbortController();
    if (this.#state === 'ready' || this.#state === 'failed') this.#ready = defer();
    this.#state = state;
    if (outcome) this.#ready.resolve(outcome);
  }

  #update(): void {
    const settings = resolveSettings(this.given);
    this.#shadow.name = this.given.alt ?? (settings.text || undefined);
    const starts =
      this.#state === 'waiting' && (this.#viewport.near || settings.loading === 'eager');
    if (starts) this.#player ??= this.#makePlayer();
    if (this.#player?.images.update(settings) && this.#state === 'ready')
      this.#enter('ready', this.#player.images.settled);
    this.#sync();
    if (starts) quietly(this.#load(settings));
    else this.#refresh();
  }

  #makePlayer(): Player {
    return new Player(this, this.#shadow, {
      started: () => this.#sync(),
      finished: (played) => {
        // The attribute catches up, so that the element looks the same if it is put back on a page.
        if (played !== undefined && this.trigger === 'manual') this.reflect('progress', played);
        this.#changes.request();
        this.dispatchEvent(new Event('finish'));
      },
      imageFailed: (error) => this.#report(error),
      failed: (error) => {
        this.#stopPlayer();
        this.#enter('failed', Promise.reject(error));
        this.#report(error);
      },
    });
  }

  #stopPlayer(): void {
    this.#player?.stop();
    this.#player = undefined;
    this.#loader.forgetImport();
  }

  /** Resolves with whether this logo was shown, and not overtaken by another. */
  async #load(request: Request, transitionSeconds = 0): Promise<boolean> {
    this.#enter(transitionSeconds ? 'loading-next' : 'loading');
    const { signal } = this.#work;
    try {
      await this.#loader.load(request, signal, (logo) => {
        this.#player?.show(logo, transitionSeconds);
        this.#drawNow();
      });
      signal.throwIfAborted();
    } catch (error) {
      if (signal.aborted) return false;
      // After a failed transition, the current logo is still the first one.
      if (transitionSeconds) this.#enter('ready', this.#player?.images.settled);
      else this.#enter('failed', Promise.reject(error));
      this.#changes.request();
      this.#report(error as LogoError);
      throw error;
    }
    // A transition's address becomes `src` only now, when it is known to be good.
    if (transitionSeconds) Object.assign(this, { text: null, src: request.src });
    this.#enter('ready', this.#player?.images.settled);
    this.#changes.request();
    this.dispatchEvent(new Event('load'));
    return true;
  }

  /** Imports the logo again, without events, if it has outgrown its pixels, font or colour. */
  async #refresh(): Promise<void> {
    const player = this.#player;
    if (!player || player.transition || (this.#state !== 'ready' && this.#state !== 'failed'))
      return;
    await this.#loader.refresh(this.#work.signal, (logo) => {
      player.refresh(logo);
      this.#drawNow();
    });
  }

  /** Tells the stage how things stand. */
  #sync(): void {
    const player = this.#player;
    player?.stage?.configure(this.given, this.#colours.read(this.given));
    player?.stage?.place(this.#viewport.measure());
    player?.follow(this.trigger === 'scroll');
  }

  #drawNow(): void {
    this.#sync();
    this.#player?.stage?.draw();
  }

  #stageWithLogo(): Stage | undefined {
    this.#changes.flush();
    if (!this.#player?.hasLogo) return undefined;
    this.#player.stage?.place(this.#viewport.measure());
    return this.#player?.stage;
  }

  /** Loads even a lazy element. After a failed load, the previous logo will do. */
  async #demandLogo(): Promise<void> {
    const removal = defer<void>();
    const removed = () =>
      removal.reject(new DOMException('The element is not on a page', 'InvalidStateError'));
    const { signal } = this.#connection;
    if (this.isConnected) signal.addEventListener('abort', removed);
    else removed();
    this.#viewport.near = true;
    this.#changes.request();
    const loaded = this.ready.catch((error) => {
      if (!this.#player?.hasLogo) throw error;
    });
    await Promise.race([removal.promise, loaded]).finally(() =>
      signal.removeEventListener('abort', removed),
    );
  }

  #report(error: LogoError): void {
    warn(error.cause ? `${error.message} (${error.cause})` : error.message);
    this.dispatchEvent(new CustomEvent<ErrorDetail>('error', { detail: detailOf(error) }));
  }
}
