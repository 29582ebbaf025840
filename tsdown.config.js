import { readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'

import { ENTRIES } from './scripts/entries.js'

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

/** The workspace's packages are gone from the bundle, so what augments them must augment the main entry. */
const ownAugmentations = {
  name: 'own-augmentations',
  generateBundle(_options, files) {
    for (const types of Object.values(files)) {
      // An augmentation alone does not load its module.
      const preface = types.isEntry ? '' : "import './index.js';\n"
      const augmentation = /declare module ['"][^'"]+['"]/g
      types.code = preface + types.code.replace(augmentation, "declare module './index.js'")
    }
  },
}

function entriesIn(folder, ending) {
  return Object.fromEntries(ENTRIES.map((name) => [name, `${folder}/${name}${ending}`]))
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
    entry: { cli: 'apps/cli/src/main.ts', ...entriesIn('packages/tallgrass/src', '.ts') },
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
    entry: entriesIn('./.cache/types/declarations/packages/tallgrass/src', '.d.ts'),
    dts: { emitDtsOnly: true, dtsInput: true },
    inputOptions: { experimental: { attachDebugInfo: 'none' } },
    outputOptions: { chunkFileNames: 'shared-[name].js', minifyInternalExports: false },
    plugins: [ownAugmentations],
  },
]
