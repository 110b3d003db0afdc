// Bundles the TypeScript into dist/.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build, type Plugin, transform } from 'esbuild';
import { type ManualChunkMeta, type Plugin as RollupPlugin, rollup } from 'rollup';
import { minify } from 'terser';
import { DIST, ROOT } from './paths.ts';
import { shadersApart } from './shaders.ts';

const glueIn = (wasm: string): Plugin => ({
  name: 'emscripten-glue',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/glue\.js$/ }, () => ({ path: join(wasm, 'engine.js') })),
});

async function shrink(source: string, module: boolean): Promise<string> {
  const { code } = await minify(source, {
    module,
    ecma: 2020,
    compress: { passes: 3, hoist_funs: true },
    // These comments tell a page's own bundler to leave an import alone.
    format: { comments: /@vite-ignore|webpackIgnore/ },
  });
  return code ?? '';
}

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, entry)],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    // These find a little that terser does not.
    minifySyntax: true,
    minifyIdentifiers: true,
    write: false,
    ...options,
  });
  return shrink(outputFiles?.[0]?.text ?? '', !options.format);
}

/** Each part that is imported on demand, by its first files. `player` also has what content and files share. */
const PARTS = {
  content: ['element/content-controller'],
  files: ['element/file-controller'],
  drawings: ['load/drawings'],
  screenshot: ['content/screenshot'],
  transitions: ['transitions/animate', 'transitions/cycle', 'transitions/become', 'host/next'],
};

/** Names the part of a file, unless it belongs to the module itself. */
function partOf(id: string, { getModuleInfo }: ManualChunkMeta): string | undefined {
  const needs = (first: string) => {
    const all = new Set([join(ROOT, `web/${first}.ts`)]);
    for (const each of all)
      for (const next of getModuleInfo(each)?.importedIds ?? []) all.add(next);
    return all.has(id);
  };
  if (needs('index')) return undefined;
  const users = Object.entries(PARTS).flatMap(([name, first]) => (first.some(needs) ? name : []));
  const isShared =
    users.some((name) => /content|screenshot/.test(name)) &&
    users.some((name) => /files|drawings/.test(name));
  return isShared ? 'player' : users[0];
}

/** The module and its parts. Rollup, unlike esbuild, lets those import from the module itself, which then needs no other file. */
async function bundleModule(wasm: string): Promise<[name: string, code: Promise<string>][]> {
  const plugin: RollupPlugin = {
    name: 'typescript',
    resolveId: (id, from) =>
      id.endsWith('/glue.js')
        ? join(wasm, 'engine.js')
        : from && /^\w/.test(id)
          ? fileURLToPath(import.meta.resolve(id))
          : null,
    transform: (code, id) =>
      id.endsWith('.ts')
        ? transform(code, { loader: 'ts', target: 'es2022', minifySyntax: true }).then(
            ({ code }) => code,
          )
        : null,
  };
  const bundler = await rollup({
    input: join(ROOT, 'web/index.ts'),
    plugins: [plugin],
    preserveEntrySignatures: 'allow-extension',
  });
  const { output } = await bundler.generate({
    entryFileNames: 'logo-dissolve.js',
    chunkFileNames: '[name].js',
    manualChunks: partOf,
    onlyExplicitManualChunks: true,
    generatedCode: { preset: 'es2015', symbols: false },
    freeze: false,
  });
  return output.flatMap((file) =>
    file.type === 'chunk' ? [[file.fileName, shrink(file.code, true)]] : [],
  );
}

/** `wasm` is the folder that CMake has built. Returns the names of the module and its parts. */
export async function bundleRuntime(wasm: string, into: string): Promise<string[]> {
  const module = await bundleModule(wasm);
  const bundles = {
    ...Object.fromEntries(module),
    'importer.js': bundle('web/worker/importer.ts'),
    'meshopt.js': bundle('web/worker/meshopt.ts'),
    'draco.js': bundle('web/worker/draco.ts', {
      external: ['node:*'],
      define: { process: 'undefined' },
      logOverride: { 'commonjs-variable-in-esm': 'silent' },
    }),
  };
  for (const [name, code] of Object.entries(bundles)) writeFileSync(join(into, name), await code);
  return module.map(([name]) => name);
}

const standaloneFiles: Plugin = {
  name: 'standalone-files',
  setup: (bundler) =>
    bundler.onResolve({ filter: /common\/files\.ts$/ }, ({ importer }) =>
      importer.endsWith('standalone/files.ts')
        ? undefined
        : { path: join(ROOT, 'web/standalone/files.ts') },
    ),
};

/** One classic script. It takes its parts from dist/. */
export async function bundleStandalone(wasm: string): Promise<void> {
  const dataUrl = (name: string) => `data:;base64,${readFileSync(join(DIST, name), 'base64')}`;
  const inside = {
    worker: await bundle('web/worker/importer.ts', { format: 'iife' }),
    engine: dataUrl('engine.wasm'),
    picture: dataUrl('picture.wasm'),
    outline: dataUrl('logo.svg'),
    // As text, which compresses better.
    ...Object.fromEntries(
      Object.entries(shadersApart).map(([folder, files]) => [
        `glsl-${folder}`,
        `data:,${JSON.stringify(files).replace(/[#%?<]/g, encodeURIComponent)}`,
      ]),
    ),
  };
  const code = await bundle('web/standalone/index.ts', {
    format: 'iife',
    plugins: [glueIn(wasm), standaloneFiles],
    define: { INSIDE: JSON.stringify(inside), 'import.meta.url': '"file:///"' },
  });
  const licence =
    '/*! logo-dissolve, MIT licence. With SDL2, cglm, Emscripten and modern-screenshot: see THIRD-PARTY-NOTICES.txt. */';
  // In ASCII, so that the page's own encoding does not matter.
  const escaped = code.replace(
    /[^\0-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  writeFileSync(join(DIST, 'logo-dissolve.standalone.js'), `${licence}\n${escaped}`);
}

/** A page's script imports the module that the page has, and not a copy. */
const moduleBeside: Plugin = {
  name: 'module-beside',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\.\/index\.ts$/ }, () => ({
      path: './logo-dissolve.js',
      external: true,
    })),
};

export async function bundlePages(scripts: string[]): Promise<void> {
  await build({
    entryPoints: {
      demo: 'web/demo/demo.ts',
      embed: 'web/pages/embed.ts',
      example: 'web/pages/example.ts',
    },
    plugins: [moduleBeside],
    absWorkingDir: ROOT,
    outdir: DIST,
    chunkNames: 'demo-[hash]',
    bundle: true,
    splitting: true,
    define: { SCRIPTS: JSON.stringify(scripts) },
    minify: true,
    format: 'esm',
    target: 'es2022',
  });
}
