import type { CampaignDefinition } from 'tallgrass/campaign'

export const quests: CampaignDefinition['quests'] = {
  bell: {
    title: 'Four Hundred Wrong Bells',
    stages: {
      begun: "Lastwater's bell has washed up at Cinderford. Take Ashen Road, east from Meridian.",
      town: 'Find out why Tolland is shouting at his own foundry, in Cinderford.',
      clapper: 'Find the sexton who carried a clapper up Ember Steps.',
      foundry: 'Take the clapper into the foundry at Cinderford, before the bell is melted.',
      gym: 'The bell is safe, and Wren is not. Challenge Tolland at his gym in Cinderford.',
      rung: "Lastwater's bell is waiting for a tower, and you have the Clapper Badge.",
    },
  },
  bath: {
    side: true,
    title: 'A Quiet Bath',
    stages: {
      asked: 'Hear all three bathers in Cinderford, and tell the attendant which one is lying.',
      torkoal: "Find the baths' Torkoal, on the west side of Ember Steps.",
      vacancy: 'Tell the attendant in Cinderford that her Torkoal is not coming back.',
      warm: 'The Torkoal has retired, and the Colonel has stopped.',
    },
  },
}

export const trainers: CampaignDefinition['trainers'] = {
  'Wren at the foundry': {
    name: 'Wren',
    sprite: 'rival-2',
    team: [
      { species: 'Drifblim', level: 33, moves: ['Will-O-Wisp', 'Hex', 'Air Cutter'] },
      { species: 'Zoroark', level: 36, moves: ['Snarl', 'Night Slash', 'U-turn', 'Scary Face'] },
      { species: 'Staraptor', level: 34, moves: ['Facade', 'Aerial Ace', 'U-turn'] },
      { species: 'Ampharos', level: 34, moves: ['Discharge', 'Dragon Pulse', 'Cotton Guard'] },
    ],
    music: 'rival-battle',
    defeat: 'I had a plan for that. I must have breathed it out.',
    prize: 1250,
  },
}

export const cast: CampaignDefinition['cast'] = { Tolland: 'leader-5' }
