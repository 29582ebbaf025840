import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { MANIFESTS } from '@tallgrass/campaigns/manifests'
import type { BuiltGame } from '../built-game.ts'
import { builtInFiles } from '../publish/built-in-files.ts'
import { offlineList, workerStoring } from '../publish/offline-list.ts'

let latest: { readonly key: string; readonly worker: string } | undefined

/** The built worker, which stores the built-in campaigns too, as that of a built site does. */
export async function serviceWorker({ folder, sprites }: BuiltGame): Promise<string> {
  const code = await readFile(join(folder, 'sw.js'), 'utf8')
  // Browsers ask at every visit, and the list takes a thousand files to read.
  if (latest?.key === code) return latest.worker
  const ids = MANIFESTS.map(({ id }) => id)
  latest = {
    key: code,
    worker: workerStoring(code, offlineList(builtInFiles(folder, ids), sprites)),
  }
  return latest.worker
}
