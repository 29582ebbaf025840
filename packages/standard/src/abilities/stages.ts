// Abilities that guard, change or answer changes of stage.
import {
  BATTLE_STATS,
  bestStat,
  type Cause,
  type Definition,
  defineAbility,
  type Fighter,
  type Hooks,
  type StageName,
  type Stages,
} from '../kit.ts'
import { guardingStats, multiplyStages, notingRises } from '../shapes.ts'

function isIntimidation(stages: Stages, cause: Cause): boolean {
  return cause.name === 'Intimidate' && Boolean(stages.atk)
}

/** Hooks by which Intimidate has no effect. */
export const UNDAUNTED: Partial<Hooks> = {
  guardStages(self, stages, _, cause) {
    if (!isIntimidation(stages, cause)) return
    stages.atk = undefined
    self.show('atk')
  },
}

function defiant(name: string, stages: Stages): Definition {
  return defineAbility({
    name,
    stageChanged: (self, _, amount, source) =>
      amount < 0 && source.side !== self.side && self.changeStages(stages),
  })
}

/** It gains a stage for each Pokémon that its move makes faint. */
export function spurredIn(statOf: (self: Fighter) => StageName): Partial<Hooks> {
  return { knockOut: (self, count) => self.changeStages({ [statOf(self)]: count }) }
}

export const STAGE_ABILITIES: readonly Definition[] = [
  ...['Clear Body', 'White Smoke', 'Full Metal Body'].map((name) =>
    defineAbility({ name, ...guardingStats() }),
  ),
  defineAbility({ name: 'Hyper Cutter', ...guardingStats('atk') }),
  defineAbility({ name: 'Big Pecks', ...guardingStats('def') }),
  defineAbility({
    name: 'Guard Dog',
    blocksDrag: () => true,
    guardStages(self, stages, _, cause) {
      if (!isIntimidation(stages, cause)) return
      stages.atk = undefined
      self.changeStages({ atk: 1 })
    },
  }),
  defineAbility({
    name: 'Mirror Armor',
    guardStages(self, stages, source, cause) {
      if (source === self || cause.name === 'Mirror Armor') return
      for (const stat of Object.keys(stages) as StageName[]) {
        const change = stages[stat] ?? 0
        if (change >= 0) continue
        stages[stat] = undefined
        source.changeStages({ [stat]: change }, self)
      }
    },
  }),
  defineAbility({ name: 'Contrary', alterStages: (_, stages) => multiplyStages(stages, -1) }),
  defineAbility({ name: 'Simple', alterStages: (_, stages) => multiplyStages(stages, 2) }),
  defiant('Defiant', { atk: 2 }),
  defiant('Competitive', { spa: 2 }),
  defineAbility({
    name: 'Rattled',
    damaged: (self, { type }) =>
      ['Dark', 'Bug', 'Ghost'].includes(type) && self.changeStages({ spe: 1 }),
    stagesChanged: (self, stages, _, cause) =>
      isIntimidation(stages, cause) && self.changeStages({ spe: 1 }),
  }),
  defineAbility({ name: 'Steadfast', flinched: (self) => self.changeStages({ spe: 1 }) }),
  defineAbility({
    name: 'Opportunist',
    ...notingRises('abilityMemory', (self, stages) => self.changeStages(stages)),
  }),

  ...['Moxie', 'Chilling Neigh'].map((name) => defineAbility({ name, ...spurredIn(() => 'atk') })),
  defineAbility({ name: 'Grim Neigh', ...spurredIn(() => 'spa') }),
  defineAbility({
    name: 'Beast Boost',
    ...spurredIn((self) => bestStat((stat) => self.stat(stat))),
  }),
  defineAbility({ name: 'Soul-Heart', anyFaint: (self) => self.changeStages({ spa: 1 }) }),
  defineAbility({
    name: 'Battle Bond',
    knockOut: (self) =>
      self.form.name === 'Greninja-Bond' &&
      self.hp > 0 &&
      !self.transformed &&
      self.once() &&
      self.changeStages({ atk: 1, spa: 1, spe: 1 }),
    changeMove(self, move) {
      if (move.name === 'Water Shuriken' && self.form.name === 'Greninja-Ash' && !self.transformed)
        move.hits = 3
    },
  }),

  defineAbility({
    name: 'Speed Boost',
    endOfTurn: (self) => self.turnsOut > 0 && self.changeStages({ spe: 1 }),
  }),
  defineAbility({
    name: 'Moody',
    endOfTurn(self) {
      const raised = self.battle.pick(BATTLE_STATS.filter((stat) => self.stage(stat) < 6))
      const lowered = self.battle.pick(
        BATTLE_STATS.filter((stat) => self.stage(stat) > -6 && stat !== raised),
      )
      self.changeStages({ ...(raised && { [raised]: 2 }), ...(lowered && { [lowered]: -1 }) })
    },
  }),
]
