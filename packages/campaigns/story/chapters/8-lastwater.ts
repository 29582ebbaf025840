import type { CampaignDefinition } from 'tallgrass/campaign'

export const quests: CampaignDefinition['quests'] = {
  lastwater: {
    title: 'Here Be Nothing',
    stages: {
      begun: 'Go by Lantern Walk and Thimble to Pippin, and draw the road that ran east from it.',
      road: 'Follow Lastwater Road, east and then north, to whatever is at the end of it.',
      street: 'Go down the Drowned Street. Hear the tales, and draw each house in its place.',
      attic: 'Something of yours is in the attic of No. 9, at the foot of the Drowned Street.',
      uxie: 'Uxie is at its shrine, west of the attic, and is still holding on.',
      picture: 'There is one page left. Find Wren under the bell tower in Lastwater.',
      drawn: 'Lastwater is on the map. Population 212.',
    },
  },
  apples: {
    side: true,
    title: 'Who the Apples Are For',
    stages: {
      carrying: "Carry Aunt Medlar's basket to Lastwater, and find the letter box of No. 9.",
      delivered: 'They were for you.',
    },
  },
}

export const trainers: CampaignDefinition['trainers'] = {
  // He builds a wall, and waits behind it: screens, sleep and poison, and then one slow sweeper.
  'Sallow at the window': {
    name: 'Sallow',
    sprite: 'villain',
    team: [
      {
        species: 'Bronzong',
        level: 58,
        ability: 'Levitate',
        nature: 'Sassy',
        item: 'Light Clay',
        moves: ['Reflect', 'Light Screen', 'Gyro Ball', 'Extrasensory'],
      },
      {
        species: 'Bibarel',
        level: 58,
        ability: 'Simple',
        nature: 'Adamant',
        item: 'Sitrus Berry',
        moves: ['Curse', 'Waterfall', 'Crunch', 'Quick Attack'],
      },
      {
        species: 'Jellicent',
        level: 59,
        ability: 'Water Absorb',
        nature: 'Bold',
        item: 'Spell Tag',
        moves: ['Will-O-Wisp', 'Hex', 'Brine', 'Ice Beam'],
      },
      {
        species: 'Golurk',
        level: 59,
        ability: 'Iron Fist',
        nature: 'Adamant',
        item: 'Soft Sand',
        moves: ['Earthquake', 'Shadow Punch', 'Ice Punch', 'Hammer Arm'],
      },
      {
        species: 'Slowking',
        level: 61,
        ability: 'Own Tempo',
        nature: 'Modest',
        item: 'Leftovers',
        moves: ['Calm Mind', 'Surf', 'Psychic', 'Flamethrower'],
      },
    ],
    strategy: 'expert',
    music: 'villain-battle',
    defeat: 'That is three things that I have built to hold.',
    prize: 1850,
  },
}

export const cast: CampaignDefinition['cast'] = {
  Wenny: 'wenny',
  'Mrs Teal': 'mother',
  'Baker Nye': 'cook',
  'Mrs Tansy': 'lady',
  'Aunt Medlar': 'granny',
}
