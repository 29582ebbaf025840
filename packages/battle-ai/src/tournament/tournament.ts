import type { Fight, Tactics } from '@tallgrass/battle'
import { advance, TURN_LIMIT } from '@tallgrass/battle'
import {
  type Build,
  buildSet,
  createScratchBattle,
  DEFAULT_LEVEL,
  findRules,
  LARGEST_TEAM,
  restart,
  type ScratchBattle,
  speciesSet,
} from '@tallgrass/battle/dex'
import { checkLevel, DexError, SPECIES } from '@tallgrass/dex'
import { Dice, type Entity } from '@tallgrass/engine'
import { canPlay, findStrategy } from '../strategies/registry.ts'
import { emptyTally, summarise, type Tally, type TournamentResult } from './tally.ts'

export const DEFAULT_BATTLES = 1000
/** It has fainted, and is in the tally. */
const COUNTED = 2

/** Plain JSON, so that it can be sent to a worker. */
export interface TournamentOptions {
  readonly strategies: readonly [string, string]
  /** `mainline` unless given. */
  readonly rules?: string
  readonly scale?: number
  /** Pokémon on each side; 1 unless given. */
  readonly team?: number
  readonly level?: number
  /** Two to a pairing. If it is odd, the last pairing is played once. */
  readonly battles?: number
  readonly seed?: number
}

export interface Tournament {
  readonly battles: number
  readonly pairings: number
  readonly seed: number
  readonly strategies: readonly Tactics[]
  /** Every species that is valid for both strategies. */
  readonly pool: readonly Build[]
  readonly scratch: ScratchBattle
  /** For each fighter: 1 if it began the turn with all its HP, 0 if not, or `COUNTED`. */
  readonly unhurt: Uint8Array
}

/** Checks the options and builds the entrants. */
export function prepareTournament(options: TournamentOptions): Tournament {
  const { team = 1, battles = DEFAULT_BATTLES, seed = 1 } = options
  const rules = findRules(options.rules, options.scale)
  const level = checkLevel(options.level ?? DEFAULT_LEVEL)
  const strategies = options.strategies.map(findStrategy)
  if (strategies.length !== 2) throw new DexError('Name two strategies, such as normal,random.')
  if (!Number.isInteger(team) || team < 1 || team > LARGEST_TEAM) {
    throw new DexError(`A team cannot have ${team} Pokémon. Give a size from 1 to ${LARGEST_TEAM}.`)
  }
  if (!Number.isSafeInteger(battles) || battles < 1) {
    throw new DexError(`A tournament cannot have ${battles} battles. Give a whole number from 1.`)
  }
  const pool = SPECIES.map(({ number }) => speciesSet(rules, number, level))
    .filter((set) => strategies.every((strategy) => canPlay(strategy, set)))
    .map((set) => buildSet(rules, set))
  if (pool.length < team) {
    throw new DexError(
      `Only ${pool.length} Pokémon can use both strategies at level ${level}. Raise the level.`,
    )
  }
  const scratch = createScratchBattle(rules, team)
  const unhurt = new Uint8Array(Math.max(...scratch.near, ...scratch.far) + 1)
  return { battles, pairings: Math.ceil(battles / 2), seed, strategies, pool, scratch, unhurt }
}

export function drawTeam({ pool, scratch }: Tournament): Build[] {
  const team: Build[] = []
  while (team.length < scratch.near.length) {
    const build = scratch.fight.dice.pick(pool)
    if (!team.includes(build)) team.push(build)
  }
  return team
}

/** Counts a side's knockout, or else notes whether the Pokémon that is out has all its HP. */
function watchSide(fight: Fight, side: Entity, unhurt: Uint8Array, tally: Tally): void {
  const { hp, max } = fight.hp
  const out = fight.side.active[side]
  if (out) {
    unhurt[out] = hp[out] === max[out] ? 1 : 0
    return
  }
  for (let member = fight.party.first[side]; member; member = fight.member.next[member]) {
    if (hp[member] > 0 || unhurt[member] === COUNTED) continue
    tally.knockouts++
    tally.oneShots += unhurt[member]
    unhurt[member] = COUNTED
  }
}

/** `nearIndex` says which of the two strategies plays the near team. */
function playBattle(tournament: Tournament, nearIndex: number, tally: Tally): void {
  const { scratch, strategies, unhurt } = tournament
  const { fight } = scratch
  for (let entity = 0; entity < unhurt.length; entity++) unhurt[entity] = 1
  while (!fight.loser && fight.turn < TURN_LIMIT) {
    advance(fight, strategies[nearIndex], strategies[1 - nearIndex], fight.turn + 1)
    watchSide(fight, fight.near, unhurt, tally)
    watchSide(fight, fight.far, unhurt, tally)
  }
  tally.lengths[fight.turn]++
  if (fight.loser) tally.wins[fight.loser === fight.far ? nearIndex : 1 - nearIndex]++
}

/** Plays pairings `from` up to but not `to`. Each depends only on the seed and its own index. */
export function playPairings(tournament: Tournament, from: number, to: number): Tally {
  const { scratch, seed, battles } = tournament
  const tally = emptyTally()
  for (let pairing = from; pairing < to; pairing++) {
    scratch.fight.dice.state = Dice.stateFor(seed, `pairing ${pairing}`)
    const nearTeam = drawTeam(tournament)
    const farTeam = drawTeam(tournament)
    for (let leg = 0; leg < 2 && 2 * pairing + leg < battles; leg++) {
      restart(scratch, nearTeam, farTeam)
      playBattle(tournament, leg, tally)
    }
  }
  return tally
}

export function runTournament(options: TournamentOptions): TournamentResult {
  const tournament = prepareTournament(options)
  return summarise([playPairings(tournament, 0, tournament.pairings)])
}
