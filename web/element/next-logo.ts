// The logo that `to-src` or `to-text` names, which the first becomes as `progress` runs.
import type { LogoError } from '../common/errors.ts';
import type { Settings } from '../common/parameters.ts';
import type { Stage } from '../engine/stage.ts';
import type { Imported } from '../import/job.ts';
import { Loader } from '../load/loader.ts';
import type { Needs } from '../load/needs.ts';

export class NextLogo {
  /** Resolves when it has arrived or failed. */
  settled: Promise<void> = Promise.resolve();
  readonly #loader: Loader;
  readonly #failed: (error: LogoError) => void;
  #stage: Stage | undefined;
  #key = '';
  #work = new AbortController();
  #isLoading = false;
  readonly #show = ({ logo }: Imported) => this.#stage?.showNext(logo);

  constructor(stage: Promise<Stage>, needs: () => Needs, failed: (error: LogoError) => void) {
    const prepared = async () => {
      this.#stage = await stage;
    };
    this.#loader = new Loader({ needs, prepared });
    this.#failed = failed;
  }

  /** Returns whether it is another one. */
  update({ toSrc: src, toText: text }: Settings): boolean {
    const key = text || src ? JSON.stringify([text, src]) : '';
    if (key === this.#key) return false;
    this.forget();
    this.#key = key;
    this.#isLoading = !!key;
    const { signal } = this.#work;
    if (!key) this.#stage?.showNext();
    else
      this.settled = this.#loader
        .load({ src, text }, signal, this.#show)
        .catch((error) => signal.aborted || this.#failed(error))
        .then(() => {
          this.#isLoading &&= signal.aborted;
        });
    return true;
  }

  /** Imports it again if its needs have changed. */
  async refresh(): Promise<void> {
    if (this.#isLoading) await this.settled;
    if (this.#key && !this.#isLoading)
      await this.#loader.refresh(this.#work.signal, this.#show)?.catch(() => {});
  }

  /** The stage has lost it, or is going. */
  forget(): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.#key = '';
  }
}
