// A static file server on loopback, for `npm start` and the tests.
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, normalize } from 'node:path';

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

export const typeOf = (path: string): string => TYPES[extname(path)] ?? 'application/octet-stream';

/** Answers with the file at a URL's path within `folder`. */
export async function sendFile(
  folder: string,
  path: string,
  response: ServerResponse,
  headers = {},
): Promise<void> {
  try {
    const file = join(
      folder,
      normalize(`/${decodeURIComponent(path)}`),
      path.endsWith('/') ? 'index.html' : '',
    );
    const body = await readFile(file);
    response
      .writeHead(200, { 'content-type': typeOf(file), 'content-length': body.length, ...headers })
      .end(body);
  } catch {
    response.writeHead(404).end('Not found');
  }
}

export type Handler = (path: string, response: ServerResponse, request: IncomingMessage) => unknown;

/** Takes any free port if the wanted one is in use. */
export async function listen(
  handle: Handler,
  port = 0,
): Promise<{ server: Server; origin: string }> {
  const server = createServer((request, response) =>
    handle(request.url?.split('?')[0] ?? '/', response, request),
  );
  await new Promise((listening) => {
    server.once('listening', listening).once('error', () => server.listen(0, '127.0.0.1'));
    server.listen(port, '127.0.0.1');
  });
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}
