// Work that is shared, put together or overtaken.

/** Runs `make` once for each key and shares the result. A failure is tried again next time. */
export function memoise<K, T>(make: (key: K) => Promise<T>): (key: K) => Promise<T> {
  const made = new Map<K, Promise<T>>();
  return (key) => {
    let promise = made.get(key);
    if (!promise) {
      promise = make(key);
      promise.catch(() => made.delete(key));
      made.set(key, promise);
    }
    return promise;
  };
}

/** Runs a task once for any number of requests: in a microtask, or sooner if it is flushed. */
export function batch(task: () => void): { request(): void; flush(): void } {
  let requested = false;
  const flush = () => {
    if (!requested) return;
    requested = false;
    task();
  };
  const request = () => {
    if (!requested) queueMicrotask(flush);
    requested = true;
  };
  return { request, flush };
}

/** Loads whatever a key names. A new key cancels the last load. */
export class Latest {
  /** Resolves when that has arrived or failed. */
  settled: Promise<unknown> = Promise.resolve();
  key = '';
  work = new AbortController();

  /** Returns whether the key is new. */
  update(key: string, load: (signal: AbortSignal) => Promise<unknown>): boolean {
    if (key === this.key) return false;
    this.forget();
    this.key = key;
    this.settled = load(this.work.signal);
    return true;
  }

  forget(): void {
    this.work.abort();
    this.work = new AbortController();
    this.key = '';
  }
}
