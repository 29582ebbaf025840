import {
  type ConditionDefinition,
  type Definition,
  DRAIN,
  defineCondition,
  defineMove,
  type Fighter,
  isImmune,
  type MoveUse,
  NO_DAMAGE,
  RECOIL,
  recoilFrom,
  reportStrike,
  rollDamage,
  type Stop,
  tellSubstituteHit,
} from '../kit.ts'
import { REFLECTING } from '../shapes.ts'

/** Each success in a row makes the next a third as likely, down to one in this many. */
const LONGEST_ODDS = 729

function isTooLate({ battle }: MoveUse): boolean {
  return !battle.queue.hasActionLeft
}

function failsFromOveruse(move: MoveUse): boolean {
  const { user, battle } = move
  if (isTooLate(move)) return true
  if (!user.has('stalling') || battle.chance(1, user.stateOf('stalling').value)) return false
  return user.drop('stalling')
}

function stallingMove(name: string): Definition {
  return defineMove({ name, fails: failsFromOveruse, hit: ({ user }) => user.add('stalling') })
}

/** A rampage that is blocked on its first turn ends with no confusion. */
function block({ user }: MoveUse): Stop {
  if (user.has('rampage') && user.stateOf('rampage').turns === 2) user.drop('rampage')
  return 'excused'
}

function shield(
  name: string,
  stops: 'moves' | 'attacks',
  punish?: (attacker: Fighter, self: Fighter) => unknown,
): Definition[] {
  const blocksMove = (self: Fighter, move: MoveUse): Stop | false => {
    if (!move.blockable || (stops === 'attacks' && !move.isAttack)) return false
    if (move.touches) punish?.(move.user, self)
    return block(move)
  }
  const condition = { name, turns: 1, like: 'shield', shields: true, blocksMove }
  return [stallingMove(name), defineCondition(condition)]
}

function guard(name: string, blocksMove: ConditionDefinition['blocksMove']): Definition {
  return defineCondition({ name, on: 'side', turns: 1, shields: true, blocksMove })
}

function absorb(self: Fighter, move: MoveUse): 'absorbed' | 'deflected' {
  const { user, facts } = move
  const state = self.stateOf('Substitute')
  const rolled = isImmune(move) ? NO_DAMAGE : rollDamage(move)
  if (rolled === NO_DAMAGE) return 'deflected'
  const damage = Math.min(Math.floor(rolled), state.value)
  reportStrike(move)
  self.battle.log?.add({ type: 'absorbed', who: self.who })
  state.value -= damage
  if (state.value === 0) self.remove('Substitute')
  user.hurt(recoilFrom(move, damage), self, RECOIL)
  user.heal(Math.ceil(damage * facts.drain), self, DRAIN)
  tellSubstituteHit(move)
  return 'absorbed'
}

export const PROTECTION: readonly Definition[] = [
  defineCondition({
    name: 'stalling',
    turns: 2,
    secret: true,
    begin(_, state) {
      state.value = 3
    },
    again(_, state) {
      state.value = Math.min(LONGEST_ODDS, state.value * 3)
      state.turns = 2
    },
  }),
  ...shield('Protect', 'moves'),
  stallingMove('Detect'),
  ...shield('Spiky Shield', 'moves', (attacker, self) => attacker.hurt(attacker.maxHp / 8, self)),
  ...shield('Baneful Bunker', 'moves', (attacker, self) => attacker.inflict('poison', self)),
  ...shield('Burning Bulwark', 'attacks', (attacker, self) => attacker.inflict('burn', self)),
  ...shield("King's Shield", 'attacks', (attacker, self) =>
    attacker.changeStages({ atk: -1 }, self),
  ),
  ...shield('Obstruct', 'attacks', (attacker, self) => attacker.changeStages({ def: -2 }, self)),
  ...shield('Silk Trap', 'attacks', (attacker, self) => attacker.changeStages({ spe: -1 }, self)),
  stallingMove('Endure'),
  defineCondition({
    name: 'Endure',
    turns: 1,
    takeDamage(self, amount, cause) {
      if (cause.kind !== 'move' || amount < self.hp) return false
      self.show()
      return self.hp - 1
    },
  }),

  ...['Quick Guard', 'Wide Guard'].map((name) =>
    defineMove({ name, fails: isTooLate, hit: ({ user }) => user.add('stalling') }),
  ),
  guard('Quick Guard', (_, move) => move.priority > 0 && move.blockable && block(move)),
  guard('Wide Guard', (_, move) => move.aim === 'all foes' && move.blockable && block(move)),
  defineMove({ name: 'Crafty Shield', fails: isTooLate }),
  guard(
    'Crafty Shield',
    (_, { isAttack, aim }) => !isAttack && aim !== 'self' && aim !== 'field' && 'excused',
  ),
  defineMove({ name: 'Mat Block', fails: (move) => move.user.movesTried > 1 || isTooLate(move) }),
  guard('Mat Block', (_, move) => move.isAttack && move.blockable && block(move)),

  defineCondition({ name: 'Magic Coat', turns: 1, ...REFLECTING }),
  defineCondition({
    name: 'Snatch',
    turns: 1,
    intervenes(self, move) {
      if (!move.flags.snatchable || move.origin === 'snatched' || self.isHidden) return false
      self.remove('Snatch')
      self.useMove(move.facts, 'snatched')
      return true
    },
  }),

  defineMove({
    name: 'Substitute',
    beforeHit: ({ user }) => !user.has('Substitute') && user.hp * 4 > user.maxHp && user.maxHp > 1,
    hit: ({ user }) => user.pay(user.maxHp / 4),
  }),
  defineCondition({
    name: 'Substitute',
    begin(self, state) {
      state.value = self.maxHp >> 2
      self.drop('bound')
    },
    intercepts: (self, move) => move.stopsAtSubstitute && absorb(self, move),
  }),
]
