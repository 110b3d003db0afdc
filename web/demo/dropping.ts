// Files and folders that are dropped anywhere on the page.
import { byId } from './dom.ts';

/** A folder with more is no logo, and is not read to its end. */
const MOST_FILES = 2000;

async function gather(entry: FileSystemEntry, files: File[]): Promise<void> {
  if (entry.name.startsWith('.') || files.length >= MOST_FILES) return;
  if (entry.isFile) {
    files.push(
      await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
    );
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // It gives a hundred at a time, and then none.
  const readSome = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await readSome(); some.length > 0; some = await readSome())
    for (const each of some) await gather(each, files);
}

async function filesIn(transfer: DataTransfer): Promise<File[]> {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry());
  if (!entries.some((entry) => entry?.isDirectory)) return [...transfer.files];
  const files: File[] = [];
  for (const entry of entries) if (entry) await gather(entry, files).catch(() => {});
  return files;
}

export function onDrop(take: (files: File[]) => void): void {
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      byId('stage').classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') filesIn(event.dataTransfer).then(take);
    });
}
