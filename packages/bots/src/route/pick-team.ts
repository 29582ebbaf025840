import type { Entity } from '@tallgrass/engine'
import { boxOf, isEgg, isMarked, PARTY_SIZE, teamOf } from '@tallgrass/gameplay'
import { formOf } from '@tallgrass/gameplay/coach'
import { partyOf } from '@tallgrass/pokemon'
import { best, offered, opening } from '../competent/choices.ts'
import type { Doing, Player } from './player.ts'
import { worthAgainst, worthOfPokemon } from './ratings.ts'

/** What each type that is in the team already multiplies a newcomer's worth by. */
const REPEATED_TYPE = 0.87
/** A place in the party changes hands only for a clear gain. */
const LOYALTY = 1.08

function ownedBy({ world, party }: Player): Entity[] {
  return [...party, ...partyOf(world, boxOf(world)).filter((one) => !isEgg(world, one))]
}

/** It builds for the long run, until somebody stands in its way. */
function worthTo({ world, ahead, setbacks, party }: Player, pokemon: Entity): number {
  const worth =
    setbacks > 1
      ? worthAgainst(world, pokemon, ahead, setbacks)
      : worthOfPokemon(world, pokemon, ahead)
  return party.includes(pokemon) ? worth * LOYALTY : worth
}

function bestTeam(player: Player, candidates: readonly Entity[]): Entity[] {
  const { world } = player
  const worths = new Map(candidates.map((one) => [one, worthTo(player, one)]))
  const team: Entity[] = []
  while (team.length < Math.min(PARTY_SIZE, candidates.length)) {
    const types = team.flatMap((one) => formOf(world, one).types)
    const worthOf = (one: Entity): number => {
      const repeats = types.filter((type) => formOf(world, one).types.includes(type)).length
      return team.includes(one) ? 0 : (worths.get(one) ?? 0) * REPEATED_TYPE ** repeats
    }
    team.push(best(candidates, worthOf) as Entity)
  }
  return team
}

/** Whether a wild Pokémon is new, and would win a place in the team. */
export function isWanted(player: Player, wild: Entity): boolean {
  const { world, isCompetent } = player
  if (!isCompetent || isMarked(world, 'caught', formOf(world, wild).number)) return false
  return bestTeam(player, [...ownedBy(player), wild]).includes(wild)
}

function wantedTeam(player: Player): Entity[] {
  if (player.isCompetent) return bestTeam(player, ownedBy(player))
  return player.party.slice(0, 1)
}

export function needsBox(player: Player): boolean {
  const [wanted, team] = [wantedTeam(player), teamOf(player.world)]
  return wanted.some((one) => !team.includes(one)) || team.length > wanted.length
}

/** In the box: takes those whom it wants, and leaves the rest. */
export function* sortBox(player: Player): Doing {
  const wanted = wantedTeam(player)
  const spares = (): Entity[] => teamOf(player.world).filter((one) => !wanted.includes(one))
  const give = (one: Entity): Doing<boolean> =>
    player.take((prompt) => player.showing(one, offered(prompt, 'give')))
  for (const one of wanted.filter((member) => !player.party.includes(member))) {
    yield* player.take((prompt) => player.showing(one, offered(prompt, 'take')))
    if (offered(player.prompt, 'give').length > 0) yield* give(spares()[0])
  }
  for (const one of spares()) {
    if (yield* player.take((prompt) => opening(prompt, 'deposit'))) yield* give(one)
  }
}
