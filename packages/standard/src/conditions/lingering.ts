// Conditions that heal, hurt or mark a Pokémon for a while.
import { type Definition, defineCondition, type Fighter, type TypeName } from '../kit.ts'
import { isAsleep } from '../shapes.ts'

const ROOTED_SPECIES = ['Diglett', 'Dugtrio', 'Sandygast', 'Palossand']

function identified(name: string, defence: TypeName, attacks: readonly TypeName[]): Definition {
  return defineCondition({
    name,
    passes: false,
    traits: ['identified'],
    losesImmunity: (self, type) => attacks.includes(type) && self.hasType(defence),
  })
}

function swapAttackAndDefence(self: Fighter): void {
  const attack = self.stat('atk')
  self.setStat('atk', self.stat('def'))
  self.setStat('def', attack)
}

export const LINGERING: readonly Definition[] = [
  defineCondition({ name: 'Aqua Ring', endOfTurn: (self) => self.heal(self.maxHp / 16) }),
  defineCondition({
    name: 'Ingrain',
    traits: ['grounded'],
    traps: () => true,
    blocksDrag: () => true,
    endOfTurn: (self) => self.heal(self.maxHp / 16),
  }),
  defineCondition({
    name: 'Leech Seed',
    endOfTurn(self) {
      const { out } = self.stateOf('Leech Seed').source.side
      if (out.hp > 0) out.heal(self.hurt(self.maxHp / 8, out), self)
    },
  }),
  defineCondition({ name: 'Curse', endOfTurn: (self) => self.hurt(self.maxHp / 4) }),
  defineCondition({
    name: 'Nightmare',
    passes: false,
    begin: isAsleep,
    update: (self) => !isAsleep(self) && self.remove('Nightmare'),
    endOfTurn: (self) => isAsleep(self) && self.hurt(self.maxHp / 4),
  }),
  defineCondition({
    name: 'Salt Cure',
    passes: false,
    endOfTurn: (self) =>
      self.hurt(self.maxHp / (self.hasType('Water') || self.hasType('Steel') ? 4 : 8)),
  }),
  defineCondition({
    name: 'Syrup Bomb',
    turns: 4,
    passes: false,
    update: (self) => !self.stateOf('Syrup Bomb').source.isOut && self.remove('Syrup Bomb'),
    endOfTurn: (self) => self.changeStages({ spe: -1 }, self.stateOf('Syrup Bomb').source),
  }),
  defineCondition({
    name: 'Perish Song',
    turns: 4,
    endOfTurn: (self) => self.show(self.stateOf('Perish Song').turns),
    end: (self) => self.faint(),
  }),
  defineCondition({
    name: 'Tar Shot',
    begin: (self) => !self.terastallized,
    effectiveness: (self, value, move, type) =>
      move.type === 'Fire' && type === self.types[0] && value + 1,
  }),
  identified('Foresight', 'Ghost', ['Normal', 'Fighting']),
  identified('Miracle Eye', 'Dark', ['Psychic']),

  defineCondition({ name: 'Magnet Rise', turns: 5, traits: ['floats'] }),
  defineCondition({
    name: 'Telekinesis',
    turns: 3,
    traits: ['floats'],
    begin: (self) =>
      !ROOTED_SPECIES.includes(self.baseForm.species) &&
      !self.has('Smack Down') &&
      !self.has('Ingrain'),
    cannotEvade: (_, move) => !move.facts.rules.knocksOut,
  }),
  defineCondition({
    name: 'Roost',
    turns: 1,
    secret: true,
    begin: (self) => !self.terastallized,
    types: (_, types) => types.filter((type) => type !== 'Flying'),
  }),
  defineCondition({
    name: 'Power Trick',
    begin: swapAttackAndDefence,
    passes: swapAttackAndDefence,
    again: (self) => self.remove('Power Trick'),
    end: swapAttackAndDefence,
  }),
  defineCondition({ name: 'Focus Energy', critStage: (_, stage) => stage + 2 }),
  defineCondition({
    name: 'Laser Focus',
    turns: 2,
    again(_, state) {
      state.turns = 2
    },
    critStage: () => 3,
  }),
  defineCondition({ name: 'Defense Curl', passes: false, secret: true }),
  defineCondition({
    name: 'Minimize',
    passes: false,
    secret: true,
    cannotEvade: (_, move) => move.flags.tramples,
    incomingDamage: (_, move) => move.flags.tramples && 2,
  }),
  defineCondition({
    name: 'Charge',
    again: () => true,
    power: (_, move) => move.type === 'Electric' && 2,
    moveAborted: (self, move) =>
      move.type === 'Electric' && move.name !== 'Charge' && self.remove('Charge'),
    afterMove: (self, move) =>
      move.type === 'Electric' && move.name !== 'Charge' && self.remove('Charge'),
  }),
]
