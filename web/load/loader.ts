// Loads an element's logo, and remembers the last one that was shown. A failed load changes nothing.
import { asLogoError, warn } from '../common/errors.ts';
import { urlOf } from '../common/files.ts';
import type { LogoInfo } from '../common/types.ts';
import type { Imported } from '../import/job.ts';
import { openContent } from './content.ts';
import type { Needs } from './needs.ts';
import { openFile, openText, type Source } from './source.ts';

/** Where the pixels come from: a file, some words, or content of the page with the element that has it. */
export type Surface = { src: string; text: string } | { content: Element; host: Element };

export interface LoaderListener {
  needs(): Needs;
  /** Resolves when a logo could be shown. */
  prepared(): Promise<unknown>;
  progress(loaded: number, total: number): void;
}

type Show = (imported: Imported) => void;

const recipeOf = (source: Source, needs: Needs): string => JSON.stringify(source.recipe(needs));

export class Loader {
  readonly #listener: LoaderListener;
  /** Its file is kept, because its address may not work twice. */
  #shown:
    | { key: unknown; source: Source; recipe: string; info: LogoInfo; sideFiles: File[] }
    | undefined;
  #refreshing: { recipe: string; abort: AbortController; done?: Promise<void> } | undefined;

  constructor(listener: LoaderListener) {
    this.#listener = listener;
  }

  get info(): LogoInfo | undefined {
    return this.#shown?.info;
  }

  get files(): File[] {
    const { source, sideFiles = [] } = this.#shown ?? {};
    return source?.file ? [new File([source.file], source.name), ...sideFiles] : [];
  }

  /** The stage has gone, and its logo with it. */
  forgetImport(): void {
    if (this.#shown) this.#shown.recipe = '';
  }

  load(surface: Surface, signal: AbortSignal, show: Show): Promise<void> {
    // With no address it is the project's own logo, whose model cannot take a bevel.
    const src =
      ('src' in surface && surface.src) ||
      urlOf(this.#listener.needs().bevel ? 'outline' : 'logo').href;
    const key =
      'content' in surface ? surface.content : surface.text ? `text ${surface.text}` : `src ${src}`;
    const open = async () => {
      if (this.#shown?.key === key) return this.#shown.source;
      if ('content' in surface) return openContent(surface.content, surface.host);
      return surface.text
        ? openText(surface.text)
        : openFile(src, { signal, progress: this.#listener.progress });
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
    key: unknown,
    opening: Source | Promise<Source>,
    signal: AbortSignal,
    show: Show,
  ): Promise<void> {
    let name = 'The logo';
    const make = async () => {
      const source = await opening;
      name = source.name;
      signal.throwIfAborted();
      const needs = this.#listener.needs();
      return { source, recipe: recipeOf(source, needs), imported: await source.import(needs) };
    };
    try {
      const [{ imported, ...made }] = await Promise.all([make(), this.#listener.prepared()]);
      signal.throwIfAborted();
      show(imported);
      this.#shown = { key, ...made, info: imported.info, sideFiles: imported.sideFiles };
      imported.warnings.forEach(warn);
    } catch (thrown) {
      throw asLogoError(thrown, name);
    }
  }
}
