// What the commands do with a campaign's folder. It brings the bundler and ink's compiler.
import type { Plugins } from '@tallgrass/engine'
import { type CompiledFolder, openFolder, readFolder } from '@tallgrass/folders'
import { ENTRIES } from '@tallgrass/tallgrass/entries'
import { noteFolder } from './files/folder-maps.ts'
import { warn } from './output.ts'
import { refuseUrl } from './plugins/bundle.ts'
import { misspeltEventsIn } from './plugins/misspelt-events.ts'

function withEventNotices(compiled: CompiledFolder, folder: string): CompiledFolder {
  const { definition, plugins, code, report } = compiled
  for (const notice of misspeltEventsIn([definition.plugins ?? [], plugins], code))
    report.notice({ file: folder }, notice)
  return compiled
}

/** Whatever is wrong with its content is in its report. */
export async function inspectFolder(folder: string, plugins: Plugins): Promise<CompiledFolder> {
  refuseUrl('campaign', folder)
  return withEventNotices(await readFolder(folder, ENTRIES, plugins), folder)
}

/** Throws unless it can be played, and warns of whatever else `check` would say. */
export async function playableFolder(folder: string, plugins: Plugins): Promise<CompiledFolder> {
  refuseUrl('campaign', folder)
  const compiled = withEventNotices(await openFolder(folder, ENTRIES, plugins), folder)
  noteFolder(compiled.campaign, folder)
  warn([...compiled.report.flaws, ...compiled.report.notices])
  return compiled
}
