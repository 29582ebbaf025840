import type { Entity } from '@tallgrass/engine'
import { type Action, PASS, SWITCH, UNDECIDED } from './actions.ts'
import { type Fight, memberAt, noteDefeat } from './fight.ts'

/** Takes a side's Pokémon off the field, if one is out. */
export function withdraw(fight: Fight, side: Entity): void {
  const fighter = fight.side.active[side]
  if (fighter) fight.rules.leave?.(fight, fighter)
  fight.side.active[side] = 0
}

/** Puts a Pokémon that can fight on the field, in place of any that is out. It costs no turn. */
export function sendOut(fight: Fight, side: Entity, fighter: Entity): void {
  const previous = fight.side.active[side]
  if (previous) {
    fight.narrator?.recalled(previous)
    withdraw(fight, side)
  }
  fight.side.active[side] = fighter
  fight.side.memory[side] = 0
  fight.narrator?.sentOut(fighter)
}

export function switchBy(fight: Fight, side: Entity, action: Action): void {
  sendOut(fight, side, memberAt(fight, side, action - SWITCH))
}

function lead(fight: Fight, side: Entity): void {
  let fighter = fight.party.first[side]
  while (fighter && fight.hp.hp[fighter] === 0) fighter = fight.member.next[fighter]
  fight.side.active[side] = 0
  fight.side.action[side] = UNDECIDED
  if (fighter) sendOut(fight, side, fighter)
  else noteDefeat(fight, side)
}

/** Sends out both leads. A scratch world calls it again, after rewriting the fighters. */
export function beginFight(fight: Fight): void {
  fight.battle.turn[fight.entity] = 0
  fight.battle.loser[fight.entity] = 0
  lead(fight, fight.far)
  lead(fight, fight.near)
}

function faint(fight: Fight, fighter: Entity): void {
  const side = fight.member.owner[fighter]
  // Rules that interleave the ends of both turns have seen to it already.
  if (fight.side.active[side] !== fighter) return
  fight.narrator?.fainted(fighter)
  withdraw(fight, side)
}

/** Takes a Pokémon off the field if it has no HP left. */
export function checkFaint(fight: Fight, fighter: Entity): void {
  if (fight.hp.hp[fighter] === 0) faint(fight, fighter)
}

function act(fight: Fight, side: Entity, foe: Entity, action: Action): void {
  const user = fight.side.active[side]
  const target = fight.side.active[foe]
  if (action >= PASS || !user) return
  if (target) fight.rules.act(fight, user, target, action)
  else if (!fight.loser) fight.rules.actAlone?.(fight, user, action)
  const { hp } = fight.hp
  if (target && hp[target] === 0) faint(fight, target)
  if (hp[user] === 0) faint(fight, user)
}

function endTurn(fight: Fight, side: Entity, foe: Entity): void {
  const fighter = fight.side.active[side]
  if (!fighter || fight.loser) return
  const other = fight.side.active[foe]
  fight.rules.endTurn?.(fight, fighter, other)
  const { hp } = fight.hp
  if (hp[fighter] === 0) faint(fight, fighter)
  if (other && hp[other] === 0) faint(fight, other)
}

/** Plays the turn that both sides have decided on: switches, then moves, then its end. */
export function playTurn(fight: Fight, nearAction: Action, farAction: Action): void {
  const { near, far } = fight
  const { action, active } = fight.side
  action[near] = nearAction
  action[far] = farAction
  if (nearAction >= SWITCH) switchBy(fight, near, nearAction)
  if (farAction >= SWITCH) switchBy(fight, far, farAction)
  const nearFirst =
    nearAction >= PASS ||
    farAction >= PASS ||
    fight.rules.nearIsFirst(fight, active[near], nearAction, active[far], farAction)
  const first = nearFirst ? near : far
  const second = nearFirst ? far : near
  act(fight, first, second, nearFirst ? nearAction : farAction)
  act(fight, second, first, nearFirst ? farAction : nearAction)
  endTurn(fight, first, second)
  endTurn(fight, second, first)
  fight.side.action[near] = UNDECIDED
  fight.side.action[far] = UNDECIDED
  fight.battle.turn[fight.entity]++
}
