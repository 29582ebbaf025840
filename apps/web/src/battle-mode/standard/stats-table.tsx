import type { StatTable } from '@tallgrass/dex'
import {
  BEST_IV,
  formOfSet,
  MOST_EVS,
  natureOfSet,
  STAT_KEYS,
  type StandardSet,
  statsOfSet,
} from '@tallgrass/standard/sets'
import type { JSX } from 'preact'
import { STAT_NAMES } from '../../stat-names.ts'
import { NumberField } from './fields.tsx'
import { levelOf } from './new-sets.ts'

/** The games' limits. A Standard battle takes more, as Showdown's custom games do. */
const EVS_IN_ALL = 510
const USEFUL_EVS = 252
const EVS_A_POINT = 4
/** A stat of this many points a level fills its bar. */
const FULL_BAR = 4.5

interface StatsProps {
  set: StandardSet
  onChange(change: Partial<StandardSet>, key: string): void
}

function StatRow({ set, stat, onChange }: StatsProps & { stat: keyof StatTable }): JSX.Element {
  const name = STAT_NAMES[stat]
  const value = statsOfSet(set)[stat]
  const { raises, lowers } = natureOfSet(set)
  const nature = stat === raises ? 'raised' : stat === lowers ? 'lowered' : ''
  const evs = set.evs?.[stat] ?? 0
  const setEvs = (amount: number): void =>
    onChange({ evs: { ...set.evs, [stat]: amount } }, `${stat} EVs`)
  const setIvs = (amount: number): void =>
    onChange({ ivs: { ...set.ivs, [stat]: amount } }, `${stat} IVs`)
  return (
    <tr class={nature}>
      <th scope="row">
        {name}
        {nature && (
          <span title={`Its nature has ${nature} it`}>{nature === 'raised' ? '+' : '-'}</span>
        )}
      </th>
      <td class="base">{formOfSet(set).baseStats[stat]}</td>
      <td>
        <span class="evs">
          <span class="volume">
            <input
              type="range"
              aria-label={`${name} EVs`}
              max={USEFUL_EVS}
              step={EVS_A_POINT}
              value={evs}
              onInput={(event) => setEvs(Number(event.currentTarget.value))}
            />
          </span>
          <NumberField label={`${name} EVs`} value={evs} most={MOST_EVS} onChange={setEvs} />
        </span>
      </td>
      <td>
        <NumberField
          label={`${name} IVs`}
          value={set.ivs?.[stat] ?? BEST_IV}
          most={BEST_IV}
          onChange={setIvs}
        />
      </td>
      <td class="result">
        {value}
        <span class="bar" aria-hidden="true">
          <span
            class="fill"
            style={{ width: `${Math.min(100, (100 * value) / (FULL_BAR * levelOf(set) + 10))}%` }}
          />
        </span>
      </td>
    </tr>
  )
}

export function StatsTable({ set, onChange }: StatsProps): JSX.Element {
  const spent = STAT_KEYS.reduce((sum, stat) => sum + (set.evs?.[stat] ?? 0), 0)
  return (
    <section class="stats" aria-label="Stats">
      <table>
        <thead>
          <tr>
            <td />
            <th class="base">Base</th>
            <th>EVs</th>
            <th>IVs</th>
            <th>Stat</th>
          </tr>
        </thead>
        <tbody>
          {STAT_KEYS.map((stat) => (
            <StatRow key={stat} set={set} stat={stat} onChange={onChange} />
          ))}
        </tbody>
      </table>
      <small class={spent > EVS_IN_ALL ? 'warning' : ''}>
        {spent} of {EVS_IN_ALL} EVs spent
        {spent > EVS_IN_ALL && ': more than in the games, but allowed here'}. At level 100, 4 EVs or
        1 IV add a point.
      </small>
    </section>
  )
}
