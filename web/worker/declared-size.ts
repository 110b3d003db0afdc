// The size that a picture's header declares. The browser tells it only by decoding the picture, and a
// small file can ask for gigabytes. Other formats are measured once they are decoded.

function jpegSize(file: DataView): number[] {
  for (let at = 2; ; at += file.getUint8(at + 1) === 0xff ? 1 : 2 + file.getUint16(at + 2)) {
    const marker = file.getUint8(at + 1);
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) return [file.getUint16(at + 5), file.getUint16(at + 7)];
  }
}

/** Only the extended format can be read simply; the other two pack 14 bits a side. */
function webpSize(file: DataView): number[] {
  const kind = String.fromCharCode(file.getUint8(15));
  if (kind === 'X') return [24, 27].map((at) => (file.getUint32(at, true) & 0xffffff) + 1);
  if (kind === 'L')
    return [0, 14].map((shift) => ((file.getUint32(21, true) >> shift) & 0x3fff) + 1);
  return [26, 28].map((at) => file.getUint16(at, true) & 0x3fff);
}

export async function declaredSize(picture: Blob): Promise<number[] | undefined> {
  const file = new DataView(await picture.slice(0, 2 ** 20).arrayBuffer());
  const start = await picture.slice(0, 4).text();
  try {
    if (start.endsWith('PNG')) return [file.getUint32(16), file.getUint32(20)];
    if (start === 'GIF8') return [file.getUint16(6, true), file.getUint16(8, true)];
    if (start === 'RIFF' && file.getUint32(8) === 0x57454250) return webpSize(file);
    return file.byteLength > 2 && file.getUint16(0) === 0xffd8 ? jpegSize(file) : undefined;
  } catch {
    return []; // It is cut short, which the decoder will report.
  }
}
