// Any two of the party change places, in two answers.
import type { Entity, World } from '@tallgrass/engine'
import type { EncounterContext } from '@tallgrass/overworld'
import { joinParty, nameOf, trainerOf } from '@tallgrass/pokemon'
import { teamOf } from '../journey/journey.ts'
import { BACK } from '../menus/paging.ts'
import { partyChoices } from './party-choices.ts'

type Stage = Pick<EncounterContext, 'world' | 'trainer' | 'ask'>

export function askWhoMoves({ world, trainer, ask }: Stage): void {
  const party = partyChoices(world, trainer, 'lift').map((choice) => ({
    ...choice,
    means: { type: 'open', menu: 'places' } as const,
  }))
  const done = { ...BACK, id: 'list', label: 'Done' }
  ask('Who moves? The first one leads.', [...party, done], { kind: 'party', back: done.id })
}

export function askWhereTo({ world, trainer, ask }: Stage, pokemon: Entity): void {
  const from = teamOf(world).indexOf(pokemon)
  const places = partyChoices(world, trainer, 'place').map((choice, to) => ({
    ...choice,
    means: { type: 'reorder', to } as const,
    ...(to === from && { isOn: true }),
  }))
  const back = { ...BACK, id: 'reorder' }
  ask(`Who changes places with ${nameOf(world, pokemon)}?`, [...places, back], {
    kind: 'party',
    back: back.id,
  })
}

export function swapPlaces(world: World, one: Entity, other: Entity): void {
  const team = teamOf(world)
  const [from, to] = [team.indexOf(one), team.indexOf(other)]
  joinParty(world, trainerOf(world), one, to)
  joinParty(world, trainerOf(world), other, from)
}
