import './build.ts';
import { DIST } from './paths.ts';
import { listen, sendFile } from './server.ts';

const { origin } = await listen(
  (path, response) => sendFile(DIST, path, response),
  Number(process.env.PORT ?? 8080),
);
console.log(`\nOpen ${origin}/ and hover over the logo. Ctrl+C stops the server.`);
