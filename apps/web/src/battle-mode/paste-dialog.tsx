import { decodeText } from '@tallgrass/areas'
import type { Team, TeamFile } from '@tallgrass/battle/teams'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { readFile } from '../files/read-file.ts'
import { download, pickFiles } from '../files/transfer.ts'
import { attempt } from '../notices.ts'
import { Button } from '../ui/button.tsx'
import { Dialog } from '../ui/widgets.tsx'
import { changeLineUp, lineUp, setTeam, sideName, type TeamIndex } from './line-up.ts'
import { pasteNotes, pasteOf, picksOf, readPaste } from './team-paste.ts'

const SIZES = [1, 3, 6] as const

function adopt(index: TeamIndex, team: Team): void {
  const picks = picksOf(team)
  setTeam(index, picks)
  if (picks.length > lineUp.value.size) {
    changeLineUp({ size: SIZES.find((size) => size >= picks.length) })
  }
}

/** A team as text in Pokémon Showdown's paste format, to copy out or to paste over. */
export function PasteDialog({ team, onClose }: { team: TeamIndex; onClose(): void }): JSX.Element {
  const [text, setText] = useState(() => pasteOf(lineUp.value, team))
  const [read, setRead] = useState<TeamFile>()
  const isExport = !read && text === pasteOf(lineUp.value, team)
  const notices = isExport ? pasteNotes(lineUp.value, team) : read?.notices

  function importText(paste: string | Uint8Array, name: string): void {
    setRead(undefined)
    const file = readPaste(paste, name)
    setRead(file)
    if (file.teams.length === 1) adopt(team, file.teams[0])
    if (file.teams.length === 1 && file.notices.length === 0) onClose()
  }

  async function openFile(): Promise<void> {
    const [file] = await pickFiles()
    if (!file) return
    const { name, bytes } = await readFile(file)
    importText(bytes, name)
    setText(decodeText(bytes, name))
  }

  return (
    <Dialog title={`${sideName(lineUp.value, team)}'s team`} class="wide" onClose={onClose}>
      <label class="paste-field">
        Team, in Pokémon Showdown's paste format
        <textarea
          rows={notices?.length || read ? 4 : 10}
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
        {notices?.map((notice, index) => (
          <small key={index}>{notice}</small>
        ))}
      </div>
    </Dialog>
  )
}
