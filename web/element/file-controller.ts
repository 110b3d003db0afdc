// The controller for `src` and `text`: a logo that is imported, and shown in the element's own box.

import { quietly, turns } from '../common/deferred.ts';
import type { LogoError } from '../common/errors.ts';
import { nameOf } from '../common/fetch.ts';
import { nameIn, namesModel } from '../common/formats.ts';
import type { Name } from '../common/parameters.ts';
import { isGone, resolveSettings } from '../common/settings.ts';
import type { Format, LogoInfo } from '../common/types.ts';
import type { Box } from '../host/box.ts';
import { watchFonts, watchScheme } from '../host/changes.ts';
import { ColourProbe, lightnessBehind, readColours } from '../host/colours.ts';
import { InBox } from '../host/in-box.ts';
import { watchSize } from '../host/viewport.ts';
import { Loader, type Surface } from '../load/loader.ts';
import { type Needs, NeedsTracker } from '../load/needs.ts';
import { PlainPicture } from '../load/plain-picture.ts';
import { parseUrl } from '../load/source.ts';
import { inForce, reshapes } from '../player/in-force.ts';
import { Controller } from './controller.ts';
import { FilePlayer } from './file-player.ts';
import type { Owner } from './owner.ts';

/**
 * - detached: it is on no page, or the element shows content instead.
 * - waiting: it needs a load, which starts once it is near the screen.
 * - loading: its own logo is on the way.
 * - loading-next: the logo for transitionTo() is on the way.
 * - ready: it shows what its attributes say.
 * - failed: it shows the previous logo, or its fallback.
 *
 * Removal leads from any of them to `detached`, and a new logo to `waiting`.
 */
type State = 'detached' | 'waiting' | 'loading' | 'loading-next' | 'ready' | 'failed';

export class FileController extends Controller {
  readonly #needs: NeedsTracker;
  readonly #box: Box;
  protected readonly placement: InBox;
  protected player: FilePlayer | undefined;
  #state: State = 'detached';
  /** Stops whatever was started in this state. */
  #work = new AbortController();
  /** The logo that the last transition brought. While it is `src`, the box keeps its shape. */
  #arrived: { src: string; name: string } | undefined;
  /** Its first logo has taken too long. */
  #isOverdue = false;
  #lastError: LogoError | undefined;
  readonly #takeTransitionTurn = turns();
  readonly #colours = new ColourProbe();
  readonly #plain = new PlainPicture(() => this.#describe());
  readonly #loader = new Loader({
    needs: () => this.#measureNeeds(),
    prepared: async () => this.player?.prepared,
    progress: (loaded, total) =>
      this.owner.dispatch(
        new ProgressEvent('progress', { loaded, total, lengthComputable: total >= loaded }),
      ),
  });

  constructor(owner: Owner, box: Box) {
    super(owner);
    [this.#box, this.placement] = [box, new InBox(box)];
    this.#needs = new NeedsTracker(owner.element, () => owner.sideFiles?.() ?? []);
  }

  get info(): LogoInfo | undefined {
    return this.#loader.info;
  }

  get format(): Format | undefined {
    return this.#loader.format;
  }

  override get files(): File[] {
    return this.#loader.files;
  }

  connect(signal: AbortSignal): void {
    const { placement, changes } = this;
    this.#isOverdue = this.patience === 0;
    this.#enter('waiting');
    signal.addEventListener('abort', () => {
      this.#work.abort();
      this.#state = 'detached';
      this.#stopPlayer();
    });
    this.#box.watch(signal, changes.request);
    this.#colours.watch(this.owner.element.shadowRoot as ShadowRoot, signal, changes.request);
    watchFonts(signal, changes.request);
    watchScheme(signal, changes.request);
    this.viewport.watch(placement.target, signal, () => this.updateNow());
    watchSize(placement.target, signal, () => this.updateNow());
    this.#describe();
    changes.request();
  }

  override settingChanged(name: Name, before: unknown): void {
    const isSource = name === 'src' || name === 'text';
    if (isSource) this.#takeTransitionTurn();
    // Only a new logo overtakes a transition. Other changes catch up when it has ended.
    const reloads =
      this.#state === 'loading-next'
        ? isSource
        : reshapes(this.owner.explicit, name, before) ||
          ((name === 'src' || name === 'effect') && this.#state === 'failed');
    if (reloads) this.#enter(this.#state === 'detached' ? 'detached' : 'waiting');
    super.settingChanged(name, before);
  }

  async transitionTo(src: string, seconds: number, alt?: string): Promise<boolean> {
    const { element, readiness } = this.owner;
    const isNewest = this.#takeTransitionTurn();
    this.changes.flush();
    if (!this.hasLogo && element.isConnected) {
      this.demand();
      await readiness.promise.catch(() => {});
    }
    if (!isNewest()) return false;
    if (this.hasLogo) {
      const shown = await this.#load({ src, text: '' }, seconds, () => this.#becomes(src, alt));
      return shown && (this.player?.transition ?? false);
    }
    // With nothing to start from, it is a plain change of `src`.
    this.#becomes(src, alt);
    if (element.isConnected) await readiness.promise;
    return element.isConnected;
  }

  /** The attributes catch up with a transition. The last logo's name would be wrong for this one. */
  #becomes(src: string, alt?: string): void {
    const { element, explicit } = this.owner;
    const name = nameIn(src && this.hasLogo ? nameOf(parseUrl(src)) : src);
    this.#arrived = this.hasLogo ? { src, name } : undefined;
    Object.assign(element, { text: null, src, alt: alt ?? (explicit.alt && name) });
    if (resolveSettings(explicit).trigger === 'manual' && explicit.progress)
      Object.assign(element, { progress: 0 });
  }

  #enter(state: State, outcome?: Promise<void>): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.#state = state;
    if (outcome) this.owner.readiness.settle(outcome);
    else this.owner.readiness.reset();
  }

  protected update(): void {
    if (this.#state === 'detached') return;
    const settings = resolveSettings(this.owner.explicit);
    const starts = this.#state === 'waiting' && (this.viewport.due || settings.loading === 'eager');
    if (starts) this.player ??= this.#makePlayer();
    if (this.player?.loadParts(settings) && this.#state === 'ready')
      this.#enter('ready', this.player.settled);
    this.#describe();
    this.#sync();
    if (starts) quietly(this.#load(settings));
    else this.#refresh();
  }

  /** Tells the box how things stand. */
  #describe(): void {
    const { explicit } = this.owner;
    const arrived =
      !explicit.text && this.#arrived?.src === (explicit.src ?? '') ? this.#arrived : undefined;
    const lacksFrame = !this.hasLogo || (this.viewport.isNear && !this.placement.canvas);
    const standsIn =
      this.#state === 'failed' || !!this.player?.isLost || (this.#isOverdue && lacksFrame);
    const willForm =
      explicit.trigger === 'visible' && !standsIn && !this.viewport.measure().reducedMotion;
    this.placement.rescale();
    this.#box.update({
      explicit: { ...explicit, src: this.#plainSrc(standsIn) },
      name: explicit.alt ?? (explicit.text || arrived?.name),
      standsIn: standsIn && !isGone(explicit),
      veiled: (willForm || isGone(explicit)) && !this.placement.canvas,
      keepsShape: !!arrived || this.#state === 'loading-next',
    });
  }

  #plainSrc(standsIn: boolean): string {
    const { src = '', text } = this.owner.explicit;
    const code = this.#lastError?.code;
    // What is too large for us could freeze the page as a plain picture too.
    if (code === 'too-large') return '';
    const isPicture = !text && src && !namesModel(src) && code !== 'network';
    return standsIn && isPicture ? this.#plain.addressOf(src, this.#measureNeeds()) : src;
  }

  #makePlayer(): FilePlayer {
    const player: FilePlayer = new FilePlayer(this.placement, () => this.#measureNeeds(), {
      started: () => {
        this.#sync();
        player.listen(player.lifetime);
      },
      changed: () => this.#describe(),
      finished: (played) => {
        this.changes.request();
        this.owner.finished(played);
      },
      partFailed: (error) => this.owner.report(error),
      failed: (error) => {
        this.#stopPlayer();
        this.#fail(error);
      },
    });
    setTimeout(() => {
      if (player !== this.player) return;
      this.#isOverdue = true;
      this.#describe();
    }, this.patience);
    return player;
  }

  #stopPlayer(): void {
    this.player?.stop();
    this.player = undefined;
    this.#isOverdue = false;
    this.#loader.forgetImport();
  }

  /** Resolves with whether this logo was shown, and not overtaken by another. */
  async #load(surface: Surface, transitionSeconds = 0, shown?: () => void): Promise<boolean> {
    this.#enter(transitionSeconds ? 'loading-next' : 'loading');
    this.#describe();
    const { signal } = this.#work;
    try {
      await this.#loader.load(surface, signal, ({ logo }) => {
        this.player?.show(logo, transitionSeconds);
        this.#drawNow();
      });
      signal.throwIfAborted();
    } catch (error) {
      if (signal.aborted) return false;
      this.#fail(error as LogoError);
      throw error;
    }
    shown?.();
    this.#enter('ready', this.player?.settled);
    this.#lastError = undefined;
    this.changes.request();
    this.owner.dispatch(new Event('load'));
    return true;
  }

  #fail(error: LogoError): void {
    // After a failed transition, the attributes still hold. It may have overtaken their load.
    const player = this.#state === 'loading-next' && this.player;
    if (player && this.#loader.shows(resolveSettings(this.owner.explicit)))
      this.#enter('ready', player.settled);
    else if (player) this.#enter('waiting');
    else this.#enter('failed', Promise.reject(error));
    this.changes.request();
    this.owner.report(error);
    this.#lastError = error;
  }

  protected sharpen(side: number): Promise<void> {
    this.#needs.sharpenFor(side);
    return this.#refresh();
  }

  /** Imports the logo again, without events, if it has outgrown its pixels, font or colour. If that
   * fails it keeps its last import. */
  async #refresh(): Promise<void> {
    const [player, { signal }] = [this.player, this.#work];
    if (!player || player.transition || (this.#state !== 'ready' && this.#state !== 'failed'))
      return;
    const refreshing = this.#loader.refresh(signal, ({ logo }) => {
      player.refresh(logo);
      this.#drawNow();
    });
    await Promise.allSettled([refreshing, player.refreshNext()]);
  }

  #measureNeeds(): Needs {
    const page = lightnessBehind(this.placement.target, this.#colours.reader);
    return this.#needs.measure(resolveSettings(this.owner.explicit), this.measure(), page);
  }

  /** Tells the stage how things stand. */
  #sync(): void {
    const explicit = inForce(this.owner.explicit);
    this.#colours.include(explicit);
    this.player?.time(explicit);
    this.stage?.configure(
      explicit,
      readColours(explicit, this.#colours.reader, this.placement.target),
    );
    this.stage?.place(this.measure());
    this.player?.follow(resolveSettings(explicit), this.owner.element);
  }

  #drawNow(): void {
    this.#sync();
    this.stage?.draw();
  }
}
