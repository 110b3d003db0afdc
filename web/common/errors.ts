import type { ADVICE } from './layout.ts';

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
