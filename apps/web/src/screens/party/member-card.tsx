import type { Choice } from '@tallgrass/engine'
import type { PokemonView } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import type { PlaySession } from '../../play/play-session.ts'
import { ItemIcon, PokemonPicture } from '../../ui/pictures.tsx'
import { TypeTag } from '../../ui/widgets.tsx'
import { HpGauge, PokemonName, Trouble, troubleOf, typeClassOf } from '../pokemon/marks.tsx'
import { Pick } from '../screen.tsx'

export type MemberChoice = Choice & { readonly pokemon: PokemonView }

function spokenFacts({ pokemon, member, disabled, hint }: MemberChoice): string {
  if (pokemon.egg) return disabled ?? ''
  const held = member?.held && `holds ${member.held.listing.name}`
  const facts = [`Level ${pokemon.level}`, pokemon.elements.join('/'), troubleOf(pokemon), held]
  return [facts.filter(Boolean).join(', '), disabled ?? hint].filter(Boolean).join('. ')
}

export function MemberCard({
  session,
  choice,
}: {
  session: PlaySession
  choice: MemberChoice
}): JSX.Element {
  const { pokemon, member, disabled, hint, isOn } = choice
  const note = disabled ?? (isOn ? 'Moving' : hint)
  const types = note || pokemon.egg ? [] : pokemon.elements
  return (
    <Pick
      session={session}
      choice={choice}
      class={`member-card ${typeClassOf(pokemon)}`}
      aria-description={spokenFacts(choice)}
      data-trouble={troubleOf(pokemon)}
    >
      <span class="member-face">
        <PokemonPicture {...pokemon} />
        {!pokemon.egg && <span class="member-level">Lv {pokemon.level}</span>}
      </span>
      <span class="member-text">
        <PokemonName {...pokemon} />
        {pokemon.egg ? <small>It hatches as you walk.</small> : <HpGauge {...pokemon} />}
        <span class="member-tags">
          {types.map((element) => (
            <TypeTag key={element} element={element} />
          ))}
          <Trouble {...pokemon} />
          {note && <span class="member-note">{note}</span>}
          {member?.held && (
            <span class="member-held">
              <ItemIcon {...member.held} />
              {!note && <bdi>{member.held.listing.name}</bdi>}
            </span>
          )}
        </span>
      </span>
    </Pick>
  )
}
