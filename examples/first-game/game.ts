import { defineCampaign } from 'tallgrass/campaign'

export default defineCampaign({
  // Saves know the game by its id, so keep it once people play.
  id: 'first-game',
  title: 'First Game',
  about: 'The bell of Bellwether has lost its voice, and the whole town has overslept.',
  start: 'town',
  starters: ['Chikorita', 'Cyndaquil', 'Totodile'],
  host: 'Professor Sedge',
  // A knot of story/main.ink.
  opening: 'morning',
  quests: {
    bell: {
      title: 'The Quiet Bell',
      stages: {
        asked: "Follow the footprints north, and find the bell's clapper.",
        found: 'Take the clapper back to Odile, at the bell tower.',
        rung: 'Bellwether is awake again.',
      },
    },
  },
  credits: ['A game by you', 'Made with Tallgrass', 'No Timburr was left empty-handed'],
})
