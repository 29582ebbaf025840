import { defineCampaign } from 'tallgrass/campaign'

export default defineCampaign({
  id: 'puzzles',
  title: 'The Bell Vault',
  about: 'Three rooms, three puzzles, one bell.',
  start: 'weights',
  starters: ['Sandshrew 12'],
  items: { 'power-gloves': 1 },
  opening: 'arrival',
  quests: {
    bell: {
      title: 'The bell below',
      stages: { begun: 'Find a way down to the bell.', rung: 'You rang the bell.' },
    },
  },
  credits: ['An example for Tallgrass'],
})
