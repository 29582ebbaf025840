import type { JsonObject } from '@tallgrass/areas'
import { Active, Session } from './components.ts'
import type { Entity } from './ecs/component.ts'
import { add, has, remove } from './ecs/entities.ts'
import { store } from './ecs/stores.ts'
import type { World } from './ecs/world.ts'
import { type Choices, makePrompt, type Prompt, type PromptOptions } from './prompt.ts'

/** The encounter or battle that gets the next answer, or 0 while the trainer walks the map. */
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
  const prompt: object = makePrompt(text, choices, options)
  store(world, Session).prompt[world.session] = prompt as JsonObject
}

/** Puts an activity on top of the stack. When it ends, `parent` gets its outcome as an answer. */
export function beginActivity(world: World, entity: Entity, parent: Entity = 0): void {
  if (has(world, entity, Active)) throw new Error('That encounter is under way already.')
  if (pendingPrompt(world)) throw new Error('Nothing can start while a question awaits its answer.')
  add(world, entity, Active.with({ below: currentActivity(world), parent }))
  store(world, Session).activity[world.session] = entity
  world.pass.begun++
}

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

/** Hands over an activity's answer, once. Both are undefined when it has only just begun. */
export function takeAnswer(world: World, entity: Entity): { answer?: string; text?: string } {
  const active = store(world, Active)
  const given = active.answer[entity]
  const typed = active.typed[entity]
  active.answer[entity] = ''
  active.typed[entity] = 0
  return typed ? { answer: 'text', text: given } : { answer: given || undefined }
}
