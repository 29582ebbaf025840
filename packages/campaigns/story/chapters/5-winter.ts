import type { CampaignDefinition } from 'tallgrass/campaign'

export const quests: CampaignDefinition['quests'] = {
  register: {
    title: 'Not Brought In',
    stages: {
      begun:
        "Lastwater's people were nursed at Winterbourne. Go north from Meridian, by Rime Pass.",
      town: "Ask after Lastwater's people at Winterbourne's sanatorium.",
      ward: 'A girl in grey has taken a jar up to the Long Ward of the sanatorium.',
      page: 'Look at the three beds at the end of the Long Ward, and fill in the register.',
      gym: "Matron prescribes exercise. Challenge her at Winterbourne's gym.",
      badge: 'There were two children at No. 9, and their mother went back for you.',
    },
  },
  proof: {
    side: true,
    title: 'Proof',
    stages: {
      practice: 'Creep up on the Sealeo at Blue Tarn. Be in the reeds at every third step.',
      monster: 'Photograph the monster, at the end of the spit in Blue Tarn.',
      taken: 'Show the picture to the snowman at Blue Tarn.',
      found: 'Mr Lumb has stopped hiding, and been found.',
    },
  },
}

export const trainers: CampaignDefinition['trainers'] = {
  'Wren in the ward': {
    name: 'Wren',
    sprite: 'rival-2',
    team: [
      { species: 'Staraptor', level: 34, moves: ['Aerial Ace', 'Take Down', 'Quick Attack'] },
      { species: 'Ampharos', level: 34, moves: ['Discharge', 'Power Gem', 'Thunder Wave'] },
      {
        species: 'Zoroark',
        level: 36,
        item: 'Sitrus Berry',
        moves: ['Night Slash', 'Snarl', 'U-turn', 'Extrasensory'],
      },
      { species: 'Musharna', level: 33, moves: ['Yawn', 'Dream Eater', 'Psybeam'] },
    ],
    music: 'rival-battle',
    defeat: 'Never mind. By Thursday I shall have won that.',
    prize: 1250,
  },
}

export const cast: CampaignDefinition['cast'] = {
  'Matron Isolde': 'leader-7',
  'Mr Lumb': 'photographer',
}
