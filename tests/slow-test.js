import { test } from 'node:test';

/** A test that only `npm run test:slow` runs. */
export const slowTest = (name, ...rest) =>
  (process.env.SLOW_TESTS ? test : test.skip)(`slow: ${name}`, ...rest);
