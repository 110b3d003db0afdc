import { ElementWithSettings } from './attributes.ts';
import { defer, quietly } from './deferred.ts';
import { parseEasing } from './easing.ts';
import type { Hit, Pose, Stage } from './engine/stage.ts';
import { type ErrorDetail, type LogoError, warn } from './errors.ts';
import { ColourProbe } from './host/colours.ts';
import { Shadow } from './host/shadow.ts';
import { Viewport } from './host/viewport.ts';
import { Loader } from './load/loader.ts';
import { infoOf, type LogoInfo } from './load/logo.ts';
import type { Needs } from './load/source.ts';
import { letteringOf } from './load/text.ts';
import type { Name } from './parameters.ts';
import { Player } from './player.ts';
import { resolveSettings } from './settings.ts';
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

/** Pictures are drawn at one of a few sizes, so that dragging a window does not redraw them. */
const pictureSideFor = (pixels: number): number =>
  Math.round(512 * Math.SQRT2 ** Math.min(Math.max(Math.ceil(2 * Math.log2(pixels / 512)), 0), 6));

/** A logo that crumbles into glowing dust under the pointer, and heals when it leaves. */
export class LogoDissolve extends ElementWithSettings {
  readonly #shadow = new Shadow(this);
  readonly #viewport = new Viewport(this.#shadow.frame);
  readonly #colours = new ColourProbe(this.#shadow.root, () => this.#schedule());
  readonly #loader = new Loader({
    needs: () => this.#needs(),
    prepared: () => Promise.all([this.#player?.started, this.#player?.images.essential]),
    show: (imported, journeySeconds) => {
      this.#player?.show(imported, journeySeconds);
      this.#info = infoOf(imported.logo);
      this.#sync();
      this.#player?.stage?.flush();
    },
    progress: (loaded, total) =>
      this.dispatchEvent(
        new ProgressEvent('progress', { loaded, total, lengthComputable: total >= loaded }),
      ),
    loaded: () => {
      // A transition's address becomes `src` only now, when it is known to be good.
      if (this.#transition?.loading) {
        this.#alreadyShown = true;
        Object.assign(this, { text: null, src: this.#transition.src });
        this.#alreadyShown = false;
        this.#transition = undefined;
      }
      this.#schedule();
      this.dispatchEvent(new Event('load'));
    },
    failed: (error) => {
      this.#schedule();
      this.#report(error);
    },
  });
  #connection: AbortController | undefined;
  #player: Player | undefined;
  #info: LogoInfo | undefined;
  #ready: { logo: Promise<void>; all: Promise<void> } | undefined;
  #sideFiles: readonly File[] = [];
  #scheduled = false;
  #wanted = false;
  #mustLoad = true;
  #mustSeek = false;
  /** While set, a new `src` only records what is on show. */
  #alreadyShown = false;
  /** The newest call of each that is still waiting for a logo. Whatever comes later replaces it. */
  #transition: { src: string; loading: boolean } | undefined;
  #play: object | undefined;
  #pictureSide = 0;
  #fontCount = 0;

  /** Resolves when the current logo can be drawn, or rejects with the error. */
  get ready(): Promise<void> {
    if (this.#scheduled) this.#update();
    const logo = this.#loader.ready;
    if (this.#ready?.logo !== logo) {
      const all = logo.then(() => this.#player?.images.settled).then(() => {});
      this.#ready = { logo, all: quietly(all) };
    }
    return this.#ready.all;
  }

  /** The logo's triangles and bounds as stored; undefined until one has loaded. */
  get info(): LogoInfo | undefined {
    return this.#info;
  }

  /** The logo's own file, and then its side files under the paths that it uses for them. */
  get files(): File[] {
    return this.#loader.files;
  }

  /** The canvas on show, for drawImage(). It may be replaced at any time. */
  get canvas(): HTMLCanvasElement | null {
    return this.#shadow.canvas;
  }

  /** Files that a model may name, by their names alone: for one that a visitor has chosen. */
  get sideFiles(): readonly File[] {
    return this.#sideFiles;
  }

  set sideFiles(files: Iterable<File>) {
    this.#sideFiles = [...files];
  }

  /** 0 is whole and 1 is gone. It follows animations and triggers as they run. */
  get progress(): number {
    if (this.#scheduled) this.#update();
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
    this.#pictureSide = Math.max(this.#pictureSide, pictureSideFor(Math.max(width, height)));
    if (!this.#player?.journey) await this.#loader.refresh();
    return toPng(this.#stageWithLogo()?.capture(options, width, height));
  }

  /** Animates `progress`. Resolves with true at its end, or with false if something takes over. */
  async play({ to, duration = 1500, easing }: PlayOptions = {}): Promise<boolean> {
    const curve = parseEasing(easing);
    if (!Number.isFinite(to ?? 0) || !(duration >= 0))
      throw new TypeError('to and duration must be numbers');
    const call = {};
    this.#play = call;
    if (!this.#stageWithLogo()) await this.#demandLogo();
    if (this.#play !== call) return false;
    const target = Math.min(Math.max(to ?? (this.progress < 0.5 ? 1 : 0), 0), 1);
    return this.#player?.play(target, duration / 1000, curve) ?? false;
  }

  /** This logo turns to dust, which flies over and forms the next. Resolves like play(). */
  async transitionTo(
    src: string,
    { duration = 2600 }: Pick<PlayOptions, 'duration'> = {},
  ): Promise<boolean> {
    const call = { src: String(src).trim(), loading: false };
    this.#transition = call;
    if (!this.#stageWithLogo()) await this.#demandLogo().catch(() => {});
    if (this.#transition !== call) return false;
    if (!this.#player?.hasLogo) {
      // With nothing to start from, it is a plain change of `src`.
      Object.assign(this, { text: null, src });
      if (this.isConnected) await this.ready;
      return this.isConnected;
    }
    call.loading = true;
    try {
      const shown = await this.#loader.load(
        { src: call.src, text: '' },
        Math.max(duration, 1) / 1000,
      );
      return shown && (this.#player?.journey ?? false);
    } finally {
      if (this.#transition === call) this.#transition = undefined;
    }
  }

  connectedCallback(): void {
    this.adoptEarlyProperties('sideFiles');
    if (!this.#connection) {
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      this.#viewport.watch(signal, () => this.#redrawNow());
      const fontsLoaded = () => {
        this.#fontCount++;
        this.#schedule();
      };
      document.fonts.addEventListener('loadingdone', fontsLoaded, { signal });
    }
    this.#shadow.refresh();
    this.#schedule();
  }

  disconnectedCallback(): void {
    // A move is a removal and an insertion, and should cost nothing.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#player?.stop();
      this.#connection = this.#player = undefined;
      this.#loader.detach();
      this.#mustLoad = true;
    });
  }

  protected settingChanged(name: Name, before: unknown): void {
    if (SHAPING.includes(name) && !this.#alreadyShown) {
      const changed = before !== this.given[name] || (name === 'src' && this.#loader.hasFailed);
      // Only a new logo overtakes a transition. Other changes catch up when it has ended.
      if (this.#transition ? name === 'src' || name === 'text' : changed) {
        this.#transition = undefined;
        this.#loader.expect();
        this.#mustLoad = true;
      }
    }
    if (name === 'progress') this.#play = undefined;
    this.#mustSeek ||= name === 'progress';
    this.#schedule();
  }

  /** Attributes often change several at a time, so they are applied together. */
  #schedule(): void {
    if (!this.#scheduled) queueMicrotask(() => this.#scheduled && this.#update());
    this.#scheduled = true;
  }

  #update(): void {
    this.#scheduled = false;
    const settings = resolveSettings(this.given);
    this.#shadow.name = this.given.alt ?? (settings.text || undefined);
    if (!this.#connection || !(this.#wanted || this.#viewport.near || settings.loading === 'eager'))
      return;

    if (this.#player?.failed && this.#mustLoad) this.#player = undefined;
    this.#player ??= new Player(this, this.#shadow, {
      started: () => {
        this.#mustSeek = true;
        this.#sync();
      },
      finished: (animation) => this.#finished(animation),
      failed: (error) => this.#report(error),
    });
    if (this.#player.images.update(settings)) this.#ready = undefined;
    this.#sync();
    if (this.#mustLoad) quietly(this.#loader.load(settings));
    else if (!this.#player.journey) this.#loader.refresh();
    this.#mustLoad = false;
  }

  /** Tells the stage how things stand. */
  #sync(): void {
    const player = this.#player;
    if (!player?.stage) return;
    const settings = resolveSettings(this.given);
    player.stage.configure(settings, this.given, this.#colours.read(settings));
    player.fitAspect();
    player.stage.place(this.#viewport.measure());
    if (this.#mustSeek) player.seek(settings.progress);
    this.#mustSeek = false;
    player.follow(settings.trigger === 'scroll');
  }

  /** A resize is seen just before the browser paints, and the old frame would show stretched. */
  #redrawNow(): void {
    this.#update();
    this.#player?.stage?.flush();
  }

  #stageWithLogo(): Stage | undefined {
    if (this.#scheduled) this.#update();
    if (!this.#player?.hasLogo) return undefined;
    this.#player.stage?.place(this.#viewport.measure());
    return this.#player.stage;
  }

  /** Loads even a lazy element. After a failed load, the previous logo will do. */
  async #demandLogo(): Promise<void> {
    const removal = defer<void>();
    const removed = () =>
      removal.reject(new DOMException('The element is not on a page', 'InvalidStateError'));
    const signal = this.isConnected ? this.#connection?.signal : undefined;
    if (signal) signal.addEventListener('abort', removed);
    else removed();
    this.#wanted = true;
    this.#schedule();
    const loaded = this.ready.catch((error) => {
      if (!this.#player?.hasLogo) throw error;
    });
    await Promise.race([removal.promise, loaded]).finally(() =>
      signal?.removeEventListener('abort', removed),
    );
  }

  #needs(): Needs {
    const { fit, depth, backdrop } = resolveSettings(this.given);
    const { width, height, pixelRatio } = this.#viewport.measure();
    this.#pictureSide = Math.max(
      this.#pictureSide,
      pictureSideFor(Math.max(width, height) * pixelRatio),
    );
    const style = getComputedStyle(this);
    return {
      fit,
      depth,
      backdrop,
      side: this.#pictureSide,
      ink: style.color,
      lettering: letteringOf(style),
      fontCount: this.#fontCount,
      sideFiles: this.#sideFiles,
    };
  }

  #finished(animation: 'play' | 'journey'): void {
    // The attribute catches up, so that the element looks the same if it is put back on a page.
    if (animation === 'play' && this.trigger === 'manual' && !this.#mustSeek) {
      this.reflect('progress', this.progress);
      this.#mustSeek = false;
    }
    this.#schedule();
    this.dispatchEvent(new Event('finish'));
  }

  #report({ code, message }: LogoError): void {
    warn(message);
    this.dispatchEvent(new CustomEvent<ErrorDetail>('error', { detail: { code, message } }));
  }
}
