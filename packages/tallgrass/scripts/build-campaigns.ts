// Compiles the built-in campaigns that are folders, just as the command compiles an author's.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import {
  type CompiledFolder,
  FolderFiles,
  packContents,
  readFolder,
  withoutFolder,
} from '@tallgrass/folders'
import { bundleFolder, modulesOf } from '@tallgrass/folders/code'
import * as battle from '../src/battle.ts'
import * as campaign from '../src/campaign.ts'

const CAMPAIGNS = fileURLToPath(new URL('../../campaigns/', import.meta.url))
const OUT = join(CAMPAIGNS, 'dist')
/** The main entry holds the built-in campaigns, and so cannot be loaded before they are built. */
const ENTRIES = { 'tallgrass/battle': battle, 'tallgrass/campaign': campaign }

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(OUT, path)), { recursive: true })
  writeFileSync(join(OUT, path), content)
}

/** One that can be played is built despite its flaws, so that work on it can go on. A test finds those. */
async function compile(id: string): Promise<CompiledFolder> {
  const compiled = await readFolder(join(CAMPAIGNS, id), ENTRIES)
  const { errors, flaws } = compiled.report
  for (const fault of [...errors, ...flaws]) console.error(fault)
  if (errors.size > 0) process.exit(1)
  return compiled
}

/** What `bundleFolder` would bundle, left to the game's own bundlers, which drop what it does not use. */
function codeOf(id: string, files: FolderFiles, firstDownload: string): string {
  const paths = modulesOf(files)
  return [
    ...paths.map((path, at) => `import * as module${at} from '../${id}/${path}'`),
    `export { default as definition } from '../${id}/${files.manifest}'`,
    `export const modules: object[] = [${paths.map((_, at) => `module${at}`).join(', ')}]`,
    `export const FIRST_DOWNLOAD: string = '${firstDownload}'`,
  ].join('\n')
}

/** Node gets it whole. A page gets the files of site/, as it needs them. */
async function writeInPieces(id: string): Promise<void> {
  const [compiled, folder] = [await compile(id), new FolderFiles(join(CAMPAIGNS, id))]
  const { url, files } = packContents(compiled)
  const whole = JSON.stringify(withoutFolder(compiled.contents))
  write(`${id}-code.ts`, codeOf(id, folder, url))
  // As a text, it is quicker both to load and to type-check.
  write(`${id}-contents.ts`, `export const CONTENTS: string = ${JSON.stringify(whole)}`)
  for (const [path, bytes] of files) write(`site/${path}`, bytes)
  const { code } = await bundleFolder(folder, ENTRIES, 'site')
  write(`site/campaign/${id}.json`, JSON.stringify({ urls: [...files.keys()], code }))
}

rmSync(OUT, { recursive: true, force: true })
await writeInPieces('story')
write('adventure.json', JSON.stringify((await compile('adventure')).contents))
