// Bundles the TypeScript into dist/.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { minify } from 'terser';
import { DIST, ROOT } from './paths.ts';

const glueIn = (wasm: string): Plugin => ({
  name: 'emscripten-glue',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/glue\.js$/ }, () => ({ path: join(wasm, 'engine.js') })),
});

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
  writeFileSync(output, code ?? '');
}

/** `wasm` is the folder that CMake has built. */
export async function bundleRuntime(wasm: string, into: string): Promise<void> {
  await bundle('web/index.ts', join(into, 'logo-dissolve.js'), { plugins: [glueIn(wasm)] });
  await bundle('web/worker/importer.ts', join(into, 'importer.js'));
  await bundle('web/worker/meshopt.ts', join(into, 'meshopt.js'));
  await bundle('web/worker/draco.ts', join(into, 'draco.js'), {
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
