// Errors with the table's advice, and codes for what others throw.
import { type ErrorCode, LogoError } from './errors.ts';
import { ADVICE } from './layout.ts';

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
