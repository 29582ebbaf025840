import type { HookName } from './hooks.ts'

/** Where an effect goes that a list neither names nor covers by its kind. */
export const OTHERS = 'others'

/**
 * The order of the hooks at each moment where it matters, from first to last. A rank holds names of
 * effects, groups that effects join through `like`, and kinds such as `any item`.
 * Within a rank the faster Pokémon goes first, and of one Pokémon's effects its ailment, its
 * conditions, its side's, the field's, its ability and its item, in that order.
 */
export const ORDER: { readonly [Moment in HookName]?: readonly (readonly string[])[] } = {
  enter: [
    ['Neutralizing Gas', 'Tera Shift'],
    ['Unnerve', 'Klutz'],
    [OTHERS],
    ['Mimicry', 'Schooling', 'Shields Down', 'terrain seed', 'Room Service', 'primal orb'],
    ['Flower Gift', 'Forecast', 'Ice Face', 'paradox ability', 'Booster Energy', 'White Herb'],
    ['Opportunist', 'Mirror Herb'],
    ['Eject Pack'],
  ],
  endOfTurn: [
    ['weather'],
    ['Future Sight'],
    ['Wish'],
    ['Grassy Terrain', 'Hydration', 'Shed Skin', 'Leftovers', 'Black Sludge'],
    ['Aqua Ring'],
    ['Ingrain'],
    ['Leech Seed'],
    ['poison', 'toxic'],
    ['burn'],
    ['Nightmare'],
    ['Curse'],
    ['bound', 'Salt Cure'],
    ['Octolock', 'Syrup Bomb'],
    ['Taunt'],
    ['Encore'],
    ['Disable'],
    ['Magnet Rise'],
    ['Telekinesis'],
    ['Heal Block'],
    ['Embargo'],
    ['Throat Chop'],
    ['Yawn'],
    ['Perish Song'],
    ['Roost'],
    ['any side condition'],
    ['any field condition'],
    ['Uproar', 'any ability', 'any item'],
    ['Hunger Switch', 'Power Construct', 'Schooling', 'Shields Down', 'Zen Mode'].concat([
      'Opportunist',
      'Mirror Herb',
      'White Herb',
      'Eject Pack',
    ]),
    [OTHERS, 'Micle Berry'],
  ],
  faint: [['Soul-Heart'], [OTHERS]],
  nudge: [[OTHERS], ['Mycelium Might', 'Quick Draw'], ['Custap Berry', 'Quick Claw']],
  stopsMove: [
    ['until next move'],
    ['Sky Drop'],
    ['recharge'],
    ['sleep', 'freeze'],
    ['Truant'],
    ['flinch'],
    ['Disable'],
    ['Gravity', 'Heal Block', 'Throat Chop'],
    ['Taunt'],
    ['Imprison'],
    ['confusion'],
    ['Attract'],
    ['paralysis'],
    [OTHERS],
    ['Destiny Bond'],
  ],
  changeType: [[OTHERS], ['Electrify', 'Ion Deluge']],
  changeMove: [[OTHERS], ['Stench', 'flinching item'], ['Serene Grace', 'Wonder Skin']],
  tryMove: [['any field condition'], [OTHERS], ['Powder'], ['metronome count']],
  blocksMove: [
    ['Psychic Terrain', 'Quick Guard', 'Wide Guard'],
    ['shield', 'Crafty Shield', 'Mat Block'],
    ['Magic Coat'],
    ['Magic Bounce', 'Overcoat', 'Sap Sipper'],
    [OTHERS],
  ],
  accuracy: [[OTHERS], ['any ability'], ['any item']],
  damaged: [['barbs', 'Electromorphosis', 'Wind Power'], ['Rocky Helmet'], [OTHERS]],
  afterHits: [['Eject Button'], [OTHERS]],
  afterUse: [[OTHERS], ['Shell Bell']],
  power: [
    ['Technician'],
    ['Rivalry'],
    ['Iron Fist', 'Reckless', 'type changer', 'Punching Glove'],
    ['Steely Spirit'],
    ['Analytic', 'Sand Force', 'Sheer Force', 'Supreme Overlord', 'Tough Claws'],
    ['aura'],
    ['any ability'],
    ['Dry Skin'],
    ['Muscle Band', 'Wise Glasses'],
    ['any item'],
    ['gem'],
    ['Me First'],
    ['Charge'],
    ['Punk Rock'],
    ['terrain'],
    [OTHERS],
  ],
  attack: [
    ['Heatproof', 'Purifying Salt', 'Thick Fat'],
    [OTHERS],
    ['Flower Gift'],
    ['Gorilla Tactics', 'any item'],
    ['ruin'],
  ],
  defence: [[OTHERS], ['Flower Gift'], ['any item'], ['ruin']],
  effectiveness: [[OTHERS], ['strong winds'], ['Tar Shot']],
  damage: [[OTHERS], ['Ripen']],
  takeDamage: [
    ['Disguise', 'Ice Face', 'Poison Heal'],
    [OTHERS],
    ['Endure'],
    ['Sturdy'],
    ['Focus Band', 'Focus Sash'],
    ['Bide'],
  ],
  ailed: [[OTHERS], ['Lum Berry']],
  guardStages: [['Guard Dog'], ['Clear Amulet'], [OTHERS]],
  healing: [['Big Root'], [OTHERS]],
  types: [['any ability'], [OTHERS]],
}

/** The rank of the first of these names that the moment's list has. */
export function rankAt(moment: HookName, names: readonly (string | undefined)[]): number {
  const ranks = ORDER[moment] ?? []
  for (const name of [...names, OTHERS]) {
    const rank = ranks.findIndex((rank) => name !== undefined && rank.includes(name))
    if (rank >= 0) return rank
  }
  return 0
}
