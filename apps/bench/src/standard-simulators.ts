// The Standard rules and Showdown, with the same teams and the same odds for each choice.
import { Battle, type Side, toID } from '@pkmn/sim'
import { type Action, SWITCH } from '@tallgrass/battle'
import { Dice } from '@tallgrass/engine'
import {
  Asked,
  AUTO,
  type BattleSide,
  BUILT_IN,
  buildStandard,
  canName,
  canTerastallize,
  createScratch,
  playAnswers,
  restart,
  type StandardSet,
  TERASTALLIZE,
  usableSlots,
} from '@tallgrass/standard'
import { randomBattleTeam, showdownSet } from '@tallgrass/standard/oracle'
import type { Simulator } from './simulators.ts'

const TEAMS = 200
/** Of twenty turns, three are a switch if one can be made, and one a Terastallization. */
const ODDS = { outOf: 20, switch: 3, tera: 3 }

export function randomBattleTeams(): StandardSet[][] {
  const dice = new Dice(Dice.stateFor(1, 'teams'))
  return Array.from({ length: TEAMS }, () => randomBattleTeam(dice))
}

/** Each team meets each of the others in time. */
function pairing(battle: number): [number, number] {
  return [battle % TEAMS, (battle + 1 + (Math.floor(battle / TEAMS) % (TEAMS - 1))) % TEAMS]
}

/** Any count of moves or of Pokémon divides this, so one roll can pick among them at even odds. */
const PICKS = 60

/** The index of one of the bits that are set. */
function pickBit(roll: number, bits: number): number {
  let count = 0
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++
  let rest = bits
  for (let skip = roll % count; skip > 0; skip--) rest &= rest - 1
  return 31 - Math.clz32(rest & -rest)
}

function chooseOurs(dice: Dice, side: BattleSide): Action {
  const roll = dice.between(0, ODDS.outOf * PICKS - 1)
  const kind = side.asked === Asked.turn ? (roll / PICKS) | 0 : 0
  if (kind < ODDS.switch) {
    let bench = 0
    for (let at = 0; at < side.team.length; at++) if (canName(side, side.team[at])) bench |= 1 << at
    if (bench !== 0) return SWITCH + pickBit(roll, bench)
  }
  const slots = usableSlots(side.out)
  if (slots === 0) return AUTO
  return pickBit(roll, slots) + (kind === ODDS.tera && canTerastallize(side.out) ? TERASTALLIZE : 0)
}

export function standard(teams: readonly StandardSet[][]): Simulator {
  const builds = teams.map((team) => team.map((set) => buildStandard(set, BUILT_IN)))
  const battle = createScratch(BUILT_IN, [6, 6], 1)
  const dice = new Dice(Dice.stateFor(1, 'choices'))
  const [near, far] = battle.sides
  return {
    setUp(index) {
      const [first, second] = pairing(index)
      restart(battle, [builds[first], builds[second]])
    },
    play() {
      while (!battle.field.isOver) {
        if (near.asked !== Asked.nothing) near.answer = chooseOurs(dice, near)
        if (far.asked !== Asked.nothing) far.answer = chooseOurs(dice, far)
        playAnswers(battle)
      }
      return battle.turn
    },
  }
}

function chooseTheirs(dice: Dice, side: Side): string {
  const request = side.activeRequest
  if (!request || request.wait || request.teamPreview) return ''
  const [out] = side.active
  const kind = request.forceSwitch ? 0 : dice.between(0, ODDS.outOf - 1)
  if (kind < ODDS.switch && (request.forceSwitch || !out.trapped)) {
    const revives = Boolean(side.slotConditions[0].revivalblessing)
    const bench = side.pokemon.filter((one) => one !== out && one.fainted === revives)
    if (bench.length > 0) return `switch ${dice.pick(bench).position + 1}`
  }
  const moves = out.getLockedMove() ? [] : out.getMoves().filter(({ disabled }) => !disabled)
  if (moves.length === 0) return 'move 1'
  return `move ${dice.pick(moves).id}${kind === ODDS.tera && out.canTerastallize ? ' terastallize' : ''}`
}

export function standardShowdown(teams: readonly StandardSet[][]): Simulator {
  const sets = teams.map((team) => team.map(showdownSet))
  const dice = new Dice(Dice.stateFor(1, 'choices'))
  let battle: Battle
  return {
    setUp(index) {
      const [p1, p2] = pairing(index).map((at) => ({ team: sets[at] }))
      battle = new Battle({ formatid: toID('gen9customgame'), seed: `1,2,3,${index}`, p1, p2 })
      // Past the team preview, which sends out the leads.
      battle.makeChoices()
    },
    play() {
      while (!battle.ended) {
        battle.makeChoices(chooseTheirs(dice, battle.p1), chooseTheirs(dice, battle.p2))
        // It takes a log that nobody reads for a sign of an endless loop.
        battle.sentLogPos = battle.log.length
      }
      return battle.turn
    },
  }
}
