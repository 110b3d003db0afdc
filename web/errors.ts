export type ErrorCode =
  'network' | 'format' | 'corrupt' | 'unsupported' | 'empty' | 'too-large' | 'no-webgl';

export interface ErrorDetail {
  code: ErrorCode;
  /** Names the file, the cause, and what to do about it. */
  message: string;
}

export class LogoError extends Error implements ErrorDetail {
  override readonly name = 'LogoError';
  readonly code: ErrorCode;

  constructor({ code, message }: ErrorDetail) {
    super(message);
    this.code = code;
  }
}

const ADVICE: Record<ErrorCode, string> = {
  network: 'Check the address',
  format: 'Use a GLB, glTF, OBJ, STL, SVG, PNG, JPEG or WebP file',
  corrupt: 'Export or upload it again',
  unsupported: 'Export it again as plain glTF 2.0',
  empty: 'Check that the export includes the logo',
  'too-large': 'Use a smaller or simpler one',
  'no-webgl': 'Turn on hardware acceleration, or use a newer browser',
};

/** `cause` continues a sentence that starts with `subject`. */
export const failure = (
  code: ErrorCode,
  subject: string,
  cause: string,
  advice = ADVICE[code],
): LogoError => new LogoError({ code, message: `${subject} ${cause}. ${advice}.` });

/** Gives a code to whatever a browser threw. Running out of memory is a trap or a RangeError. */
export function asLogoError(thrown: unknown, subject: string): LogoError {
  if (thrown instanceof LogoError) return thrown;
  return thrown instanceof RangeError || (thrown as Error | undefined)?.name === 'RuntimeError'
    ? failure('too-large', subject, 'needs more memory than there is')
    : failure('corrupt', subject, 'cannot be decoded');
}

export const warn = (message: string): void => console.warn(`<logo-dissolve>: ${message}`);
