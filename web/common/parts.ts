// Parts of the runtime, which are fetched when a page turns out to need them.
import { LogoError } from './errors.ts';

/** Milliseconds for which a part may send nothing. */
export const STALL = 15_000;

export const stalled = (name: string): LogoError =>
  new LogoError({
    code: 'network',
    message: `${name} has stopped arriving. Check the connection, and try again.`,
  });

export const missing = (name: string): LogoError =>
  new LogoError({
    code: 'network',
    message: `${name} is missing. Put it on the server beside logo-dissolve.js.`,
  });

/** Gives an import() the errors of any other part, and an end. */
export const part = <T>(name: string, importing: Promise<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(stalled(name)), STALL);
    importing.then(resolve, () => reject(missing(name))).finally(() => clearTimeout(timer));
  });
