import { findSpecies } from '@tallgrass/battle/dex'
import type { Dice } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { attempt } from '../notices.ts'
import { typesOf } from '../pokedex-figures.ts'
import { Button } from '../ui/button.tsx'
import { PokemonPicture } from '../ui/pictures.tsx'
import { TypeTag } from '../ui/widgets.tsx'
import {
  dexRulesOf,
  lineUp,
  placesOf,
  randomPick,
  resolve,
  setTeam,
  sideName,
  type TeamIndex,
  type TeamPick,
} from './line-up.ts'

/** The place being picked, or the whole team if it is being pasted. */
export type Editing = { team: TeamIndex; place?: number }

function Place({
  pick,
  label,
  onClick,
}: {
  pick: TeamPick | null
  label: string
  onClick(): void
}): JSX.Element {
  if (!pick) {
    return (
      <Button
        class="place-button empty"
        aria-label={`${label}: choose a Pokémon`}
        onClick={onClick}
      >
        <span class="unknown">?</span>
        <span>
          Choose <small>or leave it to chance</small>
        </span>
      </Button>
    )
  }
  const { number } = findSpecies(pick.species)
  const { moves } = resolve(dexRulesOf(lineUp.value), pick, lineUp.value.level).set
  return (
    <Button
      class="place-button"
      aria-label={`${label}: ${pick.nickname ?? pick.species}`}
      onClick={onClick}
    >
      <PokemonPicture species={number} />
      <span class="choice-text">
        <span>
          <bdi>{pick.nickname ?? pick.species}</bdi> {pick.level && <small>Lv {pick.level} </small>}
          {typesOf(number).map((element) => (
            <TypeTag key={element} element={element} />
          ))}
        </span>
        <small>{moves.join(', ') || 'Struggle'}</small>
      </span>
    </Button>
  )
}

export function TeamColumn({
  index,
  dice,
  onEdit,
}: {
  index: TeamIndex
  dice: Dice
  onEdit(editing: Editing): void
}): JSX.Element {
  const current = lineUp.value
  const name = sideName(current, index)
  const places = placesOf(current, index)
  return (
    <fieldset class="team-column">
      <legend>{name}</legend>
      {places.map((pick, place) => (
        <Place
          key={place}
          pick={pick}
          label={`${name}, place ${place + 1}`}
          onClick={() => onEdit({ team: index, place })}
        />
      ))}
      <div class="row">
        <Button
          // A pasted Pokémon's moves cannot be picked again.
          irreversible={places.some((pick) => pick?.moves)}
          onClick={() =>
            attempt(() =>
              setTeam(
                index,
                places.map(() => randomPick(current, index, dice)),
              ),
            )
          }
        >
          Random team
        </Button>
        <Button onClick={() => onEdit({ team: index })}>Import or export</Button>
      </div>
    </fieldset>
  )
}
