// npm run docs: writes the tables of docs/reference.md.
import './build.ts';
import { readFileSync, writeFileSync } from 'node:fs';

const { REFERENCE, withFreshTables } = await import('./reference.ts');
writeFileSync(REFERENCE, withFreshTables(readFileSync(REFERENCE, 'utf8')));
