import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { frozenPath, importFrozen } from '../../packages/tallgrass/src/releases/frozen.ts'
import {
  exportedNames,
  programOf,
  typeErrors,
} from '../../packages/tallgrass/src/releases/type-check.ts'
import { CHECKOUT, freezeFile, freezeJson, RELEASE } from './release.ts'

const OWN_FILES = ['every-export.ts', 'every-feature.ts', 'campaign.ts']

export async function freeze(): Promise<void> {
  const entry = join(CHECKOUT, 'dist/index.d.ts')
  const own = OWN_FILES.map((file) => frozenPath(RELEASE, 'plugins/own', file))
  const program = programOf(entry, own)
  const errors = own.flatMap((file) => typeErrors(program, file))
  if (errors.length > 0) throw new Error(errors.join(''))

  const names = exportedNames(program, entry).sort()
  const script = readFileSync(own[0], 'utf8')
  const unused = names.filter((name) => !new RegExp(`\\bt\\.${name}\\b`).test(script))
  if (unused.length > 0) throw new Error(`every-export.ts does not use ${unused.join(', ')}.`)

  const built = await import(pathToFileURL(join(CHECKOUT, 'dist/index.js')).href)
  const values = Object.fromEntries(Object.keys(built).map((name) => [name, typeof built[name]]))
  const callEverything = await importFrozen<() => unknown>(RELEASE, 'own/every-export.ts')
  freezeJson('every-export.json.br', callEverything())
  freezeJson('exports.json', { values, names })
  freezeFile('index.d.ts', readFileSync(entry))
}
