import { readTeams } from '@tallgrass/battle/teams'
import type { Dice } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { lineUp, randomPick, setPlace, sideName } from './line-up.ts'
import { PasteDialog } from './paste-dialog.tsx'
import { PickerDialog } from './picker-dialog.tsx'
import { type Editing, TeamColumn } from './team-column.tsx'
import { adoptTeam, pasteNotes, pasteOf } from './team-paste.ts'

/** The two teams under Mainline or Arena, where a Pokémon is a species and its moves. */
export function DexTeams({ dice }: { dice: Dice }): JSX.Element {
  const [editing, setEditing] = useState<Editing>()
  const close = (): void => setEditing(undefined)
  const { team = 0, place } = editing ?? {}
  return (
    <div class="teams">
      <TeamColumn index={0} dice={dice} onEdit={setEditing} />
      <TeamColumn index={1} dice={dice} onEdit={setEditing} />
      {editing && place === undefined && (
        <PasteDialog
          side={sideName(lineUp.value, team)}
          paste={pasteOf(lineUp.value, team)}
          notes={pasteNotes(lineUp.value, team)}
          read={readTeams}
          onAdopt={(pasted) => adoptTeam(team, pasted)}
          onClose={close}
        />
      )}
      {place !== undefined && (
        <PickerDialog
          onClose={close}
          random={() => randomPick(lineUp.value, team, dice)}
          onPick={(pick) => {
            setPlace(team, place, pick)
            close()
          }}
        />
      )}
    </div>
  )
}
