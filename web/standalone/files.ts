// In the standalone script, this takes the place of common/files.ts. It has all that pictures and text
// need inside. The parts for models lie beside it, or where its tag's data attributes say.
import { FILES } from '../common/files.ts';

/** The build fills these in: the worker's source, and the others as data: URLs. */
declare const INSIDE: Record<'worker' | 'engine' | 'picture' | 'outline', string>;

const script = document.currentScript as HTMLScriptElement | null;

export function urlOf(file: keyof typeof FILES): URL {
  if (file === 'worker')
    return new URL(URL.createObjectURL(new Blob([INSIDE.worker], { type: 'text/javascript' })));
  const inside = INSIDE[(file === 'logo' ? 'outline' : file) as keyof typeof INSIDE];
  const name = FILES[file]().pathname.slice(1);
  return new URL(inside ?? script?.dataset[file] ?? name, script?.src || document.baseURI);
}
