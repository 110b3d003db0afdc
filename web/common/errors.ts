import { ADVICE } from './table.ts';

export type ErrorCode = keyof typeof ADVICE;

export interface ErrorDetail {
  code: ErrorCode;
  /** Names the file, what is wrong, and what to do about it. */
  message: string;
  /** What the graphics driver or the browser said, if anything. */
  cause?: string;
}

export class LogoError extends Error {
  override readonly name = 'LogoError';
  readonly code: ErrorCode;

  constructor({ code, message, cause }: ErrorDetail) {
    super(message, cause ? { cause } : {});
    this.code = code;
  }
}

/** Plain data, for an event or a worker's message. */
export const detailOf = ({ code, message, cause }: LogoError): ErrorDetail =>
  cause ? { code, message, cause: String(cause) } : { code, message };

/** `fault` continues a sentence that starts with `subject`. */
export const failure = (
  code: ErrorCode,
  subject: string,
  fault: string,
  advice?: string,
  cause?: string,
): LogoError =>
  new LogoError({ code, message: `${subject} ${fault}. ${advice || ADVICE[code]}.`, cause });

export const trap = (subject: string, thrown: unknown): LogoError =>
  failure('trap', subject, 'was stopped by a fault in WebAssembly', '', String(thrown));

/** Gives a code to whatever was thrown. Running out of memory is a RangeError. */
export function asLogoError(thrown: unknown, subject: string): LogoError {
  if (thrown instanceof LogoError) return thrown;
  if (thrown instanceof RangeError)
    return failure('too-large', subject, 'needs more memory than there is');
  if ((thrown as Error | undefined)?.name === 'RuntimeError') return trap(subject, thrown);
  return failure('corrupt', subject, 'cannot be decoded');
}

export const describeError = ({ message, cause }: LogoError): string =>
  cause ? `${message} (${cause})` : message;

export const warn = (message: string): void => console.warn(`<logo-dissolve>: ${message}`);

/** A `warn` that says nothing twice. It returns whether the message was new. */
export function warnOnce(): (message: string) => boolean {
  const told = new Set<string>();
  return (message) => {
    if (told.has(message)) return false;
    told.add(message);
    warn(message);
    return true;
  };
}
