// Moves whose effect comes later, for whoever stands in the spot by then.
import {
  type Definition,
  defineCondition,
  defineMove,
  type Fighter,
  type MoveUse,
  maxPpAt,
  newUse,
  strikeLater,
} from '../kit.ts'

function foresee({ user, target, origin, facts }: MoveUse): boolean | undefined {
  if (origin === 'delayed') return undefined
  if (!target.side.add('Future Sight', user)) return false
  target.side.stateOf('Future Sight').value = facts.id
  return true
}

function needsPp(self: Fighter): boolean {
  return self.moves.some((_, slot) => self.ppAt(slot) < maxPpAt(self, slot))
}

/** Its user faints, and the next to come out who needs it is restored. */
function lastWish(name: string, restoresPp: boolean): Definition[] {
  const enter = (self: Fighter): void => {
    if (self.hp === self.maxHp && self.ailment === '' && !(restoresPp && needsPp(self))) return
    self.setHp(self.maxHp)
    self.cure()
    if (restoresPp) for (const slot of self.moves.keys()) self.setPp(slot, maxPpAt(self, slot))
    self.side.remove(name)
  }
  return [
    defineMove({ name, beforeHit: ({ user }) => user.side.canSwitch }),
    defineCondition({ name, on: 'spot', enter }),
  ]
}

export const DELAYED: readonly Definition[] = [
  defineMove({ name: 'Future Sight', instead: foresee }),
  defineMove({ name: 'Doom Desire', instead: foresee }),
  defineCondition({
    name: 'Future Sight',
    on: 'spot',
    turns: 3,
    end(self, { source, value }) {
      if (self.fainted || self === source) return
      const move = newUse(self.battle.catalogue.move(value), source, 'delayed')
      move.target = self
      move.infiltrates = source.hasAbility('Infiltrator')
      if (source.hasAbility('Normalize')) move.type = 'Normal'
      self.remove('Protect')
      self.remove('Endure')
      self.show(move.name)
      strikeLater(move)
      self.battle.move = undefined
      if (source.hasItem('Life Orb') && !source.isDragged)
        source.hurt(source.maxHp / 10, source, source.item)
    },
  }),
  defineCondition({
    name: 'Wish',
    on: 'spot',
    turns: 2,
    begin(_, state) {
      state.value = Math.max(1, state.source.maxHp >> 1)
    },
    end: (self, { value }) => self.heal(value),
  }),
  ...lastWish('Healing Wish', false),
  ...lastWish('Lunar Dance', true),
  defineMove({
    name: 'Revival Blessing',
    beforeHit: ({ user }) => user.side.team.some(({ canBeRevived }) => canBeRevived),
  }),
  defineCondition({ name: 'Revival Blessing', on: 'spot', turns: 1, secret: true }),
]
