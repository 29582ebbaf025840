import { defineComponent, type Entity } from '../ecs/component.ts'
import { add, has, remove } from '../ecs/entities.ts'
import type { JsonObject } from '../ecs/json.ts'
import { store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { Session } from '../game/session.ts'
import { setupOf } from '../plugin/setup.ts'
import { type Choices, makePrompt, type Prompt, type PromptOptions } from '../prompt/prompt.ts'

/** An activity under way, such as an encounter. They form a stack, and the top one gets the answers. */
export const Active = defineComponent(
  'Active',
  {
    below: 'entity',
    /** Gets this one's outcome as its next answer. */
    parent: 'entity',
    answer: 'string',
    typed: 'u8',
  },
  {
    onDespawn() {
      throw new Error('An encounter under way cannot be despawned: use finish({ remove: true }).')
    },
  },
)

/** The activity that gets the next answer, or 0 if none is under way. */
export function currentActivity(world: World): Entity {
  return store(world, Session).activity[world.session]
}

/** What the current activity has asked, if it is waiting for an answer. */
export function pendingPrompt(world: World): Prompt | undefined {
  return store(world, Session).prompt[world.session] as Prompt | undefined
}

export function clearPrompt(world: World): void {
  store(world, Session).prompt[world.session] = undefined
}

/** Asks on behalf of the current activity. */
export function ask(world: World, text: string, choices: Choices, options?: PromptOptions): void {
  const prompt = makePrompt(text, choices, options)
  setupOf(world).core.checkPrompt(prompt)
  store(world, Session).prompt[world.session] = prompt as object as JsonObject
}

/** The activities under way, from the top down. It throws if they run in a circle. */
export function activitiesOf(world: World): Entity[] {
  const stack: Entity[] = []
  const { below } = store(world, Active)
  for (let entity = currentActivity(world); entity; entity = below[entity]) {
    if (stack.includes(entity)) throw new Error('a list runs in a circle')
    stack.push(entity)
  }
  return stack
}

/** Puts an activity on top of the stack. When it ends, `parent` gets its outcome as an answer. */
export function beginActivity(world: World, entity: Entity, parent: Entity = 0): void {
  if (has(world, entity, Active)) throw new Error('That encounter is under way already.')
  if (pendingPrompt(world)) throw new Error('Nothing can start while a question awaits its answer.')
  add(world, entity, Active.with({ below: currentActivity(world), parent }))
  store(world, Session).activity[world.session] = entity
  world.pass.begun++
}

/** Takes an activity off the stack, and gives its parent the outcome. */
export function endActivity(world: World, entity: Entity, outcome: string): void {
  const active = store(world, Active)
  const session = store(world, Session)
  if (session.activity[world.session] === entity)
    session.activity[world.session] = active.below[entity]
  for (let other = currentActivity(world); other; other = active.below[other]) {
    if (active.below[other] === entity) active.below[other] = active.below[entity]
    if (active.parent[other] === entity) active.parent[other] = 0
  }
  if (active.parent[entity]) active.answer[active.parent[entity]] = outcome
  remove(world, entity, Active)
}

/** What an activity is entered with: a choice's id, `text` with what was typed, or an outcome. */
export interface Answer {
  readonly answer?: string
  readonly text?: string
}

/** Hands over an activity's answer, once. Both are undefined when it has only just begun. */
export function takeAnswer(world: World, entity: Entity): Answer {
  const active = store(world, Active)
  const given = active.answer[entity]
  const typed = active.typed[entity]
  active.answer[entity] = ''
  active.typed[entity] = 0
  return typed ? { answer: 'text', text: given } : { answer: given || undefined }
}
