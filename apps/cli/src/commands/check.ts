import { decodeText, FileError } from '@tallgrass/areas'
import { checkArea } from '../checks/area.ts'
import type { Finding, Subject } from '../checks/finding.ts'
import { checkReplay, checkSave } from '../checks/recording.ts'
import { checkTeam, isLikeTeam } from '../checks/team.ts'
import { opening, readBytes } from '../files/read.ts'
import { recordingKind } from '../files/recording-kind.ts'
import { type GameFlags, setUp } from '../game-setup.ts'
import { print, printJson } from '../output.ts'

function examine(subject: Subject): Finding {
  const kind = recordingKind(subject.text)
  if (kind) return opening(subject.file, () => (kind === 'save' ? checkSave : checkReplay)(subject))
  try {
    return checkArea(subject)
  } catch (error) {
    // No team reads as an area, whereas a grid's title may look like part of a team.
    if (error instanceof FileError && isLikeTeam(subject.text)) return checkTeam(subject)
    throw error
  }
}

export async function check(file: string, flags: GameFlags & { json?: boolean }): Promise<void> {
  const { campaign, plugins } = await setUp(flags)
  const bytes = readBytes(file)
  const text = decodeText(bytes, file)
  const { facts, lines, notices } = examine({ file, bytes, text, campaign, plugins })
  if (flags.json) printJson({ ...facts, notices })
  else print(...lines, ...notices.map((notice) => `Notice: ${notice}`))
}
