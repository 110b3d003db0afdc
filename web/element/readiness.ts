// The promise behind `ready`.
import { defer } from '../common/deferred.ts';

export const removed = () => new DOMException('The element is not on a page', 'InvalidStateError');

export class Readiness {
  /** Whether a script has asked for it, and so may draw as soon as it settles. */
  isAwaited = false;
  #deferred = defer<void>();
  #isSettled = false;

  get promise(): Promise<void> {
    return this.#deferred.promise;
  }

  /** Those who already wait carry on waiting. */
  reset(): void {
    if (this.#isSettled) this.#deferred = defer();
    this.#isSettled = false;
  }

  /** It ends as `outcome` does. */
  settle(outcome?: Promise<void>): void {
    this.reset();
    this.#isSettled = true;
    this.#deferred.resolve(outcome);
  }

  /** If it has an outcome, a success now takes this one step more. */
  follow(step: () => Promise<void> | undefined): void {
    if (this.#isSettled) this.settle(this.promise.then(step));
  }

  /** It keeps an outcome that it has. */
  abandon(): void {
    if (!this.#isSettled) this.settle(Promise.reject(removed()));
  }
}
