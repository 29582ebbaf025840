// Abilities that add to the power, Attack or damage of their Pokémon's moves.
import {
  type Definition,
  defineAbility,
  type Fighter,
  type MoveFlag,
  type MoveUse,
  type TypeName,
} from '../kit.ts'
import {
  FOUR_FIFTHS,
  isDownTo,
  isPoisoned,
  JUST_OVER_1_1,
  TIMES_1_2,
  TIMES_1_3,
} from '../shapes.ts'

type Test = (self: Fighter, move: MoveUse) => boolean

const SLOW_TURNS = 5
/** For each teammate that has fainted, in 4096ths. */
const OVERLORD = [4096, 4506, 4915, 5325, 5734, 6144]

function boosting(
  hook: 'power' | 'attack' | 'damage',
  name: string,
  factor: number,
  test: Test,
): Definition {
  return defineAbility({
    name,
    [hook]: (self: Fighter, move: MoveUse) => test(self, move) && factor,
  })
}

function flagged(flag: MoveFlag): Test {
  return (_, move) => move.flags[flag]
}

function ofType(type: TypeName): Test {
  return (_, move) => move.type === type
}

function pinch(name: string, type: TypeName): Definition {
  return boosting('attack', name, 1.5, (self, move) => move.type === type && isDownTo(self, 3))
}

const isPhysical: Test = (_, move) => move.category === 'physical'

function actsOnField(self: Fighter, name: string): Fighter | undefined {
  return self.battle.active.find(
    (one) => one.hp > 0 && one.hasAbility(name) && !one.battle.breaks(one),
  )
}

/** Two of them do no more than one. */
function aura(name: string, type: TypeName): Definition {
  return defineAbility({
    name,
    like: 'aura',
    start: (self) => self.show(),
    anyPower(self, move) {
      const first = self.battle.active.find((one) => one.hp > 0 && one.hasAbility(name))
      if (move.type !== type || first !== self) return false
      return actsOnField(self, 'Aura Break') ? 0.75 : 5448 / 4096
    },
  })
}

/** It takes a quarter from a stat of every Pokémon that lacks the ability. */
function ruin(name: string, hook: 'anyAttack' | 'anyDefence', test: Test): Definition {
  const weaken = (self: Fighter, move: MoveUse): number | false =>
    test(self, move) && !(hook === 'anyAttack' ? move.user : move.target).hasAbility(name) && 0.75
  return defineAbility({ name, like: 'ruin', start: (self) => self.show(), [hook]: weaken })
}

export const OFFENCE: readonly Definition[] = [
  pinch('Blaze', 'Fire'),
  pinch('Overgrow', 'Grass'),
  pinch('Torrent', 'Water'),
  pinch('Swarm', 'Bug'),
  boosting('attack', "Dragon's Maw", 1.5, ofType('Dragon')),
  boosting('attack', 'Rocky Payload', 1.5, ofType('Rock')),
  boosting('attack', 'Steelworker', 1.5, ofType('Steel')),
  boosting('attack', 'Transistor', TIMES_1_3, ofType('Electric')),
  boosting('attack', 'Huge Power', 2, isPhysical),
  boosting('attack', 'Pure Power', 2, isPhysical),
  boosting('attack', 'Stakeout', 2, (_, { target }) => target.turnsOut === 0),
  boosting('attack', 'Defeatist', 0.5, (self) => isDownTo(self, 2)),
  defineAbility({
    name: 'Guts',
    traits: ['ignoresBurn'],
    attack: (self, move) => self.ailment !== '' && isPhysical(self, move) && 1.5,
  }),
  defineAbility({
    name: 'Hustle',
    innateAttack: (self, move) => isPhysical(self, move) && 1.5,
    accuracy: (self, move) => isPhysical(self, move) && FOUR_FIFTHS,
  }),
  defineAbility({
    name: 'Slow Start',
    start(self) {
      self.abilityMemory = SLOW_TURNS
      self.show()
    },
    attack: (self, move) => self.abilityMemory > 0 && isPhysical(self, move) && 0.5,
    speed: (self) => self.abilityMemory > 0 && 0.5,
    endOfTurn: (self) => self.turnsOut > 0 && self.abilityMemory > 0 && self.abilityMemory--,
  }),

  boosting('power', 'Iron Fist', TIMES_1_2, flagged('punch')),
  boosting('power', 'Strong Jaw', 1.5, flagged('bite')),
  boosting('power', 'Mega Launcher', 1.5, flagged('pulse')),
  boosting('power', 'Sharpness', 1.5, flagged('slicing')),
  boosting('power', 'Tough Claws', TIMES_1_3, (_, move) => move.contact),
  boosting(
    'power',
    'Reckless',
    TIMES_1_2,
    (_, move) => move.facts.recoil > 0 || move.flags.crashes,
  ),
  boosting('power', 'Steely Spirit', 1.5, (self, move) => move.type === 'Steel' && self.hp > 0),
  boosting('power', 'Technician', 1.5, (_, move) => move.basePower <= 60),
  boosting('power', 'Analytic', TIMES_1_3, (self) => !self.side.foe.out.pendingMove),
  boosting(
    'power',
    'Flare Boost',
    1.5,
    (self, move) => self.ailment === 'burn' && move.category === 'special',
  ),
  boosting('power', 'Toxic Boost', 1.5, (self, move) => isPoisoned(self) && isPhysical(self, move)),
  defineAbility({
    name: 'Rivalry',
    power: ({ gender }, { target }) =>
      gender !== 'N' && target.gender !== 'N' && (gender === target.gender ? 1.25 : 0.75),
  }),
  defineAbility({
    name: 'Supreme Overlord',
    start(self) {
      self.abilityMemory = Math.min(self.side.faints, OVERLORD.length - 1)
      if (self.abilityMemory > 0) self.show(self.abilityMemory)
    },
    power: (self) => OVERLORD[self.abilityMemory] / 4096,
  }),
  defineAbility({
    name: 'Punk Rock',
    power: (_, move) => move.flags.sound && TIMES_1_3,
    incomingDamage: (_, move) => move.flags.sound && 0.5,
  }),
  aura('Dark Aura', 'Dark'),
  aura('Fairy Aura', 'Fairy'),
  defineAbility({ name: 'Aura Break', start: (self) => self.show() }),
  ruin('Tablets of Ruin', 'anyAttack', isPhysical),
  ruin('Vessel of Ruin', 'anyAttack', (_, move) => move.category === 'special'),
  ruin('Sword of Ruin', 'anyDefence', (_, move) => move.defenceStat === 'def'),
  ruin('Beads of Ruin', 'anyDefence', (_, move) => move.defenceStat === 'spd'),

  boosting('damage', 'Tinted Lens', 2, (_, move) => move.effectiveness < 0),
  boosting('damage', 'Neuroforce', 1.25, (_, move) => move.effectiveness > 0),
  boosting('damage', 'Sniper', 1.5, (_, move) => move.critical),
  defineAbility({ name: 'Adaptability', sameTypeBonus: (_, bonus) => (bonus === 2 ? 2.25 : 2) }),
  defineAbility({ name: 'Super Luck', critStage: (_, stage) => stage + 1 }),
  defineAbility({ name: 'Merciless', critStage: (_, __, { target }) => isPoisoned(target) && 3 }),
  defineAbility({ name: 'Compound Eyes', accuracy: () => TIMES_1_3 }),
  defineAbility({ name: 'Victory Star', accuracy: () => JUST_OVER_1_1 }),
  defineAbility({
    name: 'No Guard',
    locksOn: (self) => self.hp > 0,
    drawsHits: (self) => self.hp > 0,
  }),
]
