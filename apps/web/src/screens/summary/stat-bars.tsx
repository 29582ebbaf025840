import type { PokemonSheet } from '@tallgrass/gameplay'
import type { JSX } from 'preact'

/** A bar is full for about what a base stat of 150 comes to, at the Pokémon's level. */
const FULL_A_LEVEL = 3.3
const FULL_AT_FIRST = 5

function toneOf(share: number): string {
  return share > 0.6 ? 'high' : share > 0.38 ? 'middle' : 'weak'
}

export function StatBars({ pokemon, stats, nature }: PokemonSheet): JSX.Element {
  const { level = 1, max } = pokemon
  const full = FULL_AT_FIRST + FULL_A_LEVEL * level
  const rows = [
    { name: 'HP', value: max, share: (max - level - FULL_AT_FIRST) / full },
    ...stats.map((stat) => ({ ...stat, share: stat.value / full })),
  ]
  return (
    <dl class="stat-bars">
      {rows.map(({ name, value, share }) => {
        const lean = name === nature?.raises ? 'up' : name === nature?.lowers ? 'down' : undefined
        return (
          <div key={name} data-lean={lean}>
            <dt>
              {name}
              {lean && <span class="pointer" role="img" aria-label={`${lean} by its nature`} />}
            </dt>
            <dd>{value}</dd>
            <dd class="bar" aria-hidden="true">
              <span
                class={`fill ${toneOf(share)}`}
                style={{ width: `${Math.min(1, Math.max(0.03, share)) * 100}%` }}
              />
            </dd>
          </div>
        )
      })}
    </dl>
  )
}
