import type { CampaignDefinition } from 'tallgrass/campaign'

export const quests: CampaignDefinition['quests'] = {
  gap: {
    title: 'A Gap in the Road',
    stages: {
      brook: 'Sight from the trig stone by the brook, and draw what is missing.',
      lane: 'Follow Chain Lane east, and find out what four miles of road are for.',
      lost: 'Something stood here. Find the three trig stones in the mist.',
      pippin: 'Go north to Pippin. A badge from its gym will let you into Hush Wood.',
      badge: 'Thimble is back on the map, and you have the Graft Badge.',
    },
  },
  cup: {
    side: true,
    title: 'The Second Cup',
    stages: {
      asked: 'Mrs Oddie of Nether Plumb pours two cups of tea. Find out whose the other is.',
      message: "Take the miller's message to her sister in Nether Plumb.",
      poured: 'The Oddie sisters are quarrelling again, every day at four.',
    },
  },
  scarecrow: {
    side: true,
    title: 'One Scarecrow Too Many',
    stages: {
      asked: 'Farmer Codlin built three scarecrows on Orchard Way. Look closely at all four.',
      unmasked: 'Tell Farmer Codlin what was standing in his field.',
      paid: 'Farmer Codlin has three scarecrows, and a great many birds.',
    },
  },
}

export const trainers: CampaignDefinition['trainers'] = {
  'Wren at the brook': {
    name: 'Wren',
    sprite: 'rival-2',
    team: [{ species: 'Zorua', level: 4, moves: ['Scratch', 'Leer'] }],
    music: 'rival-battle',
    defeat: 'That is within the margin of error.',
    prize: 120,
  },
}

export const cast: CampaignDefinition['cast'] = { Maud: 'surveyor', Wren: 'rival-2' }
