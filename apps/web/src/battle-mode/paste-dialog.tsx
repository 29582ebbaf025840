import { decodeText } from '@tallgrass/areas'
import { findRules } from '@tallgrass/battle/league'
import { readTeams, type Team, type TeamFile, writeTeams } from '@tallgrass/battle/teams'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { download, pickFiles } from '../files.ts'
import { attempt } from '../notices.ts'
import { readFile } from '../open-files.ts'
import { Button, Dialog } from '../ui/widgets.tsx'
import {
  changeLineUp,
  lineUp,
  placesOf,
  resolve,
  setTeam,
  sideName,
  type TeamIndex,
} from './line-up.ts'

const SIZES = [1, 3, 6] as const

function pasteOf(team: TeamIndex): string {
  const current = lineUp.value
  const members = placesOf(current, team).flatMap((pick) =>
    pick ? resolve(findRules(current.rules), pick, current.level).set : [],
  )
  return writeTeams([{ name: '', members }])
}

/** A Pokémon whose paste states no level takes the battle's. */
function adopt(team: TeamIndex, { members }: Team): void {
  setTeam(
    team,
    members.map(({ species, moves, nickname, level, levelStated }) => ({
      species,
      nickname,
      moves: [...moves],
      level: levelStated ? level : undefined,
    })),
  )
  if (members.length > lineUp.value.size)
    changeLineUp({ size: SIZES.find((size) => size >= members.length) })
}

/** A team as text in Pokémon Showdown's paste format, to copy out or to paste over. */
export function PasteDialog({ team, onClose }: { team: TeamIndex; onClose(): void }): JSX.Element {
  const [text, setText] = useState(() => pasteOf(team))
  const [read, setRead] = useState<TeamFile>()

  function importText(paste: string, name: string): void {
    setRead(undefined)
    const file = readTeams(paste, name)
    setRead(file)
    if (file.teams.length === 1) adopt(team, file.teams[0])
    if (file.teams.length === 1 && file.notices.length === 0) onClose()
  }

  async function openFile(): Promise<void> {
    const [file] = await pickFiles()
    if (!file) return
    const { name, bytes } = await readFile(file)
    const paste = decodeText(bytes, name)
    setText(paste)
    importText(paste, name)
  }

  return (
    <Dialog title={`${sideName(lineUp.value, team)}'s team`} class="wide" onClose={onClose}>
      <label class="paste-field">
        Team, in Pokémon Showdown's paste format
        <textarea
          rows={read ? 4 : 10}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <Button onClick={() => attempt(() => importText(text, 'paste'))}>Import</Button>
        <Button onClick={() => attempt(openFile)}>Open file</Button>
        <Button onClick={() => download('tallgrass-team.txt', text)}>Save as file</Button>
      </div>
      <div role="status" class="import-report">
        {read && (
          <p>{read.teams.length > 1 ? 'Which team will you use?' : 'The team is imported.'}</p>
        )}
        {read && read.teams.length > 1 && (
          <div class="row">
            {read.teams.map((one, index) => (
              <Button
                key={index}
                onClick={() => {
                  adopt(team, one)
                  onClose()
                }}
              >
                {one.name || `Team ${index + 1}`}
              </Button>
            ))}
          </div>
        )}
        {read?.notices.map((notice, index) => (
          <small key={index}>{notice}</small>
        ))}
      </div>
    </Dialog>
  )
}
