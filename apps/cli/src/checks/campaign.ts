import type { Plugins } from '@tallgrass/engine'
import { refusalFor } from '@tallgrass/folders'
import { inspectFolder } from '../folders.ts'
import { counted, print, printJson, warn } from '../output.ts'

/** Says what a campaign holds, and then fails with all of its faults, if it has any. */
export async function checkCampaign(
  folder: string,
  plugins: Plugins,
  asJson = false,
): Promise<void> {
  const { facts, report } = await inspectFolder(folder, plugins)
  const { title, maps, trainers, quests, words } = facts
  const [faults, notices] = [[...report.errors, ...report.flaws], [...report.notices]]
  const counts = [
    counted(maps.length, 'map'),
    counted(trainers, 'trainer'),
    counted(quests, 'quest'),
    counted(words, 'word'),
  ]
  if (asJson) printJson({ ...facts, notices, faults })
  else
    print(
      `${folder}: the campaign "${title}", with ${counts.join(', ')}`,
      notices.map((notice) => `Notice: ${notice}`),
    )
  if (faults.length === 0) return asJson ? undefined : print('No fault was found.')
  warn(`${counted(faults.length, 'fault')}:`)
  throw refusalFor(faults)
}
