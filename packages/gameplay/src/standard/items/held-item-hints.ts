// What holding an item does, in a few words.
import { ITEM_FACTS } from '@tallgrass/dex/standard'
import { ELEMENTS } from '@tallgrass/pokemon'

/** Both in the order of `ELEMENTS`. */
export const BOOSTERS: readonly string[] =
  'Silk Scarf,Charcoal,Mystic Water,Magnet,Miracle Seed,Never-Melt Ice,Black Belt,Poison Barb,Soft Sand,Sharp Beak,Twisted Spoon,Silver Powder,Hard Stone,Spell Tag,Dragon Fang,Black Glasses,Metal Coat,Fairy Feather'.split(
    ',',
  )
const SOFTENERS =
  'Chilan Occa Passho Wacan Rindo Yache Chople Kebia Shuca Coba Payapa Tanga Charti Kasib Haban Colbur Babiri Roseli'

const HINTS: Readonly<Record<string, string>> = {
  'Air Balloon': 'Floats above Ground moves until it is hit',
  'Apicot Berry': 'Raises Sp. Def at low HP',
  'Assault Vest': 'More Sp. Def, but no status moves',
  'Big Root': 'Draining moves restore more',
  'Black Sludge': 'Heals a Poison type each turn, and hurts others',
  'Bright Powder': 'Foes miss more often',
  'Choice Band': 'More Attack, but only one move',
  'Choice Scarf': 'More Speed, but only one move',
  'Choice Specs': 'More Sp. Atk, but only one move',
  'Clear Amulet': 'Foes cannot lower its stats',
  'Covert Cloak': 'Stops the side effects of attacks',
  'Damp Rock': 'Its rain lasts longer',
  'Destiny Knot': 'An egg inherits five IVs',
  'Eject Button': 'Switches out when it is hit',
  Everstone: 'It does not evolve, and an egg has its nature',
  Eviolite: 'Better defences for one that can still evolve',
  'Expert Belt': 'Super effective hits are stronger',
  'Flame Orb': 'Burns its holder',
  'Focus Band': 'Sometimes hangs on with 1 HP',
  'Focus Sash': 'Survives one hit from full HP',
  'Ganlon Berry': 'Raises Defense at low HP',
  'Heat Rock': 'Its sunshine lasts longer',
  'Heavy-Duty Boots': 'Ignores hazards',
  'Icy Rock': 'Its snow lasts longer',
  "King's Rock": 'Its attacks may cause a flinch',
  Leftovers: 'Restores a little HP each turn',
  'Leppa Berry': 'Restores 10 PP to a move that runs out',
  'Liechi Berry': 'Raises Attack at low HP',
  'Life Orb': 'Stronger attacks, at a cost in HP',
  'Light Ball': "Doubles Pikachu's attacks",
  'Light Clay': 'Its screens last longer',
  'Loaded Dice': 'Moves of several hits hit more times',
  'Mental Herb': 'Shakes off Taunt, Encore and the like, once',
  Metronome: 'A move grows stronger as it is repeated',
  'Muscle Band': 'Physical moves are a little stronger',
  'Persim Berry': 'Ends confusion',
  'Petaya Berry': 'Raises Sp. Atk at low HP',
  'Power Herb': 'Skips the charging turn, once',
  'Quick Claw': 'Sometimes moves first',
  'Razor Claw': 'More critical hits',
  'Razor Fang': 'Its attacks may cause a flinch',
  'Red Card': 'Sends away a foe that hits it',
  'Rocky Helmet': 'Hurts foes that make contact',
  'Safety Goggles': 'Ignores powder and sandstorms',
  'Salac Berry': 'Raises Speed at low HP',
  'Scope Lens': 'More critical hits',
  'Shed Shell': 'It can always leave',
  'Shell Bell': 'Regains HP as it deals damage',
  'Smooth Rock': 'Its sandstorms last longer',
  'Terrain Extender': 'Its terrain lasts longer',
  'Toxic Orb': 'Badly poisons its holder',
  'Weakness Policy': 'A super effective hit on it raises its attacks',
  'White Herb': 'Restores lowered stats, once',
  'Wide Lens': 'Its moves hit more often',
  'Wise Glasses': 'Special moves are a little stronger',
  ...Object.fromEntries(BOOSTERS.map((name, at) => [name, `Strengthens ${ELEMENTS[at]} moves`])),
  ...Object.fromEntries(
    SOFTENERS.split(' ').map((name, at) => [
      `${name} Berry`,
      `Softens one hard ${ELEMENTS[at]} hit`,
    ]),
  ),
}

export function hintOfHeld(name: string): string | undefined {
  if (Object.hasOwn(HINTS, name)) return HINTS[name]
  const plate = ITEM_FACTS[name]?.plate
  return plate && `Strengthens ${plate} moves`
}
