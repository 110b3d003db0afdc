// Keeps a stage supplied with some content: with a copy while one is wanted, and otherwise with a blank
// that only holds its place.

import type { LogoError } from '../common/errors.ts';
import { asLogoError } from '../common/failures.ts';
import { blankOf, copyOf, prefetchFor } from '../content/copy.ts';
import { countFonts } from '../content/fonts.ts';
import type { Subject } from '../content/subject.ts';
import { type Survey, survey } from '../content/survey.ts';
import { isChanging } from '../host/changes.ts';
import { type Copied, siteOf } from '../host/copied.ts';
import type { Layer } from '../host/layer.ts';

export interface CopierListener {
  /** Resolves when the stage could show it. */
  prepared(): Promise<unknown>;
  wantsCopy(): boolean;
  /** Adds the picture that it turns into, if there is one. */
  withNext(copied: Copied, found: Survey): Promise<Copied>;
  /** `error` is why it is a blank. It may throw, as the engine does. */
  show(copied: Copied, error?: LogoError): void;
  /** There is nothing to see, which is no fault: it may not be there yet. */
  emptied(): void;
  /** It may have more to do. */
  changed(): void;
}

const isSame = (one: Subject, other?: Subject): boolean =>
  one.root === other?.root &&
  one.boxes.length === other.boxes.length &&
  one.boxes.every((box, index) => box === other.boxes[index]);

export class Copier {
  /** The page may have changed since it was last looked at. */
  isStale = true;
  /** Whether a copy was wanted then, even if none could be made. */
  hasCopied = false;
  readonly #layer: Layer;
  readonly #listener: CopierListener;
  /** All that the last one depended on, or nothing if that is more than a survey tells. */
  #recipe = '';
  #working: Promise<void> | undefined;

  constructor(layer: Layer, listener: CopierListener) {
    this.#layer = layer;
    this.#listener = listener;
  }

  get isWorking(): boolean {
    return !!this.#working;
  }

  readonly invalidate = (): void => {
    this.isStale = true;
    this.#listener.changed();
  };

  /** Resolves when the stage has what is wanted now. One piece of work runs at a time. */
  async supply(): Promise<void> {
    while (this.#working) await this.#working.catch(() => {});
    if (!this.isStale && this.hasCopied === this.#listener.wantsCopy()) return;
    this.#working = this.#work();
    try {
      await this.#working;
    } finally {
      this.#working = undefined;
      this.#listener.changed();
    }
  }

  /** Gives the copy back, without a look at the page. */
  drop(): void {
    const { site } = this.#layer;
    if (site && this.hasCopied) this.#listener.show({ site, ...blankOf(site.region) });
    this.hasCopied = false;
    this.#recipe = '';
  }

  /** The next copy is made afresh, even if the page is as it was. */
  forgetRecipe(): void {
    [this.isStale, this.#recipe] = [true, ''];
  }

  async #work(): Promise<void> {
    await this.#listener.prepared();
    const [start, wantsCopy] = [performance.now(), this.#listener.wantsCopy()];
    this.isStale = false;
    const [subject, found] = this.#layer.uncovered((each) => [each, survey(each)] as const);
    if (found) await this.#replace(subject, found, wantsCopy);
    else {
      this.drop();
      this.#layer.site = undefined;
      this.#listener.emptied();
    }
    this.hasCopied = wantsCopy;
    // A copy keeps up with a transition, in at most a third of the time.
    if (wantsCopy && isChanging(subject.root))
      setTimeout(this.invalidate, Math.max(2 * (performance.now() - start), 16));
  }

  async #replace(subject: Subject, found: Survey, wantsCopy: boolean): Promise<void> {
    const site = siteOf(subject, found);
    const recipe = JSON.stringify(wantsCopy ? [found, countFonts()] : found.region);
    if (recipe === this.#recipe && isSame(subject, this.#layer.site?.subject)) return;
    this.#recipe = wantsCopy && !found.isPlain ? '' : recipe;
    prefetchFor(found);
    try {
      const { mask } = this.#layer;
      const copy = wantsCopy && (await copyOf(subject, found, mask.fits(subject), mask.lift));
      this.#listener.show(
        await this.#listener.withNext({ site, ...(copy || blankOf(site.region)) }, found),
      );
    } catch (thrown) {
      // An old copy would be wrong.
      this.hasCopied = true;
      const error = asLogoError(thrown, 'The content');
      const fault = error.code === 'empty' ? undefined : error;
      this.#listener.show({ site, ...blankOf(site.region) }, fault);
      if (fault) throw fault;
    }
  }
}
