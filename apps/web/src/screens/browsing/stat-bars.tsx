import type { JSX } from 'preact'
import './stat-bars.css'

interface StatBarsProps {
  stats: readonly { readonly name: string; readonly value: number }[]
  /** The value that fills a bar. */
  most: number
}

export function StatBars({ stats, most }: StatBarsProps): JSX.Element {
  return (
    <ul class="figure-bars">
      {stats.map(({ name, value }) => {
        const share = Math.min(1, value / most)
        const level = share >= 0.55 ? 'high' : share >= 0.3 ? 'middle' : 'low'
        return (
          <li key={name}>
            <span>{name}</span>
            <span>{value}</span>
            <span class="bar" aria-hidden="true">
              <span class={`fill ${level}`} style={{ width: `${share * 100}%` }} />
            </span>
          </li>
        )
      })}
    </ul>
  )
}
