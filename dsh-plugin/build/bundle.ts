// Bundles both halves of the package into `lib/`.
import { join } from 'node:path'
import { build, type BuildOptions } from 'esbuild'

const shared: BuildOptions = {
  absWorkingDir: join(import.meta.dirname, '..'),
  bundle: true,
  outdir: 'lib',
  logLevel: 'warning',
}

// Not minified: DSH reads the names of RPC parameters from the methods' text.
await build({
  ...shared,
  entryPoints: { index: 'src/index.ts', 'gate-row': 'src/gate-row.ts', worker: 'src/worker/main.ts' },
  platform: 'node',
  format: 'esm',
  target: 'node22',
  // `yaml` is CommonJS, and asks for Node's own modules.
  banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
})

// DSH's page loads a classic script, and hands it a `require` for React and for its own controls.
await build({
  ...shared,
  entryPoints: { client: 'src/client/index.tsx' },
  format: 'cjs',
  target: 'es2022',
  jsx: 'automatic',
  minify: true,
  define: { 'process.env.NODE_ENV': '"production"' },
  loader: { '.css': 'text' },
  external: ['react', 'react/jsx-runtime', '@deepseek-ai/*'],
  banner: {
    js: "window.__ModuleLoader__.load({ id: 'dsh-skillbox', factory(require) { const module = { exports: {} };",
  },
  footer: { js: 'return module.exports } })' },
})
