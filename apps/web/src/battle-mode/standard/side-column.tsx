import { LARGEST_TEAM } from '@tallgrass/battle/dex'
import type { Dice } from '@tallgrass/engine'
import { formOfSet, type StandardSet } from '@tallgrass/standard/sets'
import type { JSX } from 'preact'
import { Button } from '../../ui/button.tsx'
import { PokemonPicture } from '../../ui/pictures.tsx'
import { lineUp, sideName, type TeamIndex } from '../line-up.ts'
import { Types } from './entry-views.tsx'
import { levelOf, randomTeamAgainst } from './new-sets.ts'
import { canUndo, changeMembers, foesOf, membersOf, undo } from './sides.ts'

/** A dialog for one side. A number is the place of the Pokémon to edit. */
export type Task = 'add' | 'paste' | 'stored' | number

function Member({
  set,
  label,
  onClick,
}: {
  set: StandardSet
  label: string
  onClick(): void
}): JSX.Element {
  const form = formOfSet(set)
  const name = set.nickname ?? set.species
  return (
    <Button class="place-button member" aria-label={`${label}: ${name}`} onClick={onClick}>
      <PokemonPicture species={form.number} form={form.name} shiny={set.shiny} />
      <span class="choice-text">
        <span>
          <bdi>{name}</bdi> <small>Lv {levelOf(set)} </small>
          <Types types={form.types} />
        </span>
        <small class="equipment">
          {[set.ability ?? form.abilities[0], set.item ?? 'no item'].join(', ')}
        </small>
        <small>{set.moves.join(', ')}</small>
      </span>
    </Button>
  )
}

export function SideColumn({
  index,
  dice,
  onTask,
}: {
  index: TeamIndex
  dice: Dice
  onTask(task: Task): void
}): JSX.Element {
  const name = sideName(lineUp.value, index)
  const members = membersOf(index)
  const isEmpty = members.length === 0
  return (
    <fieldset class="team-column side-column">
      <legend>{name}</legend>
      <div class="row side-actions">
        <Button aria-disabled={isEmpty} onClick={() => isEmpty || changeMembers(index, () => [])}>
          Clear
        </Button>
        <Button aria-disabled={!canUndo(index)} onClick={() => undo(index)}>
          Undo
        </Button>
      </div>
      <div class="row side-actions">
        <Button onClick={() => changeMembers(index, () => randomTeamAgainst(foesOf(index), dice))}>
          Random team
        </Button>
        <Button onClick={() => onTask('paste')}>Import or export</Button>
        <Button onClick={() => onTask('stored')}>Stored teams</Button>
      </div>
      {members.map((set, place) => (
        <Member
          key={place}
          set={set}
          label={`${name}, place ${place + 1}`}
          onClick={() => onTask(place)}
        />
      ))}
      {members.length < LARGEST_TEAM && (
        <Button
          key={members.length}
          class="place-button empty"
          aria-label={`${name}, place ${members.length + 1}: choose a Pokémon`}
          onClick={() => onTask('add')}
        >
          <span class="unknown">+</span>
          <span>Add a Pokémon {isEmpty && <small>or leave the team to chance</small>}</span>
        </Button>
      )}
    </fieldset>
  )
}
