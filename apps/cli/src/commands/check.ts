import { FileError } from '@tallgrass/areas'
import { kindOf } from '@tallgrass/files'
import { campaignNamed } from '../campaigns.ts'
import { checkArea } from '../checks/area.ts'
import type { Finding, Subject } from '../checks/finding.ts'
import { checkReplay, checkSave } from '../checks/recording.ts'
import { checkTeam } from '../checks/team.ts'
import { opening, readFileAs } from '../files/read.ts'
import type { GameFlags } from '../game-setup.ts'
import { print, printJson, warn } from '../output.ts'
import { loadPlugins } from '../plugins/load.ts'

function examine(subject: Subject): Finding {
  const kind = kindOf(subject.bytes)
  if (kind === 'save') return opening(subject.file, () => checkSave(subject))
  if (kind === 'replay') return opening(subject.file, () => checkReplay(subject))
  try {
    return checkArea(subject)
  } catch (error) {
    // No team reads as an area, whereas a grid's title may look like part of a team.
    if (error instanceof FileError && kind === 'team') return checkTeam(subject)
    throw error
  }
}

function warnOfIdleFlags({ kind }: Finding['facts'], { campaign, plugin }: GameFlags): void {
  if (campaign && kind !== 'area') warn(`--campaign is for areas, and has no effect on a ${kind}.`)
  if (plugin && kind === 'team') warn('--plugin has no effect on a team.')
}

export async function check(file: string, flags: GameFlags & { json?: boolean }): Promise<void> {
  const campaign = campaignNamed(flags.campaign)
  const plugins = await loadPlugins(flags.plugin)
  const { facts, lines, notices } = readFileAs(file, ['area', 'team', 'save', 'replay'], (bytes) =>
    examine({ file, bytes, campaign, plugins }),
  )
  warnOfIdleFlags(facts, flags)
  const noticeLines = notices.map((notice) => `Notice: ${notice}`)
  if (flags.json) printJson({ ...facts, notices })
  else print(lines, noticeLines)
}
