import { batch, defer, quietly, turns } from '../common/deferred.ts';
import { make } from '../common/dom.ts';
import {
  asLogoError,
  detailOf,
  type ErrorDetail,
  failure,
  type LogoError,
  warn,
} from '../common/errors.ts';
import { nameOf } from '../common/fetch.ts';
import type { Name } from '../common/parameters.ts';
import { resolveSettings } from '../common/settings.ts';
import type { Hit, LogoInfo, Measures, Pose } from '../common/types.ts';
import { readsRightToLeft } from '../content/lettering.ts';
import type { Stage } from '../engine/stage.ts';
import { Box } from '../host/box.ts';
import { ColourProbe } from '../host/colours.ts';
import { findTarget } from '../host/finder.ts';
import { Layer } from '../host/layer.ts';
import type { Placement } from '../host/placement.ts';
import { Viewport } from '../host/viewport.ts';
import { Loader, type Surface } from '../load/loader.ts';
import { type Needs, NeedsTracker } from '../load/needs.ts';
import { ElementWithSettings } from './attributes.ts';
import { parseEasing } from './easing.ts';
import { inForce, reshapes, takesContent } from './in-force.ts';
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

export interface TransitionOptions extends Pick<PlayOptions, 'duration'> {
  /** The next logo's accessible name. Default: its file's. */
  alt?: string;
}

/** Milliseconds for which a logo that forms on view may keep its fallback or content out of sight. */
const LONGEST_VEIL = 4000;

/** Content at rest may be animated, so it is copied only once it has stood still for this many milliseconds. */
const SETTLING = 250;

/**
 * - detached: it is on no page.
 * - waiting: it needs a load, which starts once it is near the screen and has something to show.
 * - loading: its own logo is on the way.
 * - loading-next: the logo for transitionTo() is on the way.
 * - ready: it shows what its attributes say.
 * - failed: it shows the previous logo, or its fallback.
 *
 * Removal leads from any of them to `detached`, and a new logo to `waiting`.
 */
type State = 'detached' | 'waiting' | 'loading' | 'loading-next' | 'ready' | 'failed';

const removed = () => new DOMException('The element is not on a page', 'InvalidStateError');

/** A logo that crumbles into glowing dust under the pointer, and heals when it leaves. */
export class LogoDissolve extends ElementWithSettings {
  #state: State = 'detached';
  /** Stops whatever was started in this state. */
  #work = new AbortController();
  /** Stops all that watches the page. */
  #connection = new AbortController();
  #ready = defer<void>();
  #isSettled = false;
  #player: Player | undefined;
  /** Absent while it is detached, or its `for` finds nothing. */
  #placement: Placement | undefined;
  /** The logo that the last transition brought. While it is `src`, the box keeps its shape. */
  #arrived: { src: string; name: string } | undefined;
  #veilEnds = 0;
  #lastError: LogoError | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;

  /** Attributes often change several at a time, so they are applied together. */
  readonly #changes = batch(() => this.#update());
  readonly #takePlayTurn = turns();
  readonly #takeTransitionTurn = turns();
  readonly #slot = this.attachShadow({ mode: 'open' }).appendChild(make('slot'));
  readonly #box = new Box(this.#slot);
  readonly #viewport = new Viewport();
  readonly #colours = new ColourProbe(this.shadowRoot as ShadowRoot, () => this.#pageChanged());
  readonly #needs = new NeedsTracker(this);
  readonly #loader = new Loader({
    needs: () => this.#measureNeeds(),
    prepared: async () => this.#player?.prepared,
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
    return this.#placement?.canvas ?? (this.#player?.stage ? make('canvas') : null);
  }

  /** Files that a model may name, by their names alone: for one that a visitor has chosen. */
  get sideFiles(): readonly File[] {
    return this.#needs.sideFiles;
  }

  set sideFiles(files: Iterable<File> | undefined) {
    this.#needs.sideFiles = [...(files || [])];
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
    return this.#placement && stage?.pick(...this.#placement.locate({ clientX, clientY }));
  }

  /** Draws that exact frame now. It stays until something changes or moves. */
  draw(pose: Pose = {}): void {
    this.#stageWithLogo()?.draw(pose);
  }

  /** The same frame as a PNG with alpha, at any size. */
  async snapshot(options: SnapshotOptions = {}): Promise<Blob> {
    await this.#demandLogo();
    const [width, height] = snapshotSize(options, this.#measure());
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
    // An earlier one may have ended in this very frame.
    this.#player?.stage?.deliverEvents();
    const isNewest = this.#takePlayTurn();
    if (!this.#stageWithLogo()) await this.#demandLogo();
    if (!isNewest()) return false;
    const target = Math.min(Math.max(to ?? (this.progress < 0.5 ? 1 : 0), 0), 1);
    return this.#player?.play(target, duration / 1000, curve) ?? false;
  }

  /** This logo turns to dust, which flies over and forms the next. Resolves like play(). */
  async transitionTo(
    src: string,
    { duration = 2600, alt }: TransitionOptions = {},
  ): Promise<boolean> {
    if (!(duration >= 0)) throw new TypeError('duration must be a number');
    if (this.#takesContent)
      throw new DOMException(
        "The page's own content cannot become another logo",
        'NotSupportedError',
      );
    const isNewest = this.#takeTransitionTurn();
    if (!this.#stageWithLogo()) await this.#demandLogo().catch(() => {});
    if (!isNewest()) return false;
    const surface = { src: String(src).trim(), text: '' };
    if (this.#player?.hasLogo) {
      const shown = await this.#load(surface, Math.max(duration, 1) / 1000, () =>
        this.#becomes(surface.src, alt),
      );
      return shown && (this.#player?.transition ?? false);
    }
    // With nothing to start from, it is a plain change of `src`.
    this.#becomes(surface.src, alt);
    if (this.isConnected) await this.ready;
    return this.isConnected;
  }

  /** The attributes catch up with a transition. The last logo's name would be wrong for this one. */
  #becomes(src: string, alt?: string): void {
    const file =
      src && URL.canParse(src, document.baseURI) ? nameOf(new URL(src, document.baseURI)) : '';
    const name = file.match(/^(.+)\.\w+$/)?.[1]?.replace(/[-_]+/g, ' ') ?? 'Logo';
    this.#arrived = this.#player?.hasLogo ? { src, name } : undefined;
    Object.assign(this, { text: null, src, alt: alt ?? (this.given.alt && name) });
    if (this.trigger === 'manual' && this.given.progress) this.progress = 0;
  }

  connectedCallback(): void {
    this.adoptEarlyProperties('sideFiles');
    // Content has other ancestors after a move, and they are what is watched.
    if (this.#state === 'detached' || this.#takesContent) this.#connect();
    this.#describe();
    this.#changes.request();
  }

  disconnectedCallback(): void {
    // A move is a removal and an insertion, and should cost nothing.
    queueMicrotask(() => this.isConnected || this.#leave());
  }

  /** What it watches, and its styles, belong to one document. */
  adoptedCallback(): void {
    if (this.#state !== 'detached') this.#disconnect();
  }

  #leave(): void {
    const outcome = this.#isSettled ? this.#ready.promise : Promise.reject(removed());
    this.#disconnect(outcome);
  }

  protected settingChanged(name: Name, before: unknown): void {
    const [isSource, changed] = [name === 'src' || name === 'text', before !== this.given[name]];
    if (isSource) this.#takeTransitionTurn();
    // Only a new logo overtakes a transition. Other changes catch up when it has ended.
    const reloads =
      this.#state === 'loading-next'
        ? isSource
        : reshapes(this.given, name, before) || (name === 'src' && this.#state === 'failed');
    if (this.#state !== 'detached' && changed && (name === 'wrap' || name === 'for'))
      this.#connect();
    else if (reloads) this.#enter(this.#state === 'detached' ? 'detached' : 'waiting');
    if (name === 'progress') {
      this.#takePlayTurn();
      this.#player?.stage?.seek(this.given.progress ?? 0);
    }
    // A page may set the progress in every frame, and the stage has it already.
    if (name !== 'progress' || !this.#player?.stage) this.#changes.request();
  }

  get #takesContent(): boolean {
    return takesContent(this.given);
  }

  /** Those who already wait for `ready` carry on waiting, until it settles as `outcome` does. */
  #enter(state: State, outcome?: Promise<void>): void {
    this.#work.abort();
    this.#work = new AbortController();
    if (this.#isSettled) this.#ready = defer();
    this.#state = state;
    this.#isSettled = !!outcome;
    if (outcome) this.#ready.resolve(outcome);
  }

  #disconnect(outcome?: Promise<void>): void {
    this.#enter('detached', outcome);
    this.#stopPlayer();
    this.#connection.abort();
    this.#placement = undefined;
  }

  /** Finds its place on the page, and starts afresh there. */
  #connect(): void {
    this.#disconnect();
    this.#enter('waiting');
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    // What is in a frame stays connected to its document when the frame is removed.
    const view = this.ownerDocument.defaultView;
    if (!view) {
      this.#leave();
      return;
    }
    if (view !== window)
      view.addEventListener('pagehide', ({ persisted }) => persisted || this.#leave(), { signal });
    const content = this.given.for
      ? findTarget(this, this.given.for, signal, () => this.#connect())
      : this.given.wrap && this;
    this.#placement = this.#takesContent
      ? content
        ? new Layer(this.#slot, content)
        : undefined
      : this.#box;
    this.#veilEnds = Number.POSITIVE_INFINITY;
    this.#pageChanged();
    if (!this.#placement) return;
    this.#placement.watch(signal, () => this.#pageChanged());
    this.#needs.watch(signal, () => this.#pageChanged());
    // A resize is seen just before the browser paints, and the old frame would show stretched.
    this.#viewport.watch(this.#placement.target, signal, () => {
      this.#pageChanged();
      this.#changes.flush();
      this.#player?.stage?.draw();
    });
  }

  #pageChanged(): void {
    this.#needs.pageVersion++;
    // What could not be copied may have been mended.
    if (this.#state === 'failed' && this.#player && this.#takesContent) this.#enter('waiting');
    this.#changes.request();
  }

  #update(): void {
    const placement = this.#placement;
    if (!placement) return;
    const settings = resolveSettings(this.given);
    const starts =
      this.#state === 'waiting' && (this.#viewport.due || settings.loading === 'eager');
    if (starts) this.#player ??= this.#makePlayer(placement);
    if (this.#player?.loadParts(resolveSettings(inForce(this.given))) && this.#state === 'ready')
      this.#enter('ready', this.#player.settled);
    this.#describe();
    this.#sync();
    clearTimeout(this.#pause);
    if (starts)
      quietly(
        this.#load(this.#takesContent ? { content: placement.target, host: this } : settings),
      );
    else if (this.#takesContent && !this.#player?.disturbed)
      this.#pause = setTimeout(() => this.#refresh(), SETTLING);
    else this.#refresh();
  }

  /** Tells the placement how things stand. */
  #describe(current = false): void {
    const { given } = this;
    const arrived =
      !given.text && this.#arrived?.src === (given.src ?? '') ? this.#arrived : undefined;
    const [failed, still] = [this.#state === 'failed', this.#viewport.measure().reducedMotion];
    this.#placement?.update({
      // What is too large for us could freeze the page as a plain picture too.
      given: this.#lastError?.code === 'too-large' ? { ...given, src: '' } : given,
      name: given.alt ?? (given.text || arrived?.name),
      failed,
      current,
      still,
      veiled:
        given.trigger === 'visible' &&
        !failed &&
        !still &&
        !this.#placement.canvas &&
        performance.now() < this.#veilEnds,
      keepsShape: !!arrived || this.#state === 'loading-next',
    });
  }

  #makePlayer(placement: Placement): Player {
    this.#veilEnds = performance.now() + LONGEST_VEIL;
    if (this.given.trigger === 'visible') setTimeout(this.#changes.request, LONGEST_VEIL + 1);
    return new Player(placement, {
      started: () => this.#sync(),
      finished: (played) => {
        // The attribute catches up, so that the element looks the same if it is put back on a page.
        if (played !== undefined && this.trigger === 'manual') this.reflect('progress', played);
        this.#changes.request();
        this.dispatchEvent(new Event('finish'));
      },
      needs: () => this.#measureNeeds(),
      partFailed: (error) => this.#report(error),
      failed: (error) => {
        this.#stopPlayer();
        this.#fail(error);
      },
    });
  }

  #stopPlayer(): void {
    this.#player?.stop();
    this.#player = undefined;
    this.#loader.forgetImport();
  }

  /** Resolves with whether this logo was shown, and not overtaken by another. */
  async #load(surface: Surface, transitionSeconds = 0, shown?: () => void): Promise<boolean> {
    this.#enter(transitionSeconds ? 'loading-next' : 'loading');
    this.#describe();
    const { signal } = this.#work;
    try {
      await this.#loader.load(surface, signal, (imported) => {
        this.#player?.show(imported, transitionSeconds);
        this.#drawNow();
      });
      signal.throwIfAborted();
    } catch (error) {
      if (signal.aborted) return false;
      this.#fail(error as LogoError);
      throw error;
    }
    shown?.();
    this.#enter('ready', this.#player?.settled);
    this.#lastError = undefined;
    this.#changes.request();
    this.dispatchEvent(new Event('load'));
    return true;
  }

  #fail(error: LogoError): void {
    // Content that is not there yet is no fault.
    if (this.#takesContent && error.code === 'empty') {
      this.#enter('waiting');
      this.#player?.forgetLogo();
      return;
    }
    // After a failed transition, the attributes still hold. It may have overtaken their load.
    const player = this.#state === 'loading-next' && this.#player;
    if (player && this.#loader.shows(resolveSettings(this.given)))
      this.#enter('ready', player.settled);
    else if (player) this.#enter('waiting');
    else this.#enter('failed', Promise.reject(error));
    this.#changes.request();
    // Content is tried again whenever it may have changed, and says what is wrong with it once.
    if (!this.#takesContent || error.message !== this.#lastError?.message) this.#report(error);
    this.#lastError = error;
  }

  /** Imports the logo again, without events, if it has outgrown its pixels, font, colour or content. */
  async #refresh(): Promise<void> {
    const [player, { signal }] = [this.#player, this.#work];
    const keepsLastLogo = this.#state === 'failed' && !this.#takesContent;
    if (!player || player.transition || (this.#state !== 'ready' && !keepsLastLogo)) return;
    try {
      const refreshing = this.#loader.refresh(signal, (imported) => {
        player.refresh(imported);
        this.#drawNow();
        this.#describe(true);
      });
      if (!refreshing && this.#takesContent) this.#describe(true);
      await Promise.all([refreshing, player.refreshNext()]);
    } catch (thrown) {
      // A file keeps its last import, but an old copy of the content would be wrong.
      if (this.#takesContent && !signal.aborted) this.#fail(asLogoError(thrown, 'The content'));
    }
  }

  #measure(): Measures {
    return {
      width: 0,
      height: 0,
      pixelRatio: 1,
      fills: false,
      rightToLeft: readsRightToLeft(this.#placement?.target ?? this, this.toText || this.text),
      ...this.#placement?.measure(),
      ...this.#viewport.measure(),
    };
  }

  #measureNeeds(): Needs {
    return this.#needs.measure(resolveSettings(this.given), this.#measure());
  }

  /** Tells the stage how things stand. */
  #sync(): void {
    const player = this.#player;
    const given = inForce(this.given);
    const colours = this.#colours.read(given, this.#placement?.target);
    if (this.#takesContent) colours.ink = [0, 0, 0, 1];
    player?.stage?.configure(given, colours);
    player?.stage?.place(this.#measure());
    player?.follow(resolveSettings(given), this);
  }

  #drawNow(): void {
    this.#sync();
    this.#player?.stage?.draw();
  }

  #stageWithLogo(): Stage | undefined {
    this.#changes.flush();
    if (!this.#player?.hasLogo) return undefined;
    this.#player.stage?.place(this.#measure());
    return this.#player?.stage;
  }

  /** Loads even a lazy element. After a failed load, the previous logo will do. */
  async #demandLogo(): Promise<void> {
    if (!this.isConnected) throw removed();
    this.#viewport.due = true;
    this.#changes.request();
    await this.ready.catch((error) => {
      if (!this.#player?.hasLogo) throw error;
    });
    if (this.#state === 'detached') throw removed();
  }

  #report(error: LogoError): void {
    warn(error.cause ? `${error.message} (${error.cause})` : error.message);
    this.dispatchEvent(new CustomEvent<ErrorDetail>('error', { detail: detailOf(error) }));
  }
}
