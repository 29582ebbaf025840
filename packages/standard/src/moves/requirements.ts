// Moves that work only for some Pokémon, or at some times.
import {
  type Definition,
  defineCondition,
  defineMove,
  type Fighter,
  type MoveUse,
  mainTypes,
  moveAtOnce,
  pendingPriority,
  type TypeName,
} from '../kit.ts'
import { areOppositeGenders, inSnow, isAsleep } from '../shapes.ts'

type Test = (move: MoveUse) => boolean

function onlyIf(names: string[], test: Test): Definition[] {
  return names.map((name) => defineMove({ name, fails: (move) => !test(move) }))
}

function onlyOn(names: string[], test: Test): Definition[] {
  return names.map((name) => defineMove({ name, spares: (move) => !test(move) }))
}

function isAboutToAttack(target: Fighter): boolean {
  const move = target.pendingMove
  if (!move || target.has('recharge')) return false
  return move.category !== 'status' || move.name === 'Me First'
}

function hasUsedTheRest({ user, facts }: MoveUse): boolean {
  const isUsed = (move: unknown, slot: number): boolean =>
    move === facts || (user.usedSlots & (1 << slot)) !== 0
  return user.moveCount > 1 && user.slotOf(facts) >= 0 && user.moves.every(isUsed)
}

/** It needs a type, and uses that up. */
function exhausting(name: string, type: TypeName): Definition {
  const apply = (user: Fighter): boolean =>
    user.setTypes(mainTypes(user).map((own) => (own === type ? 'Typeless' : own)))
  return defineMove({
    name,
    delays: ({ user }) => !user.hasType(type) && 'excused',
    user: { apply },
  })
}

/** It returns double the last hit of one category that its user has taken this turn. */
function counter(name: string, category: MoveUse['category']): Definition[] {
  return [
    defineMove({
      name,
      plan: (user) => user.add(name),
      fails: ({ user }) => user.stateOf(name).value === 0,
      fixedDamage: ({ user }) => user.stateOf(name).value,
    }),
    defineCondition({
      name,
      turns: 1,
      passes: false,
      secret: true,
      damaged(self, move, damage) {
        if (move.category === category) self.stateOf(name).value = 2 * damage || 1
      },
    }),
  ]
}

function isFleeing({ target }: MoveUse): boolean {
  return target.isRecalled || target.isLeaving
}

export const REQUIREMENTS: readonly Definition[] = [
  ...onlyIf(['Fake Out', 'First Impression'], ({ user }) => user.movesTried <= 1),
  ...onlyIf(['Sucker Punch', 'Thunderclap'], ({ target }) => isAboutToAttack(target)),
  ...onlyIf(
    ['Upper Hand'],
    ({ target }) => pendingPriority(target) > 0 && target.pendingMove?.category !== 'status',
  ),
  ...onlyIf(['Snore'], ({ user }) => isAsleep(user)),
  ...onlyIf(['Last Resort'], hasUsedTheRest),
  ...onlyIf(['Poltergeist'], ({ target }) => target.item !== undefined),
  ...onlyIf(['Aurora Veil'], ({ user }) => inSnow(user)),
  ...onlyIf(['Teleport'], ({ user }) => user.side.canSwitch),
  ...onlyIf(['Hyperspace Fury'], ({ user }) => user.form.name === 'Hoopa-Unbound'),
  ...onlyIf(
    ['Dark Void'],
    ({ user, origin }) => user.form.species === 'Darkrai' || origin === 'reflected',
  ),
  ...onlyIf(['Magnet Rise'], ({ user }) => !user.has('Smack Down') && !user.has('Ingrain')),
  ...onlyOn(['Dream Eater'], ({ target }) => isAsleep(target)),
  ...onlyOn(['Leech Seed'], ({ target }) => !target.hasType('Grass')),
  ...onlyOn(['Octolock'], ({ target }) => !target.hasType('Ghost')),
  ...onlyOn(['Attract', 'Captivate'], ({ user, target }) => areOppositeGenders(user, target)),
  ...onlyOn(['Synchronoise'], ({ user, target }) =>
    user.types.some((type) => target.hasType(type)),
  ),
  defineMove({
    name: 'Belch',
    forbidden: (user) => !user.hasEatenBerry,
    fails: ({ user }) => !user.hasEatenBerry,
  }),
  defineMove({ name: 'Yawn', beforeHit: ({ target }) => target.ailment === '' }),
  defineMove({
    name: 'Disable',
    beforeHit: ({ target }) =>
      target.lastMove?.name !== 'Struggle' && target.lastMove !== undefined,
  }),
  defineMove({
    name: 'Electrify',
    beforeHit: ({ target }) => target.turnsOut === 0 || target.pendingMove !== undefined,
  }),
  exhausting('Burn Up', 'Fire'),
  exhausting('Double Shock', 'Electric'),

  ...counter('Counter', 'physical'),
  ...counter('Mirror Coat', 'special'),
  ...['Metal Burst', 'Comeuppance'].map((name) =>
    defineMove({
      name,
      fails: ({ user }) => user.lastBlow === 0,
      fixedDamage: ({ user }) => (user.lastBlow - 1) * 1.5 || 1,
    }),
  ),
  defineMove({
    name: 'Focus Punch',
    windUp: (user) => user.add('Focus Punch'),
    spoiled: ({ user }) => user.stateOf('Focus Punch').value > 0,
  }),
  defineCondition({
    name: 'Focus Punch',
    turns: 1,
    hit: (self, move) => move.isAttack && self.stateOf('Focus Punch').value++,
    blocksCondition: (_, condition) => condition === 'flinch',
  }),
  defineMove({
    name: 'Shell Trap',
    windUp: (user) => user.add('Shell Trap'),
    delays: ({ user }) => user.stateOf('Shell Trap').value === 0 && 'excused',
  }),
  defineCondition({
    name: 'Shell Trap',
    turns: 1,
    hit(self, move) {
      if (move.user === self || move.category !== 'physical') return
      self.stateOf('Shell Trap').value = 1
      self.battle.queue.rush(self)
    },
  }),
  defineMove({
    name: 'Beak Blast',
    windUp: (user) => user.add('Beak Blast'),
    finish: ({ user }) => user.remove('Beak Blast'),
  }),
  defineCondition({
    name: 'Beak Blast',
    turns: 1,
    hit: (self, move) => move.touches && move.user.inflict('burn', self),
  }),
  defineMove({
    name: 'Pursuit',
    plan(user) {
      for (const foe of user.foes) foe.add('Pursuit', user)
    },
    adjust(move) {
      if (isFleeing(move)) move.accuracy = 0
    },
    basePower: (move) => (isFleeing(move) ? move.power * 2 : move.power),
  }),
  defineCondition({
    name: 'Pursuit',
    turns: 1,
    secret: true,
    beforeLeave(self) {
      const { source } = self.stateOf('Pursuit')
      self.remove('Destiny Bond')
      moveAtOnce(source)
    },
  }),
  defineMove({
    name: 'Round',
    fails({ user, battle }) {
      for (const foe of user.foes)
        if (foe.pendingMove?.name === 'Round') foe.add('Round') && battle.queue.rush(foe)
      return false
    },
    basePower: ({ user, power }) => (user.has('Round') ? power * 2 : power),
  }),
  defineCondition({ name: 'Round', turns: 1, secret: true }),

  // These need an ally, or a second foe.
  ...onlyIf(['Follow Me', 'Rage Powder'], () => false),
  ...['After You', 'Quash', 'Spotlight'].map((name) =>
    defineMove({ name, beforeHit: () => false }),
  ),
  defineMove({ name: 'Ally Switch', hit: () => 'idle' }),
]
