import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { MANIFESTS } from '@tallgrass/campaigns/manifests'
import type { BuiltGame } from '../built-game.ts'
import { builtInFiles } from '../publish/built-in-files.ts'
import { workerStoring } from '../publish/offline-list.ts'

/** The built worker, which stores the built-in campaigns too, as that of a built site does. */
export async function serviceWorker({ folder, sprites }: BuiltGame): Promise<string> {
  const code = await readFile(join(folder, 'sw.js'), 'utf8')
  const ids = MANIFESTS.map(({ id }) => id)
  return workerStoring(code, builtInFiles(folder, ids), sprites)
}
