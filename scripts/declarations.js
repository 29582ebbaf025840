import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { ROOT } from './run.js'

const WORKSPACE_IMPORT = /(?<=['"])@tallgrass\/([\w-]+)([\w/-]*)(?=['"])/g
const ENTRY_IMPORT = /(?<=(?:from |import\()['"])tallgrass(?:\/(\w+))?(?=['"])/g
const SOURCE_IMPORT = /(?<=['"]\.[\w./-]+)\.ts(?=['"])/g

function sourceOf(name, subpath) {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'packages', name, 'package.json'), 'utf8'))
  return join('packages', name, exports[`.${subpath}`])
}

/** Points the emitted declarations at each other, and no longer at the workspace's sources. */
export function linkDeclarations(folder) {
  for (const file of readdirSync(folder, { recursive: true })) {
    if (!file.endsWith('.d.ts')) continue
    const pathTo = (source) => `./${relative(dirname(file), source).replaceAll('\\', '/')}`
    const text = readFileSync(join(folder, file), 'utf8')
    const linked = text
      .replace(WORKSPACE_IMPORT, (_match, name, subpath) => pathTo(sourceOf(name, subpath)))
      .replace(ENTRY_IMPORT, (_match, name = 'index') =>
        pathTo(`packages/tallgrass/src/${name}.ts`),
      )
      .replace(SOURCE_IMPORT, '.js')
    writeFileSync(join(folder, file), linked)
  }
}
