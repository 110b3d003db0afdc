import { quietly } from './deferred.ts';
import { failure } from './failures.ts';
import { MAX_FILE_SIZE } from './layout.ts';
import { missing, STALL, stalled } from './parts.ts';

export function decodeUri(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // A name with a bare percent sign.
  }
}

/** What messages call a file. A blob: URL may carry its name after a hash. */
export function nameOf(url: URL): string {
  if (url.protocol === 'data:') return 'The data: URL';
  const name =
    url.protocol === 'blob:' ? url.hash.slice(1) : url.pathname.split('/').pop() || url.href;
  return decodeUri(name) || 'The blob: URL';
}

export interface FetchOptions {
  signal?: AbortSignal;
  /** `total` is 0 if the server does not say. */
  progress?: (loaded: number, total: number) => void;
}

export function checkSize(size: number, name: string): void {
  if (size > MAX_FILE_SIZE)
    throw failure('too-large', name, `is larger than ${MAX_FILE_SIZE >> 20} MiB`);
}

function unreachable(url: URL) {
  const foreign = url.protocol.startsWith('http') && url.origin !== origin;
  const advice =
    'Check the address, and that its server allows this site by CORS (Access-Control-Allow-Origin)';
  const local =
    url.protocol === 'file:' && 'A page on a disk can only have its logo inside it, as a data: URL';
  return failure('network', nameOf(url), 'could not be fetched', foreign ? advice : local || '');
}

export interface Download {
  file: Blob;
  /** Where any redirects ended. */
  url: URL;
  headers: Headers;
}

export async function fetchFile(
  url: URL,
  { signal, progress }: FetchOptions = {},
): Promise<Download> {
  const name = nameOf(url);
  const fail = (): never => {
    throw unreachable(url);
  };
  const response = await fetch(url, { signal }).catch(fail);
  const reader = response.body?.getReader();
  try {
    if (!response.ok)
      throw failure('network', name, `could not be fetched: the server said ${response.status}`);
    const total = Number(response.headers.get('content-length'));
    checkSize(total, name);
    const chunks: BlobPart[] = [];
    for (let loaded = 0; ; ) {
      const chunk = (await reader?.read().catch(fail))?.value;
      if (!chunk) break;
      chunks.push(chunk);
      loaded += chunk.length;
      checkSize(loaded, name);
      progress?.(loaded, total);
    }
    const file = new Blob(chunks, { type: response.headers.get('content-type') ?? '' });
    return {
      file,
      url: response.redirected ? new URL(response.url + url.hash) : url,
      headers: response.headers,
    };
  } finally {
    reader?.cancel().catch(() => {});
  }
}

export const dataUrlOf = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result as string),
      onerror: () => reject(new Error('Your file can no longer be read. Choose it again.')),
    });
    reader.readAsDataURL(file);
  });

/** A part of the runtime. Every logo may be waiting for it, so it is not waited for without end. */
export async function fetchPart(url: URL): Promise<ArrayBuffer> {
  const abort = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const progress = () => {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(), STALL);
  };
  progress();
  try {
    return await (await fetchFile(url, { signal: abort.signal, progress })).file.arrayBuffer();
  } catch (error) {
    throw abort.signal.aborted ? stalled(nameOf(url)) : error;
  } finally {
    clearTimeout(timer);
  }
}

/** Compiles from bytes and not from the stream, which many hosts serve with the wrong MIME type. */
export function fetchWasm(url: URL): Promise<{ bytes: ArrayBuffer; module: WebAssembly.Module }> {
  const compile = async () => {
    const bytes = await fetchPart(url);
    if (new TextDecoder().decode(bytes.slice(0, 4)) !== '\0asm') throw missing(nameOf(url));
    try {
      return { bytes, module: await WebAssembly.compile(bytes) };
    } catch {
      const advice =
        "Use a newer browser, or add 'wasm-unsafe-eval' to the page's Content Security Policy";
      throw failure('no-webgl', 'The logo', 'needs WebAssembly, which cannot run here', advice);
    }
  };
  return quietly(compile());
}
