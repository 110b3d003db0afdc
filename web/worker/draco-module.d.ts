// The package's main file would bring the encoder too.
declare module 'draco3d/draco_decoder_nodejs.js' {
  export default function create(options: {
    wasmBinary: ArrayBuffer;
  }): Promise<import('draco3d').DecoderModule>;
}
