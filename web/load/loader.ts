// Loads an element's logo, and remembers the last one that was shown. A failed load changes nothing.
import { asLogoError, warn } from '../common/errors.ts';
import type { LogoInfo } from '../common/types.ts';
import type { Needs } from './needs.ts';
import { openFile, openText, type Source } from './source.ts';

export interface Request {
  src: string;
  text: string;
}

export interface LoaderListener {
  needs(): Needs;
  /** Resolves when a logo could be shown. */
  prepared(): Promise<unknown>;
  progress(loaded: number, total: number): void;
}

type Show = (logo: Uint8Array) => void;

const recipeOf = (source: Source, needs: Needs): string => JSON.stringify(source.recipe(needs));

export class Loader {
  readonly #listener: LoaderListener;
  /** Its file is kept, because its address may not work twice. */
  #shown:
    | { key: string; source: Source; recipe: string; info: LogoInfo; sideFiles: File[] }
    | undefined;
  #refreshing: { recipe: string; abort: AbortController; done: Promise<void> } | undefined;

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

  load({ src, text }: Request, signal: AbortSignal, show: Show): Promise<void> {
    const key = text ? `text ${text}` : `src ${src}`;
    const open = async () => {
      if (this.#shown?.key === key) return this.#shown.source;
      return text ? openText(text) : openFile(src, { signal, progress: this.#listener.progress });
    };
    return this.#import(key, open(), signal, show);
  }

  /** Imports the shown logo again if its needs have changed. Whatever comes of that, it is tried once. */
  async refresh(signal: AbortSignal, show: Show): Promise<void> {
    const shown = this.#shown;
    if (!shown) return;
    const recipe = recipeOf(shown.source, this.#listener.needs());
    if (this.#refreshing?.recipe === recipe && !this.#refreshing.abort.signal.aborted)
      return this.#refreshing.done;
    this.#refreshing?.abort.abort();
    if (recipe === shown.recipe) return;
    const abort = new AbortController();
    signal.addEventListener('abort', () => abort.abort(), { signal: abort.signal });
    const done = this.#import(shown.key, shown.source, abort.signal, show).catch(() => {});
    this.#refreshing = { recipe, abort, done };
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
      signal.throwIfAborted();
      const needs = this.#listener.needs();
      return { source, recipe: recipeOf(source, needs), ...(await source.import(needs)) };
    };
    try {
      const [{ logo, warnings, ...made }] = await Promise.all([make(), this.#listener.prepared()]);
      signal.throwIfAborted();
      show(logo);
      this.#shown = { key, ...made };
      warnings.forEach(warn);
    } catch (thrown) {
      throw asLogoError(thrown, name);
    }
  }
}
