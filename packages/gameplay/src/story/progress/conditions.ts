import { adviceFor } from '@tallgrass/areas'
import { type FlagValue, flagOf, perSetup, quoted, setupOf, type World } from '@tallgrass/engine'
import { timeOfDay } from '@tallgrass/overworld'
import { badgesOf } from '../../journey/journey.ts'
import { callFunction, sceneFunctionsOf } from '../directions/define-scene-function.ts'
import { type Condition, parseCondition } from './parse-condition.ts'

/** What a condition may read as a flag, unless the story has one of that name. */
export const STANDING_FLAGS: Readonly<Record<string, (world: World) => FlagValue>> = {
  badges: badgesOf,
  morning: (world) => timeOfDay(world) === 'morning',
  day: (world) => timeOfDay(world) !== 'night',
  evening: (world) => timeOfDay(world) === 'evening',
  night: (world) => timeOfDay(world) === 'night',
}

const OPERATIONS: Readonly<Record<string, (a: FlagValue, b: FlagValue) => FlagValue>> = {
  and: (a, b) => a && b,
  or: (a, b) => a || b,
  not: (a) => !a,
  '==': (a, b) => isSame(a, b),
  '!=': (a, b) => !isSame(a, b),
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
}

const parsed = perSetup(() => new Map<string, Condition>())

/** As in ink, true is 1. A flag that was never set is false, 0 and "" alike. */
function isSame(a: FlagValue, b: FlagValue): boolean {
  if (!a && !b) return true
  return typeof a === 'string' || typeof b === 'string' ? a === b : Number(a) === Number(b)
}

function ask(world: World, name: string, values: readonly FlagValue[]): FlagValue {
  const questions = [...sceneFunctionsOf(setupOf(world)).values()].filter(
    ({ kind }) => kind === 'question',
  )
  const question = questions.find((one) => one.name === name)
  if (question) return callFunction(question, { world, site: 0 }, values)
  const advice = adviceFor(
    name,
    questions.map((one) => one.name),
  )
  throw new Error(`A condition cannot ask ${quoted(name)}. ${advice}`)
}

function evaluate(world: World, condition: Condition): FlagValue {
  if ('value' in condition) return condition.value
  if ('call' in condition) return ask(world, condition.call, condition.values)
  if ('flag' in condition) {
    const { flag } = condition
    return (
      flagOf(world, flag) ?? (Object.hasOwn(STANDING_FLAGS, flag) && STANDING_FLAGS[flag](world))
    )
  }
  const [first, second] = condition.operands.map((operand) => evaluate(world, operand))
  return OPERATIONS[condition.operator](first, second)
}

/**
 * Whether a condition holds, as a site's `when` would give it.
 * @example holds(world, 'metRival and has("ticket") and not night')
 */
export function holds(world: World, text: string): boolean {
  const known = parsed(setupOf(world))
  const condition = known.get(text) ?? parseCondition(text)
  known.set(text, condition)
  return Boolean(evaluate(world, condition))
}
