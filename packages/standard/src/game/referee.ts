// Takes a Standard battle in a game from one request to the next.

import {
  type Action,
  type BattleView,
  type Fight,
  PASS,
  type Referee,
  type Strategy,
  strategyOf,
  UNDECIDED,
} from '@tallgrass/battle'
import {
  add,
  type Entity,
  endFrame,
  ensure,
  has,
  type Plugin,
  remove,
  setupOf,
} from '@tallgrass/engine'
import { partyOf } from '@tallgrass/pokemon'
import { seat } from '../program/scratch.ts'
import { openBattle } from '../rules/opening.ts'
import { legalActions } from '../rules/requests.ts'
import { playAnswers } from '../rules/turn.ts'
import type { StandardBattle } from '../state/battle.ts'
import { Asked } from '../state/cells.ts'
import { BattleState, Individual, MOST_ACTIONS, TurnQueue } from '../state/components.ts'
import type { BattleSide } from '../state/side.ts'
import { Brought, noteBrought, putRight } from './aftermath.ts'
import { broadcast } from './broadcast.ts'
import { isWild } from './commentary.ts'
import { Disclosed } from './disclosed.ts'
import { handleOn, isDefinition, standardBattleOf, standardSideOf } from './installed.ts'
import { noteRevivals } from './outside-changes.ts'
import { dressView, turnsPlayed } from './views.ts'
import { settleExit, wildExits } from './wild-exits.ts'

/** What comes from above, since strategies and a game's views are written on top of these rules. */
export interface Host {
  /** Has a strategy answer what a side is asked. */
  choose(strategy: Strategy, fight: Fight, side: BattleSide): Action
  weigh(side: BattleSide, opponent?: Strategy): ReturnType<NonNullable<Referee['weigh']>>
  isQuick(strategyId: string): boolean
  view(fight: Fight): BattleView
}

function membersOf({ world, near, far }: Fight): Entity[] {
  return [near, far].flatMap((side) => partyOf(world, side))
}

/** `PASS` is for a menu that spends the turn on something else, such as a ball. */
function isLegal(side: BattleSide, action: Action): boolean {
  return action === PASS ? side.asked === Asked.turn : legalActions(side).includes(action)
}

/** Keeps what every battle has, and menus and strategies read, in step with the Standard state. */
function mirror(fight: Fight, battle: StandardBattle): void {
  const { sides, winner } = battle
  for (const { entity, out } of sides) {
    fight.side.active[entity] = out.isOut ? out.entity : 0
    fight.side.action[entity] = UNDECIDED
  }
  fight.battle.turn[fight.entity] = turnsPlayed(battle)
  fight.battle.loser[fight.entity] = winner?.foe.entity ?? 0
}

function play(fight: Fight, battle: StandardBattle, host: Host, step: () => void): void {
  broadcast(battle, step)
  mirror(fight, battle)
  endFrame(fight.world, { battle: host.view(fight) })
}

function conditionOf(fight: Fight, hooks: Plugin): string {
  if (!isDefinition(hooks) || !hooks.isBattleHooks) {
    throw new Error('A battle\'s "hooks" must come from defineBattleHooks.')
  }
  const { name } = hooks.defines
  ensure(setupOf(fight.world).plugins.includes(hooks), `List the hooks "${name}" under "uses".`)
  return name
}

function begin(fight: Fight, hooks: readonly Plugin[], host: Host): void {
  const { world } = fight
  const conditions = hooks.map((one) => conditionOf(fight, one))
  for (const member of membersOf(fight)) {
    const advice = 'A Pokémon in a Standard battle must come from spawnStandardPokemon.'
    ensure(has(world, member, Individual), advice)
    add(world, member, Disclosed.with())
  }
  seat(world, fight)
  const battle = handleOn(fight)
  for (const fighter of battle.fighters) noteBrought(fighter)
  if (isWild(battle.far) && setupOf(world).plugins.includes(wildExits))
    conditions.push(conditionOf(fight, wildExits))
  play(fight, battle, host, () => openBattle(battle, conditions))
}

function askMachine(fight: Fight, side: BattleSide, { choose }: Host): Action {
  const strategy = strategyOf(fight, side.entity) as Strategy
  const action = choose(strategy, fight, side)
  if (isLegal(side, action)) return action
  throw new Error(`The strategy "${strategy.id}" chose the impossible action ${action}.`)
}

/** A person's choice waits in Side until all are in, so that no strategy can read it. */
function advance(fight: Fight, host: Host): Entity {
  const battle = standardBattleOf(fight)
  noteRevivals(battle)
  const chosen = ({ entity }: BattleSide): Action => fight.side.action[entity]
  while (!battle.field.isOver) {
    const asked = battle.sides.filter((side) => side.asked !== Asked.nothing)
    const undecided = asked.filter((side) => chosen(side) === UNDECIDED)
    const person = undecided.find(({ entity }) => !strategyOf(fight, entity))
    if (person) return person.entity
    const answers = asked.map((side) =>
      undecided.includes(side) ? askMachine(fight, side, host) : chosen(side),
    )
    for (const [index, side] of asked.entries()) side.answer = answers[index]
    play(fight, battle, host, () => playAnswers(battle))
  }
  return 0
}

function end(fight: Fight): void {
  const { world, entity, near, far } = fight
  // Only lasting components are read, since a plug-in that the battle needed may be gone.
  for (const fighter of handleOn(fight).fighters) putRight(fighter)
  for (const one of [entity, near, far, ...membersOf(fight)]) {
    for (const component of [BattleState, TurnQueue, Disclosed, Brought])
      remove(world, one, component)
  }
}

function check(fight: Fight): void {
  const { world, entity, near, far } = fight
  const members = membersOf(fight)
  const isSeated =
    has(world, entity, TurnQueue) &&
    [entity, near, far, ...members].every((one) => has(world, one, BattleState)) &&
    members.every((one) => has(world, one, Individual) && has(world, one, Disclosed))
  ensure(isSeated, 'its battle is incomplete')
  const { sides, queue, field } = standardBattleOf(fight)
  ensure(!field.isOver, 'its battle is both decided and under way')
  ensure(queue.length <= MOST_ACTIONS, 'its turn is too long')
  const asked = sides.filter((side) => side.asked !== Asked.nothing)
  ensure(asked.length > 0, 'its battle asks nobody')
  for (const side of sides) {
    const action = fight.side.action[side.entity]
    ensure(side.out.side === side, 'a stranger is in its battle')
    const canAnswer = !asked.includes(side) || legalActions(side).length > 0
    ensure(canAnswer, 'a side of its battle has nobody to fight')
    const isPlanned = action === UNDECIDED || isLegal(side, action)
    ensure(isPlanned, 'a side of its battle has chosen the impossible')
  }
}

export function standardReferee(host: Host): Referee {
  return {
    begin: (fight, hooks) => begin(fight, hooks, host),
    advance: (fight) => advance(fight, host),
    allows: (fight, side, action) => isLegal(standardSideOf(fight, side), action),
    decide(fight, side, action) {
      fight.side.action[side] = action
    },
    isQuick: host.isQuick,
    settleDraw: settleExit,
    end,
    check,
    weigh: (fight, side) =>
      host.weigh(standardSideOf(fight, side), strategyOf(fight, fight.side.foe[side])),
    dress: (fight, view) =>
      has(fight.world, fight.entity, BattleState)
        ? dressView(standardBattleOf(fight), view)
        : { ...view, effects: [] },
  }
}
