// The files that a visitor has chosen. They stay in this browser, across visits.
import { del, delMany, entries, get, set } from 'idb-keyval';
import { MAX_FILE_SIZE } from '../common/layout.ts';
import { notify } from './notices.ts';

/** The newest logos are kept whatever their size, and older ones while all fit in this many bytes. */
const [ALWAYS_KEPT, MOST_BYTES, MOST_KEPT] = [12, 256 << 20, 500];

export interface Chosen {
  /** The logo, and then whatever came with it. */
  files: File[];
  address: string;
}

const known = new Map<string, Chosen>();

export const sizeOf = (files: Blob[]): number => files.reduce((sum, { size }) => sum + size, 0);

const filesIn = (record: unknown): File[] =>
  Array.isArray(record) ? record.filter((each) => each instanceof File) : [];

function remember(key: string, files: File[]): Chosen | undefined {
  const [logo] = files;
  if (logo)
    known.set(key, {
      files,
      address: `${URL.createObjectURL(logo)}#${encodeURIComponent(logo.name)}`,
    });
  return known.get(key);
}

async function makeRoom(): Promise<void> {
  const ours = (await entries<string>())
    .filter(([key]) => `${key}`.startsWith('logo-dissolve '))
    .sort(([one], [other]) => (one < other ? 1 : -1));
  let bytes = 0;
  const spare = ours.filter(([, record], index) => {
    bytes += sizeOf(filesIn(record));
    return index >= (bytes > MOST_BYTES ? ALWAYS_KEPT : MOST_KEPT);
  });
  await delMany(spare.map(([key]) => key));
}

/** Returns their key. They are stored at once, since the visitor may not wait for them to load. */
export function addFiles(files: File[]): string {
  const key = `logo-dissolve ${Date.now()} ${known.size}`;
  remember(key, files);
  // A whole folder may be far more than its logo needs.
  const stored = sizeOf(files) > MAX_FILE_SIZE ? files.slice(0, 1) : files;
  if (sizeOf(stored) <= MAX_FILE_SIZE) set(key, stored).catch(() => {});
  return key;
}

/** Keeps just those that the logo has turned out to need. */
export function keepFiles(key: string, needed: File[]): Promise<void> {
  return set(key, needed)
    .then(makeRoom)
    .catch(() =>
      notify('storage', 'This browser will not keep your file, so choose it again after a reload.'),
    );
}

export const forgetFiles = (key: string): Promise<void> => del(key).catch(() => {});

export const chosenNow = (key = ''): Chosen | undefined => known.get(key);

export const chosenAs = async (key: string): Promise<Chosen | undefined> =>
  known.get(key) ?? remember(key, filesIn(await get(key).catch(() => [])));
