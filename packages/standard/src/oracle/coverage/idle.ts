import type { Entry } from '../../define/catalogue.ts'

const NAMES_BY_REASON: Readonly<Record<string, readonly string[]>> = {
  'Needs an ally beside it, or a second foe': [
    ...['Ally Switch', 'After You', 'Aromatic Mist', 'Coaching', 'Dragon Cheer', 'Follow Me'],
    ...['Helping Hand', 'Quash', 'Rage Powder', 'Spotlight'],
    ...['Battery', 'Commander', 'Costar', 'Curious Medicine', 'Friend Guard', 'Healer'],
    ...['Hospitality', 'Power of Alchemy', 'Power Spot', 'Propeller Tail', 'Receiver'],
    ...['Stalwart', 'Symbiosis', 'Telepathy'],
  ],
  'Only tells the player something': ['Anticipation', 'Forewarn', 'Frisk'],
  'Does nothing in a battle between trainers': [
    ...['Celebrate', 'Happy Hour', 'Splash'],
    ...['Ball Fetch', 'Honey Gather', 'No Ability', 'Run Away'],
  ],
  'Is for evolving': [
    ...['Auspicious Armor', 'Chipped Pot', 'Cracked Pot', 'Dragon Scale', 'Dubious Disc'],
    ...['Electirizer', 'Galarica Cuff', 'Galarica Wreath', 'Magmarizer', 'Malicious Armor'],
    ...['Masterpiece Teacup', 'Metal Alloy', 'Prism Scale', 'Protector', 'Reaper Cloth'],
    ...['Sweet Apple', 'Syrupy Apple', 'Tart Apple', 'Unremarkable Teacup', 'Up-Grade'],
    ...'Dawn Dusk Fire Ice Leaf Moon Oval Shiny Sun Thunder Water'
      .split(' ')
      .map((kind) => `${kind} Stone`),
    ...'Berry Clover Flower Love Ribbon Star Strawberry'.split(' ').map((kind) => `${kind} Sweet`),
  ],
  'Is for catching':
    'Beast Dive Dream Dusk Fast Friend Great Heal Heavy Level Love Lure Luxury Master Moon Nest Net Poke Premier Quick Repeat Safari Sport Timer Ultra'
      .split(' ')
      .map((kind) => `${kind} Ball`),
  'Is for selling or training': [
    'Big Nugget',
    'Bottle Cap',
    'Gold Bottle Cap',
    'Pretty Feather',
    'Rare Bone',
  ],
}

/** Why it cannot change the course of a single battle, if that is known. */
export function whyIdle({ name }: Entry): string | undefined {
  return Object.keys(NAMES_BY_REASON).find((reason) => NAMES_BY_REASON[reason].includes(name))
}
