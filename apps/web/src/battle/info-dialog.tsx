import type { PokemonView } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { DESCRIPTIONS_CREDIT } from '../descriptions.ts'
import { Button } from '../ui/button.tsx'
import { PokemonPicture } from '../ui/pictures.tsx'
import { Dialog } from '../ui/widgets.tsx'
import { ConditionChips, EffectChips } from './chips.tsx'
import type { BattleDialogProps } from './corner.tsx'
import { Heading, OfferedMoves, OwnKit, SeenKit } from './info-pages.tsx'
import { knownTeam, profileAt, showsExactHp } from './known-team.ts'
import { Scroller } from './scroller.tsx'

const SIDES = [0, 1] as const

/** One's own team, what is known of the foe, and all that lasts on the field. */
export function InfoDialog({ battle, presenter, onClose }: BattleDialogProps): JSX.Element {
  const team = knownTeam(presenter, battle)
  const pages = SIDES.flatMap((side) => {
    const { active } = battle.sides[side]
    const out = profileAt(team, battle, side) ?? active
    const members: readonly PokemonView[] =
      team?.side === side ? team.members : [active ?? []].flat()
    return members.map((pokemon) => ({ side, pokemon, isOut: pokemon === out }))
  })
  const [key, setKey] = useState<number>()
  const [inFull, setInFull] = useState(false)
  const page =
    pages.find(({ pokemon }) => pokemon.key === key) ??
    pages.find(({ side, isOut }) => isOut && side === (team?.side ?? 0)) ??
    pages.at(0)
  const side = page && battle.sides[page.side]
  const profile = team?.members.find((member) => member === page?.pokemon)
  return (
    <Dialog
      title={`Turn ${battle.turn + 1}`}
      class="wide battle-dialog battle-info"
      onClose={onClose}
    >
      <div class="info-tabs">
        {pages.map((one) => (
          <Button
            key={one.pokemon.key}
            class={one.side === 0 ? '' : 'foe'}
            aria-label={one.isOut ? `${one.pokemon.name}, on the field` : one.pokemon.name}
            aria-pressed={one === page}
            data-first={one === page || undefined}
            onClick={() => setKey(one.pokemon.key)}
          >
            <PokemonPicture {...one.pokemon} />
          </Button>
        ))}
      </div>
      {page && side && (
        <Scroller key={page.pokemon.key} label={page.pokemon.name}>
          <Heading pokemon={page.pokemon} showsExactHp={showsExactHp(battle, page.side)} />
          <ul class="battle-chips">
            {page.isOut && <ConditionChips {...side.active} />}
            <EffectChips effects={side.effects} />
            <EffectChips effects={battle.effects} />
          </ul>
          {profile && <OwnKit profile={profile} inFull={inFull} />}
          {!profile && battle.effects && side.active && (
            <SeenKit pokemon={side.active} inFull={inFull} />
          )}
          {!battle.effects && page.side === 0 && <OfferedMoves prompt={presenter.prompt.value} />}
          {battle.effects && (
            <footer>
              <Button aria-pressed={inFull} onClick={() => setInFull(!inFull)}>
                Full descriptions
              </Button>
              <small>{DESCRIPTIONS_CREDIT}</small>
            </footer>
          )}
        </Scroller>
      )}
    </Dialog>
  )
}
