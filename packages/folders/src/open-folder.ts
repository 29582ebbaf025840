import { FileError } from '@tallgrass/areas'
import type { Plugins } from '@tallgrass/engine'
import type { Entries } from './code/bundle.ts'
import { runFolderCode } from './code/folder-code.ts'
import { type CompiledFolder, compileFolder } from './compile-folder.ts'
import { FolderFiles } from './folder-files.ts'

const MOST_LINES = 200

/** Runs, reads and checks a campaign's folder. What is wrong with its content is in its report. */
export async function readFolder(
  folder: string,
  entries: Entries,
  added?: Plugins,
): Promise<CompiledFolder> {
  const files = new FolderFiles(folder)
  return compileFolder(files, await runFolderCode(files, entries), added)
}

/** One error that lists these faults. */
export function refusalFor(faults: readonly string[]): FileError {
  const more = faults.length > MOST_LINES ? [`And ${faults.length - MOST_LINES} more.`] : []
  return new FileError([...faults.slice(0, MOST_LINES), ...more].join('\n'))
}

/** Like `readFolder`, but throws a `FileError` unless the campaign can be played. */
export async function openFolder(
  folder: string,
  entries: Entries,
  added?: Plugins,
): Promise<CompiledFolder> {
  const compiled = await readFolder(folder, entries, added)
  if (compiled.report.errors.size > 0) throw refusalFor([...compiled.report.errors])
  return compiled
}
