// A model's textures. glTF wants their texels as stored: with no colour profile, and with their colour
// whatever their alpha.
import { asLogoError, failure } from '../common/failures.ts';
import type { Pixels } from '../common/types.ts';
import { declaredSize } from './declared-size.ts';
import { decodeFile, pixelsOf } from './pixels.ts';

/** All of them together get about as many pixels as four of this side. */
const SIDE = 2048;
const MOST_PIXELS = 2 ** 29;

export interface Texture {
  name: string;
  file: Promise<Blob>;
}

/** A 2D canvas keeps colour multiplied by alpha, and so loses it. Only WebGL does not. */
function texelsOf(bitmap: ImageBitmap, side: number): Pixels | undefined {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
  if (!gl) return undefined;
  const level = Math.max(Math.ceil(Math.log2(Math.max(bitmap.width, bitmap.height) / side)), 0);
  const [width, height] = [Math.max(bitmap.width >> level, 1), Math.max(bitmap.height >> level, 1)];
  const [texture, data] = [gl.createTexture(), new Uint8ClampedArray(4 * width * height)];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.generateMipmap(gl.TEXTURE_2D);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, level);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  const failed = gl.getError();
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  bitmap.close();
  return failed ? undefined : { data, width, height };
}

async function decodeTexture(file: Blob, name: string, side: number): Promise<Pixels> {
  const decode = () =>
    decodeFile(file, name, { colorSpaceConversion: 'none', premultiplyAlpha: 'none' });
  const pixels = pixelsOf(await decode(), side);
  const isOpaque = pixels.data.every((value, index) => index % 4 < 3 || value === 255);
  return (!isOpaque && texelsOf(await decode(), side)) || pixels;
}

/** Gives each in turn to `add`, and returns warnings. One that cannot be had costs the logo its colours,
 * but not its shape. */
export async function decodeTextures(
  model: string,
  textures: Texture[],
  add: (pixels?: Pixels) => void,
): Promise<string[]> {
  let total = 0;
  for (const { file } of textures) {
    const [width = 0, height = 0] = (await file.then(declaredSize, () => [])) ?? [];
    total += width * height;
    if (total > MOST_PIXELS)
      throw failure('too-large', model, 'has more than 512 megapixels of textures');
  }
  const side = SIDE / Math.max(Math.sqrt(textures.length / 4), 1);
  const warnings = [];
  for (const { name, file } of textures)
    try {
      add(await decodeTexture(await file, name, side));
    } catch (thrown) {
      const error = asLogoError(thrown, name);
      if (error.code === 'too-large') throw error;
      warnings.push(error.message);
      add();
    }
  return warnings;
}
