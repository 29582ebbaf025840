import { type Choice, despawn, type Entity, meaning, say, type World } from '@tallgrass/engine'
import { giveItem, joinParty, nameOf, trainerOf } from '@tallgrass/pokemon'
import { restorePokemon } from '../creatures/creature-rules.ts'
import { boxOf, isEgg, teamOf } from '../journey/journey.ts'
import { rulesOf } from '../journey/journey-rules.ts'
import { partyChoices } from '../party/party-choices.ts'

export function withdraw(world: World, pokemon: Entity, index?: number): void {
  joinParty(world, trainerOf(world), pokemon, index)
  restorePokemon(world, pokemon)
  say(world, `${nameOf(world, pokemon)} joins your party.`)
}

export function deposit(world: World, pokemon: Entity): void {
  joinParty(world, boxOf(world), pokemon)
  say(world, `${nameOf(world, pokemon)} settles into the box.`)
}

export function release(world: World, pokemon: Entity): void {
  const item = rulesOf(world).holding?.itemOf(world, pokemon)
  if (item) giveItem(world, trainerOf(world), item.id)
  say(
    world,
    `Goodbye, ${nameOf(world, pokemon)}!${item ? ` It leaves you its ${item.label}.` : ''}`,
  )
  despawn(world, pokemon)
}

/** Why one of the party cannot stay behind, even if `joining` takes its place. */
export function whyNeeded(world: World, pokemon: Entity, joining?: Entity): string | undefined {
  const rest = [...teamOf(world), ...(joining ? [joining] : [])].filter((one) => one !== pokemon)
  return rest.some((one) => !isEgg(world, one)) ? undefined : 'You would have nobody left to fight.'
}

/** `leave-N` for each of the party. */
export function leaveChoices(world: World, joining?: Entity): Choice[] {
  const whyNot = (pokemon: Entity): string | undefined => whyNeeded(world, pokemon, joining)
  return meaning({ type: 'give' }, partyChoices(world, trainerOf(world), 'leave', whyNot))
}

export function farewellTo(name: string): { text: string; choice: Choice } {
  return {
    text: `${name} will not come back. Are you sure?`,
    choice: {
      id: 'farewell',
      label: `Release ${name}`,
      irreversible: true,
      means: { type: 'release' },
    },
  }
}
