// A whole site in one HTML file, which also opens from a disk.
import { dataUrlOf } from '../common/fetch.ts';
import { partsFor, sideFilesScript } from './model-parts.ts';
import { downloadPart, type Parcel, pack } from './packing.ts';
import { STANDALONE, wholePage } from './snippets.ts';

export async function singleFile(parcel: Parcel, poster: Blob): Promise<Blob> {
  const packed = await pack(parcel, () => true);
  const code = await (await downloadPart(STANDALONE)).text();
  const scripts = `${await sideFilesScript(packed.inside)}<script${await partsFor(packed.inside)}>${code}</script>\n`;
  return new Blob([wholePage(packed, await dataUrlOf(poster), '', scripts)], { type: 'text/html' });
}
