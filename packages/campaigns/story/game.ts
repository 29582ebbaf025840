import { defineCampaign } from 'tallgrass/campaign'
import * as plumb from './chapters/1-plumb.ts'
import * as brine from './chapters/2-brine.ts'
import * as scarth from './chapters/3-scarth.ts'
import * as meridian from './chapters/4-meridian.ts'
import * as winter from './chapters/5-winter.ts'
import * as cinder from './chapters/6-cinder.ts'
import * as weir from './chapters/7-weir.ts'
import * as lastwater from './chapters/8-lastwater.ts'
import * as vesper from './chapters/8-vesper.ts'
import * as datum from './chapters/9-datum.ts'
import * as offing from './chapters/10-offing.ts'
import { POKEDEX } from './pokedex.ts'

export default defineCampaign({
  id: 'story',
  title: 'Here Be Nothing',
  about: 'A mist is swallowing Aldermark, and what it covers is forgotten. Go and map it back.',
  start: 'survey-office',
  starters: ['Turtwig', 'Cyndaquil', 'Mudkip'],
  host: 'Maud',
  greeting: 'Up, apprentice. I am doing the wages, and your name has faded off the page again.',
  opening: 'first_morning',
  music: 'title',
  difficulty: { levelCaps: [13, 21, 27, 32, 38, 42, 46, 55, 70] },
  credits: datum.credits,
  pokedex: POKEDEX,
  money: 800,
  items: { 'poke-ball': 5, potion: 3, latchkey: 1 },
  quests: {
    ...plumb.quests,
    ...brine.quests,
    ...scarth.quests,
    ...meridian.quests,
    ...winter.quests,
    ...cinder.quests,
    ...weir.quests,
    ...vesper.quests,
    ...lastwater.quests,
    ...datum.quests,
    ...offing.quests,
  },
  trainers: {
    ...plumb.trainers,
    ...brine.trainers,
    ...scarth.trainers,
    ...meridian.trainers,
    ...winter.trainers,
    ...cinder.trainers,
    ...weir.trainers,
    ...lastwater.trainers,
    ...datum.trainers,
    ...offing.trainers,
  },
  cast: {
    ...plumb.cast,
    ...brine.cast,
    ...scarth.cast,
    ...meridian.cast,
    ...winter.cast,
    ...cinder.cast,
    ...weir.cast,
    ...vesper.cast,
    ...lastwater.cast,
    ...datum.cast,
  },
})
