// The formats of a video. The demo loads this, with its libraries, on demand.

import { Zip, ZipPassThrough } from 'fflate';
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  type OutputFormat,
  QUALITY_VERY_HIGH,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';
import { pngOf } from '../common/canvas.ts';

export interface Video {
  width: number;
  height: number;
  rate: number;
  loops: boolean;
}

/** Each frame is what is on the canvas when it is added. */
export interface Encoder {
  add(index: number): Promise<void>;
  finish(): Promise<Blob>;
  cancel?(): Promise<void>;
}

export interface Format {
  label: string;
  file: string;
  hasAlpha: boolean;
  /** Why it cannot hold this video, though it could another. */
  obstacle?: string;
  start(context: CanvasRenderingContext2D): Promise<Encoder>;
}

/** A browser that has a codec at all can encode this. */
const MODEST = { width: 640, height: 360, rate: 24 };

async function encodedFormat(
  video: Video,
  codecs: VideoCodec[],
  container: OutputFormat,
  hasAlpha: boolean,
): Promise<Format | undefined> {
  const codecFor = ({ width, height, rate: frameRate }: Omit<Video, 'loops'>) =>
    getFirstEncodableVideoCodec(codecs, { width, height, frameRate, quality: QUALITY_VERY_HIGH });
  const [{ rate }, fitting] = [video, await codecFor(video)];
  const codec = fitting ?? (await codecFor(MODEST));
  if (!codec) return undefined;
  const start = async ({ canvas }: CanvasRenderingContext2D): Promise<Encoder> => {
    const target = new BufferTarget();
    const output = new Output({ format: container, target });
    const source = new CanvasSource(canvas, {
      codec,
      quality: QUALITY_VERY_HIGH,
      alpha: hasAlpha ? 'keep' : 'discard',
    });
    output.addVideoTrack(source, { frameRate: rate });
    await output.start();
    return {
      add: (index) => source.add(index / rate, 1 / rate),
      finish: () =>
        output.finalize().then(() => new Blob([target.buffer ?? ''], { type: container.mimeType })),
      cancel: () => output.cancel(),
    };
  };
  const label = hasAlpha
    ? 'WebM, with alpha'
    : `MP4${codec === 'avc' ? '' : `, as ${codec.toUpperCase()}`}`;
  const obstacle = fitting ? undefined : 'This browser cannot encode that at this size and rate.';
  return { label, file: `logo${container.fileExtension}`, hasAlpha, obstacle, start };
}

/** Browsers slow a GIF of more than 50 frames a second, and one of 4K would be gigabytes. */
function gif({ width, height, rate, loops }: Video): Format {
  const fits = rate <= 50 && Math.min(width, height) <= 1080;
  const obstacle = fits ? undefined : 'A GIF can have up to 1080p and 50 frames a second.';
  // A GIF counts hundredths of a second, so its frames take turns at being the longer.
  const startOf = (index: number) => 10 * Math.round((100 * index) / rate);
  const start = async (context: CanvasRenderingContext2D): Promise<Encoder> => {
    const encoder = GIFEncoder();
    return {
      async add(index) {
        const { data } = context.getImageData(0, 0, width, height);
        const palette = quantize(data, 256);
        encoder.writeFrame(applyPalette(data, palette), width, height, {
          palette,
          delay: startOf(index + 1) - startOf(index),
          repeat: loops ? 0 : -1,
        });
      },
      async finish() {
        encoder.finish();
        return new Blob([encoder.bytes()], { type: 'image/gif' });
      },
    };
  };
  return { label: 'GIF', file: 'logo.gif', hasAlpha: false, obstacle, start };
}

const PNG_FRAMES: Format = {
  label: 'PNG frames in a zip, with alpha',
  file: 'logo-frames.zip',
  hasAlpha: true,
  async start({ canvas }) {
    // As blobs, which a browser may keep on disk.
    const pieces: Blob[] = [];
    const zip = new Zip((_error, piece) =>
      pieces.push(new Blob([piece as Uint8Array<ArrayBuffer>])),
    );
    return {
      async add(index) {
        const entry = new ZipPassThrough(`frame-${`${index}`.padStart(4, '0')}.png`);
        zip.add(entry);
        entry.push(new Uint8Array(await (await pngOf(canvas)).arrayBuffer()), true);
      },
      async finish() {
        zip.end();
        return new Blob(pieces, { type: 'application/zip' });
      },
    };
  },
};

/** Those that this browser has. */
export async function formatsFor(video: Video): Promise<Format[]> {
  const all = await Promise.all([
    encodedFormat(
      video,
      ['avc', 'hevc', 'av1', 'vp9'],
      new Mp4OutputFormat({ fastStart: 'in-memory' }),
      false,
    ),
    encodedFormat(video, ['vp9', 'vp8'], new WebMOutputFormat(), true),
    gif(video),
    PNG_FRAMES,
  ]);
  return all.filter((format) => !!format);
}
