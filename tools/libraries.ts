// Fetches the pinned C libraries: from Debian's source packages where there is apt, else upstream.
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { CACHE } from './paths.ts';
import { outputOf, requireProgram, run, stop } from './run.ts';

interface Library {
  folder: string;
  repository: string;
  revision: string;
  debianSource: string;
  /** Of Debian's original tarball. */
  sha256: string;
}

const LIBRARIES = {
  SDL: {
    folder: 'SDL-2.32.4',
    repository: 'libsdl-org/SDL',
    revision: '2359383fc187386204c3bb22de89655a494cd128',
    debianSource: 'libsdl2',
    sha256: 'd364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277',
  },
  CGLM: {
    folder: 'cglm-0.9.6',
    repository: 'recp/cglm',
    revision: 'v0.9.6',
    debianSource: 'cglm',
    sha256: 'be5e7d384561eb0fca59724a92b7fb44bf03e588a7eae5123a7d796002928184',
  },
  // For the cgltf 1.14 and fast_obj 1.3 in its extern folder.
  MESHOPTIMIZER: {
    folder: 'meshoptimizer-0.22',
    repository: 'zeux/meshoptimizer',
    revision: '4affad044571506a5724c9a6f15424f43e86f731',
    debianSource: 'meshoptimizer',
    sha256: 'eafe61c2e8840874cb9204f19fc9553d93221f722182ce79c0a1f8d960292470',
  },
} satisfies Record<string, Library>;

export type LibraryFolders = Record<keyof typeof LIBRARIES, string>;

/** Options for an apt that sees only trixie's sources, on this machine's own mirror. */
function privateApt(scratch: string): string[] | undefined {
  const targets = outputOf('apt-get', ['indextargets', '--format', '$(LABEL) $(REPO_URI)']);
  const mirror = targets?.match(/^Debian (\S+)$/m)?.[1];
  if (!mirror) return undefined;
  for (const folder of ['lists/partial', 'cache', 'parts'])
    mkdirSync(join(scratch, folder), { recursive: true });
  // The pinned hashes vouch for the tarballs, so an older system need not know trixie's key.
  writeFileSync(join(scratch, 'sources.list'), `deb-src [trusted=yes] ${mirror} trixie main\n`);
  const places = {
    'Etc::SourceList': 'sources.list',
    'Etc::SourceParts': 'parts',
    'State::Lists': 'lists',
    Cache: 'cache',
  };
  const options = Object.entries(places).map(
    ([key, path]) => `-oDir::${key}=${join(scratch, path)}`,
  );
  return outputOf('apt-get', [...options, 'update']) === undefined ? undefined : options;
}

function fetchFromDebian(library: Library, apt: string[], into: string): boolean {
  const files = outputOf('apt-get', [...apt, 'source', '--print-uris', library.debianSource], {
    cwd: into,
  });
  const url = files?.match(/^'(\S+\.orig\.tar\.[a-z]+)'/m)?.[1];
  const tarball = `${into}.tar`;
  if (!url || outputOf('/usr/lib/apt/apt-helper', ['download-file', url, tarball]) === undefined)
    return false;
  if (createHash('sha256').update(readFileSync(tarball)).digest('hex') !== library.sha256)
    return false;
  run('tar', ['-xf', tarball, '-C', into, '--strip-components=1', '--no-same-owner']);
  return true;
}

function fetchFromUpstream(library: Library, into: string): boolean {
  const git = requireProgram('git');
  return [
    ['init'],
    ['fetch', '--depth=1', `https://github.com/${library.repository}.git`, library.revision],
    ['checkout', 'FETCH_HEAD'],
  ].every((args) => outputOf(git, args, { cwd: into }) !== undefined);
}

/** Returns each library's folder, fetching those that are missing. */
export function fetchLibraries(): LibraryFolders {
  const missing = Object.values(LIBRARIES).filter(({ folder }) => !existsSync(join(CACHE, folder)));
  if (missing.length > 0) {
    mkdirSync(CACHE, { recursive: true });
    const scratch = mkdtempSync(join(CACHE, 'download-'));
    const apt = privateApt(scratch);
    for (const library of missing) {
      console.log(`Fetching ${library.folder}`);
      const into = join(scratch, library.folder);
      mkdirSync(into);
      if (!(apt && fetchFromDebian(library, apt, into)) && !fetchFromUpstream(library, into))
        stop(
          `Could not fetch ${library.folder}: check the network (on Debian, run "apt-get update").`,
        );
      renameSync(into, join(CACHE, library.folder));
    }
    rmSync(scratch, { recursive: true });
  }
  const folders = Object.entries(LIBRARIES).map(([name, { folder }]) => [
    name,
    join(CACHE, folder),
  ]);
  return Object.fromEntries(folders) as LibraryFolders;
}
