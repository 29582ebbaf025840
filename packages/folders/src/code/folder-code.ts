import { resolve } from 'node:path'
import { FileError, located } from '@tallgrass/areas'
import { type CampaignDefinition, manifestFaults, pluginsIn, STAND_INS } from '@tallgrass/assembly'
import { listPlugins } from '@tallgrass/engine'
import type { FolderCode } from '../compile-folder.ts'
import type { FolderFiles } from '../folder-files.ts'
import { type Bundle, bundle, type Entries, type Target } from './bundle.ts'
import { evaluate } from './evaluate.ts'
import { registerFile } from './trace.ts'

const CODE = /(?<!\.(test|spec|d))\.m?[jt]s$/
/** `defineCampaign` would throw, and so keep the rest of the code from running. */
const UNCHECKED = { defineCampaign: (definition: unknown): unknown => definition }

/** The files of `encounters/` that may export plug-ins, from the folder. */
export function modulesOf(files: FolderFiles): string[] {
  return files.list('encounters').filter((path) => CODE.test(path))
}

/**
 * A campaign's `game.ts` and its `encounters/` as one ES module. Its default export is the
 * `definition`, and the exports of each of the other files as `modules`: see `pluginsIn`.
 */
export function bundleFolder(
  files: FolderFiles,
  entries: Entries,
  target: Target,
): Promise<Bundle> {
  const paths = [files.manifest, ...modulesOf(files)]
  const [game, ...modules] = paths.map((_, at) => `module${at}`)
  const contents = [
    ...paths.map(
      (path, at) => `import * as module${at} from ${JSON.stringify(resolve(files.folder, path))}`,
    ),
    `export default { definition: ({ ...${game} }).default, modules: [${modules.join(', ')}] }`,
  ].join('\n')
  return bundle({ contents, name: files.shown(files.manifest) }, entries, target)
}

/** A manifest with only slight faults is used all the same, so that the maps' faults are told too. */
function checked(given: unknown, file: string): Pick<FolderCode, 'definition' | 'faults'> {
  if (typeof given !== 'object' || given === null) {
    throw FileError.at(
      { file },
      'it has no campaign. Write "export default defineCampaign({ ... })".',
    )
  }
  const found = manifestFaults(given)
  const faults = found.map(({ text }) => located({ file }, text))
  if (found.some(({ isFatal }) => isFatal)) throw new FileError(faults.join('\n'))
  const definition = given as CampaignDefinition
  return { definition: faults.length > 0 ? { ...definition, ...STAND_INS } : definition, faults }
}

/** Runs a campaign's code in this process. It is trusted, as a plug-in is. */
export async function runFolderCode(files: FolderFiles, entries: Entries): Promise<FolderCode> {
  const file = files.shown(files.manifest)
  const bundled = await bundleFolder(files, entries, 'node')
  const { definition, modules } = (await evaluate(bundled, { ...entries, UNCHECKED }, file)) as {
    definition: unknown
    modules: object[]
  }
  const sources = new Map<string, string>()
  for (const [at, path] of modulesOf(files).entries()) {
    const plugins = listPlugins(pluginsIn([modules[at]]))
    for (const { id } of plugins) {
      registerFile(id, files.shown(path))
      sources.set(id, files.shown(path))
    }
    if (plugins.length > 0 || !('default' in modules[at])) continue
    throw FileError.at(
      { file: files.shown(path) },
      'its default export is not a plug-in. Write "export default defineEncounter({ ... })".',
    )
  }
  return { ...checked(definition, file), plugins: pluginsIn(modules), sources, code: bundled.code }
}
