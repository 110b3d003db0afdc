// The controller for one piece of the page's content. What it costs follows what can be seen: far from the
// screen it only waits to come near; at rest it knows only its place; and a copy lasts while it is disturbed.

import { pause, quietly } from '../common/deferred.ts';
import { hold } from '../common/dom.ts';
import type { LogoError } from '../common/errors.ts';
import { asLogoError } from '../common/failures.ts';
import type { Name } from '../common/parameters.ts';
import { part } from '../common/parts.ts';
import { isGone, resolveSettings } from '../common/settings.ts';
import type { LogoInfo, Measures, Pose } from '../common/types.ts';
import type { Survey } from '../content/survey.ts';
import { watchContent, watchSelection } from '../host/changes.ts';
import { isClaimed, watchClaims } from '../host/claims.ts';
import { readColours } from '../host/colours.ts';
import type { Copied } from '../host/copied.ts';
import { Layer } from '../host/layer.ts';
import { watchSize } from '../host/viewport.ts';
import { inForceOnContent } from '../player/in-force.ts';
import { Player } from '../player/player.ts';
import type { Timing } from '../player/timing.ts';
import { Controller } from './controller.ts';
import { Copier } from './copier.ts';
import type { Owner } from './owner.ts';
import type { SnapshotOptions } from './snapshot.ts';
import { waitFor } from './stagger.ts';

/** Milliseconds: for which content at rest must stand still before it is looked at again; and for which
 * a copy is kept for a script, or for a pointer that may come back. */
const [SETTLING, KEEPING] = [250, 2000];

type Timer = ReturnType<typeof setTimeout> | undefined;

export class ContentController extends Controller {
  info: LogoInfo | undefined;
  protected readonly placement: Layer;
  protected player: Player | undefined;
  readonly #isWrapper: boolean;
  readonly #copier: Copier;
  #connection: AbortSignal | undefined;
  /** There while it is gone for good, and so takes no clicks. */
  #absence: Animation | undefined;
  /** Milliseconds for which it lets other matches form first. */
  #turn: number | undefined;
  /** From its connection until its removal, or the engine's failure. */
  #isLive = false;
  #hasBadShader = false;
  /** There while it is near the screen. */
  #nearby: AbortController | undefined;
  #settling: Timer;
  /** There while a copy is kept. */
  #keeping: Timer;
  /** It has yet to form or has burnt away, and so must not show while its next frame is on the way. */
  #isGone: boolean;
  #isSelected = false;
  /** It should have formed by now; and if it is waiting for shaders, that wait. */
  #isOverdue = false;
  #stall: Promise<unknown> | undefined;

  /** With a `slot`, the target is only the wrapper of the content. */
  constructor(owner: Owner, target: Element, slot?: HTMLSlotElement) {
    super(owner);
    this.placement = new Layer(target, slot);
    this.#isWrapper = !!slot;
    this.#isGone = owner.explicit.trigger === 'visible';
    this.#copier = new Copier(this.placement, {
      prepared: async () => this.hasLogo || this.player?.prepared,
      wantsCopy: () => this.#wantsCopy,
      withNext: (...copied) => this.#withNext(...copied),
      show: (...shown) => this.#show(...shown),
      emptied: () => {
        if (this.player) this.player.hasLogo = false;
      },
      changed: this.changes.request,
    });
  }

  connect(signal: AbortSignal): void {
    this.#isLive = true;
    this.#connection = signal;
    this.#isGone &&= this.patience > 0;
    this.#isOverdue = this.patience === 0;
    signal.addEventListener('abort', () => this.#stop());
    this.viewport.watch(this.placement.target, signal, () => this.updateNow());
    this.#veil();
    this.changes.request();
  }

  override settingChanged(name: Name, before: unknown): void {
    // Another effect may compile.
    if (name === 'effect' && this.#hasBadShader) {
      [this.#isLive, this.#hasBadShader] = [true, false];
      this.owner.readiness.reset();
    }
    if (name === 'toSrc' || name === 'toText' || !this.stage) this.#copier.forgetRecipe();
    super.settingChanged(name, before);
    if (name === 'progress') this.#progressChanged();
  }

  override prepare(): void {
    super.prepare();
    if (!this.hasLogo || !this.#nearby) return;
    const { hasCopied, isStale } = this.#copier;
    const copying = quietly(this.sharpen());
    if (!hasCopied || isStale)
      this.owner.readiness.settle(copying.then(() => this.player?.settled));
  }

  override draw(pose: Pose): void {
    if (this.hasLogo) quietly(this.sharpen());
    super.draw(pose);
  }

  /** CSS can change unseen, so a copy that was kept is checked first. */
  override capture(options: SnapshotOptions): Promise<HTMLCanvasElement> {
    this.#copier.isStale = true;
    return super.capture(options);
  }

  override async play(to: number, timing: Timing): Promise<boolean> {
    const { progress } = this.owner.explicit;
    if (this.hasLogo && this.#nearby && !this.#copier.hasCopied)
      await this.sharpen().catch(() => {});
    // A seek in the meantime has taken over.
    return progress === this.owner.explicit.progress && super.play(to, timing);
  }

  protected sharpen(): Promise<void> {
    this.#keep();
    return this.#copier.supply();
  }

  protected update(): void {
    if (!this.#isLive) return;
    const [{ viewport }, copier] = [this, this.#copier];
    const settings = resolveSettings(inForceOnContent(this.owner.explicit));
    if (viewport.due || settings.loading === 'eager') this.player ??= this.#makePlayer();
    if (viewport.isNear && !this.#nearby) this.#approach();
    if (!viewport.isNear && this.#nearby) this.#depart();
    this.#veil();
    if (this.#isOverdue && this.hasLogo)
      this.#stall ??= this.stage?.requestShaders()?.then(() => {
        this.#stall = undefined;
        this.changes.request();
      });
    if (this.player?.loadParts(settings) && this.hasLogo)
      this.owner.readiness.settle(this.player.settled);
    this.#sync();

    clearTimeout(this.#settling);
    if (!this.stage || copier.isWorking) return;
    const supply = () => quietly(copier.supply());
    const wantsCopy = this.#wantsCopy;
    if (copier.hasCopied && !wantsCopy) copier.drop();
    if (!this.hasLogo || this.#isOnShow || wantsCopy !== copier.hasCopied) supply();
    else if (copier.isStale && this.#nearby) this.#settling = setTimeout(supply, SETTLING);
  }

  protected override measure(): Measures {
    return { ...super.measure(), ...(this.#isLeftAlone && { underlay: 'intact' }) };
  }

  /** A selection must show, it has been hidden for too long, a transition has it, or motion is reduced. */
  get #isLeftAlone(): boolean {
    const hasBecomeNext = this.#hasNext && this.stage?.progress === 1;
    return (
      this.#isSelected ||
      !!this.#stall ||
      isClaimed(this.placement.target) ||
      (this.viewport.measure().reducedMotion && !hasBecomeNext)
    );
  }

  get #hasNext(): boolean {
    const { toSrc, toText, cycle } = this.owner.explicit;
    return !!(toSrc || toText || (cycle === 'hover' && this.#isWrapper));
  }

  /** Whether a visitor could see more than the content at rest. */
  get #isOnShow(): boolean {
    const isDisturbed = this.hasLogo ? this.player?.disturbed : !this.player?.startsWhole;
    return !!this.#nearby && !this.#isLeftAlone && !!isDisturbed;
  }

  get #wantsCopy(): boolean {
    const isAwaited = !this.hasLogo && !!this.#nearby && this.owner.readiness.isAwaited;
    return this.#isOnShow || !!this.#keeping || isAwaited;
  }

  #keep(): void {
    clearTimeout(this.#keeping);
    this.#keeping = setTimeout(() => {
      this.#keeping = undefined;
      this.changes.request();
    }, KEEPING);
  }

  #makePlayer(): Player {
    return new Player(this.placement, {
      started: () => {
        if (this.#nearby) this.player?.listen(this.#nearby.signal);
        this.changes.request();
      },
      changed: () => {
        const copier = this.#copier;
        // CSS can change unseen, so a copy that was kept is checked as it takes over.
        if (this.player?.disturbed && !copier.isWorking) copier.invalidate();
        else if (this.#nearby && copier.hasCopied) this.#keep();
        this.changes.request();
      },
      finished: (played) => {
        this.owner.finished(played);
        this.#progressChanged();
      },
      partFailed: (error) => this.owner.report(error),
      failed: (error) => {
        this.#stop();
        this.#hasBadShader = error.code === 'shader';
        this.#fail(error);
      },
    });
  }

  #approach(): void {
    this.#nearby = new AbortController();
    const [{ signal }, { target }, { invalidate }] = [this.#nearby, this.placement, this.#copier];
    this.#copier.isStale = true;
    watchContent(target, this.#isWrapper, signal, invalidate);
    watchSize(target, signal, invalidate);
    watchClaims(target, signal, () => {
      invalidate();
      this.updateNow();
    });
    watchSelection(target, signal, (isSelected) => {
      this.#isSelected = isSelected;
      this.changes.request();
    });
    if (this.stage) this.player?.listen(signal);
    if (this.#isGone)
      pause(this.patience).then(() => {
        this.#isGone &&= signal.aborted;
        this.#isOverdue ||= !signal.aborted;
        this.changes.request();
      });
  }

  #depart(): void {
    this.#nearby?.abort();
    clearTimeout(this.#keeping);
    this.#nearby = this.#keeping = undefined;
    this.#isSelected = false;
    this.#isGone ||= this.placement.isGone;
  }

  #stop(): void {
    this.#isLive = false;
    this.#depart();
    clearTimeout(this.#settling);
    this.player?.stop();
    this.player = undefined;
    this.#veil();
  }

  /** Content that has gone stays so, whether or not it can be drawn. */
  #veil(): void {
    const { placement, stage, owner } = this;
    const isAbsent =
      !this.#connection?.aborted &&
      isGone(owner.explicit, this.hasLogo ? stage?.progress : undefined);
    placement.veil(isAbsent || (this.#isLive && this.#isGone && !this.#isLeftAlone));
    if (!isAbsent) this.#absence?.cancel();
    this.#absence = isAbsent
      ? (this.#absence ?? hold(placement.target, { pointerEvents: 'none' }))
      : undefined;
  }

  #progressChanged(): void {
    this.#veil();
    if (this.#hasNext && this.viewport.measure().reducedMotion) this.changes.request();
  }

  async #withNext(copied: Copied, found: Survey): Promise<Copied> {
    if (!this.#hasNext) return copied;
    try {
      const { withNext } = await part('transitions.js', import('../host/next.ts'));
      return await withNext(copied, found, this.placement, this.owner.explicit);
    } catch (thrown) {
      this.owner.report(asLogoError(thrown, 'The next picture'));
      return copied;
    }
  }

  #show({ site, pixels, next, underlay, warning }: Copied, error?: LogoError): void {
    const { player, stage } = this;
    if (!player || !stage) return;
    const [isFirst, isBlank] = [!player.hasLogo, underlay === 'intact'];
    const info = stage.showOverlay(pixels, next);
    // A blank knows less than the copy before it.
    if (isFirst || !isBlank) this.info = warning ? { ...info, warnings: [warning] } : info;
    this.placement.site = site;
    this.placement.underlay = underlay;
    player.hasLogo = true;
    this.#sync();
    player.repoint();
    stage.draw();
    this.#isGone &&= !this.#nearby || (player.disturbed && isBlank);
    this.#veil();
    if (error) this.#fail(error);
    if (error || !isFirst) return;
    if (!isBlank) this.#keep();
    this.owner.readiness.settle(player.settled);
    this.owner.dispatch(new Event('load'));
  }

  #fail(error: LogoError): void {
    this.owner.readiness.settle(Promise.reject(error));
    this.owner.report(error);
  }

  /** Tells the stage how things stand. */
  #sync(): void {
    const { stage, owner, placement } = this;
    if (!stage) return;
    const explicit = inForceOnContent(owner.explicit);
    const behind = placement.site?.subject.root ?? placement.target;
    const colours = readColours(explicit, owner.element, behind, stage.colourSpace);
    if (explicit.trigger === 'visible' && this.viewport.measure().visibility === 'full')
      this.#turn ??= waitFor(placement.target, owner);
    this.player?.time({ ...explicit, delay: (explicit.delay ?? 0) + (this.#turn ?? 0) });
    stage.configure(explicit, { ...colours, ink: [0, 0, 0, 1] });
    stage.place(this.measure());
    this.player?.follow(resolveSettings(explicit), owner.element);
  }
}
