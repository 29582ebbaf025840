import { mainline, type PokemonSet, speciesSet } from '@tallgrass/battle/dex'
import { MOVES, type Move, SPECIES, Trait } from '@tallgrass/dex'
import { Dice } from '@tallgrass/engine'

export type Team = readonly PokemonSet[]

const SETS = 1024
const LEVEL = 50
const MOVES_A_SET = 4

/** One hit of constant power, which does nothing else. */
function isPlain(move: Move): boolean {
  const { powerRule, fixed, bonus, needs, timing, drain, recoil, cost, priority, critStage } = move
  const twists = [powerRule, fixed, bonus, needs, timing, drain, recoil, cost, priority, critStage]
  const simple = move.maxHits === 1 && move.effects.length === 0 && !(move.traits & ~Trait.contact)
  return move.category !== 'status' && move.support === 'full' && simple && !twists.some(Boolean)
}

function drawDistinct<T>(dice: Dice, list: readonly T[], count: number): T[] {
  const drawn = new Set<T>()
  while (drawn.size < count) drawn.add(dice.pick(list))
  return [...drawn]
}

/** 1,024 teams of one, each a different species with four plain attacks. */
export function plainTeams(): Team[] {
  const dice = new Dice(Dice.stateFor(1, 'plain'))
  const attacks = MOVES.filter(isPlain).map(({ name }) => name)
  return SPECIES.slice(0, SETS).map(({ name }) => [
    { species: name, level: LEVEL, moves: drawDistinct(dice, attacks, MOVES_A_SET) },
  ])
}

/** 1,024 teams of six, with the moves that the factories give them. */
export function realTeams(): Team[] {
  const dice = new Dice(Dice.stateFor(1, 'real'))
  const sets = SPECIES.map(({ number }) => speciesSet(mainline, number, LEVEL))
  const armed = sets.filter(({ moves }) => moves.length > 0)
  return Array.from({ length: SETS }, () => drawDistinct(dice, armed, 6))
}

/** The teams of the nth battle, by index. The foe shifts each time round, and is never the same team. */
export function nearIndex(battle: number): number {
  return battle % SETS
}

export function farIndex(battle: number): number {
  return (battle * 389 + Math.floor(battle / SETS) * 2 + 1) % SETS
}
