import { LARGEST_TEAM } from '@tallgrass/battle/dex'
import type { Form } from '@tallgrass/dex/standard'
import type { Dice } from '@tallgrass/engine'
import { formNamed, readStandardTeams, writeStandardTeams } from '@tallgrass/standard/sets'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import '../../form-pictures.ts'
import '../../pokedex-figures.ts'
import { lineUp, sideName, type TeamIndex } from '../line-up.ts'
import { PasteDialog } from '../paste-dialog.tsx'
import { AUTHORED_NAMES } from './authored.ts'
import { SPECIES_CATALOGUE } from './catalogues.tsx'
import { newMember } from './new-sets.ts'
import { SearchDialog } from './search-dialog.tsx'
import { SetEditor } from './set-editor.tsx'
import { SideColumn, type Task } from './side-column.tsx'
import { changeMembers, foesOf, membersOf } from './sides.ts'
import { addTeams } from './stored-teams.ts'
import { StoredTeamsDialog } from './stored-teams-dialog.tsx'
import './builder.css'

interface TaskProps {
  index: TeamIndex
  task: Task
  dice: Dice
  onTask(task?: Task): void
}

function TaskDialog({ index, task, dice, onTask }: TaskProps): JSX.Element | null {
  const members = membersOf(index)
  const close = (): void => onTask(undefined)
  // Undo, or another tab, may take away the Pokémon that is being edited.
  const isGone = typeof task === 'number' && task >= members.length
  useEffect(() => void (isGone && close()), [isGone])

  function add(name: string): void {
    const form = formNamed(name) as Form
    changeMembers(index, (team) =>
      [...team, newMember(form, team, foesOf(index), dice)].slice(0, LARGEST_TEAM),
    )
    onTask(members.length)
  }
  if (isGone) return null
  if (task === 'add') return <SearchDialog {...SPECIES_CATALOGUE} onPick={add} onClose={close} />
  if (task === 'stored') return <StoredTeamsDialog index={index} onClose={close} />
  if (task !== 'paste') return <SetEditor index={index} place={task} dice={dice} onClose={close} />
  return (
    <PasteDialog
      side={sideName(lineUp.value, index)}
      paste={members.length > 0 ? writeStandardTeams([{ name: '', members }]) : ''}
      read={(source, file) => readStandardTeams(source, file, AUTHORED_NAMES)}
      onAdopt={(team) => changeMembers(index, () => team.members)}
      onStoreAll={(teams) => {
        addTeams(teams)
        onTask('stored')
      }}
      onClose={close}
    />
  )
}

/** The two teams under the Standard rules. */
export function StandardTeams({ dice }: { dice: Dice }): JSX.Element {
  const [{ index, task }, setOpen] = useState<{ index: TeamIndex; task?: Task }>({ index: 0 })
  return (
    <div class="teams">
      <SideColumn index={0} dice={dice} onTask={(task) => setOpen({ index: 0, task })} />
      <SideColumn index={1} dice={dice} onTask={(task) => setOpen({ index: 1, task })} />
      {task !== undefined && (
        <TaskDialog
          index={index}
          task={task}
          dice={dice}
          onTask={(task) => setOpen({ index, task })}
        />
      )}
    </div>
  )
}
