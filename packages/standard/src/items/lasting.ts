// Items that work for as long as they are held, and add to no stat.
import { type Definition, defineHeldItem, feelWeather, passItem } from '../kit.ts'
import { guardingStats, JUST_UNDER_1_3 } from '../shapes.ts'

const DRAWN_HEALING = ['drain', 'Leech Seed', 'Ingrain', 'Aqua Ring', 'Strength Sap']
const POWER_ITEMS = ['Anklet', 'Band', 'Belt', 'Bracer', 'Lens', 'Weight']

export const LASTING: readonly Definition[] = [
  defineHeldItem({ name: 'Leftovers', endOfTurn: (self) => self.heal(self.maxHp / 16) }),
  defineHeldItem({
    name: 'Black Sludge',
    endOfTurn: (self) =>
      self.hasType('Poison') ? self.heal(self.maxHp / 16) : self.hurt(self.maxHp / 8),
  }),
  defineHeldItem({
    name: 'Shell Bell',
    afterUse: (self, move) => !self.isDragged && self.heal(move.totalDamage / 8),
  }),
  defineHeldItem({
    name: 'Big Root',
    healing: (_, cause) => DRAWN_HEALING.includes(cause.name) && JUST_UNDER_1_3,
  }),
  defineHeldItem({
    name: 'Flame Orb',
    endOfTurn: (self) => self.inflict('burn'),
    flung: { ailment: 'burn' },
  }),
  defineHeldItem({
    name: 'Toxic Orb',
    endOfTurn: (self) => self.inflict('toxic'),
    flung: { ailment: 'toxic' },
  }),
  defineHeldItem({
    name: 'Sticky Barb',
    endOfTurn: (self) => self.hurt(self.maxHp / 8),
    hit: (self, { user, touches }) => touches && user !== self && passItem(self, user, self),
  }),
  defineHeldItem({
    name: 'Rocky Helmet',
    damaged: (self, { user, touches }) => touches && user.hurt(user.maxHp / 6, self),
  }),
  defineHeldItem({
    name: 'Destiny Knot',
    gainedCondition: (self, condition, source) =>
      condition === 'Attract' && source !== self && source.add('Attract', self),
  }),

  defineHeldItem({ name: 'Ability Shield', traits: ['shieldsAbility'], despite: 'ability' }),
  defineHeldItem({ name: 'Clear Amulet', ...guardingStats() }),
  defineHeldItem({ name: 'Covert Cloak', traits: ['blocksSideEffects'] }),
  defineHeldItem({ name: 'Protective Pads', traits: ['avoidsContact'] }),
  defineHeldItem({ name: 'Shed Shell', traits: ['escapes'] }),
  defineHeldItem({
    name: 'Safety Goggles',
    immuneTo: () => true,
    blocksMove: (self, move) => move.flags.powder && move.user !== self && 'failed',
  }),
  defineHeldItem({ name: 'Utility Umbrella', traits: ['ignoresSunAndRain'], end: feelWeather }),
  defineHeldItem({ name: 'Ring Target', losesImmunity: () => true }),

  defineHeldItem({
    name: 'Iron Ball',
    traits: ['grounded'],
    speed: () => 0.5,
    effectiveness(self, _, move) {
      const isHeldDown =
        self.has('Ingrain') || self.has('Smack Down') || self.battle.field.has('Gravity')
      return move.type === 'Ground' && self.hasType('Flying') && !isHeldDown && 0
    },
  }),
  ...POWER_ITEMS.map((kind) =>
    defineHeldItem({ name: `Power ${kind}`, despite: 'ability', speed: () => 0.5 }),
  ),
  defineHeldItem({ name: 'Float Stone', weight: (_, weight) => weight >> 1 }),
  defineHeldItem({ name: 'Lagging Tail', nudge: () => -1 }),
  defineHeldItem({
    name: 'Quick Claw',
    nudge(self, nudge, move) {
      const isHeldBack = move.category === 'status' && self.hasAbility('Mycelium Might')
      if (isHeldBack || nudge > 0 || !self.battle.chance(1, 5)) return false
      self.show()
      return 1
    },
  }),
]
