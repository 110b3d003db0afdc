import { pngOf } from '../common/canvas.ts';
import { afterLoad, quietly, turns } from '../common/deferred.ts';
import { isElement, make, restyle } from '../common/dom.ts';
import {
  describeError,
  detailOf,
  type ErrorDetail,
  type LogoError,
  warn,
  warnOnce,
} from '../common/errors.ts';
import type { Name, Traits } from '../common/parameters.ts';
import { part } from '../common/parts.ts';
import type { Format, Hit, LogoInfo, Pose } from '../common/types.ts';
import { Box } from '../host/box.ts';
import { showOnly } from '../host/children.ts';
import { isSelector, watchBestMatch, watchMatches } from '../host/finder.ts';
import { ElementWithSettings } from './attributes.ts';
import type { Controller } from './controller.ts';
import type { Owner } from './owner.ts';
import { ContentPlaceholder, FilePlaceholder, type Placeholder } from './placeholder.ts';
import { Readiness, removed } from './readiness.ts';
import type { SnapshotOptions } from './snapshot.ts';
import { Targets } from './targets.ts';

export interface PlayOptions {
  /** From 0 to 1. Default: whichever end is further away. */
  to?: number;
  /** Milliseconds. Default: the attribute, or else 1500. */
  duration?: number;
  /** Milliseconds. Default: the attribute. */
  delay?: number;
  /** A CSS easing keyword, or cubic-bezier(). Default: the attribute, or else ease-in-out. */
  easing?: string;
}

export interface TransitionOptions extends Pick<PlayOptions, 'duration'> {
  /** The next logo's accessible name. Default: its file's. */
  alt?: string;
}

/** Whatever the page's CSS says, an element that only points at content takes no room. */
const NO_ROOM =
  ':host { display: contents !important } :host([hidden]) { display: none !important }';

/** A logo that crumbles into glowing dust under the pointer, and heals when it leaves. */
export class LogoDissolve extends ElementWithSettings {
  /** Stops all that watches the page. Absent while it is on none. */
  #connection: AbortController | undefined;
  /** What the `for` property was set to, if that is no selector. */
  #chosen: Element | undefined;
  #sideFiles: readonly File[] = [];
  readonly #takePlayTurn = turns();
  readonly #takeSourceTurn = turns();
  readonly #slot = this.attachShadow({ mode: 'open' }).appendChild(make('slot'));
  readonly #readiness = new Readiness();
  readonly #file = new FilePlaceholder(this.#ownerWith(warn), new Box(this.#slot));
  /** Content is tried again whenever it may have changed, and says what is wrong with it once. */
  readonly #contentOwner = this.#ownerWith(warnOnce());
  readonly #content = new Targets(
    (target) =>
      new ContentPlaceholder(this.#contentOwner, target, target === this ? this.#slot : undefined),
  );

  /** Resolves when the current logo can be drawn, or rejects with the error. */
  get ready(): Promise<void> {
    this.#readiness.isAwaited = true;
    for (const each of this.#placeholders) each.fetch();
    for (const each of this.#flushed) each.prepare();
    return this.#readiness.promise;
  }

  /** The logo's triangles and bounds as stored; undefined until one has loaded. */
  get info(): LogoInfo | undefined {
    return this.#first?.info;
  }

  /** What its logos have, which decides which attributes do anything; undefined until one has loaded. */
  get traits(): Traits | undefined {
    return this.#first?.traits;
  }

  /** The logo's own file, and then its side files under the paths that it uses for them. */
  get files(): File[] {
    return this.#first?.files ?? [];
  }

  /** What that file has turned out to be, by its content. */
  get format(): Format | undefined {
    return this.#takesContent ? undefined : this.#file.controller?.format;
  }

  /** The canvas on show, for drawImage(). It may be replaced at any time. */
  get canvas(): HTMLCanvasElement | null {
    // Until its first frame a logo is blank, as content is at rest.
    return this.#first?.canvas ?? (this.#first?.stage ? make('canvas') : null);
  }

  /** Files that a model may name, by their names alone: for one that a visitor has chosen. */
  get sideFiles(): readonly File[] {
    return this.#sideFiles;
  }

  set sideFiles(files: Iterable<File> | undefined) {
    this.#sideFiles = [...(files || [])];
  }

  /** The content to dissolve: a CSS selector, or an element. */
  get for(): string | Element {
    return this.#chosen ?? this.explicit.for ?? '';
  }

  set for(content: string | Element | null | undefined) {
    const chosen = isElement(content as Node) ? (content as Element) : undefined;
    const before = this.#chosen;
    this.reflect('for', chosen ? null : content);
    this.#chosen = chosen;
    if (chosen !== before && this.#connection) this.#connect();
  }

  /** 0 is whole and 1 is gone. It follows animations and triggers as they run. */
  get progress(): number {
    const first = this.#first;
    first?.changes.flush();
    return first?.stage?.progress ?? this.explicit.progress ?? 0;
  }

  set progress(value: number) {
    this.reflect('progress', value);
  }

  /** What lies under a point of the window; undefined until a logo has loaded. */
  pick(clientX: number, clientY: number): Hit | undefined {
    return this.#first?.pick({ clientX, clientY });
  }

  /** Draws that exact frame now. It stays until something changes or moves. */
  draw(pose: Pose = {}): void {
    this.#first?.draw(pose);
  }

  /** The same frame on a new canvas, at any size. */
  async capture(options: SnapshotOptions = {}): Promise<HTMLCanvasElement> {
    return (await this.#demandLogo()).capture(options);
  }

  /** That as a PNG with alpha. */
  async snapshot(options: SnapshotOptions = {}): Promise<Blob> {
    return pngOf(await this.capture(options));
  }

  /** Animates `progress`. Resolves with true when its dust has gone, or with false if something takes over. */
  async play({ to, duration, delay = this.delay, easing }: PlayOptions = {}): Promise<boolean> {
    if (!Number.isFinite(to ?? 0) || !((duration ?? 0) >= 0 && delay >= 0))
      throw new TypeError('to, duration and delay must be numbers');
    // An earlier one may have ended in this very frame.
    for (const each of this.#flushed) each.stage?.deliverEvents();
    const isNewest = this.#takePlayTurn();
    if (!this.#first?.hasLogo)
      await this.#demandLogo().catch((error) => {
        if (!this.#takesContent || !this.#connection) throw error;
      });
    if (!isNewest()) return false;
    const target = Math.min(Math.max(to ?? (this.progress < 0.5 ? 1 : 0), 0), 1);
    const playing = this.#controllers.map((each, index) =>
      each.play(target, { duration, easing, delay: delay + index * this.stagger }),
    );
    if ((await Promise.all(playing)).includes(true)) return true;
    // Content that cannot be drawn still gets there.
    const jumps = this.#takesContent && this.isConnected && !this.#first?.hasLogo && isNewest();
    if (jumps) this.#contentOwner.finished(target);
    return jumps;
  }

  /** This logo turns to dust, which flies over and forms the next. Resolves like play(). */
  async transitionTo(
    src: string,
    { duration = 2600, alt }: TransitionOptions = {},
  ): Promise<boolean> {
    if (!(duration >= 0)) throw new TypeError('duration must be a number');
    const isNewest = this.#takeSourceTurn();
    if (this.#takesContent) {
      const { becomePicture } = await part('transitions.js', import('../transitions/become.ts'));
      const targets = this.#content.controllers.map(({ target }) => target);
      const hasEnded = await becomePicture(targets, this, {
        src: `${src}`,
        duration,
        alt,
        isNewest,
      });
      if (hasEnded) this.#contentOwner.finished();
      return hasEnded;
    }
    if (!this.#file.controller) await this.#file.fetch();
    if (!isNewest()) return false;
    const { controller } = this.#file;
    if (controller)
      return controller.transitionTo(String(src).trim(), Math.max(duration, 1) / 1000, alt);
    Object.assign(this, { text: null, src }, alt !== undefined && { alt });
    if (this.isConnected) await this.ready;
    return this.isConnected;
  }

  connectedCallback(): void {
    this.adoptEarlyProperties('sideFiles');
    // Content has other ancestors after a move, and they are what is watched.
    if (!this.#connection || this.#takesContent) this.#connect();
    else this.#file.controller?.changes.request();
  }

  disconnectedCallback(): void {
    // A move is a removal and an insertion, and should cost nothing.
    queueMicrotask(() => this.isConnected || this.#leave());
  }

  /** What it watches, and its styles, belong to one document. */
  adoptedCallback(): void {
    this.#disconnect();
  }

  protected settingChanged(name: Name, before: unknown): void {
    if (name === 'for' && this.explicit.for) this.#chosen = undefined;
    if (name === 'progress') this.#takePlayTurn();
    if (name === 'src' || name === 'text') this.#takeSourceTurn();
    const choosesContent = /^(wrap|for|all|cycle)$/.test(name) && before !== this.explicit[name];
    if (choosesContent && this.#connection) this.#connect();
    else for (const each of this.#placeholders) each.settingChanged(name, before);
  }

  get #takesContent(): boolean {
    return !!(this.for || this.explicit.wrap || this.explicit.cycle);
  }

  get #placeholders(): Placeholder<Controller>[] {
    return this.#takesContent ? this.#content.controllers : [this.#file];
  }

  get #controllers(): Controller[] {
    return this.#placeholders.flatMap(({ controller }) => controller ?? []);
  }

  /** The same, with every change of a setting applied. */
  get #flushed(): Controller[] {
    const all = this.#controllers;
    for (const each of all) each.changes.flush();
    return all;
  }

  /** The one that answers for all. */
  get #first(): Controller | undefined {
    const all = this.#controllers;
    return all.find(({ hasLogo }) => hasLogo) ?? all[0];
  }

  /** `tell` writes to the console, and may return false for an error that is not news. */
  #ownerWith(tell: (message: string) => unknown): Owner {
    return {
      element: this,
      explicit: this.explicit,
      readiness: this.#readiness,
      sideFiles: () => this.#sideFiles,
      matches: () => this.#content.controllers.map(({ target }) => target),
      dispatch: (event) => this.dispatchEvent(event),
      report: (error: LogoError) => {
        if (tell(describeError(error)) === false) return;
        this.dispatchEvent(new CustomEvent<ErrorDetail>('error', { detail: detailOf(error) }));
      },
      finished: (played) => {
        // The attribute catches up, so that the element looks the same if it is put back on a page.
        if (played !== undefined && this.trigger === 'manual') this.reflect('progress', played);
        this.dispatchEvent(new Event('finish'));
      },
    };
  }

  #disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#content.follow([]);
  }

  #leave(): void {
    this.#disconnect();
    this.#readiness.abandon();
  }

  /** Finds its place on the page, and starts afresh there. */
  #connect(): void {
    this.#disconnect();
    this.#readiness.reset();
    // What is in a frame stays connected to its document when the frame is removed.
    const view = this.ownerDocument.defaultView;
    if (!view) {
      this.#leave();
      return;
    }
    const connection = new AbortController();
    const { signal } = connection;
    this.watchDefinitions(signal);
    this.#connection = connection;
    if (view !== window)
      view.addEventListener('pagehide', ({ persisted }) => persisted || this.#leave(), { signal });
    if (this.#takesContent) this.#findContent(signal);
    else this.#file.connect(signal);
  }

  #findContent(signal: AbortSignal): void {
    const wanted = this.for || this;
    restyle(this.shadowRoot as ShadowRoot, wanted === this ? '' : NO_ROOM);
    if (wanted === this && this.cycle) {
      showOnly(this, 0);
      // Without that part, it stays at its first child.
      afterLoad(() =>
        quietly(
          import('../transitions/cycle.ts').then(
            ({ cycle }) => signal.aborted || cycle(this, signal),
          ),
        ),
      );
    }
    if (typeof wanted !== 'string') this.#content.follow([wanted]);
    else if (!isSelector(wanted))
      warn(`for="${wanted.slice(0, 60)}" is ignored. It takes a CSS selector.`);
    else
      (this.explicit.all ? watchMatches : watchBestMatch)(
        this.getRootNode() as Document,
        wanted,
        signal,
        (matches, records) => {
          const had = this.#first?.hasLogo;
          this.#content.follow(
            matches.filter((each) => each !== this),
            records,
          );
          if (had && !this.#first?.hasLogo) this.#readiness.reset();
        },
      );
  }

  /** Loads even a lazy element. After a failed load, the previous logo will do. */
  async #demandLogo(): Promise<Controller> {
    if (!this.isConnected) throw removed();
    (this.#first ?? this.#placeholders[0])?.demand();
    await this.ready.catch((error) => {
      if (!this.#first?.hasLogo) throw error;
    });
    const first = this.#first;
    if (!this.#connection || !first) throw removed();
    return first;
  }
}
