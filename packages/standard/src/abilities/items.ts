// Abilities that have to do with held items.
import {
  type Definition,
  defineAbility,
  defineCondition,
  digest,
  type Fighter,
  type Hooks,
  passItem,
} from '../kit.ts'
import { multiplyStages } from '../shapes.ts'
import { spurredIn } from './stages.ts'

/** `abilityMemory` is 1 once it has come out. */
const UNNERVING: Partial<Hooks> & { start(self: Fighter): void } = {
  start(self) {
    if (self.abilityMemory++ === 0) self.show()
  },
  foeBlocksBerry: (self) => self.abilityMemory > 0 && !self.abilityEnded,
}

function regain(self: Fighter, from: Fighter): void {
  const { lastItem } = from
  from.lastItemId = 0
  if (lastItem) self.giveItem(lastItem)
}

function isEjected(pokemon: Fighter): boolean {
  return pokemon.isLeaving && pokemon.leavingByMoveId === 0
}

export const ITEM_ABILITIES: readonly Definition[] = [
  defineAbility({ name: 'Unnerve', ...UNNERVING }),
  defineAbility({
    name: 'As One (Glastrier)',
    like: 'Unnerve',
    ...UNNERVING,
    ...spurredIn(() => 'atk'),
  }),
  defineAbility({
    name: 'As One (Spectrier)',
    like: 'Unnerve',
    ...UNNERVING,
    ...spurredIn(() => 'spa'),
  }),
  defineAbility({ name: 'Klutz', traits: ['disablesItem'] }),
  defineAbility({
    name: 'Sticky Hold',
    keepsItem: (self) => self.hp > 0 && self.item?.name !== 'Sticky Barb',
  }),
  defineAbility({
    name: 'Unburden',
    lostItem: (self) => self.add('Unburden'),
    end: (self) => self.remove('Unburden'),
  }),
  defineCondition({
    name: 'Unburden',
    secret: true,
    speed: (self) => !self.item && self.abilityWorks && 2,
  }),
  defineAbility({
    name: 'Magician',
    afterUse: (self, move) =>
      move.isAttack &&
      !isEjected(self) &&
      !self.has('gem') &&
      move.name !== 'Fling' &&
      move.target !== self &&
      passItem(move.target, self),
  }),
  defineAbility({
    name: 'Pickpocket',
    afterHits: (self, { user, contact }) =>
      contact &&
      user !== self &&
      !self.isLeaving &&
      !self.isDragged &&
      !isEjected(user) &&
      passItem(user, self),
  }),
  defineAbility({
    name: 'Pickup',
    endOfTurn(self) {
      const owner = self.foes.find((foe) => foe.lastItem && foe.usedItemThisTurn)
      if (owner && !self.item) regain(self, owner)
    },
  }),
  defineAbility({
    name: 'Harvest',
    endOfTurn(self) {
      if (self.item || self.hp === 0 || !self.lastItem?.details.berry) return
      const { battle } = self
      if (battle.weather === 'sun' || battle.weather === 'harsh sun' || battle.chance(1, 2))
        regain(self, self)
    },
  }),

  defineAbility({ name: 'Cheek Pouch', ateBerry: (self) => self.heal(self.maxHp / 3) }),
  // The berries read this one.
  defineAbility({ name: 'Gluttony' }),
  defineAbility({
    name: 'Ripen',
    healing: (_, cause) => cause.kind === 'item' && cause.details.berry && 2,
    alterStages: (_, stages, __, cause) =>
      cause.kind === 'item' && cause.details.berry && multiplyStages(stages, 2),
    ateBerry(self, berry) {
      self.abilityMemory = berry.details.like === 'weakening berry' ? 1 : 0
    },
    incomingDamage(self) {
      const isRipened = self.abilityMemory === 1
      self.abilityMemory = 0
      return isRipened && 0.5
    },
  }),
  defineAbility({
    name: 'Cud Chew',
    ateBerry(self, berry, cause) {
      if (['Bug Bite', 'Pluck', 'Cud Chew'].includes(cause.name)) return
      self.drop('Cud Chew')
      self.add('Cud Chew')
      const state = self.stateOf('Cud Chew')
      state.value = berry.id
      state.extra = self.battle.queue.length > 0 ? 2 : 1
    },
    endOfTurn(self) {
      const state = self.stateOf('Cud Chew')
      if (--state.extra !== 0) return
      const berry = self.battle.catalogue.effect(state.value)
      self.drop('Cud Chew')
      if (berry.details.eat) digest(self, berry)
    },
    end: (self) => self.drop('Cud Chew'),
  }),
  // `value` is the berry, and `extra` counts the ends of turns until it comes up again.
  defineCondition({ name: 'Cud Chew', passes: false, secret: true }),
]
