import type { Journal, TrainerView } from '@tallgrass/overworld'
import type { PokemonView } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { itemIconUrl } from '../stage/sprite-urls.ts'
import { ItemIcon, PokemonPicture } from './pictures.tsx'
import { HpBar, HpLine } from './widgets.tsx'

/** A journey's bag may hold hundreds of kinds, and has a menu of its own. */
const ITEMS_SHOWN = 9

function PartyList({ party }: { party: readonly PokemonView[] }): JSX.Element {
  return (
    // A long list scrolls, so a keyboard must be able to reach it.
    <ol class="party" aria-label="Pokémon" tabIndex={party.length > 3 ? 0 : undefined}>
      {party.map((pokemon) => (
        <li key={pokemon.key} class={pokemon.hp === 0 && !pokemon.egg ? 'fainted' : ''}>
          <PokemonPicture species={pokemon.species} form={pokemon.form} egg={pokemon.egg} />
          <span class="vitals">
            {pokemon.egg ? pokemon.name : <HpLine {...pokemon} />}
            {!pokemon.egg && <HpBar {...pokemon} />}
            {pokemon.growth !== undefined && (
              <span class="growth" style={{ width: `${pokemon.growth * 100}%` }} />
            )}
          </span>
          {pokemon.level && !pokemon.egg && <small class="level">Lv {pokemon.level}</small>}
          {pokemon.ailment && <span class="tag">{pokemon.ailment}</span>}
        </li>
      ))}
    </ol>
  )
}

/** The trainer's card, for a game without a story. Not every campaign gives the trainer HP. */
export function TrainerPanel({
  trainer,
  place,
}: {
  trainer: TrainerView
  place: string
}): JSX.Element {
  return (
    <section class="panel trainer-panel" aria-label="Trainer">
      <h2 class="place">{place}</h2>
      <div class="vitals">
        {trainer.max > 0 ? (
          <>
            <HpLine {...trainer} />
            <HpBar {...trainer} />
          </>
        ) : (
          <bdi>{trainer.name}</bdi>
        )}
      </div>
      <ul class="pockets">
        <li>
          <span class="sr-only">Money: </span>${trainer.money}
        </li>
        {trainer.items.slice(0, ITEMS_SHOWN).map(({ id, label, count }) => (
          <li key={id} title={label}>
            <ItemIcon item={id} />
            <span class={itemIconUrl(id) ? 'sr-only' : ''}>{label}: </span>
            {count}
          </li>
        ))}
      </ul>
      <PartyList party={trainer.party} />
    </section>
  )
}

/** A small overlay for a campaign with a story, which leaves the stage to the world. */
export function JournalPanel({
  trainer,
  place,
  journal,
}: {
  trainer: TrainerView
  place: string
  journal: Journal
}): JSX.Element {
  return (
    <section class="panel journal-panel" aria-label="Trainer">
      <h2 class="place">{place}</h2>
      <div class="purse">
        <span>
          <span class="sr-only">Money: </span>${trainer.money}
        </span>
        <span
          class="badges"
          role="img"
          aria-label={`${journal.badges.filter(({ earned }) => earned).length} of ${journal.badges.length} badges`}
        >
          {journal.badges.map(({ name, element, earned }) => (
            <span
              key={name}
              title={name}
              class={earned ? `badge type-${element.toLowerCase()}` : 'badge empty'}
            />
          ))}
        </span>
      </div>
      <PartyList party={trainer.party} />
      <small class="next-goal">{journal.goal}</small>
    </section>
  )
}
