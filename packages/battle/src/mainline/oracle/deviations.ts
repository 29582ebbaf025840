import type { Battle, Pokemon } from '@pkmn/sim'
import { lookUpMove, STAGED_STATS } from '@tallgrass/dex'
import { lastingShields } from './lasting-shields.ts'

/** A way in which Mainline means to differ from the games. docs/battles.md has a row for each. */
export interface Deviation {
  readonly name: string
  /** Makes Showdown play this battle by Mainline's rule, so that all else can be compared exactly. */
  impose(battle: Battle): void
}

type ActiveMove = NonNullable<Battle['activeMove']>
type Stages = Partial<Pokemon['boosts']>

const HIGHEST_STAGE = 3

/** Each use of a move works on a copy of its data, which `change` may edit. */
function onEachMove(battle: Battle, change: (move: ActiveMove, user: Pokemon) => void): void {
  battle.onEvent('ModifyMove', battle.format, (move: ActiveMove, user: Pokemon) => {
    change(move, user)
  })
}

function oneStageAtATime(battle: Battle): void {
  battle.onEvent('ChangeBoost', battle.format, (stages: Stages, target: Pokemon) => {
    const most = battle.activeMove?.id === 'bellydrum' ? 2 * HIGHEST_STAGE : 1
    for (const stat of STAGED_STATS) {
      const wanted = target.boosts[stat] + most * Math.sign(stages[stat] ?? 0)
      const reached = battle.clampIntRange(wanted, -HIGHEST_STAGE, HIGHEST_STAGE)
      if (stat in stages) stages[stat] = reached - target.boosts[stat]
    }
  })
  onEachMove(battle, (move, user) => {
    if (move.id === 'bellydrum' && user.boosts.atk === HIGHEST_STAGE) move.onHit = () => false
  })
}

function isHeal({ name }: { name: string }): boolean {
  return lookUpMove(name)?.capabilities.includes('heal') ?? false
}

function healsHalf(battle: Battle): void {
  const heal = battle.heal.bind(battle)
  battle.heal = (amount, target, source, effect) => {
    const { activeMove: move, activePokemon: user } = battle
    const half = move && user && isHeal(move) ? Math.floor(user.maxhp / 2) : undefined
    return heal(half ?? amount, target, source, effect)
  }
}

function healsUser(battle: Battle): void {
  onEachMove(battle, (move) => {
    if (move.id !== 'healpulse' && move.id !== 'floralhealing') return
    move.target = 'self'
    move.flags = { heal: 1 }
  })
}

function roundsDown(battle: Battle): void {
  const { actions } = battle
  const recoilOf = actions.calcRecoilDamage.bind(actions)
  const directDamage = battle.directDamage.bind(battle)
  actions.calcRecoilDamage = (dealt, move, user) =>
    move.recoil
      ? Math.floor(dealt / Math.round(move.recoil[1] / move.recoil[0]))
      : recoilOf(dealt, move, user)
  battle.directDamage = (amount, target, source, effect) => {
    const struggles = target && effect?.id === 'strugglerecoil'
    const cost = struggles ? Math.max(1, Math.floor(target.maxhp / 4)) : amount
    return directDamage(cost, target, source, effect)
  }
  onEachMove(battle, (move, user) => {
    const { drain } = move
    if (!drain) return
    move.drain = undefined
    move.onAfterHit = () => {
      battle.heal(Math.floor((user.lastDamage * drain[0]) / drain[1]), user)
    }
  })
}

function oneAccuracyRoll(battle: Battle): void {
  onEachMove(battle, (move) => {
    move.multiaccuracy = false
  })
}

function evenSpread(battle: Battle): void {
  onEachMove(battle, (move) => {
    if (move.id === 'populationbomb') move.multihit = [1, 10]
  })
}

function oneInThree(battle: Battle): void {
  const chance = battle.randomChance.bind(battle)
  battle.randomChance = (times, outOf) =>
    battle.effect.id === 'confusion' ? chance(1, 3) : chance(times, outOf)
}

function noForms(battle: Battle): void {
  onEachMove(battle, (move, user) => {
    if (move.id === 'hyperspacefury' && user.species.name === 'Hoopa') move.onTry = undefined
  })
}

export const DEVIATIONS: readonly Deviation[] = [
  { name: 'Stages', impose: oneStageAtATime },
  { name: 'Heals', impose: healsHalf },
  { name: 'Heal Pulse, Floral Healing', impose: healsUser },
  { name: 'Protect and its kin', impose: lastingShields },
  { name: 'Drain, recoil, Struggle', impose: roundsDown },
  { name: 'Several hits', impose: oneAccuracyRoll },
  { name: 'Population Bomb', impose: evenSpread },
  { name: 'Confusion', impose: oneInThree },
  { name: 'Hyperspace Fury', impose: noForms },
]
