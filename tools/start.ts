import './build.ts';
import { DIST } from './paths.ts';
import { listen, sendFile } from './server.ts';

// Any origin may load from it, so that a copied snippet works wherever it is pasted.
const { origin } = await listen(
  (path, response) => sendFile(DIST, path, response, { 'access-control-allow-origin': '*' }),
  Number(process.env.PORT ?? 8080),
);
console.log(`\nOpen ${origin}/ and hover over the logo. Ctrl+C stops the server.`);
