// What the bot takes for granted of the built-in types. Of any other it expects anything.

export const WILD: ReadonlySet<string> = new Set(['wild-pokemon', 'wild'])
export const HEALERS: ReadonlySet<string> = new Set(['hospital', 'home', 'city'])

/** One meeting shows all that the story can get from these, unless it ends in a lost battle. */
export const PLAIN: ReadonlySet<string> = new Set([
  ...WILD,
  ...HEALERS,
  ...['actor', 'item', 'person', 'sign', 'trainer', 'villager', 'finish'],
  ...['day-care', 'fishing-spot', 'move-reminder', 'nursery', 'roamer', 'safari', 'trader'],
  ...['rival', 'rematch'],
])

/** These may do something else once the story has moved on. */
const CHANGING = ['door', 'exit', 'guard', 'gym', 'pokemon', 'scene', 'shop', 'champion']

export function isUnknown(type: string): boolean {
  return !PLAIN.has(type) && !CHANGING.includes(type)
}

/** What it does is up to the author. */
export function isSceneLike(type: string): boolean {
  return type === 'scene' || isUnknown(type)
}
