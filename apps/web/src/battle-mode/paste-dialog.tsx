import { decodeText } from '@tallgrass/areas'
import type { Team, TeamFile } from '@tallgrass/battle/teams'
import { readAs } from '@tallgrass/files'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { ADVICE } from '../files/advice.ts'
import { readFile } from '../files/read-file.ts'
import { download, pickFiles } from '../files/transfer.ts'
import { attempt } from '../notices.ts'
import { Button } from '../ui/button.tsx'
import { Dialog } from '../ui/widgets.tsx'

interface PasteProps<Member> {
  side: string
  /** The team as it is now, and how that differs from what will fight. */
  paste: string
  notes?: readonly string[]
  read(text: string, file: string): TeamFile<Member>
  onAdopt(team: Team<Member>): void
  /** Offered for a paste of several teams. */
  onStoreAll?(teams: readonly Team<Member>[]): void
  onClose(): void
}

/** A team as text in Pokémon Showdown's paste format, to copy out or to paste over. */
export function PasteDialog<Member>(props: PasteProps<Member>): JSX.Element {
  const { side, paste, notes, onAdopt, onStoreAll, onClose } = props
  const [text, setText] = useState(paste)
  const [read, setRead] = useState<TeamFile<Member>>()
  const notices = !read && text === paste ? notes : read?.notices

  /** What is of another kind, such as a save, is refused as that. */
  function importText(source: string | Uint8Array, name: string): void {
    setRead(undefined)
    const file = readAs({ file: name, source, wanted: ['team'], advice: ADVICE }, () =>
      props.read(typeof source === 'string' ? source : decodeText(source, name), name),
    )
    setRead(file)
    if (file.teams.length === 1) onAdopt(file.teams[0])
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
    <Dialog title={`${side}'s team`} class="wide" onClose={onClose}>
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
            {onStoreAll && (
              <Button class="go" onClick={() => attempt(() => onStoreAll(read.teams))}>
                Store all {read.teams.length}
              </Button>
            )}
            {read.teams.map((one, index) => (
              <Button
                key={index}
                onClick={() => {
                  onAdopt(one)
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
