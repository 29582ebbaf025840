// Names the point that a game is at, so that two points of one kind get the same name.
import { COMPASS, type Command, type Game, type GameEvent, type Prompt } from 'tallgrass'

const NO_MAP = { x: 0, y: 0, width: 0, height: 0 }
const BOX_PAGE = 6
/** Choices that come and go without making a prompt another. */
const INCIDENTAL = /^(previous|held-.*)$/

export interface Moment {
  /** The encounter met or the menu opened last. */
  readonly activity: string
  /** The kind of answer, or the battle's outcome, that led here. */
  readonly after: string
  /** Of two people in a battle, the one who was asked last. */
  readonly player?: string
}

/** A command without what varies: `take` for `take-3`, and `item` for any item. */
export function stemOf(prompt: Prompt, command: Command): string {
  if (typeof command !== 'string') return 'text'
  if (COMPASS.some((direction) => direction === command)) return 'step'
  const choice = prompt.choices.find(({ id }) => id === command)
  if (prompt.kind === 'starter' && command !== prompt.back) return 'starter'
  const isItem = choice?.item && command.endsWith(choice.item) && command !== 'rare-candy'
  return isItem ? command.replace(choice.item as string, 'item') : command.replace(/-\d+$/, '')
}

export function momentAfter(
  before: Moment,
  prompt: Prompt,
  command: Command,
  events: readonly GameEvent[],
): Moment {
  let after = stemOf(prompt, command)
  let activity = prompt.kind === 'map' ? after : before.activity
  for (const event of events) {
    if (event.type === 'met') activity = event.encounter
    if (event.type === 'battleEnded') after = event.outcome
  }
  return {
    activity,
    after,
    player: prompt.kind === 'battle' ? (prompt.speaker ?? before.player) : undefined,
  }
}

/** The box offers more once it holds over a page, and the party is full. */
function boxNote({ choices }: Prompt): string {
  const stored = Number.parseInt(choices.find(({ id }) => id === 'box')?.hint ?? '0', 10)
  return stored > BOX_PAGE ? ' with pages in the box' : ''
}

/** The prompt's own situation, then any others that hold, such as an ailment in a battle. */
export function situationsOf(game: Game, { activity, after, player }: Moment): string[] {
  const prompt = game.prompt()
  const { area, battle, journal } = game.view(NO_MAP)
  if (prompt.kind === 'over') return [`over after ${after}`]
  if (prompt.kind === 'map') {
    const badges = journal?.badges.filter(({ earned }) => earned).length
    const progress = badges ? [`map with ${badges} badges`] : []
    return [`map after ${activity} ${after}`, `map of ${area?.id}`, ...progress]
  }
  const stems = prompt.choices.map(({ id }) => stemOf(prompt, id))
  const offer = `(${[...new Set(stems)].filter((stem) => !INCIDENTAL.test(stem)).join(' ')})`
  if (!battle) {
    const isGrowing = prompt.kind === 'learn' || prompt.kind === 'evolve'
    const owner = isGrowing && activity !== 'bag' ? 'growth' : activity
    // A nibble and a bite offer the same choices.
    const bite = stems.includes('wait') && prompt.text.endsWith('!') ? ' at a bite' : ''
    return [`${owner} after ${after} ${offer}${bite}${boxNote(prompt)}`]
  }
  const rules = battle.rules.toLowerCase()
  const asked = prompt.speaker ?? (prompt.back && player)
  const speaker = asked ? ` for ${asked}` : ''
  const conditions = battle.sides.flatMap(({ active }) => [
    active?.ailment ?? [],
    active?.tags ?? [],
  ])
  return [
    `${rules} battle ${offer}${speaker}${prompt.back ? ` after ${after}` : ''}`,
    ...(battle.turn > 1
      ? [`${rules} battle of ${activity} against ${battle.sides[1].strategy ?? 'a person'}`]
      : []),
    ...conditions
      .flat()
      .map((tag) => `${rules} battle with ${tag.replace(/^.* ([+-])\d+$/, 'a stat $1')}`),
  ]
}
