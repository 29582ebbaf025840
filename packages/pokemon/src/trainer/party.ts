import {
  add,
  type Component,
  defineComponent,
  despawn,
  type Entity,
  ensure,
  has,
  playerOf,
  remove,
  store,
  type World,
} from '@tallgrass/engine'

const HEAD = { first: 'entity' } as const
const LINK = { owner: 'entity', next: 'entity' } as const

/** On whoever holds Pokémon; read it with `partyOf`. A linked list, so it has no limit. */
export const Party: Component<typeof HEAD> = defineComponent('Party', HEAD, {
  onDespawn(world, owner) {
    for (const member of partyOf(world, owner)) despawn(world, member)
  },
})

export const Member: Component<typeof LINK> = defineComponent('Member', LINK, {
  onDespawn: leaveParty,
})

/** On a Pokémon that has left the player's party. It comes back if an update removes its holder. */
export const Lent = defineComponent('core:Lent', {})

/** The Pokémon that an entity holds, in order. */
export function partyOf(world: World, owner: Entity): Entity[] {
  const party: Entity[] = []
  if (!has(world, owner, Party)) return party
  const { next } = store(world, Member)
  for (let member = store(world, Party).first[owner]; member; member = next[member]) {
    ensure(party.push(member) < next.length, 'a list runs in a circle')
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
  if (world.session && owner === playerOf(world)) add(world, pokemon, Lent.with())
}

/** Moves a Pokémon into any entity's party: to the end, unless given an index. */
export function joinParty(world: World, owner: Entity, pokemon: Entity, index = Infinity): void {
  leaveParty(world, pokemon)
  if (!has(world, owner, Party)) add(world, owner, Party.with())
  const party = partyOf(world, owner)
  const at = Math.min(index, party.length)
  add(world, pokemon, Member.with({ owner, next: party[at] }))
  link(world, owner, party[at - 1], pokemon)
  if (world.session && owner === playerOf(world)) remove(world, pokemon, Lent)
}
