// What it takes to keep one logo live on a page, whether it is a file or the page's own content.

import { failure } from '../common/failures.ts';
import type { Name, Traits } from '../common/parameters.ts';
import { batch } from '../common/tasks.ts';
import type { ClientPoint, Hit, LogoInfo, Measures, Pose } from '../common/types.ts';
import { readsRightToLeft } from '../content/writing.ts';
import type { Stage } from '../engine/stage.ts';
import type { Placement } from '../host/placement.ts';
import { Viewport } from '../host/viewport.ts';
import type { Player } from '../player/player.ts';
import type { Timing } from '../player/timing.ts';
import type { Owner } from './owner.ts';
import { PATIENCE } from './owner.ts';
import { type SnapshotOptions, snapshotSize } from './snapshot.ts';

export abstract class Controller {
  /** Attributes often change several at a time, so they are applied together. */
  readonly changes = batch(() => this.update());
  /** What is left of PATIENCE, after the wait for this code. */
  patience = PATIENCE;
  protected readonly owner: Owner;
  protected readonly viewport = new Viewport();
  protected abstract readonly placement: Placement;
  protected abstract player: Player | undefined;

  constructor(owner: Owner) {
    this.owner = owner;
  }

  /** Starts afresh, and watches the page until the signal. */
  abstract connect(signal: AbortSignal): void;
  /** Brings everything into line with the settings and the page. */
  protected abstract update(): void;
  /** Resolves once a frame with this many pixels along a side could be drawn. */
  protected abstract sharpen(side: number): Promise<void>;
  abstract get info(): LogoInfo | undefined;

  get files(): File[] {
    return [];
  }

  get hasLogo(): boolean {
    return !!this.player?.hasLogo;
  }

  get canvas(): HTMLCanvasElement | null {
    return this.placement.canvas;
  }

  get stage(): Stage | undefined {
    return this.player?.stage;
  }

  /** A script waits for `ready`, and may then draw. */
  prepare(): void {
    const { readiness } = this.owner;
    if (this.hasLogo) readiness.follow(() => this.stage?.fetchShaders());
  }

  /** Loads even if it is lazy. */
  demand(): void {
    this.viewport.due = true;
    this.changes.request();
  }

  settingChanged(name: Name, _before: unknown): void {
    if (name === 'progress') this.stage?.seek(this.owner.explicit.progress ?? 0);
    // A page may set the progress in every frame, and the stage has it already.
    if (name !== 'progress' || !this.stage) this.changes.request();
  }

  pick(at: ClientPoint): Hit | undefined {
    return this.#stageWithLogo()?.pick(...this.placement.locate(at));
  }

  get traits(): Traits | undefined {
    return this.#stageWithLogo()?.traits;
  }

  draw(pose: Pose): void {
    this.#stageWithLogo()?.draw(pose);
  }

  async capture(options: SnapshotOptions): Promise<HTMLCanvasElement> {
    const [width, height] = snapshotSize(options, this.measure());
    await this.sharpen(Math.max(width, height));
    const stage = this.#stageWithLogo();
    if (!stage)
      throw failure('no-webgl', 'The snapshot', 'has no GL context', 'Try again in a moment');
    return stage.capture(options.live ? undefined : options, width, height);
  }

  play(to: number, timing: Timing): Promise<boolean> {
    return (this.#stageWithLogo() && this.player?.play(to, timing)) ?? Promise.resolve(false);
  }

  protected measure(): Measures {
    const { toText, text } = this.owner.explicit;
    return {
      rightToLeft: readsRightToLeft(this.placement.target, toText || text),
      handheld: matchMedia('(pointer: coarse)').matches,
      ...this.placement.measure(),
      ...this.viewport.measure(),
    };
  }

  /** A resize is seen just before the browser paints, and the old frame would show stretched. */
  protected updateNow(): void {
    this.changes.request();
    this.changes.flush();
    this.stage?.draw();
  }

  #stageWithLogo(): Stage | undefined {
    this.changes.flush();
    if (!this.hasLogo) return undefined;
    this.stage?.place(this.measure());
    return this.stage;
  }
}
