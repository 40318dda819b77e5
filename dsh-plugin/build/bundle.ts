// Bundles both halves of the package into `lib/`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, type BuildOptions } from 'esbuild'

const PACKAGE = join(import.meta.dirname, '..')
const shared: BuildOptions = {
  absWorkingDir: PACKAGE,
  bundle: true,
  outdir: 'lib',
  logLevel: 'warning',
  metafile: true,
}

// Not minified: DSH reads the names of RPC parameters from the methods' text.
const forNode = await build({
  ...shared,
  entryPoints: { index: 'src/index.ts', 'gate-row': 'src/gate-row.ts' },
  platform: 'node',
  format: 'esm',
  target: 'node22',
})

// As CommonJS, with which a thread starts sooner.
const forThreads = await build({
  ...shared,
  entryPoints: { worker: 'src/worker/main.ts' },
  outExtension: { '.js': '.cjs' },
  platform: 'node',
  format: 'cjs',
  target: 'node22',
})

// DSH's page loads a classic script, and hands it a `require` for React and for its own controls.
const forPage = await build({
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

// The bundles hold other people's libraries, whose licences ask that their text is passed on.
const inputs = [forNode, forThreads, forPage].flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}))
const libraries = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []))
const notices = [...libraries].map((library) => {
  const licence = readdirSync(join(PACKAGE, library)).find((file) => /^licen[cs]e/i.test(file))
  if (licence === undefined) throw new Error(`${library} has no licence file`)
  return `# ${library.replace(/.*node_modules\//, '')}\n\n${readFileSync(join(PACKAGE, library, licence), 'utf8')}`
})
writeFileSync(join(PACKAGE, 'lib/LIBRARY-LICENSES.txt'), notices.sort().join('\n\n'))
