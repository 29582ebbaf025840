// What a seasoned player knows of Pokémon and moves, in rough figures.

import { speciesByNumber } from '@tallgrass/dex'
import type { Form } from '@tallgrass/dex/standard'
import type { Entity, World } from '@tallgrass/engine'
import { levelOf } from '@tallgrass/gameplay'
import { formOf, movesOf, type StandardMove } from '@tallgrass/gameplay/coach'
import { ELEMENTS, type ElementName, hpOf, maxHpOf } from '@tallgrass/pokemon'
import { effectivenessOn, promiseOf } from '../competent/rate-pokemon.ts'

export interface Foe {
  readonly form: Form
  readonly level: number
}

/** A new move must improve a set by this much. */
export const WORTH_LEARNING = 1.02
const STAB = 1.5
/** Stands in for the power of a move that works its own out. */
const USUAL_POWER = 45
/** What each further move adds to a set, the best first. */
const SHARES = [1, 0.6, 0.35, 0.2]
/** A Pokémon is judged by what it will have become so many levels on. */
const FORESIGHT = 8
const OVERDUE = 4
/** Those that are behind catch up fast, so this many levels count for nothing. */
const HEAD_START = 25
const AWKWARD = ['Dream Eater', 'Focus Punch', 'Last Resort', 'Snore', 'Belch', 'Fake Out']
const GOOD_STATUS = [
  ...['Swords Dance', 'Nasty Plot', 'Calm Mind', 'Dragon Dance', 'Quiver Dance', 'Bulk Up', 'Coil'],
  ...['Sleep Powder', 'Spore', 'Thunder Wave', 'Will-O-Wisp', 'Leech Seed', 'Roost', 'Recover'],
]

function factorOn(type: string, { number, types }: Form): number {
  const indexOf = (name: string): number => ELEMENTS.indexOf(name as ElementName)
  if (indexOf(type) < 0) return 1
  return effectivenessOn(indexOf(type), { ...speciesByNumber(number), types: types.map(indexOf) })
}

function worthOfMove(move: StandardMove, { types, baseStats }: Form): number {
  const { name, category, power, accuracy, hits, flags } = move
  if (category === 'status') return GOOD_STATUS.includes(name) ? 45 : 5
  const stat = category === 'physical' ? baseStats.atk : baseStats.spa
  const blows = hits === '2-5' ? 3 : Math.min(hits, 3)
  const isSlow = flags.charges || flags.recharges || flags.delayed
  const ease = move.sacrifice || AWKWARD.includes(name) ? 0.15 : isSlow ? 0.45 : 1
  const bonus = types.includes(move.type) ? STAB : move.type === 'Normal' ? 0.8 : 1
  const fit = stat / Math.max(baseStats.atk, baseStats.spa)
  return (power || USUAL_POWER) * blows * ((accuracy || 100) / 100) * ease * bonus * fit
}

/** A second attack of one type, or a second status move, counts for little. */
export function worthOfMoves(moves: readonly StandardMove[], form: Form): number {
  const kindOf = ({ category, type }: StandardMove): string =>
    category === 'status' ? category : type
  const ranked = moves.toSorted((a, b) => worthOfMove(b, form) - worthOfMove(a, form))
  return ranked
    .map((move, at) => {
      const isRepeat = ranked.slice(0, at).some((other) => kindOf(other) === kindOf(move))
      return worthOfMove(move, form) * (isRepeat ? 0.2 : 1)
    })
    .sort((a, b) => b - a)
    .reduce((sum, worth, at) => sum + worth * (SHARES[at] ?? 0), 0)
}

/** By how much learning a move would multiply the worth of a Pokémon's set. */
export function gainFrom(world: World, pokemon: Entity, move: StandardMove): number {
  const [moves, form] = [movesOf(world, pokemon), formOf(world, pokemon)]
  return worthOfMoves([...moves, move], form) / Math.max(1, worthOfMoves(moves, form))
}

/** In doublings: how its attacks fare against a foe's types, less how that foe's types fare against it. */
function edgeAgainst(world: World, pokemon: Entity, foe: Foe): number {
  const form = formOf(world, pokemon)
  const attacks = movesOf(world, pokemon).filter(({ category }) => category !== 'status')
  const dealt = attacks.map(
    ({ type }) => factorOn(type, foe.form) * (form.types.includes(type) ? 1 : 1 / STAB),
  )
  const taken = foe.form.types.map((type) => factorOn(type, form))
  return Math.log2(Math.max(0.25, ...dealt) / Math.max(0.5, ...taken))
}

/** How strong it is now. */
export function mightOf(world: World, pokemon: Entity): number {
  const total = Object.values(formOf(world, pokemon).baseStats).reduce((sum, stat) => sum + stat)
  return (total + 150) * (levelOf(world, pokemon) + 3)
}

function meanEdge(world: World, pokemon: Entity, foes: readonly Foe[]): number {
  const edges = foes.map((foe) => edgeAgainst(world, pokemon, foe))
  return edges.reduce((sum, one) => sum + one, 0) / Math.max(1, edges.length)
}

/** What it is worth just now against these foes. The more they have won, the more types count. */
export function worthAgainst(
  world: World,
  pokemon: Entity,
  foes: readonly Foe[],
  losses: number,
): number {
  const punch = worthOfMoves(movesOf(world, pokemon), formOf(world, pokemon))
  const weight = 1.2 + 0.08 * losses
  return mightOf(world, pokemon) * punch ** 0.25 * weight ** meanEdge(world, pokemon, foes)
}

/** What it would be worth in the party, against these foes and after them. */
export function worthOfPokemon(world: World, pokemon: Entity, foes: readonly Foe[]): number {
  const [species, level] = [speciesByNumber(formOf(world, pokemon).number), levelOf(world, pokemon)]
  const now = promiseOf(species, 0)
  // One that is long overdue to evolve is waiting for something that it may never get.
  const isStuck = promiseOf(species, level - OVERDUE) > now
  const promise = isStuck
    ? now
    : (2 * promiseOf(species, level + FORESIGHT) + promiseOf(species, 50)) / 3
  return promise * (level + HEAD_START) * 1.25 ** meanEdge(world, pokemon, foes)
}

/** How well it would do just now, against this foe or else against anyone. */
export function chanceOf(world: World, pokemon: Entity, foe?: Foe): number {
  const health = hpOf(world, pokemon) / maxHpOf(world, pokemon)
  const punch = worthOfMoves(movesOf(world, pokemon), formOf(world, pokemon))
  const edge = foe ? edgeAgainst(world, pokemon, foe) : 0
  return mightOf(world, pokemon) * 1.5 ** edge * Math.sqrt(health * punch)
}
