import { type Entity, keyOf, type World } from '@tallgrass/engine'
import { journeyCatchOdds } from '../../catching/journey-catch-odds.ts'
import type { CreatureRules } from '../../creatures/creature-rules.ts'
import { journeyCreatures } from '../../creatures/journey-creatures.ts'
import { standard } from '../standard.ts'
import { ballFactor, welcomeFromBall } from './special-balls.ts'

/** The ball that has caught it in this command, if one has. */
function ballOf(world: World, pokemon: Entity): string | undefined {
  const { events = [] } = world
  const key = keyOf(world, pokemon)
  const isCaught = events.some((event) => event.type === 'caught' && event.pokemon.key === key)
  return isCaught ? events.findLast((event) => event.type === 'ballThrown')?.ball : undefined
}

/** A journey's Pokémon, with the balls that only the Standard rules have. */
export const standardCreatures: CreatureRules = {
  ...journeyCreatures,
  rules: standard,
  catchOdds: (world, pokemon, ball) =>
    journeyCatchOdds(world, pokemon, ball, ballFactor(world, pokemon, ball)),
  keep(world, pokemon) {
    welcomeFromBall(world, pokemon, ballOf(world, pokemon) ?? '')
    journeyCreatures.keep(world, pokemon)
  },
}
