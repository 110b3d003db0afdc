// The files that a visitor has chosen. They stay in this browser, across visits.
import { delMany, get, keys, set } from 'idb-keyval';

export const MODEL = /\.(gltf|glb|obj|stl)$/i;

/** As many logos are kept, for other tabs and for Back. */
const KEPT = 12;

export interface Chosen {
  /** The logo, and then whatever came with it. */
  files: File[];
  address: string;
}

const known = new Map<string, Chosen>();

function remember(key: string, files: File[]): Chosen | undefined {
  const [logo] = files;
  if (logo)
    known.set(key, {
      files,
      address: `${URL.createObjectURL(logo)}#${encodeURIComponent(logo.name)}`,
    });
  return known.get(key);
}

/** Returns their key. */
export function addFiles(files: File[]): string {
  const key = `logo-dissolve ${Date.now()} ${known.size}`;
  remember(key, files);
  return key;
}

/** Stores those that a logo turned out to need. Rejects if the browser does not allow it. */
export async function storeFiles(key: string, files: File[]): Promise<void> {
  await set(key, files);
  const ours = (await keys<string>()).filter((each) => `${each}`.startsWith('logo-dissolve '));
  await delMany(
    ours
      .sort()
      .slice(0, -KEPT)
      .filter((each) => each !== key),
  );
}

export const chosenNow = (key = ''): Chosen | undefined => known.get(key);

export const chosenAs = async (key: string): Promise<Chosen | undefined> =>
  known.get(key) ?? remember(key, (await get<File[]>(key).catch(() => [])) ?? []);
