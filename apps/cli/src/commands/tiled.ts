import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { FolderFiles } from '@tallgrass/folders'
import { PROJECT, tiledFiles } from '@tallgrass/folders/tiled'
import { onFile } from '../failures.ts'
import { inspectFolder } from '../folders.ts'
import { counted, print } from '../output.ts'
import { loadPlugins } from '../plugins/load.ts'

/** Faults in the maps do not stop it, since a missing tileset may be their cause. */
export async function tiled(folder: string, flags: { plugin?: string[] }): Promise<void> {
  const plugins = await loadPlugins(flags.plugin)
  const compiled = await inspectFolder(folder, plugins)
  const files = new FolderFiles(folder)
  const changed = [...tiledFiles(files, compiled, plugins)].filter(([path, content]) => {
    const before = files.read(path)
    return !before || !Buffer.from(content).equals(before)
  })
  for (const [path, content] of changed) {
    const file = join(folder, path)
    onFile('write', file, () => {
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, content)
    })
  }
  const project = join(folder, PROJECT)
  if (changed.length === 0) print(`${project} is up to date.`)
  else
    print(`Wrote ${counted(changed.length, 'file')}. Open ${project} in Tiled, or open it again.`)
}
