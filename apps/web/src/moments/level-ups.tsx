import type { PokemonView } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { PokemonPicture } from '../ui/pictures.tsx'

/** One Pokémon, before its new level and with it. */
export interface Rise {
  readonly from: PokemonView
  readonly to: PokemonView
}

const STATS = ['HP', 'Atk', 'Def', 'SpA', 'SpD', 'Spe']

function statsOf({ max, statValues = [] }: PokemonView): number[] {
  return [max, ...statValues]
}

function Row({ from, to, place }: Rise & { place: number }): JSX.Element {
  const before = statsOf(from)
  return (
    <tr style={{ '--place': place }}>
      <th scope="row">
        <PokemonPicture {...to} />
        <bdi class="sr-only">{to.name}</bdi>
      </th>
      <td class="new-level">{to.level}</td>
      {statsOf(to).map((value, index) => (
        <td key={STATS[index]}>
          <b>{`${value < before[index] ? '' : '+'}${value - (before[index] ?? value)}`}</b>{' '}
          <span class="total">{value}</span>
        </td>
      ))}
    </tr>
  )
}

/** All who have just gained a level share one card, so six take no longer than one. */
export function LevelUps({ rises }: { rises: readonly Rise[] }): JSX.Element {
  const isAlone = rises.length === 1
  return (
    <div class={`panel level-ups ${isAlone ? 'alone' : ''}`} role="status" aria-label="Level up">
      <p>
        <i class="rising" /> Level up! {isAlone && <bdi>{rises[0].to.name}</bdi>}
      </p>
      <table>
        <thead>
          <tr>
            <td />
            {['Lv', ...STATS.slice(0, statsOf(rises[0].to).length)].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rises.map((rise, place) => (
            <Row key={rise.to.key} {...rise} place={place} />
          ))}
        </tbody>
      </table>
    </div>
  )
}
