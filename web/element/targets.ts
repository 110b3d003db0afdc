// A controller for each piece of content that is wanted, as those come and go.
import { ancestorsOf } from '../common/dom.ts';
import type { Controller } from './controller.ts';

interface Running<T> {
  controller: T;
  connection: AbortController;
}

export class Targets<T extends Pick<Controller, 'connect'>> {
  #running = new Map<Element, Running<T>>();
  readonly #make: (target: Element) => T;

  constructor(make: (target: Element) => T) {
    this.#make = make;
  }

  /** In the order of their targets. */
  get controllers(): T[] {
    return Array.from(this.#running.values(), ({ controller }) => controller);
  }

  get(target: Element): T | undefined {
    return this.#running.get(target)?.controller;
  }

  /** One that `records` say has moved starts afresh, since its ancestors are what it watches. */
  follow(targets: Element[], records: MutationRecord[] = []): void {
    const before = this.#running;
    this.#running = new Map();
    const removed = new Set(records.flatMap(({ removedNodes }) => [...removedNodes]));
    const hasMoved = (target: Element) =>
      removed.size > 0 && ancestorsOf(target).some((each) => removed.has(each));
    const wanted = new Set(targets);
    for (const [target, running] of before)
      if (!wanted.has(target) || hasMoved(target)) {
        running.connection.abort();
        before.delete(target);
      }
    for (const target of targets)
      this.#running.set(target, before.get(target) ?? this.#start(target));
  }

  #start(target: Element): Running<T> {
    const [controller, connection] = [this.#make(target), new AbortController()];
    controller.connect(connection.signal);
    return { controller, connection };
  }
}
