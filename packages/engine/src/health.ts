import { HP, Name } from './components.ts'
import type { Entity } from './ecs/component.ts'
import { has, keyOf } from './ecs/entities.ts'
import { store } from './ecs/stores.ts'
import type { World } from './ecs/world.ts'

/** The current HP of a Pokémon or a trainer. */
export function hpOf(world: World, entity: Entity): number {
  return store(world, HP).hp[entity]
}

/** The maximum HP of a Pokémon or a trainer. */
export function maxHpOf(world: World, entity: Entity): number {
  return store(world, HP).max[entity]
}

/** An entity's name, or '' if it has none. */
export function nameOf(world: World, entity: Entity): string {
  return has(world, entity, Name) ? store(world, Name).text[entity] : ''
}

/** Prints anything with HP as `Name HP: hp/max`. It takes a view, such as `viewPokemon` returns. */
export function hpLine({ name, hp, max }: { name: string; hp: number; max: number }): string {
  return `${name} HP: ${hp}/${max}`
}

function shiftHp(world: World, entity: Entity, type: 'damaged' | 'healed', wanted: number): number {
  const { hp, max } = store(world, HP)
  const room = type === 'damaged' ? hp[entity] : max[entity] - hp[entity]
  const amount = wanted > 0 ? Math.min(Math.floor(wanted), room) : 0
  hp[entity] += type === 'damaged' ? -amount : amount
  world.events?.push({ type, who: keyOf(world, entity), amount, hp: hp[entity], max: max[entity] })
  return amount
}

/** Takes HP, never below 0, and returns how much was really removed. */
export function hurt(world: World, entity: Entity, amount: number): number {
  return shiftHp(world, entity, 'damaged', amount)
}

/** Restores HP, all of it unless told how much, and returns how much was really restored. */
export function heal(world: World, entity: Entity, amount = 0xffff): number {
  return shiftHp(world, entity, 'healed', amount)
}
