// Moves that take, trade, throw or eat an item.
import {
  belongsTo,
  clingsToItem,
  type Definition,
  defineCondition,
  defineMove,
  digest,
  type Effect,
  type Fighter,
  type MoveUse,
  passItem,
  spendItem,
} from '../kit.ts'

function holdsBerry({ item }: Fighter): boolean {
  return item?.details.berry ?? false
}

function taste(eater: Fighter, berry: Effect): void {
  if (berry.details.eat) digest(eater, berry)
}

function trade({ user, target }: MoveUse): boolean {
  const own = user.item
  const theirs = target.item
  if (!own && !theirs) return false
  if (clingsToItem(target, user) || belongsTo(own, user)) return false
  if (belongsTo(own, target) || belongsTo(theirs, user)) return false
  target.takeItem(user)
  user.takeItem()
  if (own) target.giveItem(own)
  if (theirs) user.giveItem(theirs)
  return true
}

function loadFling(move: MoveUse): boolean {
  const { user } = move
  const { item } = user
  if (!item?.details.fling || !user.itemWorks || user.hasAbility('Klutz') || belongsTo(item, user))
    return false
  const { fling, flung, berry } = item.details
  move.power = fling
  move.memory = item.id
  if (typeof flung === 'object') move.sideEffects = [...(move.sideEffects ?? []), flung]
  if (berry && user.hasAbility('Cud Chew')) user.ability.details.ateBerry?.(user, item, move)
  return user.add('Fling')
}

export const ITEM_MOVES: readonly Definition[] = [
  defineMove({
    name: 'Knock Off',
    powerFactor: ({ target }) =>
      target.item !== undefined && !belongsTo(target.item, target) && 1.5,
    afterHit: ({ user, target }) => target.takeItem(user),
  }),
  ...['Thief', 'Covet'].map((name) =>
    defineMove({
      name,
      afterHit: ({ user, target }) => !user.has('gem') && passItem(target, user),
    }),
  ),
  ...['Trick', 'Switcheroo'].map((name) =>
    defineMove({ name, spares: ({ target }) => target.hasAbility('Sticky Hold'), hit: trade }),
  ),
  defineMove({ name: 'Bestow', hit: ({ user, target }) => passItem(user, target, user) }),
  ...['Bug Bite', 'Pluck'].map((name) =>
    defineMove({
      name,
      hit({ user, target }) {
        const berry = user.hp > 0 && holdsBerry(target) && target.takeItem(user)
        if (berry) taste(user, berry)
      },
    }),
  ),
  defineMove({
    name: 'Incinerate',
    hit: ({ user, target }) =>
      (holdsBerry(target) || target.item?.name === 'Normal Gem') && target.takeItem(user),
  }),
  defineMove({
    name: 'Corrosive Gas',
    hit: ({ user, target }) => target.takeItem(user) ?? 'idle',
  }),
  defineMove({
    name: 'Recycle',
    hit({ user }) {
      const { lastItem } = user
      if (user.item || !lastItem) return false
      user.lastItemId = 0
      return user.giveItem(lastItem)
    },
  }),
  defineMove({
    name: 'Stuff Cheeks',
    forbidden: (user) => !holdsBerry(user),
    fails: ({ user }) => !holdsBerry(user),
    hit: ({ user }) => user.changeStages({ def: 2 }) && user.eatItem(true),
  }),
  defineMove({
    name: 'Fling',
    fails: (move) => !loadFling(move),
    hit({ battle, target, memory }) {
      const item = battle.catalogue.effect(memory)
      if (item.details.berry) taste(target, item)
      else if (typeof item.details.flung === 'function') item.details.flung(target)
    },
  }),
  // The item goes at the next update, so that it still counts for the hit.
  defineCondition({
    name: 'Fling',
    secret: true,
    update(self) {
      spendItem(self)
      self.remove('Fling')
    },
  }),
  defineMove({
    name: 'Natural Gift',
    adjust(move) {
      const gift = move.user.itemWorks && move.user.item?.details.gift
      if (gift) [move.type, move.power] = gift
    },
    fails({ user, power }) {
      if (power > 0) spendItem(user)
      return power === 0
    },
  }),
]
