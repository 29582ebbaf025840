// Attacks whose power or damage depends on how things stand.
import {
  type Definition,
  defineCondition,
  defineMove,
  effectivenessOf,
  type Fighter,
  type MoveUse,
  STAGE_NAMES,
  scaled,
  Went,
} from '../kit.ts'
import { FOUR_THIRDS, isAsleep, isDownTo, isPoisoned } from '../shapes.ts'

type Measure = (move: MoveUse) => number
type Test = (move: MoveUse) => boolean
/** Limits, from the highest down, each with the power for a measure that reaches it. */
type Bands = readonly (readonly [least: number, power: number])[]

function inBands(bands: Bands, measure: number): number {
  return bands.find(([least]) => measure >= least)?.[1] ?? 0
}

function varying(names: string[], basePower: Measure): Definition[] {
  return names.map((name) => defineMove({ name, basePower }))
}

/** The base power doubles, so Technician sees the doubled one. */
function doubling(names: string[], test: Test): Definition[] {
  return varying(names, (move) => (test(move) ? move.power * 2 : move.power))
}

function boosted(names: string[], factor: number, test: Test): Definition[] {
  return names.map((name) => defineMove({ name, powerFactor: (move) => test(move) && factor }))
}

function fixed(names: string[], fixedDamage: Measure): Definition[] {
  return names.map((name) => defineMove({ name, fixedDamage }))
}

function raisedStages(pokemon: Fighter): number {
  return STAGE_NAMES.reduce((sum, stat) => sum + Math.max(0, pokemon.stage(stat)), 0)
}

function isYetToMove({ target }: MoveUse): boolean {
  return target.isFresh || target.pendingMove !== undefined
}

function byTargetHp(most: number): Measure {
  return ({ target }) => Math.floor(scaled(most * 100, target.hp / target.maxHp) / 100) || 1
}

function follows(name: string): Test {
  return ({ battle }) => battle.field.lastWorkedMoveId === battle.catalogue.moves.find(name).id
}

function beaters(user: Fighter): Fighter[] {
  return user.side.lineUp.filter((one) => one === user || (!one.fainted && one.ailment === ''))
}

function knockOut(name: string, accuracyFor: (user: Fighter) => number): Definition {
  return defineMove({
    name,
    knocksOut: true,
    adjust(move) {
      move.accuracy = Math.max(1, accuracyFor(move.user) + move.user.level - move.target.level)
    },
    spares: ({ user, target }) =>
      !target.isHidden &&
      (user.level < target.level || (name === 'Sheer Cold' && target.hasType('Ice'))),
    fixedDamage: ({ target }) => target.maxHp,
  })
}

// biome-ignore format: one table a line
const [BY_WEIGHT, BY_WEIGHT_RATIO, BY_SPEED_RATIO, BY_HP_LEFT, BY_PP_LEFT, MAGNITUDES]: Bands[] = [
  [[2000, 120], [1000, 100], [500, 80], [250, 60], [100, 40], [0, 20]],
  [[5, 120], [4, 100], [3, 80], [2, 60], [0, 40]],
  [[4, 150], [3, 120], [2, 80], [1, 60], [0, 40]],
  [[33, 20], [17, 40], [10, 80], [5, 100], [2, 150], [0, 200]],
  [[4, 40], [3, 50], [2, 60], [1, 80], [0, 200]],
  [[95, 150], [85, 110], [65, 90], [35, 70], [15, 50], [5, 30], [0, 10]],
]

export const POWER: readonly Definition[] = [
  ...doubling(['Acrobatics'], ({ user }) => !user.item),
  ...doubling(['Assurance'], ({ target }) => target.hpWhenHurt > 0),
  ...doubling(
    ['Avalanche', 'Revenge'],
    ({ user, target }) => (user.woundedBy & (1 << target.seat)) !== 0,
  ),
  ...doubling(['Bolt Beak', 'Fishious Rend'], isYetToMove),
  ...doubling(['Payback'], (move) => !isYetToMove(move)),
  ...doubling(
    ['Hex', 'Infernal Parade'],
    ({ target }) => target.ailment !== '' || isAsleep(target),
  ),
  ...doubling(
    ['Stomping Tantrum', 'Temper Flare'],
    ({ user }) => user.wentLastTurn === Went.failed,
  ),
  ...doubling(
    ['Rising Voltage'],
    ({ battle, target }) => battle.terrain === 'Electric Terrain' && target.isGrounded,
  ),

  ...boosted(['Facade'], 2, ({ user }) => user.ailment !== '' && user.ailment !== 'sleep'),
  ...boosted(['Venoshock', 'Barb Barrage'], 2, ({ target }) => isPoisoned(target)),
  ...boosted(['Brine'], 2, ({ target }) => isDownTo(target, 2)),
  ...boosted(['Lash Out'], 2, ({ user }) => user.fellThisTurn),
  ...boosted(['Retaliate'], 2, ({ user }) => user.side.faintedLastTurn),
  ...boosted(['Fickle Beam'], 2, ({ battle }) => battle.chance(3, 10)),
  ...boosted(['Fusion Bolt'], 2, follows('Fusion Flare')),
  ...boosted(['Fusion Flare'], 2, follows('Fusion Bolt')),
  ...boosted(
    ['Collision Course', 'Electro Drift'],
    FOUR_THIRDS,
    (move) => effectivenessOf(move) > 0,
  ),
  ...boosted(['Grav Apple'], 1.5, ({ battle }) => battle.field.has('Gravity')),
  ...boosted(['Psyblade'], 1.5, ({ battle }) => battle.terrain === 'Electric Terrain'),
  ...boosted(
    ['Misty Explosion'],
    1.5,
    ({ battle, user }) => battle.terrain === 'Misty Terrain' && user.isGrounded,
  ),

  ...varying(
    ['Eruption', 'Water Spout', 'Dragon Energy'],
    ({ user, power }) => (power * user.hp) / user.maxHp,
  ),
  ...varying(['Flail', 'Reversal'], ({ user }) => inBands(BY_HP_LEFT, (user.hp * 48) / user.maxHp)),
  ...varying(['Crush Grip', 'Wring Out'], byTargetHp(120)),
  ...varying(['Hard Press'], byTargetHp(100)),
  ...varying(['Low Kick', 'Grass Knot'], ({ target }) => inBands(BY_WEIGHT, target.weight)),
  ...varying(['Heavy Slam', 'Heat Crash'], ({ user, target }) =>
    inBands(BY_WEIGHT_RATIO, user.weight / target.weight),
  ),
  ...varying(['Electro Ball'], ({ user, target }) =>
    inBands(BY_SPEED_RATIO, target.speed && user.speed / target.speed),
  ),
  ...varying(['Gyro Ball'], ({ user, target }) =>
    Math.min(150, 1 + (user.speed && (25 * target.speed) / user.speed)),
  ),
  ...varying(['Stored Power', 'Power Trip'], ({ user, power }) => power + 20 * raisedStages(user)),
  ...varying(['Punishment'], ({ target }) => Math.min(200, 60 + 20 * raisedStages(target))),
  ...varying(['Last Respects'], ({ user }) => 50 + 50 * Math.min(100, user.side.faints)),
  ...varying(['Rage Fist'], ({ user }) => Math.min(350, 50 + 50 * user.timesHit)),
  ...varying(['Return'], ({ user }) => Math.max(1, user.happiness / 2.5)),
  ...varying(['Frustration'], ({ user }) => Math.max(1, (255 - user.happiness) / 2.5)),
  ...varying(['Triple Kick', 'Triple Axel'], ({ power, hit }) => power * Math.max(1, hit)),
  ...varying(['Trump Card'], ({ user, chosen, facts }) => {
    const slot = user.slotOf(chosen ?? facts)
    return slot < 0 ? 40 : inBands(BY_PP_LEFT, user.ppAt(slot))
  }),
  ...varying(['Water Shuriken'], ({ user, power }) =>
    user.form.name === 'Greninja-Ash' && user.hasAbility('Battle Bond') && !user.transformed
      ? power + 5
      : power,
  ),
  defineMove({
    name: 'Beat Up',
    adjust(move) {
      move.hits = beaters(move.user).length
    },
    basePower: ({ user, hit }) => 5 + (beaters(user)[hit - 1] ?? user).ownForm.baseStats.atk / 10,
  }),
  defineMove({
    name: 'Magnitude',
    adjust(move) {
      move.power = inBands(MAGNITUDES, move.battle.random(100))
    },
  }),
  defineMove({
    name: 'Present',
    adjust(move) {
      const roll = move.battle.random(10)
      move.power = [0, 0, 40, 40, 40, 40, 80, 80, 80, 120][roll]
      move.heal = move.power === 0 ? 0.25 : 0
      move.infiltrates = move.power === 0
    },
  }),

  // These two grow with each turn running that they are used. `value` counts those turns.
  defineMove({
    name: 'Fury Cutter',
    basePower({ user, hit, power }) {
      if (hit === 1) user.add('Fury Cutter')
      return power * 2 ** user.stateOf('Fury Cutter').value
    },
  }),
  defineCondition({
    name: 'Fury Cutter',
    turns: 2,
    secret: true,
    again(_, state) {
      state.value = Math.min(2, state.value + 1)
      state.turns = 2
    },
  }),
  defineMove({
    name: 'Echoed Voice',
    delays: ({ battle, user }) => void battle.field.add('Echoed Voice', user),
    basePower: ({ battle, power }) => power * (battle.field.stateOf('Echoed Voice').value + 1),
  }),
  defineCondition({
    name: 'Echoed Voice',
    on: 'field',
    turns: 2,
    secret: true,
    again(_, state) {
      if (state.turns < 2) state.value = Math.min(4, state.value + 1)
      state.turns = 2
    },
  }),

  ...fixed(['Seismic Toss', 'Night Shade'], ({ user }) => user.level),
  ...fixed(['Sonic Boom'], () => 20),
  ...fixed(['Dragon Rage'], () => 40),
  ...fixed(['Super Fang', 'Ruination', "Nature's Madness"], ({ target }) =>
    Math.max(1, target.hp >> 1),
  ),
  ...fixed(['Psywave'], ({ user, battle }) => ((50 + battle.random(101)) * user.level) / 100),
  ...fixed(['Final Gambit'], ({ user }) => {
    const { hp } = user
    user.faint()
    return hp
  }),
  defineMove({
    name: 'Endeavor',
    spares: ({ user, target }) => user.hp >= target.hp,
    fixedDamage: ({ user, target }) => Math.max(0, target.hp - user.hp),
  }),
  ...['Fissure', 'Guillotine', 'Horn Drill'].map((name) => knockOut(name, () => 30)),
  knockOut('Sheer Cold', (user) => (user.hasType('Ice') ? 30 : 20)),
  ...['False Swipe', 'Hold Back'].map((name) => defineMove({ name, merciful: true })),
  defineMove({ name: 'Foul Play', usesTargetAttack: true }),
]
