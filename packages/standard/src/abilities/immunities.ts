// Abilities that keep a kind of move, an ailment or a condition from their Pokémon.
import {
  type AbilityDefinition,
  type AilmentName,
  type Definition,
  defineAbility,
  defineCondition,
  effectivenessOf,
  type Fighter,
  type Hooks,
  isImmune,
  type MoveUse,
  type Stages,
  type Stop,
  type TypeName,
} from '../kit.ts'
import {
  guardingStats,
  inRain,
  inSun,
  MENTAL_CONDITIONS,
  REFLECTING,
  removeAll,
} from '../shapes.ts'
import { resisting } from './defence.ts'
import { UNDAUNTED } from './stages.ts'

const EXPLOSIONS = ['Explosion', 'Self-Destruct', 'Mind Blown', 'Misty Explosion']
/** Of the moves that are aimed at the field, these touch the foe. */
const FIELD_MOVES_THAT_TOUCH = ['Perish Song', 'Flower Shield', 'Rototiller']

function blocking(
  test: (move: MoveUse) => boolean,
  gain?: (self: Fighter) => unknown,
): Partial<Hooks> {
  return {
    blocksMove(self, move) {
      if (move.user === self || !test(move)) return false
      gain?.(self)
      return 'failed'
    },
  }
}

function absorbing(
  name: string,
  type: TypeName,
  gain: (self: Fighter) => unknown,
  rest?: Partial<AbilityDefinition>,
): Definition {
  return defineAbility({ name, ...blocking((move) => move.type === type, gain), ...rest })
}

function healing(self: Fighter): void {
  self.heal(self.maxHp / 4)
}

function raising(stages: Stages): (self: Fighter) => void {
  return (self) => self.changeStages(stages)
}

/** It cannot get these ailments, and is cured of one that it comes to have. */
function immuneTo(...ailments: AilmentName[]): Partial<Hooks> {
  return {
    blocksAilment: (_, ailment) => ailments.includes(ailment),
    update: (self) => self.ailment !== '' && ailments.includes(self.ailment) && self.cure(),
  }
}

/** No ailment, and no drowsiness, while this holds. */
export function healthyWhile(test: (self: Fighter) => boolean): Partial<Hooks> {
  return {
    blocksAilment: test,
    blocksCondition: (self, condition) => condition === 'Yawn' && test(self),
  }
}

function proofAgainst(...conditions: string[]): Partial<Hooks> {
  return { blocksCondition: (_, condition) => conditions.includes(condition) }
}

function stopsPriority(self: Fighter, move: MoveUse): Stop | false {
  if (move.priority <= 0 || move.aim === 'foe side') return false
  const isAimedAtIt =
    move.aim === 'field' ? FIELD_MOVES_THAT_TOUCH.includes(move.name) : move.target === self
  return isAimedAtIt && 'failed'
}

function stopsExplosions(_: Fighter, move: MoveUse): Stop | false {
  return EXPLOSIONS.includes(move.name) && 'failed'
}

function isSafeFromAttack(move: MoveUse): boolean {
  if (!move.isAttack || move.name === 'Struggle') return false
  if (move.name === 'Sky Drop' && !move.user.has('Sky Drop')) return false
  return effectivenessOf(move) <= 0 || isImmune(move)
}

const VEIL = guardingStats()

export const IMMUNITIES: readonly Definition[] = [
  defineAbility({ name: 'Levitate', traits: ['floats'] }),
  absorbing('Volt Absorb', 'Electric', healing),
  absorbing('Water Absorb', 'Water', healing),
  absorbing('Earth Eater', 'Ground', healing),
  absorbing('Dry Skin', 'Water', healing, {
    incomingPower: (_, move) => move.type === 'Fire' && 1.25,
    weatherTurn(self) {
      if (inRain(self)) self.heal(self.maxHp / 8)
      else if (inSun(self)) self.hurt(self.maxHp / 8, self)
    },
  }),
  absorbing('Lightning Rod', 'Electric', raising({ spa: 1 })),
  absorbing('Storm Drain', 'Water', raising({ spa: 1 })),
  absorbing('Motor Drive', 'Electric', raising({ spe: 1 })),
  absorbing('Sap Sipper', 'Grass', raising({ atk: 1 })),
  absorbing('Well-Baked Body', 'Fire', raising({ def: 2 })),
  absorbing('Flash Fire', 'Fire', (self) => self.add('Flash Fire'), {
    end: (self) => self.remove('Flash Fire'),
  }),
  defineCondition({
    name: 'Flash Fire',
    passes: false,
    attack: (self, move) => move.type === 'Fire' && self.hasAbility('Flash Fire') && 1.5,
  }),
  defineAbility({
    name: 'Wind Rider',
    ...blocking((move) => move.flags.wind, raising({ atk: 1 })),
    start: (self) => self.side.has('Tailwind') && self.changeStages({ atk: 1 }),
    sideChange: (self, condition) => condition === 'Tailwind' && self.changeStages({ atk: 1 }),
  }),
  defineAbility({ name: 'Bulletproof', ...blocking((move) => move.flags.bullet) }),
  defineAbility({ name: 'Soundproof', ...blocking((move) => move.flags.sound) }),
  defineAbility({ name: 'Good as Gold', ...blocking((move) => !move.isAttack) }),
  defineAbility({
    name: 'Overcoat',
    ...blocking((move) => move.flags.powder),
    immuneTo: () => true,
  }),
  defineAbility({ name: 'Wonder Guard', ...blocking(isSafeFromAttack) }),
  defineAbility({ name: 'Magic Bounce', ...REFLECTING }),
  defineAbility({ name: 'Shield Dust', traits: ['blocksSideEffects'] }),
  defineAbility({ name: 'Damp', tryMove: stopsExplosions, foeTriesMove: stopsExplosions }),
  ...['Dazzling', 'Queenly Majesty', 'Armor Tail'].map((name) =>
    defineAbility({ name, foeTriesMove: stopsPriority }),
  ),

  defineAbility({ name: 'Limber', ...immuneTo('paralysis') }),
  defineAbility({ name: 'Magma Armor', ...immuneTo('freeze') }),
  defineAbility({ name: 'Water Veil', ...immuneTo('burn') }),
  defineAbility({ name: 'Immunity', ...immuneTo('poison', 'toxic') }),
  defineAbility({ name: 'Pastel Veil', ...immuneTo('poison', 'toxic') }),
  ...['Insomnia', 'Vital Spirit'].map((name) =>
    defineAbility({ name, ...immuneTo('sleep'), ...proofAgainst('Yawn') }),
  ),
  defineAbility({
    name: 'Sweet Veil',
    blocksAilment: (_, ailment) => ailment === 'sleep',
    ...proofAgainst('Yawn'),
  }),
  defineAbility({
    name: 'Thermal Exchange',
    ...immuneTo('burn'),
    damaged: (self, move) => move.type === 'Fire' && self.changeStages({ atk: 1 }),
  }),
  defineAbility({
    name: 'Water Bubble',
    ...immuneTo('burn'),
    attack: (_, move) => move.type === 'Water' && 2,
    incomingAttack: resisting('Fire'),
  }),
  defineAbility({ name: 'Comatose', start: (self) => self.show(), blocksAilment: () => true }),
  defineAbility({ name: 'Leaf Guard', ...healthyWhile(inSun) }),
  defineAbility({
    name: 'Purifying Salt',
    ...healthyWhile(() => true),
    incomingAttack: resisting('Ghost'),
  }),
  defineAbility({
    name: 'Flower Veil',
    guardStages: (self, stages, source, cause) =>
      self.hasType('Grass') && VEIL.guardStages?.(self, stages, source, cause),
    blocksAilment: (self, _, source, cause) =>
      self.hasType('Grass') && source !== self && cause.name !== 'Yawn',
    blocksCondition: (self, condition) => self.hasType('Grass') && condition === 'Yawn',
  }),
  defineAbility({ name: 'Aroma Veil', ...proofAgainst(...MENTAL_CONDITIONS) }),
  defineAbility({ name: 'Inner Focus', ...proofAgainst('flinch'), ...UNDAUNTED }),
  defineAbility({
    name: 'Own Tempo',
    ...proofAgainst('confusion'),
    update: (self) => self.remove('confusion'),
    ...UNDAUNTED,
  }),
  defineAbility({
    name: 'Oblivious',
    ...blocking(({ name }) => name === 'Attract' || name === 'Captivate' || name === 'Taunt'),
    ...proofAgainst('Attract'),
    update: (self) => self.conditions.length > 0 && removeAll(self, ['Attract', 'Taunt']),
    ...UNDAUNTED,
  }),
  defineAbility({ name: 'Suction Cups', blocksDrag: () => true }),
]
