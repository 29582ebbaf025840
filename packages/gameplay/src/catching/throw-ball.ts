import { chance, diceOf, type Entity, emit, type Meaning, say, type World } from '@tallgrass/engine'
import { nameOf, viewPokemon } from '@tallgrass/pokemon'
import { Creatures, type Odds } from '../creatures/creature-rules.ts'

const SHAKES = 3

/** The campaign's chance that a ball catches this Pokémon as it stands. It rolls nothing. */
export function catchOdds(world: World, pokemon: Entity, ball = 'poke-ball'): Odds {
  return Creatures.of(world).catchOdds(world, pokemon, ball)
}

/** Only certainty reads as 100%, and only no chance as 0%. */
function percentOf({ times, outOf }: Odds): number {
  const rounded = Math.round((100 * times) / outOf)
  return times <= 0 ? 0 : times >= outOf ? 100 : Math.min(99, Math.max(1, rounded))
}

/** Odds in words, as `75% catch chance`. Only certainty reads as 100%, and only no chance as 0%. */
export function describeOdds(odds: Odds): string {
  return `${percentOf(odds)}% catch chance`
}

/** The meaning of a choice that throws this ball at these odds. */
export function catchMeaning(ball: string, odds: Odds): Meaning {
  return { type: 'catch', item: ball, percent: percentOf(odds) }
}

/**
 * Rolls for a catch and shows it. It spends no ball; on success, end the battle with `caught`,
 * which hands the Pokémon over.
 */
export function throwBall(
  world: World,
  pokemon: Entity,
  ball = 'poke-ball',
  odds: Odds = catchOdds(world, pokemon, ball),
): boolean {
  const caught = chance(world, odds.times, odds.outOf)
  const mostShakes = Math.min(SHAKES, Math.ceil((SHAKES * odds.times) / odds.outOf))
  const shakes = caught ? SHAKES : diceOf(world, 'flavour').between(0, mostShakes)
  emit(world, { type: 'ballThrown', ball, shakes, caught })
  if (caught) emit(world, { type: 'caught', pokemon: viewPokemon(world, pokemon) })
  const name = nameOf(world, pokemon)
  say(world, caught ? `Gotcha! ${name} was caught!` : `${name} broke free!`)
  return caught
}
