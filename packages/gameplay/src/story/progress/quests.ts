import { adviceFor } from '@tallgrass/areas'
import { emit, flagOf, flagsOf, quoted, say, setFlag, type World } from '@tallgrass/engine'
import { areaOf } from '@tallgrass/overworld'
import { type Quest, StoryBook } from '../book.ts'

/** A quest that has begun, as the journal shows it. */
export interface QuestView {
  readonly id: string
  readonly title: string
  readonly text: string
  readonly done: boolean
}

declare module '@tallgrass/engine' {
  interface EventKinds {
    questChanged: { quest: string; stage: string; done: boolean }
  }
}

const PREFIX = 'quest:'
/** The quest that last moved on, which gives the journal its goal. */
const LATEST = 'journal:latest'
/** The side quest that has moved on since then, and where. */
const ASIDE = 'journal:aside'

function hereWith(world: World, quest: string): string {
  return `${quest} ${world.grid ? areaOf(world).id : ''}`
}

function questNamed(world: World, id: string): Quest {
  const { quests } = StoryBook.of(world)
  if (Object.hasOwn(quests, id)) return quests[id]
  throw new Error(`There is no quest ${quoted(id)}. ${adviceFor(id, Object.keys(quests))}`)
}

/** The stage that a quest is at, or '' if it has not begun. */
export function stageOf(world: World, quest: string): string {
  questNamed(world, quest)
  return `${flagOf(world, PREFIX + quest) ?? ''}`
}

/** Whether a quest is at its last stage. */
export function isDone(world: World, quest: string): boolean {
  return stageOf(world, quest) === Object.keys(questNamed(world, quest).stages).at(-1)
}

/** Moves a quest to a stage, and tells the player. One that is done stays done. */
export function setStage(world: World, quest: string, stage: string): void {
  const { title, stages, side } = questNamed(world, quest)
  if (!Object.hasOwn(stages, stage)) {
    const advice = adviceFor(stage, Object.keys(stages))
    throw new Error(`The quest ${quoted(quest)} has no stage ${quoted(stage)}. ${advice}`)
  }
  const before = stageOf(world, quest)
  if (before === stage || isDone(world, quest)) return
  setFlag(world, PREFIX + quest, stage)
  if (side || flagOf(world, ASIDE)) setFlag(world, ASIDE, side ? hereWith(world, quest) : '')
  if (!side) setFlag(world, LATEST, quest)
  const done = isDone(world, quest)
  emit(world, { type: 'questChanged', quest, stage, done })
  emit(world, { type: 'sounded', sound: 'quest' })
  say(world, `${done ? 'Quest complete' : before ? 'Journal updated' : 'New quest'}: ${title}`)
}

/** Those that are open come first, led by the one that is the goal. */
export function viewQuests(world: World): QuestView[] {
  const flags = flagsOf(world)
  const { quests } = StoryBook.of(world)
  const views = Object.entries(quests).flatMap(([id, { title, stages }]) => {
    const stage = flags[PREFIX + id]
    if (stage === undefined) return []
    // An edit may have renamed the stage that a save is at.
    const text = Object.hasOwn(stages, `${stage}`) ? stages[`${stage}`] : title
    return { id, title, text, done: isDone(world, id) }
  })
  const rankOf = ({ id, done }: QuestView): number => {
    if (done) return 4
    if (quests[id].side) return flags[ASIDE] === hereWith(world, id) ? 0 : 3
    return id === flags[LATEST] ? 1 : 2
  }
  return views.sort((a, b) => rankOf(a) - rankOf(b))
}
