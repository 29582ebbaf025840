import { checkLevel, DexError } from '@tallgrass/dex'
import { Dice } from '@tallgrass/engine'
import {
  BUILT_IN,
  buildStandard,
  createScratch,
  LARGEST_STANDARD_TEAM,
  LAST_TURN,
  restart,
  type StandardBattle,
  type StandardBuild,
  type StandardSet,
} from '@tallgrass/standard'
import { randomStandardTeam } from '@tallgrass/standard/random-teams'
import { emptyTally, type Tally } from '../../tournament/tally.ts'
import { type StandardTactics, standardTactics } from '../tactics.ts'
import { playRequest } from './play-request.ts'

/** Plain JSON, so that it can be sent to a worker. */
export interface StandardTournamentOptions {
  readonly strategies: readonly [string, string]
  /** Two to a pairing. If it is odd, the last pairing is played once. */
  readonly battles: number
  readonly seed: number
  /** The teams to draw from, or the size of the random teams to make. */
  readonly teams: readonly (readonly StandardSet[])[] | number
  /** For every Pokémon, in place of its own. */
  readonly level?: number
}

/** Two different teams of a list, unless it has only one. */
function drawTeams(
  teams: StandardTournamentOptions['teams'],
  dice: Dice,
): (readonly StandardSet[])[] {
  if (typeof teams === 'number') return [0, 1].map(() => randomStandardTeam(dice, teams))
  const first = dice.between(0, teams.length - 1)
  const onward = dice.between(1, Math.max(1, teams.length - 1))
  return [teams[first], teams[(first + onward) % teams.length]]
}

export function buildTeam(sets: readonly StandardSet[], level?: number): StandardBuild[] {
  return sets.map((set) => buildStandard({ ...set, level: level ?? set.level }, BUILT_IN))
}

function playBattle(
  battle: StandardBattle,
  tactics: readonly StandardTactics[],
  tally: Tally,
): void {
  const { fighters, field } = battle
  while (!field.isOver) {
    const { turn } = battle
    const before = fighters.map(({ hp, maxHp }) => hp / maxHp)
    while (!field.isOver && battle.turn === turn) playRequest(battle, tactics)
    for (const { seat, hp } of fighters) {
      if (hp > 0 || before[seat] === 0) continue
      tally.knockouts++
      if (before[seat] === 1) tally.oneShots++
    }
  }
  tally.lengths[battle.turn]++
}

function checkOptions({ battles, teams, level }: StandardTournamentOptions): void {
  if (level !== undefined) checkLevel(level)
  if (!Number.isSafeInteger(battles) || battles < 1) {
    throw new DexError(`A tournament cannot have ${battles} battles. Give a whole number from 1.`)
  }
  const sizes = typeof teams === 'number' ? [teams] : teams.map(({ length }) => length)
  const fits = (size: number): boolean =>
    Number.isInteger(size) && size >= 1 && size <= LARGEST_STANDARD_TEAM
  if (sizes.length === 0 || !sizes.every(fits)) {
    throw new DexError(`A tournament needs teams of 1 to ${LARGEST_STANDARD_TEAM} Pokémon.`)
  }
}

/**
 * Plays pairings `from` up to but not `to`, each twice, with the strategies trading teams. A
 * pairing depends only on the seed and its own index.
 */
export function playStandardPairings(
  options: StandardTournamentOptions,
  from = 0,
  to: number = Math.ceil(options.battles / 2),
): Tally {
  checkOptions(options)
  const { battles, seed, level } = options
  const tactics = options.strategies.map(standardTactics)
  const tally = emptyTally(LAST_TURN)
  for (let pairing = from; pairing < to; pairing++) {
    const dice = new Dice(Dice.stateFor(seed, `pairing ${pairing}`))
    const teams = drawTeams(options.teams, dice).map((sets) => buildTeam(sets, level))
    const sizes = teams.map(({ length }) => length)
    const battle = createScratch(BUILT_IN, sizes, dice.between(0, 2 ** 30))
    for (let leg = 0; leg < 2 && 2 * pairing + leg < battles; leg++) {
      restart(battle, teams)
      playBattle(battle, [tactics[leg], tactics[1 - leg]], tally)
      if (battle.winner) tally.wins[battle.winner.index === leg ? 0 : 1]++
    }
  }
  return tally
}
