// Abilities that act as their Pokémon comes out.
import {
  type AbilityDefinition,
  chartOf,
  type Definition,
  defineAbility,
  type Fighter,
  type Stages,
  type StandardMove,
  transform,
} from '../kit.ts'
import { removeAll, SCREENS } from '../shapes.ts'

function lowerFoes(self: Fighter, stages: Stages): void {
  for (const foe of self.foes) if (!foe.has('Substitute')) foe.changeStages(stages, self)
}

function isThreatTo(self: Fighter, move: StandardMove): boolean {
  const multiplier = self.types.reduce((product, type) => product * chartOf(move.type, type), 1)
  return move.category !== 'status' && (multiplier > 1 || move.rules.knocksOut === true)
}

function mightOf({ power, category, rules }: StandardMove): number {
  if (rules.knocksOut) return 150
  return power || (category === 'status' ? 0 : 80)
}

/** It keeps looking until a foe has an ability that can be copied. `abilityMemory` is 1 meanwhile. */
function trace(self: Fighter): void {
  if (self.abilityMemory === 0) return
  const model = self.foes.find(
    ({ ability }) => !ability.is('notByTrace') && ability.name !== 'No Ability',
  )
  if (model) self.setAbility(model.ability.name)
}

function embodying(mask: string, stages: Stages): Definition {
  const start: AbilityDefinition['start'] = (self) =>
    self.baseForm.name === `Ogerpon-${mask}-Tera` &&
    self.terastallized &&
    self.abilityMemory++ === 0 &&
    self.changeStages(stages)
  return defineAbility({ name: `Embody Aspect (${mask})`, start })
}

export const ON_ENTRY: readonly Definition[] = [
  defineAbility({ name: 'Intimidate', start: (self) => lowerFoes(self, { atk: -1 }) }),
  defineAbility({
    name: 'Supersweet Syrup',
    start: (self) => self.once() && lowerFoes(self, { evasion: -1 }),
  }),
  defineAbility({
    name: 'Intrepid Sword',
    start: (self) => self.once() && self.changeStages({ atk: 1 }),
  }),
  defineAbility({
    name: 'Dauntless Shield',
    start: (self) => self.once() && self.changeStages({ def: 1 }),
  }),
  embodying('Teal', { spe: 1 }),
  embodying('Wellspring', { spd: 1 }),
  embodying('Hearthflame', { atk: 1 }),
  embodying('Cornerstone', { def: 1 }),
  defineAbility({
    name: 'Download',
    start(self) {
      for (const foe of self.foes) {
        self.changeStages(foe.stagedStat('def') >= foe.stagedStat('spd') ? { spa: 1 } : { atk: 1 })
      }
    },
  }),
  defineAbility({
    name: 'Screen Cleaner',
    start(self) {
      for (const side of self.battle.sides) removeAll(side, SCREENS)
    },
  }),
  defineAbility({
    name: 'Trace',
    start(self) {
      const hasNothingToCopy = self.foes.some(({ ability }) => ability.name === 'No Ability')
      self.abilityMemory = hasNothingToCopy || self.hasItem('Ability Shield') ? 0 : 1
      trace(self)
    },
    update: trace,
  }),
  defineAbility({
    name: 'Imposter',
    enter: (self) => self.foes.some((foe) => transform(self, foe)),
  }),

  defineAbility({
    name: 'Frisk',
    start(self) {
      for (const { item } of self.foes) if (item) self.show(item.name)
    },
  }),
  defineAbility({
    name: 'Anticipation',
    start: (self) =>
      self.foes.some((foe) => foe.moves.some((move) => isThreatTo(self, move))) && self.show(),
  }),
  defineAbility({
    name: 'Forewarn',
    start(self) {
      const moves = self.foes.flatMap((foe) => foe.moves)
      const most = Math.max(1, ...moves.map(mightOf))
      const move = self.battle.pick(moves.filter((one) => mightOf(one) === most))
      if (move) self.show(move.name)
    },
  }),
]
