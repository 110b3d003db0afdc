// Imports a model. C asks for side files and decoders as if they were at hand; when one is not, it
// is fetched and the import starts again, so C never has to wait.

import { quietly } from '../common/deferred.ts';
import { LogoError } from '../common/errors.ts';
import { asLogoError, failure } from '../common/failures.ts';
import { checkSize, fetchFile, fetchPart } from '../common/fetch.ts';
import { part } from '../common/parts.ts';
import type { Imported, ModelJob } from '../import/job.ts';
import { leafOf, placesOf } from '../import/side-files.ts';
import { WasmImporter } from '../import/wasm-importer.ts';
import type { DracoMesh } from './draco.ts';
import { decodeTextures } from './textures.ts';

const MAX_SIDE_FILES = 256;
const MAX_SIDE_BYTES = 256 * 2 ** 20;

/** Only on the main thread, where there is no worker to stop. */
type Task = ModelJob & { signal?: AbortSignal };

/** What has been fetched so far. */
interface Supplies {
  files: Map<string, Uint8Array<ArrayBuffer> | LogoError>;
  meshopt?: typeof import('./meshopt.ts');
  draco?: (data: Uint8Array) => DracoMesh | undefined;
}

async function findSideFile({ url, name, sideFiles, signal }: Task, uri: string): Promise<Blob> {
  const leaf = leafOf(uri);
  const same = (file: File) =>
    leafOf(file.name).normalize().toLowerCase() === leaf.normalize().toLowerCase();
  const explicit = sideFiles.find(same);
  checkSize(explicit?.size ?? 0, leaf);
  if (explicit) return explicit;
  if (/^(blob|data):/.test(url) && !/^(https?|blob):/.test(uri))
    throw failure(
      'network',
      name,
      `needs the file ${leaf}`,
      'Choose them together, or export one GLB',
    );
  const errors = [];
  for (const place of new Set(placesOf(uri).map((place) => new URL(place, url).href)))
    try {
      return (await fetchFile(new URL(place), { signal })).file;
    } catch (error) {
      if ((error as LogoError).code !== 'network') throw error;
      errors.push(error);
    }
  throw errors[0];
}

const importModule = <T>(url: string, name: string): Promise<T> =>
  part<T>(url, import(/* @vite-ignore */ url)).catch(() => {
    throw failure('network', name, `needs ${url}, which could not be fetched`);
  });

/** One run of the importer, and what it turned out to want. */
class Attempt {
  readonly wanted = new Map<string, () => Promise<unknown>>();
  readonly images: (string | Blob)[] = [];
  /** The side files that were asked for and could not be had. */
  readonly missing: LogoError[] = [];
  readonly #job: Task;
  readonly #supplies: Supplies;
  wasm!: WasmImporter;
  #dracoMesh: DracoMesh | undefined;
  #imageBytes = 0;

  constructor(job: Task, supplies: Supplies) {
    this.#job = job;
    this.#supplies = supplies;
  }

  /** Returns false if something is wanted first. */
  async run(): Promise<boolean> {
    const { module, name, file, options, signal } = this.#job;
    signal?.throwIfAborted();
    this.wasm = await WasmImporter.start(module, this.#host());
    const data = await this.wasm.storeFile(file);
    try {
      const address = this.wasm.c.import_model(data, file.size, ...options);
      if (!address || this.wanted.size > 0) return this.wanted.size === 0;
      const error = this.wasm.heap.error(address, name);
      // C knows only that a file is missing, and not why.
      throw (error.code === 'network' && this.missing[0]) || error;
    } finally {
      this.#dracoMesh?.close();
    }
  }

  #want(key: string, fetch: () => Promise<unknown>): false {
    if (this.wanted.size + this.#supplies.files.size < MAX_SIDE_FILES) this.wanted.set(key, fetch);
    return false;
  }

  #readFile(uri: string, out: number): boolean {
    const { files } = this.#supplies;
    const known = files.get(uri);
    if (!known)
      return this.#want(`file ${uri}`, async () => {
        const bytes = findSideFile(this.#job, uri).then(
          async (file) => new Uint8Array(await file.arrayBuffer()),
        );
        files.set(uri, await bytes.catch((thrown) => asLogoError(thrown, uri)));
        const total = [...files.values()].reduce(
          (sum, file) => sum + ('length' in file ? file.length : 0),
          0,
        );
        if (total > MAX_SIDE_BYTES)
          throw failure('too-large', this.#job.name, 'has more than 256 MiB of side files');
      });
    if (known instanceof LogoError) {
      this.missing.push(known);
      return false;
    }
    const address = this.wasm.heap.store(known);
    this.wasm.heap.ints(out, 2).set([address, known.length]);
    return true;
  }

  /** The functions of ld_host. */
  #host() {
    const { decoders, name } = this.#job;
    const supplies = this.#supplies;
    const bytes = (address: number, size: number) => this.wasm.heap.bytes(address, size);
    return {
      read_file: (_user: number, uri: number, out: number) =>
        this.#readFile(this.wasm.heap.string(uri), out),
      note_image: (_user: number, uri: number, data: number, size: number) => {
        // Many images may be made of the same bytes.
        this.#imageBytes += size;
        if (this.#imageBytes > MAX_SIDE_BYTES)
          throw failure('too-large', name, 'has more than 256 MiB of textures');
        this.images.push(uri ? this.wasm.heap.string(uri) : new Blob([bytes(data, size)]));
      },
      decode_meshopt: (
        _user: number,
        data: number,
        size: number,
        out: number,
        count: number,
        stride: number,
        mode: number,
        filter: number,
      ) =>
        supplies.meshopt?.decode(
          bytes(data, size),
          bytes(out, count * stride),
          count,
          stride,
          mode,
          filter,
        ) ??
        this.#want('meshopt', async () => {
          supplies.meshopt = await importModule(decoders.meshopt, name);
          await supplies.meshopt?.ready;
        }),
      open_draco: (_user: number, data: number, size: number, counts: number) => {
        if (!supplies.draco)
          return this.#want('draco', async () => {
            const [draco, wasm] = await Promise.all([
              importModule<typeof import('./draco.ts')>(decoders.draco, name),
              fetchPart(new URL(decoders.dracoWasm)),
            ]);
            supplies.draco = await draco.start(wasm);
          });
        this.#dracoMesh?.close();
        this.#dracoMesh = supplies.draco(bytes(data, size));
        this.wasm.heap.ints(counts, 2).set(this.#dracoMesh?.counts ?? []);
        return !!this.#dracoMesh;
      },
      read_draco_indices: (_user: number, out: number, size: number) =>
        this.#dracoMesh?.readIndices(bytes(out, size)),
      read_draco_attribute: (_user: number, id: number, type: number, out: number, size: number) =>
        this.#dracoMesh?.readAttribute(id, type, bytes(out, size)),
    };
  }
}

export async function importModel(job: Task): Promise<Imported> {
  const supplies: Supplies = { files: new Map() };
  let attempt = new Attempt(job, supplies);
  for (; !(await attempt.run()); attempt = new Attempt(job, supplies))
    await Promise.all([...attempt.wanted.values()].map((fetch) => fetch()));
  const { wasm, images, missing } = attempt;
  const sideFiles = [...supplies.files].flatMap(([uri, bytes]) =>
    bytes instanceof LogoError ? [] : new File([bytes], uri),
  );
  const fetchImage = async (uri: string) => {
    const file = new File([await findSideFile(job, uri)], uri);
    sideFiles.push(file);
    return file;
  };
  const textures = images.map((image) =>
    typeof image === 'string'
      ? { name: image, file: quietly(fetchImage(image)) }
      : { name: `A texture in ${job.name}`, file: Promise.resolve(image) },
  );
  const warnings = await decodeTextures(job.name, textures, (pixels) =>
    wasm.c.add_image(...wasm.storeImage(pixels)),
  );
  return {
    ...wasm.takeLogo(),
    sideFiles,
    warnings: [...missing.map(({ message }) => message), ...warnings],
  };
}
