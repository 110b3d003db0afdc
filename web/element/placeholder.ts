// Holds a controller's place until its code is wanted, and has arrived.

import { hold, reducedMotion } from '../common/dom.ts';
import type { LogoError } from '../common/errors.ts';
import type { Name } from '../common/parameters.ts';
import { part } from '../common/parts.ts';
import { isGone } from '../common/settings.ts';
import type { Box } from '../host/box.ts';
import type { ContentController } from './content-controller.ts';
import type { Controller } from './controller.ts';
import type { FileController } from './file-controller.ts';
import { type Owner, PATIENCE } from './owner.ts';

let Content: typeof ContentController | undefined;
let Files: typeof FileController | undefined;

/** Both need this, and would ask for it only once they had arrived. */
const withPlayer = async <T>(importing: Promise<T>): Promise<T> =>
  (await Promise.all([importing, import('../player/player.ts')]))[0];

export abstract class Placeholder<T extends Controller> {
  controller: T | undefined;
  protected readonly owner: Owner;
  /** There while it is on a page without its controller. */
  protected waiting: AbortController | undefined;
  protected isOverdue = false;
  #signal: AbortSignal | undefined;
  #arrival: Promise<void> | undefined;
  #isDemanded = false;
  #isUrgent = false;
  #since = 0;

  constructor(owner: Owner) {
    this.owner = owner;
  }

  /** Nothing, until `load` has resolved. */
  protected abstract make(): T | undefined;
  protected abstract load(): Promise<unknown>;
  /** Does what cannot wait for the controller. Returns whether a visitor is waiting for that. */
  protected abstract standIn(isVeiled: boolean): boolean;

  connect(signal: AbortSignal): void {
    this.#signal = signal;
    if (this.#takeOver()) return;
    const waiting = new AbortController();
    [this.waiting, this.isOverdue, this.#arrival, this.#since] = [
      waiting,
      false,
      undefined,
      performance.now(),
    ];
    signal.addEventListener('abort', () => waiting.abort());
    // Nothing is fetched while the page loads, unless its visitor is already at work.
    for (const type of ['load', 'pointermove', 'pointerdown', 'focusin'])
      addEventListener(type, () => this.fetch(), { signal: waiting.signal, passive: true });
    setTimeout(() => {
      this.isOverdue ||= this.waiting === waiting;
      this.refresh();
    }, PATIENCE);
    this.refresh();
  }

  settingChanged(name: Name, before: unknown): void {
    if (!this.controller && (name === 'src' || name === 'text')) {
      this.#arrival = undefined;
      this.owner.readiness.reset();
    }
    this.controller?.settingChanged(name, before);
    this.refresh();
  }

  /** Loads its logo even if it is lazy. */
  demand(): void {
    this.#isDemanded = true;
    this.controller?.demand();
    this.fetch();
  }

  /** Resolves when it has its controller, or has said why not. */
  fetch(): Promise<void> {
    if (this.controller || !this.#signal) return Promise.resolve();
    // One that comes after its error is used all the same.
    const arrive = () => this.load().then(() => void (this.controller || this.#takeOver()));
    this.#arrival ??= part('A script of the runtime', arrive()).catch((error: LogoError) => {
      if (this.controller || this.#signal?.aborted || this.#arrival !== arrival) return;
      this.isOverdue = true;
      this.refresh();
      this.owner.readiness.settle(Promise.reject(error));
      this.owner.report(error);
    });
    const arrival: Promise<void> = this.#arrival;
    return this.#arrival;
  }

  protected refresh(): void {
    if (this.waiting?.signal.aborted !== false) return;
    const { trigger, loading } = this.owner.explicit;
    const willForm = trigger === 'visible' && !this.isOverdue && !reducedMotion().matches;
    const isVeiled = willForm || isGone(this.owner.explicit);
    const isDue =
      loading === 'eager' || this.owner.readiness.isAwaited || document.readyState === 'complete';
    this.#isUrgent = this.standIn(isVeiled);
    if (this.#isUrgent || isDue) this.fetch();
  }

  #takeOver(): boolean {
    this.controller ??= this.make();
    if (!this.controller) return false;
    const hasWaited = this.waiting?.signal.aborted === false && this.#isUrgent;
    this.controller.patience = Math.max(
      PATIENCE - (hasWaited ? performance.now() - this.#since : 0),
      0,
    );
    this.waiting?.abort();
    if (this.#isDemanded) this.controller.demand();
    if (this.#signal?.aborted === false) this.controller.connect(this.#signal);
    return true;
  }
}

export class ContentPlaceholder extends Placeholder<ContentController> {
  readonly target: Element;
  readonly #slot: HTMLSlotElement | undefined;
  #veil: Animation | undefined;

  /** With a `slot`, the target is only the wrapper of the content. */
  constructor(owner: Owner, target: Element, slot?: HTMLSlotElement) {
    super(owner);
    [this.target, this.#slot] = [target, slot];
  }

  protected make(): ContentController | undefined {
    return Content && new Content(this.owner, this.target, this.#slot);
  }

  protected async load(): Promise<void> {
    Content = (await withPlayer(import('./content-controller.ts'))).ContentController;
  }

  protected standIn(isVeiled: boolean): boolean {
    this.#veil?.cancel();
    const veil = isVeiled ? hold(this.target, { visibility: 'hidden' }) : undefined;
    this.waiting?.signal.addEventListener('abort', () => veil?.cancel());
    this.#veil = veil;
    const { trigger, scrollTarget, progress, autoplay } = this.owner.explicit;
    return !!(
      trigger === 'visible' ||
      trigger === 'scroll' ||
      scrollTarget ||
      progress ||
      autoplay
    );
  }
}

export class FilePlaceholder extends Placeholder<FileController> {
  readonly #box: Box;
  #watched: AbortController | undefined;

  constructor(owner: Owner, box: Box) {
    super(owner);
    this.#box = box;
  }

  protected make(): FileController | undefined {
    return Files && new Files(this.owner, this.#box);
  }

  protected async load(): Promise<void> {
    Files = (await withPlayer(import('./file-controller.ts'))).FileController;
  }

  /** It has its size from the start. */
  protected standIn(veiled: boolean): boolean {
    const [{ explicit }, { waiting }] = [this.owner, this];
    if (waiting && waiting !== this.#watched) this.#box.watch(waiting.signal, () => this.refresh());
    this.#watched = waiting;
    const name = explicit.alt ?? (explicit.text || undefined);
    this.#box.update({
      explicit,
      name,
      standsIn: this.isOverdue && !veiled,
      veiled,
      keepsShape: false,
    });
    return true;
  }
}
