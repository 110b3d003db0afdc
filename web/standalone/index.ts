// The standalone script. Its files come first: only while it first runs can it tell where it is.
import './files.ts';
import * as exported from '../index.ts';

(globalThis as { logoDissolve?: unknown }).logoDissolve ??= exported;
