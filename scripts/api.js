// Writes the API reference and the report of the public types. With --check, fails if they are stale.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { ENTRIES } from './entries.js'
import { fail, ROOT, run, tool } from './run.js'
import { buildTypes, DIST } from './targets.js'

const FOLDER = join(ROOT, 'docs/api')
const FRESH = join(ROOT, '.cache/api')
const NAME_LIST = /^export \{ (.*) \};$/gm

/** A declaration file without its comments and imports, and with each exported name on a line. */
function bare(file) {
  const source = ts.createSourceFile(file, readFileSync(join(DIST, file), 'utf8'), 'latest')
  const isShared = file.startsWith('shared')
  const kept = source.statements.filter(
    (one) => !ts.isImportDeclaration(one) && !(isShared && ts.isExportDeclaration(one)),
  )
  const text = ts
    .createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed })
    .printFile(ts.factory.updateSourceFile(source, kept))
  return `// ${file}\n${text.replace(NAME_LIST, (_, names) => `export {\n  ${names.replaceAll(', ', ',\n  ')},\n};`)}`
}

function contentsOf(folder) {
  const names = existsSync(folder) ? readdirSync(folder) : []
  return new Map(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]))
}

buildTypes()
const typedoc = tool('typedoc', '--options', 'scripts/typedoc.json', '--out', FRESH)
run('Writing the API reference', typedoc)
const declarations = [...ENTRIES.map((name) => `${name}.d.ts`), 'shared-index.d.ts']
writeFileSync(join(FRESH, 'public-types.txt'), declarations.map(bare).join('\n'))

if (process.argv.includes('--check')) {
  const [kept, fresh] = [FOLDER, FRESH].map(contentsOf)
  const names = new Set([...kept.keys(), ...fresh.keys()])
  const stale = [...names].filter((name) => kept.get(name) !== fresh.get(name))
  if (stale.length > 0) {
    fail(
      `docs/api is stale in ${stale.join(', ')}. Run "npm run api", and read the diff for breaks.`,
    )
  }
} else {
  rmSync(FOLDER, { recursive: true, force: true })
  cpSync(FRESH, FOLDER, { recursive: true })
}
