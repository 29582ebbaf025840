// How a form, a move, an ability, an item and a nature are shown, in lists and in the editor alike.
import type { BattleStat, Descriptions, Form, Nature, TypeName } from '@tallgrass/dex/standard'
import { STAT_KEYS, STAT_LABELS } from '@tallgrass/standard/sets'
import type { ComponentChildren, JSX } from 'preact'
import { descriptionOf } from '../../descriptions.ts'
import { STAT_NAMES } from '../../stat-names.ts'
import { PokemonPicture } from '../../ui/pictures.tsx'
import { authoredDescription, factsOfMove } from './authored.ts'

const CATEGORIES = { physical: 'Physical', special: 'Special', status: 'Status' }

export function Types({ types }: { types: readonly TypeName[] }): JSX.Element {
  return (
    <span class="types">
      {types.map((type) => (
        <span key={type} class={`tag type-${type.toLowerCase()}`}>
          {type}
        </span>
      ))}
    </span>
  )
}

interface NamedProps {
  name: string
  tags?: ComponentChildren
  lines?: readonly (string | undefined)[]
}

export function Named({ name, tags, lines = [] }: NamedProps): JSX.Element {
  return (
    <span class="entry-text">
      <span>
        <bdi>{name}</bdi> {tags}
      </span>{' '}
      {lines.map((line, index) => line && <small key={index}>{line} </small>)}
    </span>
  )
}

export function FormView({ form }: { form: Form }): JSX.Element {
  const stats = STAT_KEYS.map((stat) => `${STAT_LABELS[stat]}\u00a0${form.baseStats[stat]}`)
  return (
    <>
      <PokemonPicture species={form.number} form={form.name} />
      <Named name={form.name} tags={<Types types={form.types} />} lines={[stats.join(', ')]} />
    </>
  )
}

export function aboutOf(
  kind: keyof Descriptions,
  name: string,
  inFull = false,
): string | undefined {
  const [short, full = short] = descriptionOf(kind, name) ?? []
  return authoredDescription(kind, name) ?? (inFull ? full : short)
}

interface MoveProps {
  name: string
  /** In place of its usual type. */
  type?: TypeName
  inFull?: boolean
  note?: string
}

export function MoveView({ name, type, inFull, note }: MoveProps): JSX.Element {
  const move = factsOfMove(name)
  const pp = move.hasPpUps ? Math.floor((move.pp * 8) / 5) : move.pp
  const facts = [
    CATEGORIES[move.category],
    move.power && `power ${move.power}`,
    move.accuracy && `${move.accuracy}% to hit`,
    `${pp} PP`,
  ]
  const lines = [facts.filter(Boolean).join(', '), aboutOf('moves', name, inFull), note]
  return <Named name={name} tags={<Types types={[type ?? move.type]} />} lines={lines} />
}

export function effectOfNature({ raises, lowers }: Nature): string {
  const nameOf = (stat: BattleStat): string => STAT_NAMES[stat]
  return raises && lowers ? `${nameOf(raises)} +10%, ${nameOf(lowers)} -10%` : 'No effect on stats'
}
