import { ensure, has, selectAwake, store, type World } from '@tallgrass/engine'
import { Element } from '../creature/elements.ts'
import { HP } from '../creature/health.ts'
import { Moves, Species } from '../creature/species.ts'
import { Member, Party, partyOf } from './party.ts'

/** Throws unless every party lists whole Pokémon, and each is in just the party that it names. */
export function checkParties(world: World): void {
  const { owner } = store(world, Member)
  let listed = 0
  for (const holder of selectAwake(world, Party)) {
    for (const member of partyOf(world, holder)) {
      ensure(has(world, member, Member) && owner[member] === holder, 'a party is mixed up')
      const whole = [HP, Species, Element, Moves].every((part) => has(world, member, part))
      ensure(whole && !has(world, member, Party), 'a Pokémon is incomplete')
      listed++
    }
  }
  ensure(listed === selectAwake(world, Member).length, 'a Pokémon is missing from its party')
}
