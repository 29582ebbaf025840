import type { CampaignDefinition } from 'tallgrass/campaign'

export const quests: CampaignDefinition['quests'] = {
  dam: {
    title: 'The Full Dose',
    stages: {
      begun: 'Go south from Cinderford, over Glass Sands, and surf the Sound to Weirhead.',
      gym: "The dam's door needs a charged Fuse Badge. Challenge Dyna at her gym in Weirhead.",
      climb: 'Work the sluices inside the dam at Weirhead, and reach Wren on the crest.',
      open: 'The mist is loose, and Wren has set off south with her jar.',
    },
  },
  fibbing: {
    title: 'The Town That Never Was',
    side: true,
    stages: {
      asked: 'Walk up to the oasis in Glass Sands in the evening, when it keeps still.',
      found: 'Hear what the one resident of Little Fibbing has to say.',
      drawn: 'Tell Mrs Hachure, at her tent in Glass Sands, that the ink stayed on.',
      corrected: 'Little Fibbing has had one correction. Pop. 2.',
    },
  },
}

export const trainers: CampaignDefinition['trainers'] = {
  'Wren in grey': {
    name: 'Wren',
    sprite: 'wren-grey',
    team: [
      {
        species: 'Staraptor',
        level: 47,
        ability: 'Intimidate',
        nature: 'Jolly',
        item: 'Sharp Beak',
        moves: ['Aerial Ace', 'Facade', 'Close Combat', 'U-turn'],
      },
      {
        species: 'Zoroark',
        level: 49,
        ability: 'Illusion',
        nature: 'Timid',
        item: 'Sitrus Berry',
        moves: ['Night Daze', 'Flamethrower', 'Extrasensory', 'U-turn'],
      },
      {
        species: 'Drifblim',
        level: 47,
        ability: 'Unburden',
        nature: 'Modest',
        item: 'Sitrus Berry',
        moves: ['Will-O-Wisp', 'Hex', 'Air Slash', 'Amnesia'],
      },
      {
        species: 'Ampharos',
        level: 48,
        ability: 'Static',
        nature: 'Modest',
        item: 'Magnet',
        moves: ['Discharge', 'Dragon Pulse', 'Power Gem', 'Cotton Guard'],
      },
    ],
    strategy: 'expert',
    music: 'rival-battle',
    defeat: 'Well done. That was very interesting.',
    prize: 1700,
  },
  // She takes a Pokémon's item, its health and its best move, and then collects with Hex.
  'Tace on the dam': {
    name: 'Miss Tace',
    sprite: 'lieutenant',
    team: [
      {
        species: 'Weezing',
        level: 48,
        ability: 'Levitate',
        nature: 'Bold',
        item: 'Black Sludge',
        moves: ['Toxic Spikes', 'Sludge Bomb', 'Flamethrower', 'Clear Smog'],
      },
      {
        species: 'Krookodile',
        level: 48,
        ability: 'Moxie',
        nature: 'Adamant',
        item: 'Soft Sand',
        moves: ['Knock Off', 'Bulldoze', 'Rock Slide', 'Torment'],
      },
      {
        species: 'Slowking',
        level: 48,
        ability: 'Regenerator',
        nature: 'Calm',
        item: 'Leftovers',
        moves: ['Surf', 'Psychic', 'Yawn', 'Disable'],
      },
      {
        species: 'Mismagius',
        level: 50,
        ability: 'Levitate',
        nature: 'Timid',
        item: 'Spell Tag',
        moves: ['Hex', 'Mystical Fire', 'Power Gem', 'Magical Leaf'],
      },
    ],
    strategy: 'expert',
    music: 'villain-battle',
    defeat: 'A loss. One carries those forward.',
    prize: 1750,
  },
}

export const cast: CampaignDefinition['cast'] = { Dyna: 'leader-6' }
