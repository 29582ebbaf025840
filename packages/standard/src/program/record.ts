// Plays a program's battle again, with the events and views that it would have in a game.
import type { Action, BattleView, SideView } from '@tallgrass/battle'
import { DexError } from '@tallgrass/dex'
import {
  add,
  emit,
  endFrame,
  framesOf,
  type Recording,
  recordingFrom,
  say,
} from '@tallgrass/engine'
import { Name, nameOf } from '@tallgrass/pokemon'
import { broadcast } from '../game/broadcast.ts'
import { Disclosed } from '../game/disclosed.ts'
import { dressView, turnsPlayed } from '../game/views.ts'
import { playAnswers } from '../rules/turn.ts'
import type { StandardBattle } from '../state/battle.ts'
import type { BattleSide } from '../state/side.ts'
import { fixLuck, type LineUp, seatsFor } from './line-up.ts'
import { restart } from './scratch.ts'
import { sideState } from './side-state.ts'

/** A step that has been played. Copies of a battle share the steps that came before. */
export interface PastStep {
  readonly answers: readonly Action[]
  readonly luck?: number
  readonly before?: PastStep
}

const SPRITES = ['player', 'rival']

function viewSide({ battle, entity, index, team }: BattleSide): SideView {
  return {
    name: nameOf(battle.world, entity),
    sprite: SPRITES[index],
    size: team.length,
    able: team.length,
  }
}

function startOf({ sides }: StandardBattle): BattleView {
  const scene = { rules: 'Standard', theme: 'arena', music: 'battle', turn: 0 }
  return { ...scene, sides: [viewSide(sides[0]), viewSide(sides[1])], effects: [] }
}

function viewOf(battle: StandardBattle): BattleView {
  const start = startOf(battle)
  const [near, far] = battle.sides.map(({ index, team }) => ({
    ...start.sides[index],
    able: team.filter(({ hp }) => hp > 0).length,
  }))
  return dressView(battle, { ...start, turn: turnsPlayed(battle), sides: [near, far] })
}

function stage(lineUp: LineUp): StandardBattle {
  const battle = seatsFor(lineUp)
  const { world, sides, fighters } = battle
  for (const { entity, index } of sides)
    add(world, entity, Name.with({ text: lineUp.trainers[index] }))
  for (const { entity, who } of fighters) {
    const text = lineUp.teams[who.side][who.member].name
    add(world, entity, Name.with({ text }), Disclosed.with())
  }
  world.events = [{ type: 'battleStarted', battle: startOf(battle) }]
  return battle
}

function playFrame(battle: StandardBattle, step: () => void): void {
  broadcast(battle, step)
  endFrame(battle.world, { battle: viewOf(battle) })
}

function announceResult({ world, winner, turn }: StandardBattle): void {
  if (winner) say(world, `${nameOf(world, winner.entity)} wins!`)
  else say(world, `Nobody has won after ${turn} turns: it is a draw.`)
  emit(world, {
    type: 'battleEnded',
    outcome: winner ? (['won', 'lost'] as const)[winner.index] : 'draw',
  })
}

function inOrder(last: PastStep | undefined): PastStep[] {
  const steps: PastStep[] = []
  for (let step = last; step; step = step.before) steps.push(step)
  return steps.reverse()
}

function standingOf({ turn, sides }: StandardBattle): string {
  return JSON.stringify([turn, sides.map(sideState)])
}

/** The recording of `played`, whose steps thus cost nothing more while nobody asks for one. */
export function record(played: StandardBattle, lineUp: LineUp, last?: PastStep): Recording {
  const battle = stage(lineUp)
  playFrame(battle, () => restart(battle, lineUp.teams, lineUp.conditions))
  for (const { answers, luck } of inOrder(last)) {
    if (battle.field.isOver) break
    if (luck !== undefined) fixLuck(battle, luck)
    for (const side of battle.sides) side.answer = answers[side.index]
    playFrame(battle, () => playAnswers(battle))
  }
  if (standingOf(battle) !== standingOf(played)) {
    throw new DexError(
      'The battle cannot be recorded, since its choices now have another result. Its state was changed from outside, or a hook keeps state of its own or calls Math.random.',
    )
  }
  if (battle.field.isOver) announceResult(battle)
  return recordingFrom(framesOf(battle.world.events ?? [], {}))
}
