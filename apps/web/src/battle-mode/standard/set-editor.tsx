import type { Dice } from '@tallgrass/engine'
import { formOfSet, type StandardSet } from '@tallgrass/standard/sets'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { DESCRIPTIONS_CREDIT } from '../../descriptions.ts'
import { Button } from '../../ui/button.tsx'
import { PokemonPicture } from '../../ui/pictures.tsx'
import { Dialog } from '../../ui/widgets.tsx'
import type { TeamIndex } from '../line-up.ts'
import { Named, Types } from './entry-views.tsx'
import { type Field, FieldPicker } from './field-picker.tsx'
import { suggestionFor } from './new-sets.ts'
import { MoveFields, TraitFields } from './set-fields.tsx'
import { SetProfile } from './set-profile.tsx'
import { canUndo, changeMembers, changeSet, membersOf, undo } from './sides.ts'
import { StatsTable } from './stats-table.tsx'

interface EditorProps {
  index: TeamIndex
  place: number
  dice: Dice
  onClose(): void
}

/** Everything about one Pokémon. Each change holds at once. */
export function SetEditor({ index, place, dice, onClose }: EditorProps): JSX.Element {
  const [picking, setPicking] = useState<Field>()
  const [inFull, setInFull] = useState(false)
  const set = membersOf(index)[place]
  const form = formOfSet(set)
  const change = (fields: Partial<StandardSet>, key?: string): void =>
    changeSet(index, place, fields, key)

  function makeLead(): void {
    changeMembers(index, (members) => [set, ...members.toSpliced(place, 1)])
    onClose()
  }
  function remove(): void {
    changeMembers(index, (members) => members.toSpliced(place, 1))
    onClose()
  }
  return (
    <>
      <Dialog title={set.nickname ?? set.species} class="set-editor" onClose={onClose}>
        <div class="editor-column">
          <Button class="entry species-button" data-first onClick={() => setPicking('species')}>
            <PokemonPicture species={form.number} form={form.name} shiny={set.shiny} />
            <span class="sr-only">Species </span>
            <Named
              name={form.name}
              tags={<Types types={form.types} />}
              lines={[`No. ${form.number}. Press to change the species or form.`]}
            />
          </Button>
          <TraitFields set={set} inFull={inFull} onPick={setPicking} />
          <MoveFields set={set} inFull={inFull} onPick={setPicking} />
        </div>
        <div class="editor-column">
          <SetProfile set={set} onChange={change} />
          <StatsTable set={set} onChange={change} />
        </div>
        <div class="row editor-actions">
          <Button aria-pressed={inFull} onClick={() => setInFull(!inFull)}>
            Full descriptions
          </Button>
          <Button onClick={() => change(suggestionFor(set, dice))}>Suggest a set</Button>
          <Button aria-disabled={!canUndo(index)} onClick={() => undo(index)}>
            Undo
          </Button>
          {place > 0 && <Button onClick={makeLead}>Make it the lead</Button>}
          <Button class="danger" onClick={remove}>
            Remove
          </Button>
        </div>
        <small class="editor-actions">{DESCRIPTIONS_CREDIT}</small>
      </Dialog>
      {picking !== undefined && (
        <FieldPicker
          set={set}
          field={picking}
          onChange={change}
          onClose={() => setPicking(undefined)}
        />
      )}
    </>
  )
}
