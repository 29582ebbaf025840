// Abilities that lessen the damage that their Pokémon takes.
import {
  type Definition,
  defineAbility,
  type Fighter,
  isImmune,
  type MoveUse,
  type TypeName,
} from '../kit.ts'

type Test = (self: Fighter, move: MoveUse) => boolean

function softening(names: string[], factor: number, test: Test): Definition[] {
  return names.map((name) =>
    defineAbility({ name, incomingDamage: (self, move) => test(self, move) && factor }),
  )
}

export function resisting(...types: TypeName[]): (self: Fighter, move: MoveUse) => number | false {
  return (_, move) => types.includes(move.type) && 0.5
}

export const DEFENCE: readonly Definition[] = [
  ...softening(['Filter', 'Solid Rock', 'Prism Armor'], 0.75, (_, move) => move.effectiveness > 0),
  ...softening(['Multiscale', 'Shadow Shield'], 0.5, (self) => self.hp === self.maxHp),
  ...softening(['Ice Scales'], 0.5, (_, move) => move.category === 'special'),
  defineAbility({
    name: 'Fluffy',
    incomingDamage: (_, move) => (move.type === 'Fire' ? 2 : 1) * (move.contact ? 0.5 : 1),
  }),
  defineAbility({ name: 'Thick Fat', incomingAttack: resisting('Fire', 'Ice') }),
  defineAbility({
    name: 'Heatproof',
    incomingAttack: resisting('Fire'),
    takeDamage: (_, amount, cause) => cause.name === 'burn' && amount / 2,
  }),
  defineAbility({ name: 'Fur Coat', defence: (_, move) => move.defenceStat === 'def' && 2 }),
  defineAbility({
    name: 'Marvel Scale',
    defence: (self, move) => move.defenceStat === 'def' && self.ailment !== '' && 1.5,
  }),
  ...['Battle Armor', 'Shell Armor'].map((name) =>
    defineAbility({ name, blocksCritical: () => true }),
  ),
  defineAbility({ name: 'Unaware', traits: ['ignoresStages'] }),
  defineAbility({ name: 'Tangled Feet', incomingAccuracy: (self) => self.has('confusion') && 0.5 }),
  defineAbility({
    name: 'Wonder Skin',
    incomingMove(self, move) {
      if (!move.isAttack && move.accuracy > 0 && move.user !== self) move.accuracy = 50
    },
  }),
  // `abilityMemory` is 1 while it resists the later hits of a move that found it unhurt.
  defineAbility({
    name: 'Tera Shell',
    overallEffectiveness(self, value, move) {
      if (self.form.name !== 'Terapagos-Terastal') return false
      if (move.hit === 1) self.abilityMemory = 0
      const distorts = move.isAttack && move.name !== 'Struggle' && !isImmune(move)
      if (distorts && value >= 0 && self.hp === self.maxHp) self.abilityMemory = 1
      return self.abilityMemory === 1 && -1
    },
  }),

  defineAbility({
    name: 'Sturdy',
    blocksMove: (_, move) => move.facts.rules.knocksOut && 'failed',
    takeDamage(self, amount, cause) {
      if (cause.kind !== 'move' || self.hp < self.maxHp || amount < self.hp) return false
      self.show()
      return self.hp - 1
    },
  }),
  defineAbility({ name: 'Magic Guard', takeDamage: (_, __, cause) => cause.kind !== 'move' && 0 }),
  defineAbility({ name: 'Rock Head', takeDamage: (_, __, cause) => cause.name === 'recoil' && 0 }),
  defineAbility({
    name: 'Poison Heal',
    takeDamage(self, _, cause) {
      if (cause.name !== 'poison' && cause.name !== 'toxic') return false
      self.heal(self.maxHp / 8)
      return 0
    },
  }),
  defineAbility({ name: 'Heavy Metal', weight: (_, weight) => weight * 2 }),
  defineAbility({ name: 'Light Metal', weight: (_, weight) => weight >> 1 }),
]
