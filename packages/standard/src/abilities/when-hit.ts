// Abilities that answer a hit.
import {
  type AilmentName,
  type Definition,
  defineAbility,
  type Fighter,
  isSafeFrom,
  type MoveUse,
  type Stages,
  swapAbilities,
  Trait,
} from '../kit.ts'
import { isDownTo } from '../shapes.ts'

const HEALING_BERRIES = ['Aguav', 'Enigma', 'Figy', 'Iapapa', 'Mago', 'Oran', 'Sitrus', 'Wiki'].map(
  (name) => `${name} Berry`,
)
const DRAINING = ['drain', 'Leech Seed', 'Strength Sap']

function onContact(
  name: string,
  react: (attacker: Fighter, self: Fighter) => unknown,
  like?: string,
): Definition {
  return defineAbility({
    name,
    like,
    damaged: (self, move) => move.touches && react(move.user, self),
  })
}

function sometimes(self: Fighter): boolean {
  return self.battle.chance(3, 10)
}

function infectious(name: string, ailment: AilmentName): Definition {
  return onContact(name, (attacker, self) => sometimes(self) && attacker.inflict(ailment, self))
}

function spreading(name: string): Definition {
  return onContact(name, (attacker) => attacker.ability.name !== name && attacker.setAbility(name))
}

function roused(name: string, stages: Stages, test: (move: MoveUse) => boolean): Definition {
  return defineAbility({ name, damaged: (self, move) => test(move) && self.changeStages(stages) })
}

/**
 * It acts when a move brings it to half its HP. `abilityMemory` is 1 from the hit until then, and
 * a healing berry waits for that.
 */
function enraged(name: string, stages: Stages): Definition {
  return defineAbility({
    name,
    takeDamage(self, _, cause) {
      self.abilityMemory = cause.kind === 'move' && cause.hits === 1 && !cause.sheer ? 1 : 0
    },
    blocksBerry: (self, berry) => self.abilityMemory === 1 && HEALING_BERRIES.includes(berry.name),
    afterHits(self, { user, totalDamage }) {
      self.abilityMemory = 0
      const hasFallen = isDownTo(self, 2) && (self.hp + totalDamage) * 2 > self.maxHp
      if (user !== self && hasFallen) self.changeStages(stages)
    },
  })
}

function fleeing(name: string): Definition {
  return defineAbility({
    name,
    halved(self) {
      if (!self.side.canSwitch || self.isDragged || self.isLeaving) return
      for (const { out } of self.battle.sides) out.isLeaving = false
      self.show()
      self.eject()
    },
  })
}

function tainting(
  name: string,
  ailment: AilmentName,
  test: (move: MoveUse) => boolean,
): Definition {
  return defineAbility({
    name,
    dealtDamage(self, move) {
      const { target } = move
      const isShielded = target.hasTrait(Trait.blocksSideEffects)
      if (!isShielded && test(move) && sometimes(self)) target.inflict(ailment, self)
    },
  })
}

export const WHEN_HIT: readonly Definition[] = [
  ...['Rough Skin', 'Iron Barbs'].map((name) =>
    onContact(name, (attacker, self) => attacker.hurt(attacker.maxHp / 8, self), 'barbs'),
  ),
  onContact(
    'Aftermath',
    (attacker, self) =>
      self.hp === 0 && !attacker.hasAbility('Damp') && attacker.hurt(attacker.maxHp / 4, self),
    'barbs',
  ),
  defineAbility({
    name: 'Innards Out',
    like: 'barbs',
    damaged: (self, move, damage) =>
      self.hp === 0 && move.user.hurt(damage + move.totalDamage, self),
  }),
  infectious('Static', 'paralysis'),
  infectious('Flame Body', 'burn'),
  infectious('Poison Point', 'poison'),
  onContact('Effect Spore', (attacker, self) => {
    if (isSafeFrom(attacker, 'powder')) return
    const roll = self.battle.random(100)
    if (roll < 30) attacker.inflict(roll < 11 ? 'sleep' : roll < 21 ? 'paralysis' : 'poison', self)
  }),
  onContact('Cute Charm', (attacker, self) => sometimes(self) && attacker.add('Attract', self)),
  ...['Gooey', 'Tangling Hair'].map((name) =>
    onContact(name, (attacker, self) => attacker.changeStages({ spe: -1 }, self)),
  ),
  spreading('Mummy'),
  spreading('Lingering Aroma'),
  onContact('Wandering Spirit', swapAbilities),
  onContact(
    'Perish Body',
    (attacker, self) => attacker.add('Perish Song', self) && self.add('Perish Song'),
  ),
  defineAbility({
    name: 'Cursed Body',
    damaged: (self, { user, flags, name }) =>
      !flags.delayed && name !== 'Struggle' && sometimes(self) && user.add('Disable', self),
  }),
  defineAbility({
    name: 'Cotton Down',
    damaged(self) {
      for (const foe of self.foes) foe.changeStages({ spe: -1 }, self)
    },
  }),
  defineAbility({
    name: 'Toxic Debris',
    damaged: (self, move) =>
      move.category === 'physical' && self.side.foe.add('Toxic Spikes', self),
  }),
  defineAbility({
    name: 'Liquid Ooze',
    spoilsHealing(self, healed, amount, cause) {
      if (DRAINING.includes(cause.name)) healed.hurt(amount, self)
      return DRAINING.includes(cause.name)
    },
  }),
  defineAbility({
    name: 'Synchronize',
    ailed(self, ailment, source, cause) {
      const passes = ailment !== 'sleep' && ailment !== 'freeze' && cause.name !== 'Toxic Spikes'
      if (passes && source !== self) source.inflict(ailment, self)
    },
  }),

  roused('Stamina', { def: 1 }, () => true),
  roused('Justified', { atk: 1 }, ({ type }) => type === 'Dark'),
  roused('Water Compaction', { def: 2 }, ({ type }) => type === 'Water'),
  roused('Steam Engine', { spe: 6 }, ({ type }) => type === 'Water' || type === 'Fire'),
  roused('Weak Armor', { def: -1, spe: 2 }, ({ category }) => category === 'physical'),
  defineAbility({
    name: 'Anger Point',
    hit: (self, move) => move.critical && self.changeStages({ atk: 12 }),
  }),
  enraged('Berserk', { spa: 1 }),
  enraged('Anger Shell', { atk: 1, spa: 1, spe: 1, def: -1, spd: -1 }),
  fleeing('Emergency Exit'),
  fleeing('Wimp Out'),
  defineAbility({ name: 'Electromorphosis', damaged: (self) => self.add('Charge') }),
  defineAbility({
    name: 'Wind Power',
    damaged: (self, move) => move.flags.wind && self.add('Charge'),
    sideChange: (self, condition) => condition === 'Tailwind' && self.add('Charge'),
  }),
  defineAbility({
    name: 'Color Change',
    afterHits: (self, { isAttack, type }) =>
      self.hp > 0 &&
      isAttack &&
      type !== 'Typeless' &&
      !self.hasType(type) &&
      self.setTypes([type]),
  }),

  tainting(
    'Poison Touch',
    'poison',
    (move) => move.contact && !move.target.hasTrait(Trait.avoidsContact),
  ),
  tainting('Toxic Chain', 'toxic', () => true),
  defineAbility({
    name: 'Poison Puppeteer',
    inflicted(self, ailment, target, cause) {
      const isPoison = ailment === 'poison' || ailment === 'toxic'
      if (isPoison && cause.kind === 'move' && self.baseForm.name === 'Pecharunt' && self.hp > 0)
        target.add('confusion', self)
    },
  }),
]
