import type { FighterView, Named, Profile } from '@tallgrass/battle'
import type { Descriptions } from '@tallgrass/dex/standard'
import type { Prompt } from '@tallgrass/engine'
import type { PokemonView } from '@tallgrass/pokemon'
import type { ComponentChildren, JSX } from 'preact'
import { HpBar, TypeTag } from '../ui/widgets.tsx'
import { describe } from './describe.ts'
import { AilmentBadge, TeraTag } from './marks.tsx'
import { Note } from './note.tsx'
import { hpText, Types } from './plate.tsx'
import { namesOf } from './species-names.ts'

interface EntryProps {
  kind: keyof Descriptions
  named: Named
  inFull: boolean
  children?: ComponentChildren
}

function Entry({ kind, named, inFull, children }: EntryProps): JSX.Element {
  return (
    <div class={kind}>
      <dt>
        <bdi>{named.name}</bdi> {children ?? <small>{kind === 'items' ? 'item' : 'ability'}</small>}
      </dt>
      <dd>{describe(kind, named, inFull)}</dd>
    </div>
  )
}

export function Heading({
  pokemon,
  showsExactHp,
}: {
  pokemon: PokemonView
  showsExactHp: boolean
}): JSX.Element {
  const { name, species } = namesOf(pokemon)
  return (
    <div class="info-heading">
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <small>
        {species} {pokemon.level && `Lv ${pokemon.level}`}
      </small>
      <span>
        <Types {...pokemon} />
      </span>
      {pokemon.ailment && <AilmentBadge ailment={pokemon.ailment} />}
      <HpBar {...pokemon} />
      <small>HP: {hpText(pokemon, showsExactHp)}</small>
    </div>
  )
}

export function OwnKit({ profile, inFull }: { profile: Profile; inFull: boolean }): JSX.Element {
  const { ability, item, moves, stats, teraType } = profile
  return (
    <>
      <div class="info-heading">
        {Object.entries(stats).map(([stat, value]) => (
          <small key={stat}>
            {stat} <strong>{value}</strong>
          </small>
        ))}
        <TeraTag type={teraType} />
      </div>
      <dl class="info-entries">
        {moves.map((move, slot) => (
          <Entry key={slot} kind="moves" named={move} inFull={inFull}>
            <span class={`tag type-${move.type.toLowerCase()}`}>{move.type}</span>
            <small>
              PP {move.pp}/{move.maxPp}
            </small>
          </Entry>
        ))}
        <Entry kind="abilities" named={ability} inFull={inFull} />
        {item && <Entry kind="items" named={item} inFull={inFull} />}
      </dl>
    </>
  )
}

export function SeenKit({
  pokemon,
  inFull,
}: {
  pokemon: FighterView
  inFull: boolean
}): JSX.Element {
  const { ability, item } = pokemon
  return (
    <>
      <dl class="info-entries">
        {ability && <Entry kind="abilities" named={{ name: ability }} inFull={inFull} />}
        {item && <Entry kind="items" named={{ name: item }} inFull={inFull} />}
      </dl>
      {!(ability && item) && <small>An ability or an item shows here once it has acted.</small>}
    </>
  )
}

/** Under rules that tell no more of a team, the moves that the menu offers. */
export function OfferedMoves({ prompt }: { prompt?: Prompt }): JSX.Element {
  const moves = prompt?.choices.filter(({ means }) => means?.type === 'move') ?? []
  return (
    <dl class="info-entries">
      {moves.map((choice) => (
        <div key={choice.id} class="moves">
          <dt>
            {choice.label} {choice.element && <TypeTag element={choice.element} />}
          </dt>
          <dd>
            <Note choice={choice} />
          </dd>
        </div>
      ))}
    </dl>
  )
}
