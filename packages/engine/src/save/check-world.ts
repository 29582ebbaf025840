import { currentActivity, pendingPrompt } from '../activity.ts'
import {
  Active,
  Away,
  Element,
  Encounter,
  HP,
  Inventory,
  Look,
  Member,
  Moves,
  Party,
  Position,
  Region,
  Species,
} from '../components.ts'
import type { Entity } from '../ecs/component.ts'
import { has, selectAwake } from '../ecs/entities.ts'
import { store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { NO_ELEMENT } from '../elements.ts'
import { checkSprite } from '../encounter/check-definition.ts'
import { ensure } from '../faults.ts'
import { hpOf, maxHpOf } from '../health.ts'
import { itemsOf, MOST_HELD, moneyOf } from '../inventory.ts'
import { makePrompt } from '../prompt.ts'
import { isOver, trainerOf } from '../session.ts'
import { setupOf } from '../setup.ts'
import { viewOf } from '../view.ts'
import type { Sprite } from '../view-types.ts'
import { checkMap } from './check-map.ts'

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
      const whole = [HP, Species, Element, Moves].every((part) => has(world, member, part))
      ensure(whole && !has(world, member, Party), 'a Pokémon is incomplete')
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
  stack.forEach((entity, depth) => {
    const parent = store(world, Active).parent[entity]
    ensure(!parent || stack.includes(parent, depth + 1), 'its encounters are mixed up')
  })
  if (isOver(world)) return
  const prompt = pendingPrompt(world)
  ensure((prompt !== undefined) === stack.length > 0, 'its question is missing')
  ensure(!prompt || (prompt.kind && Array.isArray(prompt.choices)), 'its question is incomplete')
  if (prompt) makePrompt(prompt.text, prompt.choices, prompt)
  else ensure(has(world, trainerOf(world), Position), 'the trainer is nowhere')
}

function checkValues(world: World): void {
  for (const entity of selectAwake(world, HP)) {
    ensure(hpOf(world, entity) <= maxHpOf(world, entity), 'HP is above its maximum')
  }
  const { primary, secondary } = store(world, Element)
  for (const entity of selectAwake(world, Element)) {
    ensure(Math.max(primary[entity], secondary[entity]) <= NO_ELEMENT, 'an element is unknown')
  }
  for (const entity of selectAwake(world, Inventory)) {
    ensure(moneyOf(world, entity) <= MOST_HELD, 'there is too much money')
    const known = Object.keys(itemsOf(world, entity)).every((id) => setupOf(world).items.has(id))
    ensure(known, 'an item is unknown')
  }
  for (const entity of selectAwake(world, Look)) {
    checkSprite(store(world, Look).sprite[entity] as Sprite)
  }
}

/** The game, its areas and its trainer must outlast whatever happens to sites and parties. */
function checkRoles(world: World): void {
  const records = [world.session, ...selectAwake(world, Region)]
  const trainer = trainerOf(world)
  const lasts = (entity: Entity): boolean =>
    ![Encounter, Member, Active, Away].some((part) => has(world, entity, part))
  const apart = records.every((record) => record !== trainer && !has(world, record, Position))
  const distinct = new Set(records).size === records.length
  ensure(apart && distinct && [trainer, ...records].every(lasts), 'its entities are mixed up')
}

function checkSites(world: World): void {
  const { encounters } = setupOf(world)
  for (const site of selectAwake(world, Encounter)) {
    const type = encounters.get(store(world, Encounter).type[site])
    ensure(type, 'a site is of no known type')
    const parts = [type.component, ...(type.parts ?? []).map(({ component }) => component)]
    ensure(
      parts.every((part) => has(world, site, part)),
      'a site has lost its state',
    )
  }
  for (const { id, component } of encounters.values()) {
    const sites = selectAwake(world, component)
    ensure(
      sites.every(
        (site) => has(world, site, Encounter) && store(world, Encounter).type[site] === id,
      ),
      'a site has lost its type',
    )
  }
}

/** Throws, saying why, unless a restored world is one that play could have led to. */
export function checkWorld(world: World): void {
  const trainer = trainerOf(world)
  ensure(
    [HP, Inventory, Party].every((part) => has(world, trainer, part)),
    'it has no trainer',
  )
  checkRoles(world)
  checkValues(world)
  checkSites(world)
  checkMap(world)
  checkParties(world)
  checkActivities(world)
  for (const plugin of setupOf(world).plugins) plugin.check?.(world)
  viewOf(world)
}
