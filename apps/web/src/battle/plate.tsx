import type { FighterView, Profile } from '@tallgrass/battle'
import type { TrainerView } from '@tallgrass/overworld'
import type { JSX } from 'preact'
import { HpBar, TypeTag } from '../ui/widgets.tsx'
import { AilmentBadge, Mark, TeraTag } from './marks.tsx'
import { namesOf } from './species-names.ts'
import './plate.css'

/** A longer name is set in the small font. */
const ROOMY_NAME = 13

export function Types({ elements, terastallized }: FighterView): JSX.Element {
  return (
    <>
      {terastallized && <TeraTag type={terastallized} />}
      {elements.map(
        (element) => element !== terastallized && <TypeTag key={element} element={element} />,
      )}
    </>
  )
}

/** Only a Pokémon at full health shows 100%, and only one that has fainted 0%. */
export function hpText({ hp, max }: Pick<FighterView, 'hp' | 'max'>, isExact: boolean): string {
  if (isExact) return `${hp}/${max}`
  return `${hp < max ? Math.min(99, Math.ceil((100 * hp) / max)) : 100}%`
}

/** Its own side sees all of it, and the other only what has been shown. */
function kitOf(active: FighterView, own: Profile | undefined): string {
  if (!own) return [active.ability, active.item].filter(Boolean).join(', ')
  const kit = `${own.ability.name}, ${own.item?.name ?? 'no item'}`
  return own.key === active.key ? kit : `Really ${own.name}, ${own.hp}/${own.max}: ${kit}`
}

interface PlateProps {
  pokemon: FighterView
  /** Its trainer's name, unless it is wild. */
  owner?: string
  showsExactHp: boolean
  /** How far it is towards its next level, if it can gain experience. */
  growth?: number
  /** Its secrets, if whoever is looking may know them. */
  own?: Profile
}

export function Plate({ pokemon, owner, showsExactHp, growth, own }: PlateProps): JSX.Element {
  const { level, gender, shiny, ailment } = pokemon
  const { name, species } = namesOf(pokemon)
  const kit = kitOf(pokemon, own)
  const isDisguised = own && own.key !== pokemon.key
  return (
    <section class="plate" aria-label={owner ? `${owner}'s Pokémon` : 'Wild Pokémon'}>
      <div class="plate-head">
        <p>
          <bdi class={name.length > ROOMY_NAME ? 'long' : ''}>{name}</bdi>{' '}
          {gender === 'M' && <Mark name="male" label="male " />}
          {gender === 'F' && <Mark name="female" label="female " />}
          {shiny && <Mark name="shiny" label="shiny " />}
        </p>
        {species && <small>{species} </small>}
        {level && <small class="plate-level">Lv {level} </small>}
      </div>
      <div class="plate-health">
        {ailment ? <AilmentBadge ailment={ailment} /> : <span class="hp-sign" aria-hidden="true" />}
        <HpBar {...pokemon} />
      </div>
      <div class="plate-foot">
        <span class="plate-hp">
          <span class="sr-only">HP: </span>
          {hpText(pokemon, showsExactHp)}{' '}
        </span>
        <span class="plate-types">
          <Types {...pokemon} />
        </span>
      </div>
      {kit && <small class={isDisguised ? 'plate-kit' : 'plate-kit optional'}>{kit}</small>}
      {growth !== undefined && (
        <span
          class="plate-growth"
          role="img"
          aria-label={`${Math.floor(growth * 100)}% of the way to the next level`}
        >
          <span key={level} style={{ width: `${growth * 100}%` }} />
        </span>
      )}
    </section>
  )
}

/** For a campaign in which the trainer can be hurt too. */
export function TrainerPlate({ name, hp, max }: TrainerView): JSX.Element {
  return (
    <section class="plate trainer-plate" aria-label="Trainer">
      <bdi>{name}</bdi> <HpBar hp={hp} max={max} />
      <span class="plate-hp">
        <span class="sr-only">HP: </span>
        {hp}/{max}
      </span>
    </section>
  )
}
