import { defineEffect } from '../define/define.ts'
import {
  type ConditionDefinition,
  type Definition,
  defineCondition,
  flinch,
  newUse,
  SELF_HIT,
  selfDamage,
} from '../kit.ts'
import { areOppositeGenders } from '../shapes.ts'

const WORST_POISON = 15
const CONFUSION_POWER = 40

/** There are six, since every rule set and every hospital must know them. */
function ailment(definition: ConditionDefinition): Definition {
  return defineEffect('ailment', definition)
}

export const AILMENTS: readonly Definition[] = [
  ailment({ name: 'burn', endOfTurn: (self) => self.hurt(self.maxHp / 16) }),
  ailment({ name: 'poison', endOfTurn: (self) => self.hurt(self.maxHp / 8) }),
  ailment({
    name: 'toxic',
    enter(self) {
      self.ailmentTurns = 0
    },
    endOfTurn(self) {
      self.ailmentTurns = Math.min(WORST_POISON, self.ailmentTurns + 1)
      self.hurt(Math.max(1, self.maxHp >> 4) * self.ailmentTurns)
    },
  }),
  ailment({ name: 'paralysis', stopsMove: (self) => self.battle.chance(1, 4) && 'failed' }),
  ailment({
    name: 'sleep',
    begin(self) {
      self.ailmentTurns = 1 + self.battle.random(3)
    },
    stopsMove(self, move) {
      const left = self.ailmentTurns - (self.hasAbility('Early Bird') ? 2 : 1)
      if (left < 0) self.cure()
      else self.ailmentTurns = left
      return left >= 0 && !move.flags.usableAsleep && 'failed'
    },
  }),
  ailment({
    name: 'freeze',
    begin(self) {
      const isSky = self.form.name === 'Shaymin-Sky' && self.baseForm.species === 'Shaymin'
      if (isSky) self.changeForm('Shaymin', { lasting: true })
    },
    stopsMove(self, move) {
      if (move.flags.thawsUser && (move.name !== 'Burn Up' || self.hasType('Fire'))) return false
      return !(self.battle.chance(1, 5) && self.cure()) && 'failed'
    },
    changeMove: (self, move) => move.flags.thawsUser && self.cure(),
    damaged: (self, move) => move.type === 'Fire' && self.cure(),
    afterHits: (self, move) => move.flags.thawsTarget && self.cure(),
  }),

  defineCondition({
    name: 'confusion',
    begin(self, state, cause) {
      const least = cause.name === 'Axe Kick' ? 3 : 2
      state.value = least + self.battle.random(6 - least)
    },
    stopsMove(self) {
      if (--self.stateOf('confusion').value === 0) return self.remove('confusion') && undefined
      self.show()
      if (!self.battle.chance(33, 100)) return false
      self.hurt(selfDamage(self, CONFUSION_POWER), self, newUse(SELF_HIT, self, 'called'))
      return 'failed'
    },
  }),
  defineCondition({
    name: 'flinch',
    turns: 1,
    secret: true,
    stopsMove(self) {
      flinch(self)
      return 'failed'
    },
  }),
  defineCondition({
    name: 'Attract',
    passes: false,
    tiedToSource: true,
    begin: (self, { source }) => areOppositeGenders(self, source),
    stopsMove: (self) => self.battle.chance(1, 2) && 'failed',
  }),
  defineCondition({
    name: 'Yawn',
    turns: 2,
    passes: false,
    end: (self, { source }) => self.inflict('sleep', source),
  }),
]
