import type { Form } from '@tallgrass/dex/standard'
import { lessonsOfForm, lineOf } from '@tallgrass/dex/standard/journey'
import { type Entity, has, setupOf, store, type World } from '@tallgrass/engine'
import { ELEMENTS } from '@tallgrass/pokemon'
import {
  type Catalogue,
  fullPp,
  Individual,
  MOST_MOVES,
  type StandardMove,
} from '@tallgrass/standard'
import { catalogueIn, formOf } from '@tallgrass/standard/game'
import { faultOf } from '../../creatures/spawn-checked.ts'
import { levelOf } from '../../creatures/spawn-species.ts'
import type { KnownMove } from '../../journey/journey-rules.ts'
import { aboutLine } from '../../moves/effect-words.ts'
import { standardMoveWords } from './move-words.ts'

export function aboutMove(move: StandardMove): string {
  return aboutLine(move, `power ${move.power || 'varies'}`, standardMoveWords(move))
}

export function hasMove(world: World, id: number): boolean {
  return faultOf(() => catalogueIn(setupOf(world)).move(id)).length === 0
}

export function knownMove(world: World, wanted: number | string, holder: Entity = 0): KnownMove {
  const catalogue = catalogueIn(setupOf(world))
  const move = typeof wanted === 'number' ? catalogue.move(wanted) : catalogue.moves.find(wanted)
  const ppUps = has(world, holder, Individual) ? store(world, Individual).ppUps[holder] : 0
  const element = ELEMENTS.find((name) => name === move.type) ?? 'Normal'
  const { id, name, category, power, accuracy, rules } = move
  const figures = { element, category, power, accuracy, pp: fullPp(move, ppUps) }
  return { id, name, ...figures, about: aboutMove(move), description: rules.description }
}

/** The ids of the moves that a form itself learns from one level to another. */
export function movesBetween(form: Form, low: number, high: number): number[] {
  return lessonsOfForm(form).flatMap(({ level, move }) =>
    level >= low && level <= high ? move : [],
  )
}

/** What it and its earlier forms learn up to a level, in the order of the last level that brings each. */
function movesUpTo(form: Form, top: number): number[] {
  const latestFirst = lineOf(form)
    .toReversed()
    .flatMap(lessonsOfForm)
    .filter(({ level }) => level <= top)
    .sort((a, b) => a.level - b.level)
    .reverse()
  return [...new Set(latestFirst.map(({ move }) => move))].reverse()
}

export function movesAt(world: World, pokemon: Entity, level: number): number[] {
  return movesBetween(formOf(world, pokemon), level, level)
}

export function movesSoFar(world: World, pokemon: Entity): number[] {
  return movesUpTo(formOf(world, pokemon), levelOf(world, pokemon))
}

function isPlainAttack({ power, sacrifice, rules }: StandardMove): boolean {
  return power > 0 && !sacrifice && !rules.fails
}

/** The last four that it has learned, with an attack among them if it has had any. */
export function movesByLevel(catalogue: Catalogue, form: Form, level: number): string[] {
  const known = movesUpTo(form, level)
  const moves = (known.length > 0 ? known : [lessonsOfForm(form)[0].move]).map((id) =>
    catalogue.move(id),
  )
  const last = moves.slice(-MOST_MOVES)
  const attack = moves.findLast(isPlainAttack)
  if (attack && !last.includes(attack)) last[0] = attack
  return last.map(({ name }) => name)
}
