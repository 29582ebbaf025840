import type { CampaignDefinition } from 'tallgrass/campaign'

export const quests: CampaignDefinition['quests'] = {
  respite: {
    title: 'A Shilling a Sorrow',
    stages: {
      wood: "Map a way west through Hush Wood, on the trail of Clean Slate's carts.",
      port: 'Cross the Saltings, and go north into Brinemouth.',
      works: 'The gym leader has forgotten who she is. Search the salt works, east of the square.',
      gym: "Bryn is herself again. Challenge her at Brinemouth's gym.",
      quay: 'Wren is waiting at the end of the pier.',
      north: 'Wren has sailed with Sallow. The north road is still under the mist.',
    },
  },
  wits: {
    side: true,
    title: "The Keeper's Wits",
    stages: {
      asked: "Corner the lighthouse keeper's three stray memories, out on the Saltings.",
      lit: 'The Brinemouth light is burning again.',
    },
  },
}

export const trainers: CampaignDefinition['trainers'] = {
  'Wren in the wood': {
    name: 'Wren',
    sprite: 'rival-2',
    team: 'Zorua 15, Staravia 14, Mareep 14',
    music: 'rival-battle',
    defeat: 'Fine. I have been up since three.',
    prize: 450,
  },
  'Tace in the cellar': {
    name: 'Miss Tace',
    sprite: 'lieutenant',
    team: [
      { species: 'Koffing', level: 17, moves: ['Clear Smog', 'Smokescreen', 'Assurance'] },
      { species: 'Slowpoke', level: 17, moves: ['Yawn', 'Confusion', 'Water Gun'] },
      {
        species: 'Misdreavus',
        level: 19,
        item: 'Oran Berry',
        moves: ['Disable', 'Hex', 'Confusion', 'Astonish'],
      },
    ],
    music: 'villain-battle',
    defeat: 'I shall enter that under breakages.',
    prize: 800,
  },
}

export const cast: CampaignDefinition['cast'] = {
  Sallow: 'villain',
  'Miss Tace': 'lieutenant',
  Bryn: 'leader-2',
}
