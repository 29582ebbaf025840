import { enterActivity, kindOf } from '../activity/driver.ts'
import { giveAnswer } from '../activity/route-answer.ts'
import { ask, currentActivity, pendingPrompt } from '../activity/stack.ts'
import { keyOf } from '../ecs/entities.ts'
import type { World } from '../ecs/world.ts'
import { runCommand } from '../game/run-command.ts'
import { isOver } from '../game/session.ts'
import type { Choice, Command, Prompt } from '../prompt/prompt.ts'
import { catchUp } from '../schedule/run-schedule.ts'

/** Each call makes a new world, so that trying something in it leaves no trace. */
export interface Copies {
  /** The game as it was saved. */
  now(): World
  /** The game just before its question was asked, if the save can tell. */
  before(): World | undefined
}

export function attempt<T>(run: () => T): T | undefined {
  try {
    return run()
  } catch {
    return undefined
  }
}

/** What today's code asks when the top activity is entered, unless it fails or does something else. */
function questionIn(copy: World): Prompt | undefined {
  const activity = currentActivity(copy)
  const key = keyOf(copy, activity)
  return attempt(() => {
    enterActivity(copy, activity)
    return keyOf(copy, currentActivity(copy)) === key ? pendingPrompt(copy) : undefined
  })
}

function askAgain(world: World, { text, choices, ...options }: Prompt): void {
  ask(world, text, choices, options)
}

/** Enters the activity as on arrival or, if its code fails at that, ends it. */
function startOver(world: World, copies: Copies): void {
  const restart = (target: World): true => {
    giveAnswer(target, '')
    catchUp(target)
    return true
  }
  if (attempt(() => restart(copies.now()))) {
    restart(world)
    return
  }
  const activity = currentActivity(world)
  giveAnswer(world, '')
  kindOf(world, activity).abandon(world, activity)
  catchUp(world)
}

function canBeAnswered({ choices }: Prompt, copies: Copies): boolean {
  const works = ({ id }: Choice): true => {
    runCommand(copies.now(), id)
    return true
  }
  return choices.some((choice) => !choice.disabled && attempt(() => works(choice)))
}

/**
 * Holds a loaded game's question against the code, by asking it again in a copy of the game.
 * Only the question is taken over, so nothing is given or spent twice. If the code no longer gets
 * there, the activity starts over. Returns whether the game still stands where it was saved.
 */
export function askAfresh(world: World, copies: Copies): boolean {
  const saved = pendingPrompt(world)
  if (!saved || isOver(world)) return true
  const before = attempt(() => copies.before())
  const question = before && questionIn(before)
  const stands = before ? question !== undefined : canBeAnswered(saved, copies)
  if (question) askAgain(world, question)
  if (!stands) startOver(world, copies)
  return stands
}

/** Gives a question from format 1 what choices have learned to say since: `means` and `irreversible`. */
export function completeQuestion(world: World, copies: Copies, last: Command | undefined): void {
  for (const answer of ['', last]) {
    const saved = pendingPrompt(world)
    if (!saved || typeof answer !== 'string') return
    const copy = copies.now()
    giveAnswer(copy, answer)
    const question = questionIn(copy)
    if (question?.kind !== saved.kind) continue
    const choices = saved.choices.map((choice) => {
      const { means, irreversible } = question.choices.find(({ id }) => id === choice.id) ?? choice
      return { ...choice, means, irreversible }
    })
    const same = saved.choices.every(({ id }, index) => question.choices[index]?.id === id)
    askAgain(world, { ...saved, choices, handOver: same ? question.handOver : undefined })
    if (same) return
  }
}
