import { effectiveness, TYPES } from '@tallgrass/dex'
import { MOVE_FACTS } from '@tallgrass/dex/standard'
import type { Dice } from '@tallgrass/engine'
import type { Plan } from './plan.ts'

const FOR_ABILITY: Readonly<Record<string, string>> = {
  'Flare Boost': 'Flame Orb',
  Guts: 'Flame Orb',
  Harvest: 'Sitrus Berry',
  'Cheek Pouch': 'Sitrus Berry',
  'Magic Guard': 'Life Orb',
  'Poison Heal': 'Toxic Orb',
  Protosynthesis: 'Booster Energy',
  'Quark Drive': 'Booster Energy',
  Ripen: 'Sitrus Berry',
  'Sheer Force': 'Life Orb',
  'Toxic Boost': 'Toxic Orb',
  Unburden: 'Sitrus Berry',
  'Wonder Guard': 'Heavy-Duty Boots',
}
const CHOICE_ITEM = { physical: 'Choice Band', special: 'Choice Specs' }
/** Base Speeds at which a Choice Scarf changes who moves first. */
const MIDDLING_SPEED = { from: 70, to: 105 }
/** The sum of base HP, Defense and Sp. Def under which one hit often knocks out. */
const FRAIL = 195

function fitting({ form, role, category, ability }: Plan, moves: readonly string[]): string[] {
  const { hp, def, spd, spe } = form.baseStats
  const rock = TYPES.indexOf('Rock')
  const fromRocks = form.types.reduce(
    (all, type) => all * effectiveness(rock, TYPES.indexOf(type)),
    1,
  )
  const isFrail = hp + def + spd < FRAIL
  const onlyAttacks = moves.every((name) => MOVE_FACTS[name].category !== 'status')
  const cannotBurn = form.types.includes('Fire') && FOR_ABILITY[ability] === 'Flame Orb'
  if (form.item) return [form.item]
  if (ability in FOR_ABILITY && !cannotBurn) return [FOR_ABILITY[ability]]
  if (fromRocks === 4) return ['Heavy-Duty Boots']
  if (moves.includes('Shell Smash')) return ['White Herb']
  if (role === 'wall') {
    if (form.canEvolve) return ['Eviolite']
    return ['Leftovers', 'Leftovers', def > spd ? 'Rocky Helmet' : 'Sitrus Berry']
  }
  if (!onlyAttacks)
    return isFrail ? ['Life Orb', 'Focus Sash'] : ['Life Orb', 'Leftovers', 'Lum Berry']
  if (spe < MIDDLING_SPEED.from)
    return [CHOICE_ITEM[category], isFrail ? 'Life Orb' : 'Assault Vest']
  return [
    CHOICE_ITEM[category],
    'Expert Belt',
    spe > MIDDLING_SPEED.to ? 'Life Orb' : 'Choice Scarf',
  ]
}

export function pickItem(plan: Plan, moves: readonly string[], dice: Dice): string {
  return dice.pick(fitting(plan, moves))
}
