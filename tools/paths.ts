import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const BUILD = join(ROOT, 'build');
export const DIST = join(ROOT, 'dist');

/** The toolchain and the libraries live outside the checkout, so that a fresh clone builds quickly. */
export const CACHE =
  process.env.LOGO_DISSOLVE_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'logo-dissolve');
