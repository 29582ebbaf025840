import {
  type AilmentName,
  BATTLE_STATS,
  type BattleStat,
  type Definition,
  defineCondition,
  defineHeldItem,
  eatItem,
  type Fighter,
  type HeldItemDefinition,
  type MoveUse,
  maxPpAt,
  type TypeName,
} from '../kit.ts'
import { isDownTo, meetsSubstitute, TIMES_1_2 } from '../shapes.ts'

type Test = (self: Fighter) => boolean

const WEAKENED_TYPES: Readonly<Record<string, TypeName>> = {
  Chilan: 'Normal',
  Occa: 'Fire',
  Passho: 'Water',
  Wacan: 'Electric',
  Rindo: 'Grass',
  Yache: 'Ice',
  Chople: 'Fighting',
  Kebia: 'Poison',
  Shuca: 'Ground',
  Coba: 'Flying',
  Payapa: 'Psychic',
  Tanga: 'Bug',
  Charti: 'Rock',
  Kasib: 'Ghost',
  Haban: 'Dragon',
  Colbur: 'Dark',
  Babiri: 'Steel',
  Roseli: 'Fairy',
}

function berry(name: string, rest: Partial<HeldItemDefinition>): Definition {
  return defineHeldItem({ name: `${name} Berry`, eat: () => {}, ...rest })
}

function eatenWhen(test: Test): Partial<HeldItemDefinition> {
  return { update: (self) => test(self) && self.eatItem() }
}

function isInPinch(self: Fighter): boolean {
  return isDownTo(self, 4) || (isDownTo(self, 2) && self.hasAbility('Gluttony'))
}

function canHeal(self: Fighter): boolean {
  return !self.has('Heal Block')
}

function healing(name: string, amount: (self: Fighter) => number): Definition {
  return berry(name, {
    ...eatenWhen((self) => isDownTo(self, 2) && canHeal(self)),
    eat: (self) => self.heal(amount(self)),
  })
}

/** It confuses a Pokémon whose nature lowers the stat that goes with its flavour. */
function flavoured(name: string, disliked: BattleStat): Definition {
  return berry(name, {
    ...eatenWhen((self) => isInPinch(self) && canHeal(self)),
    eat(self) {
      self.heal(self.maxHp / 3)
      if (self.nature.lowers === disliked) self.add('confusion')
    },
  })
}

function pinch(name: string, eat: (self: Fighter) => unknown): Definition {
  return berry(name, { ...eatenWhen(isInPinch), eat })
}

function curing(name: string, ...ailments: AilmentName[]): Definition {
  const has: Test = ({ ailment }) => ailment !== '' && ailments.includes(ailment)
  return berry(name, { ...eatenWhen(has), eat: (self) => has(self) && self.cure() })
}

function weakening([name, type]: [string, TypeName]): Definition {
  const applies = (move: MoveUse): boolean =>
    move.type === type && (move.effectiveness > 0 || type === 'Normal') && !meetsSubstitute(move)
  return berry(name, {
    like: 'weakening berry',
    incomingDamage: (self, move) => applies(move) && self.eatItem() && 0.5,
  })
}

function spiteful(name: string, category: MoveUse['category']): Definition {
  return berry(name, {
    damaged(self, move) {
      const { user } = move
      if (
        move.category !== category ||
        user.hp === 0 ||
        !user.isOut ||
        user.hasAbility('Magic Guard')
      )
        return
      if (eatItem(self, false, true))
        user.hurt(user.maxHp / (self.hasAbility('Ripen') ? 4 : 8), self)
    },
  })
}

function hardening(name: string, category: MoveUse['category'], stat: BattleStat): Definition {
  return berry(name, {
    afterHits: (self, move) => move.category === category && move.heal === 0 && self.eatItem(),
    eat: (self) => self.changeStages({ [stat]: 1 }),
  })
}

function firstSlot(self: Fighter, test: (pp: number, slot: number) => boolean): number {
  for (let slot = 0; slot < self.moveCount; slot++) if (test(self.ppAt(slot), slot)) return slot
  return -1
}

export const BERRIES: readonly Definition[] = [
  healing('Oran', () => 10),
  healing('Sitrus', (self) => self.maxHp / 4),
  flavoured('Figy', 'atk'),
  flavoured('Iapapa', 'def'),
  flavoured('Wiki', 'spa'),
  flavoured('Aguav', 'spd'),
  flavoured('Mago', 'spe'),
  berry('Enigma', {
    hit: (self, move) =>
      move.effectiveness > 0 && canHeal(self) && self.eatItem() && self.heal(self.maxHp / 4),
  }),

  pinch('Liechi', (self) => self.changeStages({ atk: 1 })),
  pinch('Ganlon', (self) => self.changeStages({ def: 1 })),
  pinch('Petaya', (self) => self.changeStages({ spa: 1 })),
  pinch('Apicot', (self) => self.changeStages({ spd: 1 })),
  pinch('Salac', (self) => self.changeStages({ spe: 1 })),
  pinch('Lansat', (self) => self.add('Focus Energy')),
  pinch('Starf', (self) => {
    const stat = self.battle.pick(BATTLE_STATS.filter((one) => self.stage(one) < 6))
    if (stat) self.changeStages({ [stat]: 2 })
  }),
  berry('Custap', { nudge: (self, nudge) => nudge <= 0 && isInPinch(self) && self.eatItem() && 1 }),
  berry('Micle', {
    endOfTurn: (self) => isInPinch(self) && self.eatItem(),
    eat: (self) => self.add('focused aim'),
  }),
  defineCondition({
    name: 'focused aim',
    turns: 2,
    secret: true,
    finalAccuracy: (self, move) =>
      !move.facts.rules.knocksOut && self.remove('focused aim') && TIMES_1_2,
  }),

  curing('Cheri', 'paralysis'),
  curing('Chesto', 'sleep'),
  curing('Pecha', 'poison', 'toxic'),
  curing('Rawst', 'burn'),
  curing('Aspear', 'freeze'),
  berry('Persim', {
    ...eatenWhen((self) => self.has('confusion')),
    eat: (self) => self.remove('confusion'),
  }),
  berry('Lum', {
    ...eatenWhen((self) => self.ailment !== '' || self.has('confusion')),
    ailed: (self) => self.eatItem(),
    eat(self) {
      self.cure()
      self.remove('confusion')
    },
  }),
  berry('Leppa', {
    ...eatenWhen((self) => firstSlot(self, (pp) => pp === 0) >= 0),
    eat(self) {
      const empty = firstSlot(self, (pp) => pp === 0)
      const slot = empty >= 0 ? empty : firstSlot(self, (pp, at) => pp < maxPpAt(self, at))
      const restored = self.hasAbility('Ripen') ? 20 : 10
      if (slot >= 0) self.setPp(slot, Math.min(maxPpAt(self, slot), self.ppAt(slot) + restored))
    },
  }),

  ...Object.entries(WEAKENED_TYPES).map(weakening),
  spiteful('Jaboca', 'physical'),
  spiteful('Rowap', 'special'),
  hardening('Kee', 'physical', 'def'),
  hardening('Maranga', 'special', 'spd'),
]
