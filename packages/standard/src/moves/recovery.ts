import {
  type Definition,
  defineCondition,
  defineMove,
  type Fighter,
  type MoveUse,
  scaled,
  setAilment,
} from '../kit.ts'
import { inSand, inSun, isAsleep } from '../shapes.ts'

const TWO_THIRDS = 0.667
const REST_TURNS = 2
const MOST_STOCKPILED = 3
/** Stockpile's `extra` counts the Defense stages that it gave in ones, and Sp. Def in these. */
const SP_DEF = 4

function restoring(names: string[], amount: (move: MoveUse) => number): Definition[] {
  return names.map((name) =>
    defineMove({ name, hit: (move) => move.target.heal(amount(move)) || 'idle' }),
  )
}

function shareByWeather(user: Fighter): number {
  if (inSun(user)) return TWO_THIRDS
  return user.weather === '' || user.weather === 'strong winds' ? 0.5 : 0.25
}

function halfUnless(target: Fighter, share: number | false): number {
  return share ? scaled(target.maxHp, share) : Math.ceil(target.maxHp / 2)
}

function cureTeam(name: string): Definition {
  return defineMove({
    name,
    hit: ({ user }) => user.side.team.filter((one) => one.cure()).length > 0,
  })
}

function stockUp(self: Fighter): boolean {
  const state = self.stateOf('Stockpile')
  const before = [self.stage('def'), self.stage('spd')]
  state.value++
  self.changeStages({ def: 1, spd: 1 })
  if (self.stage('def') !== before[0]) state.extra++
  if (self.stage('spd') !== before[1]) state.extra += SP_DEF
  return true
}

export const RECOVERY: readonly Definition[] = [
  ...restoring(['Moonlight', 'Morning Sun', 'Synthesis'], ({ user }) =>
    scaled(user.maxHp, shareByWeather(user)),
  ),
  ...restoring(['Shore Up'], ({ user }) => scaled(user.maxHp, inSand(user) ? TWO_THIRDS : 0.5)),
  ...restoring(['Heal Pulse'], ({ user, target }) =>
    halfUnless(target, user.hasAbility('Mega Launcher') && 0.75),
  ),
  ...restoring(['Floral Healing'], ({ battle, target }) =>
    halfUnless(target, battle.terrain === 'Grassy Terrain' && TWO_THIRDS),
  ),
  ...['Jungle Healing', 'Lunar Blessing'].map((name) =>
    defineMove({
      name,
      hit: ({ user }) => [user.heal(scaled(user.maxHp, 0.25)), user.cure()].includes(true),
    }),
  ),
  defineMove({
    name: 'Rest',
    fails: ({ user }) => isAsleep(user) || user.hp === user.maxHp,
    hit(move) {
      const { user } = move
      if (!setAilment(user, 'sleep', user, move)) return false
      if (user.ailment === 'sleep') user.ailmentTurns = REST_TURNS
      user.heal(user.maxHp)
      return true
    },
  }),
  defineMove({
    name: 'Strength Sap',
    hit({ user, target }) {
      if (target.stage('atk') === -6) return false
      const strength = target.stagedStat('atk')
      return [target.changeStages({ atk: -1 }, user), user.heal(strength, target)].includes(true)
    },
  }),
  defineMove({
    name: 'Pain Split',
    hit({ user, target }) {
      const mean = (user.hp + target.hp) >> 1
      target.setHp(mean)
      user.setHp(mean)
    },
  }),

  cureTeam('Heal Bell'),
  cureTeam('Aromatherapy'),
  defineMove({
    name: 'Refresh',
    hit: ({ user }) => user.ailment !== 'sleep' && user.ailment !== 'freeze' && user.cure(),
  }),
  defineMove({
    name: 'Take Heart',
    hit: ({ user }) => [user.changeStages({ spa: 1, spd: 1 }), user.cure()].includes(true),
  }),
  defineMove({
    name: 'Purify',
    hit({ user, target }) {
      if (!target.cure()) return 'idle'
      user.heal(Math.ceil(user.maxHp / 2))
      return true
    },
  }),
  defineMove({
    name: 'Psycho Shift',
    beforeHit(move) {
      if (move.user.ailment !== '') move.impact = { ailment: move.user.ailment }
      return move.impact !== undefined
    },
    user: { apply: (user) => user.cure() },
  }),

  defineMove({
    name: 'Stockpile',
    fails: ({ user }) => user.stateOf('Stockpile').value === MOST_STOCKPILED,
  }),
  defineCondition({
    name: 'Stockpile',
    passes: false,
    begin: stockUp,
    again: stockUp,
    end: (self, { extra }) =>
      self.changeStages({ def: -(extra % SP_DEF), spd: -Math.floor(extra / SP_DEF) }),
  }),
  defineMove({
    name: 'Spit Up',
    fails: ({ user }) => !user.has('Stockpile'),
    basePower: ({ user }) => 100 * user.stateOf('Stockpile').value,
    finish: ({ user }) => user.remove('Stockpile'),
  }),
  defineMove({
    name: 'Swallow',
    fails: ({ user, origin }) => !user.has('Stockpile') && origin !== 'snatched',
    hit({ user }) {
      const share = 2 ** (user.stateOf('Stockpile').value || 1) / 8
      const healed = user.heal(scaled(user.maxHp, share))
      user.remove('Stockpile')
      return healed || 'idle'
    },
  }),
]
