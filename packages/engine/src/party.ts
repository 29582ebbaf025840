import { Member, Party } from './components.ts'
import type { Entity } from './ecs/component.ts'
import { add, has, remove } from './ecs/entities.ts'
import { store } from './ecs/stores.ts'
import type { World } from './ecs/world.ts'

/** The Pokémon that an entity holds, in order. */
export function partyOf(world: World, owner: Entity): Entity[] {
  const party: Entity[] = []
  if (!has(world, owner, Party)) return party
  const { next } = store(world, Member)
  for (let member = store(world, Party).first[owner]; member; member = next[member]) {
    party.push(member)
  }
  return party
}

/** Who holds this Pokémon, or 0. */
export function ownerOf(world: World, pokemon: Entity): Entity {
  return has(world, pokemon, Member) ? store(world, Member).owner[pokemon] : 0
}

/** Makes `pokemon` follow `previous` in the party, or lead it. */
function link(world: World, owner: Entity, previous: Entity | undefined, pokemon: Entity): void {
  if (previous) store(world, Member).next[previous] = pokemon
  else store(world, Party).first[owner] = pokemon
}

/** Takes a Pokémon out of whichever party holds it, and leaves it with no owner. */
export function leaveParty(world: World, pokemon: Entity): void {
  const owner = ownerOf(world, pokemon)
  if (!owner) return
  const party = partyOf(world, owner)
  link(world, owner, party[party.indexOf(pokemon) - 1], store(world, Member).next[pokemon])
  remove(world, pokemon, Member)
}

/** Moves a Pokémon into any entity's party: to the end, unless given an index. */
export function joinParty(world: World, owner: Entity, pokemon: Entity, index = Infinity): void {
  leaveParty(world, pokemon)
  if (!has(world, owner, Party)) add(world, owner, Party.with())
  const party = partyOf(world, owner)
  const at = Math.min(index, party.length)
  add(world, pokemon, Member.with({ owner, next: party[at] }))
  link(world, owner, party[at - 1], pokemon)
}
