import { readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'

const RAW = /\?raw$/

/** Vite's `import text from './file?raw'`. */
const rawImports = {
  name: 'raw-imports',
  resolveId: { filter: { id: RAW }, handler: (id, importer) => resolve(dirname(importer), id) },
  load: {
    filter: { id: RAW },
    handler: (id) => ({
      code: `export default ${JSON.stringify(readFileSync(id.replace(RAW, ''), 'utf8'))}`,
      moduleType: 'js',
    }),
  },
}

/** The workspace's packages end up as one module, so what augments them must augment that. */
const ownAugmentations = {
  name: 'own-augmentations',
  generateBundle(_options, files) {
    const types = files['index.d.ts']
    types.code = types.code.replace(/declare module ['"][^'"]+['"]/g, "declare module './index.js'")
  },
}

const shared = {
  fixedExtension: false,
  deps: { onlyBundle: false },
  report: false,
}

export default [
  {
    ...shared,
    name: 'code',
    entry: { cli: 'apps/cli/src/main.ts', index: 'src/index.ts' },
    platform: 'node',
    dts: false,
    plugins: [rawImports],
    // The `main` of jsonc-parser is a UMD module, whose imports a bundler cannot follow.
    inputOptions: { resolve: { mainFields: ['module', 'main'] } },
    outputOptions: { chunkFileNames: 'chunks/[name]-[hash].js' },
  },
  {
    ...shared,
    name: 'types',
    // What tsc emits under scripts/tsconfig.types.json.
    entry: { index: './.cache/types/declarations/src/index.d.ts' },
    dts: { emitDtsOnly: true, dtsInput: true },
    inputOptions: { experimental: { attachDebugInfo: 'none' } },
    plugins: [ownAugmentations],
  },
]
