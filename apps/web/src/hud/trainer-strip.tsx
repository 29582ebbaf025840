import type { TrainerView } from '@tallgrass/overworld'
import type { PokemonView } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { itemIconUrl } from '../stage/sprite-urls.ts'
import { ItemIcon, PokemonPicture } from '../ui/pictures.tsx'
import { HpBar, HpLine } from '../ui/widgets.tsx'

/** A game without a bag shows what the trainer carries, as far as there is room. */
const ITEMS_SHOWN = 4
/** Classic's collection has no limit. */
const PARTY_SHOWN = 6

function Member({ pokemon, isShown }: { pokemon: PokemonView; isShown: boolean }): JSX.Element {
  const { name, level, egg, hp, ailment } = pokemon
  return (
    <li class={isShown ? (hp === 0 && !egg ? 'fainted' : '') : 'sr-only'} title={name}>
      {isShown && <PokemonPicture {...pokemon} />}
      {!egg && <HpBar {...pokemon} />}
      {ailment && <span class="ailing" data-ailment={ailment} />}
      <span class="sr-only">
        {egg ? name : <HpLine {...pokemon} />} {level && !egg && `Lv ${level}`} {ailment}
      </span>
    </li>
  )
}

function Vitals({ trainer }: { trainer: TrainerView }): JSX.Element {
  return (
    <div class="vitals">
      <span class="sr-only">
        <HpLine {...trainer} />
      </span>
      <span aria-hidden="true">
        HP {trainer.hp}/{trainer.max}
      </span>
      <HpBar {...trainer} />
    </div>
  )
}

function Pockets({ trainer }: { trainer: TrainerView }): JSX.Element {
  return (
    <ul class="pockets">
      <li>
        <span class="sr-only">Money: </span>${trainer.money}
      </li>
      {trainer.items.map(({ id, label, count }, index) => (
        <li key={id} title={label} class={index < ITEMS_SHOWN ? '' : 'sr-only'}>
          <ItemIcon item={id} />
          <span class={itemIconUrl(id) ? 'sr-only' : ''}>{label}: </span>
          {count}
        </li>
      ))}
    </ul>
  )
}

interface StripProps {
  trainer: TrainerView
  /** The game has no screens for the trainer's money and items. */
  hasPockets: boolean
  /** These two are for a screen reader, since the sign and the banner show only for a while. */
  place: string
  news: string
}

/** The party at a glance. Not every campaign gives the trainer HP. */
export function TrainerStrip({ trainer, hasPockets, place, news }: StripProps): JSX.Element {
  const { party } = trainer
  const more = party.length - PARTY_SHOWN
  return (
    <section class="trainer-strip" aria-label="Trainer">
      <h2 class="sr-only">{place}</h2>
      {(hasPockets || trainer.max > 0) && (
        <div class="chip" data-covers>
          {trainer.max > 0 && <Vitals trainer={trainer} />}
          {hasPockets && <Pockets trainer={trainer} />}
        </div>
      )}
      {party.length > 0 && (
        <ol class="chip members" aria-label="Pokémon" data-covers>
          {party.map((pokemon, index) => (
            <Member key={pokemon.key} pokemon={pokemon} isShown={index < PARTY_SHOWN} />
          ))}
          {more > 0 && <li aria-hidden="true">+{more}</li>}
        </ol>
      )}
      <p class="sr-only">
        {trainer.max === 0 && <bdi>{trainer.name}. </bdi>}
        {!hasPockets && `Money: $${trainer.money}. `}
        {news}
      </p>
    </section>
  )
}
