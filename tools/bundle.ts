// Bundles the TypeScript into dist/.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { minify } from 'terser';
import { BUILD, DIST, ROOT } from './paths.ts';

const emscriptenGlue: Plugin = {
  name: 'emscripten-glue',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/glue\.js$/ }, () => ({ path: join(BUILD, 'wasm/engine.js') })),
};

/** Help texts are for the demo and the docs, and no visitor of a portfolio should download them. */
const withoutHelp: Plugin = {
  name: 'without-help',
  setup: (bundler) =>
    bundler.onLoad({ filter: /web.parameters\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        /\b(help|group): (['"]).*?\2,?|slider: \[.*?\],/g,
        '',
      ),
      loader: 'ts',
    })),
};

async function bundle(entry: string, output: string, options: BuildOptions = {}): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, entry)],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    ...options,
  });
  // These comments tell a page's own bundler to leave an import alone.
  const { code } = await minify(outputFiles?.[0]?.text ?? '', {
    module: true,
    ecma: 2020,
    compress: { passes: 2 },
    format: { comments: /@vite-ignore|webpackIgnore/ },
  });
  writeFileSync(join(DIST, output), code ?? '');
}

export async function bundleRuntime(): Promise<void> {
  await bundle('web/index.ts', 'logo-dissolve.js', { plugins: [emscriptenGlue, withoutHelp] });
  await bundle('web/worker/importer.ts', 'importer.js');
  await bundle('web/worker/meshopt.ts', 'meshopt.js');
  await bundle('web/worker/draco.ts', 'draco.js', {
    external: ['node:*'],
    define: { process: 'undefined' },
    logOverride: { 'commonjs-variable-in-esm': 'silent' },
  });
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
