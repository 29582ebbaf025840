import {
  type Component,
  defineComponent,
  type Entity,
  ensure,
  keyOf,
  type Store,
  store,
  type World,
} from '@tallgrass/engine'

declare module '@tallgrass/engine' {
  interface EventKinds {
    damaged: { who: number; amount: number; hp: number; max: number }
    healed: { who: number; amount: number; hp: number; max: number }
  }
}

const HEALTH = { hp: 'u16', max: 'u16' } as const

/** Current and maximum HP. Change it through `hurt` and `heal`, which keep it in range. */
export const HP: Component<typeof HEALTH> = defineComponent('HP', HEALTH, {
  check: (world, entity) =>
    ensure(hpOf(world, entity) <= maxHpOf(world, entity), 'HP is above its maximum'),
})

/** The current HP of a Pokémon or a trainer. */
export function hpOf(world: World, entity: Entity): number {
  return store(world, HP).hp[entity]
}

/** The maximum HP of a Pokémon or a trainer. */
export function maxHpOf(world: World, entity: Entity): number {
  return store(world, HP).max[entity]
}

/** Prints anything with HP as `Name HP: hp/max`. It takes a view, such as `viewPokemon` returns. */
export function hpLine({ name, hp, max }: { name: string; hp: number; max: number }): string {
  return `${name} HP: ${hp}/${max}`
}

function report(world: World, type: 'damaged' | 'healed', entity: Entity, amount: number): void {
  const { hp, max } = store(world, HP)
  world.events?.push({ type, who: keyOf(world, entity), amount, hp: hp[entity], max: max[entity] })
}

function within(wanted: number, room: number): number {
  if (wanted >= room) return room
  return wanted > 0 ? wanted | 0 : 0
}

/** Takes HP, never below 0, and returns how much was really removed. */
export function hurt(world: World, entity: Entity, amount: number): number {
  return hurtIn(world, store(world, HP), entity, amount)
}

/** `hurt`, for a caller that has the store at hand. */
export function hurtIn(
  world: World,
  { hp }: Store<typeof HEALTH>,
  entity: Entity,
  amount: number,
): number {
  const removed = within(amount, hp[entity])
  hp[entity] -= removed
  if (world.events !== undefined) report(world, 'damaged', entity, removed)
  return removed
}

/** Restores HP, all of it unless told how much, and returns how much was really restored. */
export function heal(world: World, entity: Entity, amount = 0xffff): number {
  const { hp, max } = store(world, HP)
  const restored = within(amount, max[entity] - hp[entity])
  hp[entity] += restored
  if (world.events !== undefined) report(world, 'healed', entity, restored)
  return restored
}
