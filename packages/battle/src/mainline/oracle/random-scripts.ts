import { type Move, SPECIES } from '@tallgrass/dex'
import { Dice } from '@tallgrass/engine'
import type { AilmentId, Choice, Member, Script, Team } from './script.ts'
import { FULL_MOVES } from './situations.ts'

const TURNS = 25
const AILMENTS: readonly AilmentId[] = ['brn', 'psn', 'tox', 'par', 'slp', 'frz']
/** These have a move, or a rule, of their own. */
const ODD_SPECIES = ['Darkrai', 'Hoopa', 'Morpeko', 'Shedinja', 'Tornadus', 'Muk']

export function isOdd(move: Move): boolean {
  const ruled = move.timing || move.needs || move.bonus || move.fixed || move.powerRule || move.cost
  return Boolean(ruled) || move.traits > 1 || move.effects.some(({ kind }) => kind !== 'stages')
}

const ODD_MOVES = FULL_MOVES.filter(isOdd)

function randomMember(dice: Dice, pool: readonly Move[]): Member {
  const moves = Array.from({ length: dice.between(1, 4) }, () => dice.pick(pool).name)
  return {
    species: dice.chance(1, 8) ? dice.pick(ODD_SPECIES) : dice.pick(SPECIES).name,
    level: dice.chance(1, 8) ? dice.between(1, 100) : dice.between(45, 55),
    moves: [...new Set(moves)],
    ...(dice.chance(1, 3) && { health: dice.between(1, 100) / 100 }),
    ...(dice.chance(1, 5) && { ailment: dice.pick(AILMENTS) }),
    ...(dice.chance(1, 10) && { pp: dice.between(1, 3) }),
  }
}

function randomWish(dice: Dice): Choice {
  return dice.chance(1, 10) ? `switch ${dice.between(1, 3)}` : `move ${dice.between(1, 4)}`
}

/** Both teams draw on one small pool, mostly of moves with rules of their own, so that those meet. */
export function randomScript(seed: number): Script {
  const dice = new Dice(Dice.stateFor(seed, 'oracle'))
  const pool = Array.from({ length: 10 }, () =>
    dice.pick(dice.chance(3, 4) ? ODD_MOVES : FULL_MOVES),
  )
  const team = (): Team =>
    Array.from({ length: dice.between(1, 3) }, () => randomMember(dice, pool))
  return {
    teams: [team(), team()],
    turns: Array.from({ length: TURNS }, () => ({
      // Half a step keeps it off the edge between two outcomes.
      luck: (dice.between(0, 1199) + 0.5) / 1200,
      wishes: [randomWish(dice), randomWish(dice)],
    })),
  }
}
