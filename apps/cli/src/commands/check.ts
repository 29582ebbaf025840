import { statSync } from 'node:fs'
import { FileError } from '@tallgrass/areas'
import { DEX_RULES } from '@tallgrass/battle/dex'
import { kindOf } from '@tallgrass/files'
import { campaignNamed, folderNamed, isFolder } from '../campaigns.ts'
import { checkArea } from '../checks/area.ts'
import type { Finding, Subject } from '../checks/finding.ts'
import { checkRecording, checkReplay, checkSave } from '../checks/recording.ts'
import { checkTeam } from '../checks/team.ts'
import { choose } from '../choose.ts'
import { UsageError } from '../failures.ts'
import { opening, readFileAs } from '../files/read.ts'
import type { GameFlags } from '../game-setup.ts'
import { print, printJson, warn } from '../output.ts'
import { loadPlugins } from '../plugins/load.ts'
import { isStandard } from '../rules.ts'

interface CheckFlags extends GameFlags {
  readonly rules?: string
  readonly json?: boolean
}

type TeamCheck = (subject: Subject) => Finding

const RULE_SETS = ['standard', ...DEX_RULES.map(({ id }) => id)]

/** The Standard data loads only when it is asked for. The other rule sets read a team alike. */
async function teamCheckFor(rules?: string): Promise<TeamCheck> {
  if (rules === undefined || choose('rule set', rules, RULE_SETS, String) !== 'standard')
    return checkTeam
  return (await import('../checks/standard-team.ts')).checkStandardTeam
}

function examine(subject: Subject, teamCheck: TeamCheck): Finding {
  const kind = kindOf(subject.bytes)
  if (kind === 'save') return opening(subject.file, () => checkSave(subject))
  if (kind === 'replay') return opening(subject.file, () => checkReplay(subject))
  if (kind === 'recording') return opening(subject.file, () => checkRecording(subject))
  try {
    return checkArea(subject)
  } catch (error) {
    // No team reads as an area, whereas a grid's title may look like part of a team.
    if (error instanceof FileError && kind === 'team') return teamCheck(subject)
    throw error
  }
}

function warnOfIdleFlags(
  { kind }: Finding['facts'],
  { campaign, plugin, rules }: CheckFlags,
): void {
  const isUsed = kind === 'area' || (isFolder(campaign) && ['save', 'replay'].includes(kind))
  if (campaign && !isUsed) warn(`--campaign is for areas, and has no effect on a ${kind}.`)
  if (plugin && kind === 'team' && !(rules && isStandard({ rules })))
    warn('--plugin has no effect on a team, except with --rules standard.')
  if (rules && kind !== 'team') warn(`--rules is for teams, and has no effect on this ${kind}.`)
}

export async function check(file: string | undefined, flags: CheckFlags): Promise<void> {
  if (file === undefined) {
    const { campaign, ...others } = flags
    if (campaign === undefined)
      throw new UsageError("error: missing required argument 'file'. Name one, or give --campaign.")
    return check(folderNamed(campaign), others)
  }
  const plugins = await loadPlugins(flags.plugin)
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) {
    warnOfIdleFlags({ kind: 'campaign' }, flags)
    return (await import('../checks/campaign.ts')).checkCampaign(file, plugins, flags.json)
  }
  const campaign = await campaignNamed(flags.campaign, plugins)
  const teamCheck = await teamCheckFor(flags.rules)
  const { facts, lines, notices } = readFileAs(file, ['area', 'team', 'save', 'replay'], (bytes) =>
    examine({ file, bytes, campaign, plugins }, teamCheck),
  )
  warnOfIdleFlags(facts, flags)
  const noticeLines = notices.map((notice) => `Notice: ${notice}`)
  if (flags.json) printJson({ ...facts, notices })
  else print(lines, noticeLines)
}
