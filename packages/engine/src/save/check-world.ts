import { currentActivity, pendingPrompt } from '../activity.ts'
import {
  Active,
  Encounter,
  HP,
  Inventory,
  Member,
  Party,
  Position,
  Session,
} from '../components.ts'
import type { Entity } from '../ecs/component.ts'
import { has, selectAwake } from '../ecs/entities.ts'
import { store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { typeOf } from '../encounter/sites.ts'
import { hpOf, maxHpOf } from '../health.ts'
import { itemsOf } from '../inventory.ts'
import { makePrompt } from '../prompt.ts'
import { isOver, trainerOf } from '../session.ts'
import { viewOf } from '../view.ts'

function ensure(holds: boolean, otherwise: string): void {
  if (!holds) throw new Error(otherwise)
}

/** Walks a linked list, which must visit nothing twice. */
function chain(first: Entity, next: Uint32Array, seen: Set<Entity>): Entity[] {
  const entities: Entity[] = []
  for (let entity = first; entity; entity = next[entity]) {
    ensure(!seen.has(entity), 'a list runs in a circle')
    seen.add(entity)
    entities.push(entity)
  }
  return entities
}

function checkParties(world: World): void {
  const { owner, next } = store(world, Member)
  const listed = new Set<Entity>()
  for (const holder of selectAwake(world, Party)) {
    for (const member of chain(store(world, Party).first[holder], next, listed)) {
      ensure(has(world, member, Member) && owner[member] === holder, 'a party is mixed up')
    }
  }
  ensure(listed.size === selectAwake(world, Member).length, 'a Pokémon is missing from its party')
}

function checkActivities(world: World): void {
  const stack = chain(currentActivity(world), store(world, Active).below, new Set())
  const whole =
    stack.length === selectAwake(world, Active).length &&
    stack.every((entity) => has(world, entity, Active))
  ensure(whole, 'its encounters are mixed up')
  if (isOver(world)) return
  const prompt = pendingPrompt(world)
  ensure((prompt !== undefined) === stack.length > 0, 'its question is missing')
  if (prompt) makePrompt(prompt.text, prompt.choices, prompt)
  else ensure(has(world, trainerOf(world), Position), 'the trainer is nowhere')
}

/** Throws unless a restored world is one that play could have led to. */
export function checkWorld(world: World): void {
  ensure(selectAwake(world, Session).length === 1, 'it does not hold one game')
  const trainer = trainerOf(world)
  ensure(
    [HP, Inventory, Party].every((part) => has(world, trainer, part)),
    'it has no trainer',
  )
  for (const entity of selectAwake(world, HP)) {
    ensure(hpOf(world, entity) <= maxHpOf(world, entity), 'HP is above its maximum')
  }
  for (const entity of selectAwake(world, Inventory)) {
    const counts = Object.values(itemsOf(world, entity))
    ensure(
      counts.every((count) => Number.isInteger(count) && count >= 0),
      'a count of items is not valid',
    )
  }
  for (const site of selectAwake(world, Encounter)) {
    ensure(has(world, site, typeOf(world, site).component), 'a site has lost its state')
  }
  checkParties(world)
  checkActivities(world)
  viewOf(world)
}
