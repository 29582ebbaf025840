// Attacks with a price or an added effect that plain data cannot say.
import {
  type AilmentName,
  type Cause,
  type ConditionDefinition,
  CRASH,
  checkHalved,
  type Definition,
  defineCondition,
  defineMove,
  type Fighter,
  type MoveUse,
  type SideEffect,
} from '../kit.ts'
import { isAsleep } from '../shapes.ts'

const SECRET_POWERS: Readonly<Record<string, SideEffect | undefined>> = {
  'Grassy Terrain': { chance: 30, ailment: 'sleep' },
  'Misty Terrain': { chance: 30, stages: { spa: -1 } },
  'Psychic Terrain': { chance: 30, stages: { spe: -1 } },
}

function withSideEffect(name: string, chance: number, apply: SideEffect['apply']): Definition {
  return defineMove({ name, sideEffects: [{ chance, apply }] })
}

function oneOfAilments(name: string, chance: number, ailments: AilmentName[]): Definition {
  return withSideEffect(name, chance, (target, { user, battle }) =>
    target.inflict(ailments[battle.random(ailments.length)], user),
  )
}

function loseHalf(move: MoveUse): void {
  const { user } = move
  if (move.memory++ > 0) return
  const before = user.hp
  user.hurt(Math.round(user.maxHp / 2), user, CRASH)
  checkHalved(user, before)
}

/** It doubles against an ailment, and cures it. */
function rousing(
  name: string,
  ailment: AilmentName,
  applies: (target: Fighter) => boolean,
): Definition {
  return defineMove({
    name,
    basePower: ({ target, power }) => (applies(target) ? power * 2 : power),
    hit: ({ target }) => target.ailment === ailment && target.cure(),
  })
}

function untilNextMove(definition: ConditionDefinition): Definition {
  const stopsMove = (self: Fighter): undefined => void self.remove(definition.name)
  return defineCondition({ like: 'until next move', stopsMove, ...definition })
}

function isFoesBlow(
  self: Fighter,
  source: Fighter | undefined,
  cause: Cause | undefined,
): source is Fighter {
  return (
    source !== undefined &&
    source.side !== self.side &&
    cause?.kind === 'move' &&
    !cause.flags.delayed
  )
}

export const AFTERMATH: readonly Definition[] = [
  ...['Jump Kick', 'High Jump Kick', 'Axe Kick', 'Supercell Slam'].map((name) =>
    defineMove({ name, afterFailure: ({ user }) => user.hurt(user.maxHp / 2, user, CRASH) }),
  ),
  ...['Mind Blown', 'Steel Beam'].map((name) =>
    defineMove({
      name,
      eachHit: loseHalf,
      finish: (move) => move.launched && move.hits === 1 && loseHalf(move),
    }),
  ),
  defineMove({ name: 'Chloroblast', recoilFrom: ({ user }) => Math.round(user.maxHp / 2) }),
  defineMove({
    name: 'Struggle',
    adjust(move) {
      move.type = 'Typeless'
    },
    afterHits: ({ user }) => user.pay(Math.max(1, Math.round(user.maxHp / 4))),
  }),

  oneOfAilments('Tri Attack', 20, ['burn', 'paralysis', 'freeze']),
  oneOfAilments('Dire Claw', 50, ['poison', 'paralysis', 'sleep']),
  withSideEffect(
    'Alluring Voice',
    100,
    (target, { user }) => target.roseThisTurn && target.add('confusion', user),
  ),
  withSideEffect(
    'Burning Jealousy',
    100,
    (target, { user }) => target.roseThisTurn && target.inflict('burn', user),
  ),
  withSideEffect('Throat Chop', 100, (target, { user }) => target.add('Throat Chop', user)),
  withSideEffect(
    'Eerie Spell',
    100,
    (target) =>
      target.hp > 0 && target.spendPp(target.lastMove, 3) > 0 && target.show(target.lastMove?.name),
  ),
  defineMove({
    name: 'Spite',
    hit: ({ target }) =>
      target.spendPp(target.lastMove, 4) > 0 && target.show(target.lastMove?.name),
  }),
  defineMove({
    name: 'Secret Power',
    adjust(move) {
      const effect = SECRET_POWERS[move.battle.terrain]
      if (effect) move.sideEffects = [effect]
    },
  }),
  defineMove({
    name: 'Sparkling Aria',
    sideEffects: [{ chance: 100, apply: (_, move) => move.memory++ }],
    finish: ({ user, target, memory }) =>
      memory > 0 && !user.fainted && target.ailment === 'burn' && target.cure(),
  }),
  rousing('Smelling Salts', 'paralysis', ({ ailment }) => ailment === 'paralysis'),
  rousing('Wake-Up Slap', 'sleep', isAsleep),

  untilNextMove({
    name: 'Glaive Rush',
    passes: false,
    secret: true,
    cannotEvade: () => true,
    incomingDamage: () => 2,
  }),
  untilNextMove({
    name: 'Rage',
    secret: true,
    hit: (self, move) => move.isAttack && move.user !== self && self.changeStages({ atk: 1 }),
  }),
  untilNextMove({
    name: 'Grudge',
    faint(self, source, cause) {
      if (!isFoesBlow(self, source, cause)) return
      if (source.spendPp(source.lastMove, Number.POSITIVE_INFINITY) > 0)
        source.show(source.lastMove?.name)
    },
  }),
  defineMove({ name: 'Destiny Bond', fails: ({ user }) => user.remove('Destiny Bond') }),
  defineCondition({
    name: 'Destiny Bond',
    passes: false,
    stopsMove: (self, move) => void (move.name !== 'Destiny Bond' && self.remove('Destiny Bond')),
    moveAborted: (self) => self.remove('Destiny Bond'),
    faint: (self, source, cause) => isFoesBlow(self, source, cause) && source.faint(),
  }),
]
