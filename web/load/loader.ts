// Loads an element's logo, and remembers the last one that was shown. A failed load changes nothing.

import { pause } from '../common/deferred.ts';
import { warn } from '../common/errors.ts';
import { asLogoError } from '../common/failures.ts';
import { urlOf } from '../common/files.ts';
import { REIMPORTING } from '../common/layout.ts';
import type { Format, LogoInfo } from '../common/types.ts';
import type { Imported } from '../import/job.ts';
import type { Needs } from './needs.ts';
import { openFile, openText } from './source.ts';
import type { Source } from './tracing.ts';
import { STOPPING } from './workers.ts';

/** Where the pixels come from: some words, or else a file. */
export type Surface = { src: string; text: string };

export interface LoaderListener {
  needs(): Needs;
  /** Resolves when a logo could be shown. */
  prepared(): Promise<unknown>;
  progress?(loaded: number, total: number): void;
}

type Show = (imported: Imported) => void;

const recipeOf = (source: Source, needs: Needs): string =>
  JSON.stringify([REIMPORTING.map((name) => needs[name]), source.recipe(needs)]);

export class Loader {
  readonly #listener: LoaderListener;
  /** Its file is kept, because its address may not work twice. */
  #shown:
    | { key: string; source: Source; recipe: string; info: LogoInfo; sideFiles: File[] }
    | undefined;
  #refreshing: { recipe: string; abort: AbortController; done?: Promise<void> } | undefined;
  #importing: Promise<void> | undefined;

  constructor(listener: LoaderListener) {
    this.#listener = listener;
  }

  get info(): LogoInfo | undefined {
    return this.#shown?.info;
  }

  get format(): Format | undefined {
    return this.#shown?.source.format;
  }

  get files(): File[] {
    const { source, sideFiles = [] } = this.#shown ?? {};
    return source?.file ? [new File([source.file], source.name), ...sideFiles] : [];
  }

  /** The stage has gone, and its logo with it. */
  forgetImport(): void {
    if (this.#shown) this.#shown.recipe = '';
  }

  /** With no address it is the project's own logo, whose model cannot take a bevel. */
  #addressOf(src: string): string {
    return src || urlOf(this.#listener.needs().bevel ? 'outline' : 'logo').href;
  }

  #keyOf(surface: Surface): string {
    return surface.text ? `text ${surface.text}` : `src ${this.#addressOf(surface.src)}`;
  }

  shows(surface: Surface): boolean {
    return this.#shown?.key === this.#keyOf(surface);
  }

  load(surface: Surface, signal: AbortSignal, show: Show): Promise<void> {
    const key = this.#keyOf(surface);
    const open = async () => {
      if (this.#shown && this.#shown.key === key) return this.#shown.source;
      return surface.text
        ? openText(surface.text)
        : openFile(this.#addressOf(surface.src), { signal, progress: this.#listener.progress });
    };
    return this.#import(key, open(), signal, show);
  }

  /** Imports the shown logo again if its needs have changed, and otherwise gives nothing. Whatever comes
   * of that, it is tried once. */
  refresh(signal: AbortSignal, show: Show): Promise<void> | undefined {
    const [shown, running] = [this.#shown, this.#refreshing];
    if (!shown) return undefined;
    const recipe = recipeOf(shown.source, this.#listener.needs());
    if (running?.recipe === recipe && !running.abort.signal.aborted) return running.done;
    running?.abort.abort();
    if (recipe === shown.recipe) return undefined;
    const abort = new AbortController();
    signal.addEventListener('abort', () => abort.abort(), { signal: abort.signal });
    const done = this.#import(shown.key, shown.source, abort.signal, show)
      .catch((error) => {
        if (!abort.signal.aborted) throw error;
      })
      .finally(() => Object.assign(started, { done: undefined }));
    const started = { recipe, abort, done };
    this.#refreshing = started;
    return done;
  }

  async #import(
    key: string,
    opening: Source | Promise<Source>,
    signal: AbortSignal,
    show: Show,
  ): Promise<void> {
    let name = 'The logo';
    const make = async () => {
      const source = await opening;
      name = source.name;
      // One that has been cancelled takes a moment to stop, and two would take twice the memory.
      await this.#importing;
      signal.throwIfAborted();
      const needs = this.#listener.needs();
      const importing = source.import(needs, signal);
      this.#importing = Promise.race([
        importing,
        new Promise((resolve) => signal.addEventListener('abort', resolve)).then(() =>
          pause(STOPPING),
        ),
      ]).then(
        () => {},
        () => {},
      );
      return { imported: await importing, source, recipe: recipeOf(source, needs) };
    };
    try {
      const [{ imported, ...made }] = await Promise.all([make(), this.#listener.prepared()]);
      signal.throwIfAborted();
      show(imported);
      const { info, sideFiles, warnings } = imported;
      this.#shown = {
        key,
        ...made,
        info: warnings.length > 0 ? { ...info, warnings } : info,
        sideFiles,
      };
      warnings.forEach(warn);
    } catch (thrown) {
      throw asLogoError(thrown, name);
    }
  }
}
