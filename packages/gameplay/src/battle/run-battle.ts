import type { Fight, Outcome } from '@tallgrass/battle'
import { Battle, currentFight, rulesNamed, Side, Staging } from '@tallgrass/battle'
import {
  type ActivityKind,
  ask,
  despawn,
  type Entity,
  emit,
  endActivity,
  has,
  isOver,
  markEntry,
  pendingPrompt,
  remove,
  runFor,
  say,
  stateOf,
  store,
  type World,
} from '@tallgrass/engine'
import { Encounter, Position, spriteOf } from '@tallgrass/overworld'
import { joinParty, leaveParty } from '@tallgrass/pokemon'
import { givePokemon } from '../creatures/creature-rules.ts'
import { type BattleContext, type BattleMenu, menuNamed } from './define-menu.ts'
import { refereeOf } from './referee.ts'
import { withActionMeanings } from './turn-choices.ts'

function menuOf({ world, entity }: Fight): BattleMenu {
  return menuNamed(store(world, Staging).menu[entity]).of(world)
}

function contextOf(fight: Fight, side: Entity): BattleContext {
  const { world, entity: self } = fight
  return {
    world,
    fight,
    self,
    side,
    state: stateOf(world, menuOf(fight).component),
    mine: fight.side.active[side],
    foe: fight.side.active[fight.side.foe[side]],
    wild: store(world, Staging).wild[self] !== 0,
    say: (text, speaker) => say(world, text, speaker, speaker ? spriteOf(world, side) : undefined),
  }
}

/** A wild Pokémon that was made for this battle goes with it; one that lives somewhere stays. */
function releaseWild(world: World, wild: Entity, home: Entity, outcome: Outcome): void {
  if (outcome === 'caught') givePokemon(world, wild)
  else if (home) joinParty(world, home, wild)
  else if (has(world, wild, Position) || has(world, wild, Encounter)) leaveParty(world, wild)
}

function clearStage(world: World, battle: Entity, [near, far]: Entity[], outcome: Outcome): void {
  const wild = store(world, Staging).wild[battle]
  const home = store(world, Staging).home[battle]
  for (const side of [near, far]) remove(world, side, Side)
  endActivity(world, battle, outcome)
  despawn(world, battle)
  if (!wild) return
  releaseWild(world, wild, home, outcome)
  despawn(world, far)
}

function endBattle(fight: Fight, outcome: Outcome): void {
  const { world, entity, near, far } = fight
  const menu = menuOf(fight)
  runFor(world, menu.id, () => menu.conclude?.(contextOf(fight, near), outcome))
  emit(world, { type: 'battleEnded', outcome })
  refereeOf(fight).end(fight)
  clearStage(world, entity, [near, far], outcome)
}

/** Enters the menu once, and returns the outcome if it ended the battle. */
function consult(fight: Fight, side: Entity, answer?: string): Outcome | undefined {
  const { world } = fight
  const menu = menuOf(fight)
  let outcome: Outcome | undefined
  store(world, Staging).asking[fight.entity] = side
  runFor(world, menu.id, () => {
    menu.system({
      ...contextOf(fight, side),
      answer,
      ask: (text, choices, options) =>
        ask(world, text, withActionMeanings(choices), { kind: 'battle', ...options }),
      act(action) {
        if (!refereeOf(fight).allows(fight, side, action))
          throw new Error(`Its menu chose the impossible action ${action}.`)
        refereeOf(fight).decide(fight, side, action)
      },
      end(how) {
        outcome = how
      },
    })
    const asked = pendingPrompt(world) !== undefined
    if (asked && outcome) throw new Error('Its menu both asked and ended the battle.')
    if (!answer && !asked && !outcome)
      throw new Error('Its menu neither asked nor ended the battle.')
  })
  return outcome
}

/** Takes the answer, and plays on until a person is asked something or the battle ends. */
function runBattle(fight: Fight, answer?: string): void {
  const { world, entity } = fight
  const staging = store(world, Staging)
  let outcome = answer ? consult(fight, staging.asking[entity], answer) : undefined
  if (!outcome && !pendingPrompt(world) && !isOver(world)) {
    const side = refereeOf(fight).advance(fight)
    // Opening a save asks its question again, and should not play the turn again to get there.
    if (side) markEntry(world)
    if (side) outcome = consult(fight, side)
    else if (fight.loser) outcome = fight.loser === fight.far ? 'won' : 'lost'
    else outcome = refereeOf(fight).settleDraw?.(fight) ?? 'draw'
  }
  if (outcome) endBattle(fight, outcome)
}

function abandonBattle(world: World, battle: Entity): void {
  const { near, far } = store(world, Battle)
  const sides = [near[battle], far[battle]]
  const fight = rulesNamed(store(world, Staging).rules[battle]).isIn(world) && currentFight(world)
  if (fight) refereeOf(fight).end(fight)
  clearStage(world, battle, sides, 'draw')
}

/** The battle system. */
export const BATTLES: ActivityKind = {
  component: Staging,
  phase: 'battle',
  pluginOf: () => 'battle',
  enter: (world, _battle, { answer }) => runBattle(currentFight(world) as Fight, answer),
  abandon: abandonBattle,
}
