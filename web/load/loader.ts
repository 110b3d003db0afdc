// Decides when to load, and which load counts: the newest wins, and a failed one changes nothing.
import { type Deferred, defer } from '../deferred.ts';
import { asLogoError, type LogoError, warn } from '../errors.ts';
import type { Imported } from './job.ts';
import { type Needs, openFile, openText, type Source } from './source.ts';

export interface Request {
  src: string;
  text: string;
}

export interface LoaderListener {
  needs(): Needs;
  /** Resolves when a logo could be shown. */
  prepared(): Promise<unknown>;
  show(imported: Imported, journeySeconds: number): void;
  progress(loaded: number, total: number): void;
  loaded(): void;
  failed(error: LogoError): void;
}

const keyOf = ({ src, text }: Request): string => (text ? `text ${text}` : `src ${src}`);

export class Loader {
  readonly #listener: LoaderListener;
  #ready: Deferred<void> = defer();
  #state: 'waiting' | 'loaded' | 'failed' = 'waiting';
  #refreshing: Promise<unknown> | undefined;
  #running: AbortController | undefined;
  /** The last logo to be shown. Its file is kept, because its address may not work twice. */
  #shown: { key: string; source: Source; recipe: string; sideFiles: File[] } | undefined;

  constructor(listener: LoaderListener) {
    this.#listener = listener;
  }

  get ready(): Promise<void> {
    return this.#ready.promise;
  }

  get files(): File[] {
    const { source, sideFiles = [] } = this.#shown ?? {};
    return source?.file ? [new File([source.file], source.name), ...sideFiles] : [];
  }

  get hasFailed(): boolean {
    return this.#state === 'failed';
  }

  /** Stops any load, and makes `ready` wait for the next. Those who already wait carry on waiting. */
  expect(): void {
    this.#running?.abort();
    this.#running = undefined;
    if (this.#state !== 'waiting') this.#ready = defer();
    this.#state = 'waiting';
  }

  /** The stage has gone, and its logo with it. The file is kept, in case the next load fails. */
  detach(): void {
    this.expect();
    if (this.#shown) this.#shown.recipe = '';
  }

  /** Resolves with whether this logo was shown, and not overtaken by another. */
  async load(request: Request, journeySeconds = 0): Promise<boolean> {
    this.expect();
    const key = keyOf(request);
    const { progress, loaded, failed } = this.#listener;
    const open = (signal: AbortSignal) =>
      this.#shown?.key === key
        ? this.#shown.source
        : request.text
          ? openText(request.text)
          : openFile(request.src, { signal, progress });
    try {
      if (!(await this.#run(key, open, journeySeconds))) return false;
    } catch (thrown) {
      // After a failed transition, the current logo is still the first one.
      this.#state = journeySeconds ? 'loaded' : 'failed';
      if (journeySeconds) this.#ready.resolve();
      else this.#ready.reject(thrown);
      failed(thrown as LogoError);
      throw thrown;
    }
    this.#state = 'loaded';
    this.#ready.resolve();
    loaded();
    return true;
  }

  /** Imports the shown logo again, without events, if it has outgrown its pixels, font or colour. */
  async refresh(): Promise<void> {
    const shown = this.#shown;
    if (!shown || this.#state === 'waiting') return;
    const recipe = this.#recipeOf(shown.source);
    if (recipe !== shown.recipe) {
      shown.recipe = recipe; // Whatever comes of it, it is tried once.
      this.#running?.abort();
      this.#refreshing = this.#run(shown.key, () => shown.source, 0).catch(() => {});
    }
    await this.#refreshing;
  }

  #recipeOf(source: Source, needs = this.#listener.needs()): string {
    return JSON.stringify(source.recipe(needs));
  }

  async #run(
    key: string,
    open: (signal: AbortSignal) => Source | Promise<Source>,
    journeySeconds: number,
  ): Promise<boolean> {
    this.#running = new AbortController();
    const { signal } = this.#running;
    let name = 'The logo';
    const make = async () => {
      const source = await open(signal);
      name = source.name;
      signal.throwIfAborted();
      const needs = this.#listener.needs();
      return { source, needs, imported: await source.import(needs) };
    };
    try {
      const [{ source, needs, imported }] = await Promise.all([make(), this.#listener.prepared()]);
      signal.throwIfAborted();
      this.#listener.show(imported, journeySeconds);
      this.#shown = {
        key,
        source,
        recipe: this.#recipeOf(source, needs),
        sideFiles: imported.sideFiles,
      };
      imported.warnings.forEach(warn);
      return true;
    } catch (thrown) {
      if (signal.aborted) return false;
      throw asLogoError(thrown, name);
    }
  }
}
