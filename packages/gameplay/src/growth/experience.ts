import { type DexSpecies, MAX_LEVEL } from '@tallgrass/dex'
import {
  add,
  defineComponent,
  type Entity,
  emit,
  has,
  say,
  store,
  type World,
} from '@tallgrass/engine'
import { nameOf, viewPokemon } from '@tallgrass/pokemon'
import { levelOf, strengthOf } from '../creatures/spawn-species.ts'
import { ableOf, isEgg, playJingle, teamOf } from '../journey/journey.ts'
import { rulesOf } from '../journey/journey-rules.ts'

/** A Pokémon gets it with its first experience. */
export const Growth = defineComponent(
  'Growth',
  {
    /** Experience towards the next level. */
    points: 'u32',
    /** The ids of the moves that it has yet to be offered. */
    lessons: 'json',
    /** It has gained a level since it was last asked about evolving. */
    ripe: 'u8',
    /** The first of the levels that it has gained since then. */
    ripeSince: 'u8',
  },
  { immutable: true, defaults: { ripeSince: 0 } },
)

export interface Defeated {
  readonly species: DexSpecies
  readonly level: number
}

/** A foe of this base stat total yields `YIELD` points for each of its levels. */
const USUAL_STRENGTH = 350
const YIELD = 16
const TRAINED_BONUS = 1.5
const MOST_CATCH_UP = 4

/** The experience that takes a Pokémon from this level to the next. */
export function pointsToPass(level: number): number {
  return level * (level + 15)
}

function yieldOf({ species, level }: Defeated, trained: boolean): number {
  const points = (YIELD * level * strengthOf(species)) / USUAL_STRENGTH
  return Math.ceil(trained ? points * TRAINED_BONUS : points)
}

/** Those behind the foe's level learn more and those ahead of it less, which keeps a party level. */
export function shareOf(points: number, foeLevel: number, level: number): number {
  const ratio = (foeLevel + 5) / (level + 5)
  return Math.ceil(points * Math.min(MOST_CATCH_UP, ratio * ratio * ratio))
}

/** How far a Pokémon is towards its next level, from 0 to 1. */
export function growthOf(world: World, pokemon: Entity): number {
  const points = has(world, pokemon, Growth) ? store(world, Growth).points[pokemon] : 0
  return Math.min(1, points / pointsToPass(levelOf(world, pokemon)))
}

export function lessonsOf(world: World, pokemon: Entity): readonly number[] {
  return (store(world, Growth).lessons[pokemon] ?? []) as readonly number[]
}

export function queueLessons(world: World, pokemon: Entity, moves: readonly number[]): void {
  if (!has(world, pokemon, Growth)) add(world, pokemon, Growth.with())
  store(world, Growth).lessons[pokemon] = [...lessonsOf(world, pokemon), ...moves]
}

/** Adds experience, and returns whether it brought a new level. */
export function addPoints(world: World, pokemon: Entity, points: number): boolean {
  if (isEgg(world, pokemon)) return false
  const before = levelOf(world, pokemon)
  if (!has(world, pokemon, Growth)) add(world, pokemon, Growth.with())
  const growth = store(world, Growth)
  let level = before
  let left = growth.points[pokemon] + points
  const cap = Math.min(MAX_LEVEL, rulesOf(world).levelCapOf?.(world) ?? MAX_LEVEL)
  while (level < cap && left >= pointsToPass(level)) left -= pointsToPass(level++)
  growth.points[pokemon] = level < cap ? left : 0
  if (!growth.ripe[pokemon]) growth.ripeSince[pokemon] = Math.min(before + 1, MAX_LEVEL)
  // At the top level there is no level left to gain, so any experience offers evolution again.
  if (level > before || level === MAX_LEVEL) growth.ripe[pokemon] = 1
  if (level === before) return false
  rulesOf(world).setLevel(world, pokemon, level)
  for (let reached = before + 1; reached <= level; reached++) {
    queueLessons(world, pokemon, rulesOf(world).movesAt(world, pokemon, reached))
  }
  emit(world, { type: 'levelled', pokemon: viewPokemon(world, pokemon) })
  return true
}

/** One line for everyone who has just gained a level. */
export function announceLevels(world: World, risen: readonly Entity[]): void {
  if (risen.length === 0) return
  const list = risen.map((pokemon) => `${nameOf(world, pokemon)} ${levelOf(world, pokemon)}`)
  const [first] = risen
  playJingle(world, 'level-up')
  if (risen.length > 1) say(world, `New levels: ${list.join(', ')}!`)
  else say(world, `${nameOf(world, first)} grew to level ${levelOf(world, first)}!`)
}

export function gainLevel(world: World, pokemon: Entity): void {
  const points = has(world, pokemon, Growth) ? store(world, Growth).points[pokemon] : 0
  addPoints(world, pokemon, Math.max(0, pointsToPass(levelOf(world, pokemon)) - points))
  announceLevels(world, [pokemon])
}

/** The experience that a Pokémon gets from these foes. */
export function earningsOf(
  world: World,
  pokemon: Entity,
  foes: readonly Defeated[],
  trained: boolean,
): number {
  const level = levelOf(world, pokemon)
  const points = foes.reduce(
    (sum, foe) => sum + shareOf(yieldOf(foe, trained), foe.level, level),
    0,
  )
  return trained ? Math.ceil(points * (rulesOf(world).paceOf?.(world, level) ?? 1)) : points
}

/**
 * Gives everyone in the party who is still standing the experience of these foes, and each who has
 * fainted what it had earned by then, by its place in the party.
 */
export function shareExperience(
  world: World,
  foes: readonly Defeated[],
  trained: boolean,
  earned: readonly number[] = [],
): void {
  const able = ableOf(world)
  const team = teamOf(world)
  const shares = team.map((pokemon, index) =>
    able.includes(pokemon) ? earningsOf(world, pokemon, foes, trained) : (earned[index] ?? 0),
  )
  const total = shares.reduce((sum, share) => sum + share, 0)
  if (total === 0) return
  for (const pokemon of able) rulesOf(world).train?.(world, pokemon, foes)
  say(world, `Your party earned ${total} experience.`)
  announceLevels(
    world,
    team.filter((pokemon, index) => shares[index] > 0 && addPoints(world, pokemon, shares[index])),
  )
}
