// Moves that change stats in some way that plain data cannot say.
import {
  type BattleStat,
  copyStages,
  type Definition,
  defineMove,
  type Fighter,
  isImmuneTo,
  STAGE_NAMES,
  type StageName,
  type Stages,
  stagesBy,
} from '../kit.ts'
import { inSun, isDownTo, isPoisoned } from '../shapes.ts'

const SHED_WEIGHT = 1000

function clear(pokemon: Fighter): void {
  pokemon.setStages(stagesBy(() => 0))
}

function swapping(name: string, stats: readonly StageName[]): Definition {
  return defineMove({
    name,
    hit({ user, target }) {
      const own = stagesBy((stat) => user.stage(stat), stats)
      user.setStages(stagesBy((stat) => target.stage(stat), stats))
      target.setStages(own)
    },
  })
}

function splitting(name: string, stats: readonly BattleStat[]): Definition {
  return defineMove({
    name,
    hit({ user, target }) {
      for (const stat of stats) {
        const mean = (user.stat(stat) + target.stat(stat)) >> 1
        user.setStat(stat, mean)
        target.setStat(stat, mean)
      }
      user.show()
    },
  })
}

/** Its stages cost a share of its user's HP, which is paid only if they change. */
function costly(name: string, percent: number): Definition {
  return defineMove({
    name,
    fails: ({ user }) => user.hp * 100 <= user.maxHp * percent || user.maxHp === 1,
    beforeHit(move) {
      const stages = move.impact?.stages ?? {}
      move.impact = undefined
      return move.user.changeStages(stages)
    },
    hit: ({ user }) => user.pay((user.maxHp * percent) / 100),
  })
}

function magnetic(name: string, stages: Stages): Definition {
  return defineMove({
    name,
    hit: ({ user }) =>
      (user.hasAbility('Plus') || user.hasAbility('Minus')) && user.changeStages(stages),
  })
}

export const STAGES: readonly Definition[] = [
  defineMove({ name: 'Haze', hit: ({ battle }) => battle.active.forEach(clear) }),
  defineMove({ name: 'Clear Smog', hit: ({ target }) => clear(target) }),
  defineMove({
    name: 'Psych Up',
    hit({ user, target }) {
      copyStages(user, target)
      user.setStages({})
    },
  }),
  defineMove({
    name: 'Topsy-Turvy',
    hit: ({ target }) =>
      STAGE_NAMES.some((stat) => target.stage(stat) !== 0) &&
      target.setStages(stagesBy((stat) => -target.stage(stat))),
  }),
  swapping('Heart Swap', STAGE_NAMES),
  swapping('Power Swap', ['atk', 'spa']),
  swapping('Guard Swap', ['def', 'spd']),
  splitting('Power Split', ['atk', 'spa']),
  splitting('Guard Split', ['def', 'spd']),
  defineMove({
    name: 'Speed Swap',
    hit({ user, target }) {
      const own = user.stat('spe')
      user.setStat('spe', target.stat('spe'))
      target.setStat('spe', own)
      user.show()
    },
  }),
  defineMove({
    name: 'Spectral Thief',
    beforeHit({ user, target, hit }) {
      const raised = STAGE_NAMES.filter((stat) => target.stage(stat) > 0)
      if (hit > 1 || raised.length === 0) return
      user.changeStages(stagesBy((stat) => target.stage(stat), raised))
      target.setStages(stagesBy(() => 0, raised))
    },
  }),

  defineMove({
    name: 'Belly Drum',
    hit({ user }) {
      if (isDownTo(user, 2) || user.stage('atk') === 6 || user.maxHp === 1) return false
      user.pay(user.maxHp / 2)
      user.changeStages({ atk: 12 })
      return true
    },
  }),
  costly('Clangorous Soul', 33),
  costly('Fillet Away', 50),
  defineMove({
    name: 'Curse',
    adjust(move) {
      if (!move.user.hasType('Ghost')) move.aim = 'self'
    },
    beforeHit(move) {
      if (move.user.hasType('Ghost')) return !move.target.has('Curse')
      move.impact = undefined
      move.userEffect = { stages: { spe: -1, atk: 1, def: 1 } }
      return true
    },
    hit: ({ user, impact }) => impact && user.pay(user.maxHp / 2),
  }),
  defineMove({
    name: 'No Retreat',
    fails(move) {
      if (move.user.has('trapped')) move.impact = { stages: move.impact?.stages }
      return move.user.has('No Retreat')
    },
  }),
  defineMove({
    name: 'Growth',
    adjust(move) {
      if (inSun(move.user)) move.impact = { stages: { atk: 2, spa: 2 } }
    },
  }),
  defineMove({
    name: 'Acupressure',
    hit({ user, battle }) {
      const stat = battle.pick(STAGE_NAMES.filter((one) => user.stage(one) < 6))
      if (stat) user.changeStages({ [stat]: 2 })
      return stat !== undefined
    },
  }),
  defineMove({
    name: 'Autotomize',
    beforeHit: ({ user }) => user.stage('spe') !== (user.hasAbility('Contrary') ? -6 : 6),
    hit({ user }) {
      user.bodyWeight = Math.max(1, user.bodyWeight - SHED_WEIGHT)
    },
  }),
  defineMove({
    name: 'Fell Stinger',
    afterUse: ({ user, target }) => target.hp === 0 && user.changeStages({ atk: 3 }),
  }),
  defineMove({
    name: 'Venom Drench',
    hit: ({ user, target }) =>
      isPoisoned(target) && target.changeStages({ atk: -1, spa: -1, spe: -1 }, user),
  }),
  magnetic('Gear Up', { atk: 1, spa: 1 }),
  magnetic('Magnetic Flux', { def: 1, spd: 1 }),
  defineMove({
    name: 'Flower Shield',
    hit: ({ user, battle }) =>
      battle.active.filter((one) => one.hasType('Grass') && one.changeStages({ def: 1 }, user))
        .length > 0,
  }),
  defineMove({
    name: 'Rototiller',
    hit({ user, battle }) {
      const grounded = battle.active.filter((one) => !isImmuneTo(one, 'Ground'))
      const growing = grounded.filter((one) => one.hasType('Grass'))
      for (const one of growing) one.changeStages({ atk: 1, spa: 1 }, user)
      return growing.length > 0 || grounded.length < battle.active.length
    },
  }),
]
