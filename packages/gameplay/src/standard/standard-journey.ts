import { definePlugin, type Plugin } from '@tallgrass/engine'
import { clock } from '@tallgrass/overworld'
import { MarkingsReader } from '@tallgrass/pokemon'
import { wildExits } from '@tallgrass/standard/game'
import { Creatures } from '../creatures/creature-rules.ts'
import { journeyUnder } from '../journey/define-journey.ts'
import type { JourneyRules } from '../journey/journey-rules.ts'
import { showHealedIn, standardTurn } from './battle-turn.ts'
import { standardCreatures } from './catching/standard-creatures.ts'
import { levelCapOf, paceOf } from './difficulty/difficulty.ts'
import { whyForbidden } from './difficulty/forbidden-remedies.ts'
import { trainedForDifficulty } from './difficulty/opponents.ts'
import { gettingAbout } from './field/getting-about.ts'
import { canBreed, eggOf } from './growth/breeding.ts'
import { Egg, hatchEggs } from './growth/eggs.ts'
import { evolve, formsOpenTo, letRipenessPass, shedShell } from './growth/evolution.ts'
import { evolutionOf } from './growth/evolution-words.ts'
import { hasMove, knownMove, movesAt, movesSoFar } from './growth/moves.ts'
import { befriend, Pampered, setLevel, train } from './growth/training.ts'
import {
  checkIndividual,
  factsOf,
  markingsOf,
  traitsOf,
} from './individuals/describe-individual.ts'
import { faultsOf, spawnIndividual } from './individuals/spawn-individual.ts'
import { evolveByItem } from './items/evolution-items.ts'
import { holding } from './items/holding.ts'
import { ITEMS_TO_EVOLVE_WITH, standardItems } from './items/standard-items.ts'
import { standard } from './standard.ts'

const RULES: JourneyRules = {
  battle: standard,
  releases: true,
  growsMidScene: true,
  clearsPassages: true,
  holding,
  breeding: { canBreed, eggOf },
  faultsOf,
  spawn: (world, pokemon, filling) =>
    spawnIndividual(
      world,
      filling === 'fixed' ? trainedForDifficulty(world, pokemon) : pokemon,
      filling,
    ),
  check: checkIndividual,
  hasMove,
  move: knownMove,
  movesAt,
  movesSoFar,
  levelCapOf,
  paceOf,
  whyForbidden,
  setLevel,
  train,
  formsOpenTo,
  evolve,
  afterEvolving: shedShell,
  evolutionOf,
  factsOf,
  traitsOf,
  turnOf: standardTurn,
  showHealed: showHealedIn,
}

/**
 * The plug-in that makes a campaign a Pokémon journey under the Standard rules: all that
 * `defineJourney` gives, with natures, abilities, held items, TMs, eggs and every way to evolve.
 * Call `beginJourney` in the campaign's `start`.
 * @example plugins: [standardJourney, wildPokemon, trainer, hospital]
 */
export const standardJourney: Plugin = definePlugin({
  id: 'core:standard-journey',
  uses: [
    journeyUnder(RULES),
    clock,
    holding.menu,
    evolveByItem,
    ITEMS_TO_EVOLVE_WITH,
    wildExits,
    gettingAbout,
  ],
  components: [Egg, Pampered],
  systems: [befriend, hatchEggs, letRipenessPass],
  provides: [MarkingsReader.provide(markingsOf), Creatures.provide(standardCreatures)],
  standingItems: standardItems,
})
