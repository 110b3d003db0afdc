import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Ends the script with one line, and no stack trace to read past. */
export function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function requireProgram(name: string, aptPackage = name): string {
  return (
    findProgram(name) ??
    stop(
      `${name} is missing: install it, for example with "apt install ${aptPackage}" or "brew install ${aptPackage}".`,
    )
  );
}

/** Runs a program with its output showing, and stops if it fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (status !== 0) stop(`${program} ${args[0] ?? ''} failed.`);
}

/** What a program printed, or nothing if it failed. */
export function outputOf(
  program: string,
  args: string[],
  options: SpawnSyncOptions = {},
): string | undefined {
  const { status, stdout } = spawnSync(program, args, options);
  return status === 0 ? String(stdout) : undefined;
}
