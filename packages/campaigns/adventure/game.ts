import { mainlineAt } from 'tallgrass/battle'
import {
  beginJourney,
  type Campaign,
  city,
  defineJourney,
  exit,
  extras,
  finish,
  guard,
  gym,
  hospital,
  item,
  person,
  shop,
  sign,
  startScene,
  trainer,
  villager,
  wild,
  wildPokemon,
} from 'tallgrass/campaign'
import { champion } from './encounters/champion.ts'
import { home } from './encounters/home.ts'
import { opening } from './encounters/opening.ts'
import { storyRival } from './encounters/story-rival.ts'
import { journal } from './journal.ts'
import { migrate } from './migrate.ts'
import { ADVENTURE_AREAS, generateFrontier } from './world/index.ts'

/** Mainline at the games' own damage. The usual scale makes a battle at low levels drag. */
const journey = defineJourney({ rules: mainlineAt(1) })

const PEOPLE = [guard, villager, trainer, storyRival, gym, champion]
const PLACES = [exit, sign, hospital, home, shop]
const CLASSIC_TYPES = [item, wild, person, city, finish]

/** The journey: a scrolling world on the Mainline rules, with gyms, a champion and every species. */
export const adventure: Campaign = {
  id: 'adventure',
  name: 'Adventure',
  version: 2,
  migrate,
  areas: ADVENTURE_AREAS,
  generateArea: generateFrontier,
  plugins: [journey, journal, opening, PEOPLE, PLACES, CLASSIC_TYPES, extras, wildPokemon],
  start(world) {
    beginJourney(world, { money: 500, items: { potion: 3, 'poke-ball': 6 } })
    startScene(world, opening)
  },
}
