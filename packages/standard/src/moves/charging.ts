// Moves that take more than one turn.
import { comeOutOfHiding, isCharged } from '../conditions/two-turn-moves.ts'
import {
  beginCharge,
  type ConditionState,
  type Definition,
  defineCondition,
  defineMove,
  type Fighter,
  isImmune,
  landHits,
  type MoveDefinition,
  type MoveUse,
  NO_DAMAGE,
  newUse,
  type Stages,
  skipsCharge,
  strikeLater,
} from '../kit.ts'
import { inRain, inSun } from '../shapes.ts'

const HEAVIEST_CARRIED = 2000
const ROLLS = 5

interface Charging extends Partial<MoveDefinition> {
  readonly hides?: string
  readonly gains?: Stages
  readonly isInstant?: (user: Fighter) => boolean
  readonly whileCharging?: (user: Fighter) => unknown
}

function twoTurns(name: string, options: Charging = {}): Definition {
  const { hides, gains, isInstant, whileCharging, ...rest } = options
  const delays = (move: MoveUse): 'excused' | undefined => {
    const { user } = move
    if (isCharged(user)) return void comeOutOfHiding(user)
    user.battle.log?.add({ type: 'charging', who: user.who, move: name })
    if (gains) user.changeStages(gains)
    whileCharging?.(user)
    if (isInstant?.(user) || skipsCharge(user)) return undefined
    beginCharge(move)
    if (hides) user.add(hides)
    return 'excused'
  }
  return defineMove({ name, delays, ...rest })
}

const SOLAR: Charging = {
  isInstant: inSun,
  powerFactor: ({ user }) => !['', 'strong winds'].includes(user.weather) && !inSun(user) && 0.5,
}

/** Cramorant comes up with its catch. */
export function catchPrey(user: Fighter): void {
  if (!user.hasAbility('Gulp Missile') || user.form.name !== 'Cramorant') return
  user.changeForm(user.hp * 2 <= user.maxHp ? 'Cramorant-Gorging' : 'Cramorant-Gulping')
}

function bindTo(state: ConditionState, name: string): void {
  state.value = state.source.battle.catalogue.moves.find(name).id
}

/** `extra` counts its hits. Each that lands binds it for another turn. */
function rolling(name: string): Definition[] {
  const basePower = ({ user, power }: MoveUse): number => {
    const state = user.stateOf(name)
    const doublings = state.extra + (user.has('Defense Curl') ? 1 : 0)
    if (user.ailment !== 'sleep' && ++state.extra < ROLLS) state.turns = 2
    return power * 2 ** doublings
  }
  return [
    defineMove({
      name,
      basePower,
      adjust: ({ user }) => user.ailment !== 'sleep' && user.add(name),
    }),
    defineCondition({
      name,
      turns: 1,
      binds: true,
      secret: true,
      begin: (_, state) => bindTo(state, name),
    }),
  ]
}

function releaseBide(self: Fighter): void {
  const move = newUse(self.battle.catalogue.moves.find('Bide'), self, 'delayed')
  move.memory = self.stateOf('Bide').extra * 2
  move.target = self.side.foe.out
  move.aim = 'foe'
  move.impact = undefined
  move.ignoresImmunity = false
  if (move.memory > 0) strikeLater(move)
  self.remove('Bide')
}

export const CHARGING: readonly Definition[] = [
  ...['Razor Wind', 'Sky Attack', 'Freeze Shock', 'Ice Burn', 'Geomancy'].map((name) =>
    twoTurns(name),
  ),
  twoTurns('Solar Beam', SOLAR),
  twoTurns('Solar Blade', SOLAR),
  twoTurns('Skull Bash', { gains: { def: 1 } }),
  twoTurns('Meteor Beam', { gains: { spa: 1 } }),
  twoTurns('Electro Shot', { gains: { spa: 1 }, isInstant: inRain }),
  twoTurns('Fly', { hides: 'in the air' }),
  twoTurns('Bounce', { hides: 'in the air' }),
  twoTurns('Dig', { hides: 'underground' }),
  twoTurns('Dive', { hides: 'underwater', whileCharging: catchPrey }),
  twoTurns('Phantom Force', { hides: 'vanished' }),
  twoTurns('Shadow Force', { hides: 'vanished' }),
  defineMove({
    name: 'Sky Drop',
    adjust(move) {
      move.contact = isCharged(move.user)
      if (!move.contact) move.accuracy = 0
      move.memory = isCharged(move.user) ? 1 : 0
    },
    beforeHit(move) {
      const { user, target } = move
      if (move.memory === 1) {
        comeOutOfHiding(user)
        return target === user.stateOf('charging').source && !target.hasType('Flying')
      }
      if (target.has('Substitute') || target.weight >= HEAVIEST_CARRIED) return false
      user.battle.log?.add({ type: 'charging', who: user.who, move: 'Sky Drop' })
      beginCharge(move)
      user.add('Sky Drop')
      return false
    },
    afterFailure: (move) => move.memory === 1 && move.user.remove('charging'),
  }),

  // `extra` counts the turns that it has left, and `turns` ends it if it stops hitting.
  defineCondition({
    name: 'rampage',
    turns: 2,
    binds: true,
    secret: true,
    begin(self, state, cause) {
      bindTo(state, cause.name)
      state.extra = 2 + self.battle.random(2)
    },
    again(_, state) {
      if (state.extra >= 2) state.turns = 2
    },
    afterMove: (self) => self.stateOf('rampage').turns === 1 && self.remove('rampage'),
    endOfTurn: (self) =>
      self.ailment === 'sleep' ? self.drop('rampage') : self.stateOf('rampage').extra--,
    end: (self, state) => state.extra <= 1 && self.add('confusion'),
  }),
  ...rolling('Rollout'),
  ...rolling('Ice Ball'),
  defineMove({
    name: 'Uproar',
    beforeHit({ battle }) {
      for (const pokemon of battle.active) if (pokemon.ailment === 'sleep') pokemon.cure()
    },
  }),
  defineCondition({
    name: 'Uproar',
    turns: 3,
    binds: true,
    begin: (_, state) => bindTo(state, 'Uproar'),
    anyBlocksAilment: (_, ailment) => ailment === 'sleep',
    endOfTurn: (self) => self.has('Throat Chop') && self.remove('Uproar'),
  }),
  defineMove({
    name: 'Bide',
    ignoresImmunity: true,
    spoiled: ({ user }) => user.has('Bide'),
    // No shield or hiding place keeps off what it has stored.
    instead: (move) => (move.memory > 0 ? !isImmune(move) && landHits(move) : undefined),
    fixedDamage: (move) => move.memory || NO_DAMAGE,
  }),
  defineCondition({
    name: 'Bide',
    turns: 3,
    binds: true,
    begin: (_, state) => bindTo(state, 'Bide'),
    takeDamage(self, amount, cause) {
      if (cause.kind === 'move') self.stateOf('Bide').extra += amount
    },
    stopsMove(self) {
      if (self.stateOf('Bide').turns > 1) return false
      releaseBide(self)
      return 'failed'
    },
    moveAborted: (self) => self.remove('Bide'),
  }),
]
