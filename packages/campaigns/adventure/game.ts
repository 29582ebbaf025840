import { mainlineAt } from 'tallgrass/battle'
import { badgesOf, defineCampaign, trainer, villager } from 'tallgrass/campaign'
import { champion } from './encounters/champion.ts'
import { home } from './encounters/home.ts'
import { opening } from './encounters/opening.ts'
import { storyRival } from './encounters/story-rival.ts'
import { migrate } from './migrate.ts'
import { GOALS, generateFrontier } from './world/index.ts'

/** The short journey: gyms, a champion and every species, on the Mainline rules. */
export default defineCampaign({
  id: 'adventure',
  title: 'Adventure',
  start: 'fernhollow',
  version: 2,
  migrate,
  replays: 'game',
  // At the games' own damage. The usual scale makes a battle at low levels drag.
  rules: mainlineAt(1),
  opening,
  money: 500,
  items: { potion: 3, 'poke-ball': 6 },
  // Sites take their turns in the order of their types, which replays depend on.
  plugins: [villager, trainer, storyRival, champion, home],
  goal: (world) => GOALS[Math.min(badgesOf(world), GOALS.length - 1)],
  generateArea: generateFrontier,
})
