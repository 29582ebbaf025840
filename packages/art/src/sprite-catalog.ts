/** The highest Pokédex number that has animated front and back sprites. */
export const LAST_ANIMATED = 649

/** The highest Pokédex number that has a small sprite. */
export const LAST_SMALL = 905

const MEDICINES = [
  'potion',
  'super-potion',
  'hyper-potion',
  'max-potion',
  'antidote',
  'burn-heal',
  'ice-heal',
  'awakening',
  'paralyze-heal',
  'full-heal',
  'revive',
  'max-revive',
  'ether',
  'rare-candy',
]
const BALLS = ['poke', 'great', 'ultra', 'master', 'safari']

/** Item ids, and where pokesprite-images keeps their icons. */
export const ITEM_ICONS: ReadonlyMap<string, string> = new Map([
  ...MEDICINES.map((id) => [id, `medicine/${id}`] as const),
  ...BALLS.map((kind) => [`${kind}-ball`, `ball/${kind}`] as const),
  ['old-rod', 'key-item/old-rod'],
  ['bait', 'berry/razz'],
  ['rock', 'hold-item/hard-stone'],
  ['nugget', 'valuable-item/nugget'],
])
