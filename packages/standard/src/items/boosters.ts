// Items that add to a stat, or to the power or accuracy of moves.
import { isStatusMove } from '../conditions/restraints.ts'
import {
  type Definition,
  defineCondition,
  defineHeldItem,
  type Fighter,
  type HeldItemDefinition,
  type TypeName,
  Went,
} from '../kit.ts'
import {
  ADDS_FLINCH,
  JUST_OVER_1_1,
  JUST_UNDER_1_3,
  TIMES_1_1,
  TIMES_1_2,
  TIMES_1_3,
} from '../shapes.ts'

const BOOSTED_TYPES: Readonly<Record<string, TypeName>> = {
  'Silk Scarf': 'Normal',
  Charcoal: 'Fire',
  'Mystic Water': 'Water',
  Magnet: 'Electric',
  'Miracle Seed': 'Grass',
  'Never-Melt Ice': 'Ice',
  'Black Belt': 'Fighting',
  'Soft Sand': 'Ground',
  'Sharp Beak': 'Flying',
  'Twisted Spoon': 'Psychic',
  'Silver Powder': 'Bug',
  'Hard Stone': 'Rock',
  'Spell Tag': 'Ghost',
  'Dragon Fang': 'Dragon',
  'Black Glasses': 'Dark',
  'Metal Coat': 'Steel',
  'Fairy Feather': 'Fairy',
}
/** For each time running that a move has been used, in 4096ths. */
const METRONOME = [4096, 4915, 5734, 6553, 7372, 8192]

export function boostingType(type: TypeName): Partial<HeldItemDefinition> {
  return { power: (_, move) => move.type === type && TIMES_1_2 }
}

function choice(name: string, boost: Partial<HeldItemDefinition>): Definition {
  return defineHeldItem({
    name,
    start: (self) => self.remove('choice lock'),
    changeMove(self, { origin, facts }) {
      if (origin === 'reflected' || origin === 'snatched' || self.has('choice lock')) return
      if (self.add('choice lock')) self.stateOf('choice lock').value = facts.id
    },
    ...boost,
  })
}

function holdsChoiceItem({ item }: Fighter): boolean {
  return item?.name.startsWith('Choice ') ?? false
}

function isLockedOutOf(self: Fighter, id: number): boolean {
  return self.itemWorks && id !== self.stateOf('choice lock').value
}

export const BOOSTERS: readonly Definition[] = [
  ...Object.entries(BOOSTED_TYPES).map(([name, type]) =>
    defineHeldItem({ name, ...boostingType(type) }),
  ),
  defineHeldItem({ name: 'Poison Barb', ...boostingType('Poison'), flung: { ailment: 'poison' } }),
  defineHeldItem({
    name: 'Muscle Band',
    power: (_, move) => move.category === 'physical' && TIMES_1_1,
  }),
  defineHeldItem({
    name: 'Wise Glasses',
    power: (_, move) => move.category === 'special' && TIMES_1_1,
  }),
  defineHeldItem({
    name: 'Punching Glove',
    changeType(_, move) {
      if (move.flags.punch) move.contact = false
    },
    power: (_, move) => move.flags.punch && JUST_OVER_1_1,
  }),
  defineHeldItem({
    name: 'Normal Gem',
    beforeHit: (self, move) =>
      move.type === 'Normal' &&
      move.isAttack &&
      move.target !== self &&
      self.useItem() &&
      self.add('gem'),
  }),
  defineCondition({ name: 'gem', turns: 1, secret: true, power: () => TIMES_1_3 }),
  defineHeldItem({ name: 'Expert Belt', damage: (_, move) => move.effectiveness > 0 && TIMES_1_2 }),
  defineHeldItem({
    name: 'Life Orb',
    damage: () => JUST_UNDER_1_3,
    afterUse: (self, move) =>
      move.isAttack && move.target !== self && !self.isDragged && self.hurt(self.maxHp / 10, self),
  }),
  defineHeldItem({ name: 'Metronome', start: (self) => self.add('metronome count') }),
  // `value` is the id of its last move, and `extra` how many times running it has been repeated.
  defineCondition({
    name: 'metronome count',
    secret: true,
    tryMove(self, move) {
      if (!self.hasItem('Metronome')) return void self.remove('metronome count')
      if (move.flags.callsMove) return undefined
      const state = self.stateOf('metronome count')
      const isSame = state.value === move.facts.id
      if (isSame && (self.wentLastTurn === Went.worked || self.has('charging'))) state.extra++
      else state.extra = self.has('charging') ? 1 : 0
      state.value = move.facts.id
      return undefined
    },
    damage: (self) =>
      METRONOME[Math.min(METRONOME.length - 1, self.stateOf('metronome count').extra)] / 4096,
  }),

  choice('Choice Band', { attack: (_, move) => move.category === 'physical' && 1.5 }),
  choice('Choice Specs', { attack: (_, move) => move.category === 'special' && 1.5 }),
  choice('Choice Scarf', { speed: () => 1.5 }),
  defineCondition({
    name: 'choice lock',
    passes: false,
    secret: true,
    turnStart(self) {
      const move = self.battle.catalogue.move(self.stateOf('choice lock').value)
      if (!holdsChoiceItem(self) || self.slotOf(move) < 0) self.remove('choice lock')
    },
    forbids: (self, move) => isLockedOutOf(self, move.id),
    stopsMove(self, { facts }) {
      if (!holdsChoiceItem(self)) return void self.remove('choice lock')
      return isLockedOutOf(self, facts.id) && facts.name !== 'Struggle' && 'failed'
    },
  }),
  defineHeldItem({
    name: 'Assault Vest',
    defence: (_, move) => move.defenceStat === 'spd' && 1.5,
    forbids: (_, move) => isStatusMove(move),
  }),
  defineHeldItem({ name: 'Eviolite', defence: (self) => self.baseForm.canEvolve && 1.5 }),

  ...['Scope Lens', 'Razor Claw'].map((name) =>
    defineHeldItem({ name, critStage: (_, stage) => stage + 1 }),
  ),
  ...["King's Rock", 'Razor Fang'].map((name) =>
    defineHeldItem({
      name,
      like: 'flinching item',
      ...ADDS_FLINCH,
      flung: { condition: 'flinch' },
    }),
  ),
  defineHeldItem({ name: 'Wide Lens', accuracy: () => TIMES_1_1 }),
  defineHeldItem({
    name: 'Zoom Lens',
    accuracy: (_, { target }) => !target.pendingMove && TIMES_1_2,
  }),
  defineHeldItem({ name: 'Bright Powder', incomingAccuracy: () => 3686 / 4096 }),
  defineHeldItem({
    name: 'Loaded Dice',
    changeMove(_, move) {
      move.rollsEachHit = false
    },
    hits({ battle }, hits, move) {
      if (move.hits === '2-5' && hits < 4) return 5 - battle.random(2)
      return hits === 10 && hits - battle.random(7)
    },
  }),
]
