// Bundles the TypeScript into dist/.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { minify } from 'terser';
import { DIST, ROOT } from './paths.ts';

const glueIn = (wasm: string): Plugin => ({
  name: 'emscripten-glue',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/glue\.js$/ }, () => ({ path: join(wasm, 'engine.js') })),
});

/** A page's own bundler then makes a chunk of it too. The standalone script has it inside. */
const screenshotApart: Plugin = {
  name: 'screenshot-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/screenshot\.ts$/ }, () => ({
      path: './screenshot.js',
      external: true,
    })),
};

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
  // These comments tell a page's own bundler to leave an import alone.
  const { code } = await minify(outputFiles?.[0]?.text ?? '', {
    module: !options.format,
    ecma: 2020,
    compress: { passes: 3, hoist_funs: true },
    format: { comments: /@vite-ignore|webpackIgnore/ },
  });
  return code ?? '';
}

/** `wasm` is the folder that CMake has built. */
export async function bundleRuntime(wasm: string, into: string): Promise<void> {
  const bundles = {
    'logo-dissolve.js': bundle('web/index.ts', { plugins: [glueIn(wasm), screenshotApart] }),
    'screenshot.js': bundle('web/content/screenshot.ts'),
    'importer.js': bundle('web/worker/importer.ts'),
    'meshopt.js': bundle('web/worker/meshopt.ts'),
    'draco.js': bundle('web/worker/draco.ts', {
      external: ['node:*'],
      define: { process: 'undefined' },
      logOverride: { 'commonjs-variable-in-esm': 'silent' },
    }),
  };
  for (const [name, code] of Object.entries(bundles)) writeFileSync(join(into, name), await code);
}

const standaloneFiles: Plugin = {
  name: 'standalone-files',
  setup: (bundler) =>
    bundler.onResolve({ filter: /common\/files\.ts$/ }, ({ importer }) =>
      importer.includes('standalone') ? undefined : { path: join(ROOT, 'web/standalone/files.ts') },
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
  };
  const code = await bundle('web/index.ts', {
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

export async function bundlePages(): Promise<void> {
  await build({
    entryPoints: { demo: 'web/demo/demo.ts', embed: 'web/pages/embed.ts' },
    absWorkingDir: ROOT,
    outdir: DIST,
    chunkNames: 'demo-[hash]',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
  });
}
