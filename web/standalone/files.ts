// In the standalone script, this takes the place of common/files.ts. It has all that pictures and text
// need inside. The parts for models lie beside it, or where the data attributes of its tag say.
import { FILES } from '../common/files.ts';

/** The build fills these in: the worker's source, and the others as data: URLs. */
declare const INSIDE: { worker: string } & Partial<Record<keyof typeof FILES, string>>;

const script = document.currentScript as HTMLScriptElement | null;

/** A page with two snippets has the tag twice, and only the first defines the element. */
const partOf = (file: string): string | undefined =>
  [script, ...document.scripts].find((each) => each?.src === script?.src && each?.dataset[file])
    ?.dataset[file];

export const loadImporter = () => import('../worker/importer.ts');

export function urlOf(file: keyof typeof FILES): URL {
  if (file === 'worker')
    return new URL(URL.createObjectURL(new Blob([INSIDE.worker], { type: 'text/javascript' })));
  const inside = INSIDE[file === 'logo' ? 'outline' : file];
  const name = FILES[file]().pathname.slice(1);
  return new URL(inside ?? partOf(file) ?? name, script?.src || document.baseURI);
}
