// Moves whose type, category or accuracy depends on how things stand.
import { bringDown } from '../conditions/two-turn-moves.ts'
import {
  type Definition,
  defineCondition,
  defineMove,
  doublingsOf,
  type Fighter,
  isImmuneTo,
  type MoveUse,
  type TypeName,
} from '../kit.ts'
import { inRain, inSand, inSnow, inSun, TERRAIN_TYPES } from '../shapes.ts'

const FORM_TYPES: Readonly<Record<string, TypeName | undefined>> = {
  Wellspring: 'Water',
  Hearthflame: 'Fire',
  Cornerstone: 'Rock',
  'Paldea-Combat': 'Fighting',
  'Paldea-Blaze': 'Fire',
  'Paldea-Aqua': 'Water',
}

/** The type that goes with the mask of an Ogerpon, or the breed of a Tauros. */
export function takeTypeOfForm(move: MoveUse, species: string): void {
  const { form } = move.user
  const part = form.name.slice(species.length + 1).replace('-Tera', '')
  if (form.species === species) move.type = FORM_TYPES[part] ?? move.type
}

function typed(name: string, typeFor: (user: Fighter) => TypeName | false | undefined): Definition {
  return defineMove({
    name,
    adjust(move) {
      move.type = typeFor(move.user) || move.type
    },
  })
}

/** It doubles in power when it takes another type. */
function charged(
  name: string,
  typeFor: (user: Fighter) => TypeName | false | undefined,
): Definition {
  return defineMove({
    name,
    adjust(move) {
      const type = typeFor(move.user)
      if (!type) return
      move.type = type
      move.power *= 2
    },
  })
}

function weatherType(user: Fighter): TypeName | false {
  if (inSun(user)) return 'Fire'
  if (inRain(user)) return 'Water'
  return inSand(user) ? 'Rock' : inSnow(user) && 'Ice'
}

function useBetterAttack(move: MoveUse): void {
  if (move.user.stagedStat('atk') > move.user.stagedStat('spa')) move.category = 'physical'
}

function storm(name: string, accuracyInSun?: number): Definition {
  return defineMove({
    name,
    adjust(move) {
      if (inRain(move.target)) move.accuracy = 0
      else if (inSun(move.target)) move.accuracy = accuracyInSun ?? move.accuracy
    },
  })
}

function isOnPsychicTerrain(user: Fighter): boolean {
  return user.battle.terrain === 'Psychic Terrain' && user.isGrounded
}

function lockOn(name: string): Definition {
  return defineMove({ name, hit: ({ user, target }) => user.add('Lock-On', target) })
}

export const TYPE_AND_AIM: readonly Definition[] = [
  typed('Hidden Power', (user) => user.hiddenPower),
  typed('Judgment', (user) => user.itemWorks && user.item?.details.plate),
  typed('Multi-Attack', (user) => user.itemWorks && user.item?.details.memory),
  typed('Techno Blast', (user) => user.itemWorks && user.item?.details.drive),
  typed('Revelation Dance', ({ types }) => types.find((type) => type !== 'Typeless') ?? 'Typeless'),
  charged('Weather Ball', weatherType),
  charged('Terrain Pulse', (user) => user.isGrounded && TERRAIN_TYPES[user.battle.terrain]),
  defineMove({ name: 'Ivy Cudgel', adjust: (move) => takeTypeOfForm(move, 'Ogerpon') }),
  defineMove({
    name: 'Aura Wheel',
    adjust(move) {
      if (move.user.form.name === 'Morpeko-Hangry') move.type = 'Dark'
    },
    fails: ({ user }) => user.form.species !== 'Morpeko',
  }),
  defineMove({
    name: 'Tera Blast',
    adjust(move) {
      if (!move.user.terastallized) return
      move.type = move.user.teraType
      useBetterAttack(move)
      if (move.type !== 'Stellar') return
      move.power = 100
      move.userEffect = { stages: { atk: -1, spa: -1 } }
    },
  }),
  defineMove({
    name: 'Tera Starstorm',
    adjust(move) {
      if (move.user.form.name !== 'Terapagos-Stellar') return
      move.type = 'Stellar'
      move.aim = 'all foes'
      if (move.user.terastallized) useBetterAttack(move)
    },
  }),
  defineMove({ name: 'Photon Geyser', adjust: useBetterAttack }),
  defineMove({
    name: 'Shell Side Arm',
    adjust(move) {
      const { user, target, battle, power } = move
      const force = (Math.floor((2 * user.level) / 5) + 2) * power
      const physical = Math.floor((force * user.stagedStat('atk')) / target.stagedStat('def') / 50)
      const special = Math.floor((force * user.stagedStat('spa')) / target.stagedStat('spd') / 50)
      move.contact = physical > special || (physical === special && battle.chance(1, 2))
      if (move.contact) move.category = 'physical'
    },
  }),
  defineMove({
    name: 'Expanding Force',
    adjust(move) {
      if (isOnPsychicTerrain(move.user)) move.aim = 'all foes'
    },
    powerFactor: ({ user }) => isOnPsychicTerrain(user) && 1.5,
  }),
  defineMove({
    name: 'Grassy Glide',
    extraPriority: (user) => user.battle.terrain === 'Grassy Terrain' && user.isGrounded && 1,
  }),

  defineMove({ name: 'Freeze-Dry', effectiveness: (_, __, type) => type === 'Water' && 1 }),
  defineMove({
    name: 'Flying Press',
    effectiveness: (_, value, type) => value + doublingsOf('Flying', type),
  }),
  defineMove({ name: 'Thunder Wave', ignoresImmunity: false }),
  defineMove({
    name: 'Thousand Arrows',
    delays(move) {
      move.ignoresImmunity = move.type === 'Ground'
    },
    effectiveness: ({ type, target }) =>
      type === 'Ground' && target.hasType('Flying') && isImmuneTo(target, 'Ground') && 0,
  }),
  defineCondition({
    name: 'Smack Down',
    passes: false,
    traits: ['grounded'],
    begin(self) {
      const isHeld =
        self.hasItem('Iron Ball') || self.has('Ingrain') || self.battle.field.has('Gravity')
      const isAloft = !isHeld && (self.hasType('Flying') || self.hasAbility('Levitate'))
      return bringDown(self) || isAloft
    },
    again: (self) => self.has('in the air') && bringDown(self),
  }),

  storm('Thunder', 50),
  storm('Hurricane', 50),
  ...['Bleakwind Storm', 'Wildbolt Storm', 'Sandsear Storm'].map((name) => storm(name)),
  defineMove({
    name: 'Blizzard',
    adjust(move) {
      if (inSnow(move.user)) move.accuracy = 0
    },
  }),
  defineMove({ name: 'Toxic', neverMisses: ({ user }) => user.hasType('Poison') }),
  lockOn('Lock-On'),
  lockOn('Mind Reader'),
  defineCondition({
    name: 'Lock-On',
    turns: 2,
    passes: false,
    locksOn: (self, move) => move.target === self.stateOf('Lock-On').source,
  }),
  ...['Foresight', 'Odor Sleuth'].map((name) =>
    defineMove({ name, beforeHit: ({ target }) => !target.has('Miracle Eye') }),
  ),
  defineMove({ name: 'Miracle Eye', beforeHit: ({ target }) => !target.has('Foresight') }),
]
