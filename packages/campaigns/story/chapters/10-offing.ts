import type { CampaignDefinition } from 'tallgrass/campaign'

export const quests: CampaignDefinition['quests'] = {
  offing: {
    title: 'The Last Blank',
    stages: {
      begun: 'Old Noll has gone to sea. See Maud, then surf south from the beach at Nether Plumb.',
      blank: 'Sound a way west across the Offing. Each figure counts the whirlpools that touch it.',
      ashore: 'Noll has found an island, and brought a trig stone. Put it on the map.',
      trials: 'Mesprit and Azelf are waiting, each in its own side of the hill.',
      noll: 'Both will have you, if you can catch them. Tell Old Noll, by his fire.',
      charted: 'There is no blank left, and Noll is meaning to come home.',
    },
  },
  copy: {
    title: 'The Fair Copy',
    side: true,
    stages: {
      stones: 'Flag every trig stone. The Fair Copy, in your bag, says which are left.',
      flagged: 'Every stone has its flag. Show the Fair Copy to Maud, in Nether Plumb.',
      signed: 'Aldermark is all there, and so is Maud.',
    },
  },
  outing: {
    title: "The Leaders' Outing",
    side: true,
    stages: {
      asked: 'Beat all eight leaders on the ferry in the Offing, and tell the steward.',
      raffle: 'Eight leaders have had a lovely day out, at anchor.',
    },
  },
}

export const trainers: CampaignDefinition['trainers'] = {
  Maud: {
    name: 'Maud',
    sprite: 'surveyor',
    team: [
      {
        species: 'Claydol',
        level: 79,
        ability: 'Levitate',
        nature: 'Bold',
        item: 'Light Clay',
        moves: ['Reflect', 'Light Screen', 'Earth Power', 'Ice Beam'],
      },
      {
        species: 'Noctowl',
        level: 79,
        ability: 'Tinted Lens',
        nature: 'Modest',
        item: 'Scope Lens',
        moves: ['Nasty Plot', 'Air Slash', 'Moonblast', 'Roost'],
      },
      {
        species: 'Magnezone',
        level: 80,
        ability: 'Analytic',
        nature: 'Modest',
        item: 'Air Balloon',
        moves: ['Thunderbolt', 'Flash Cannon', 'Volt Switch', 'Light Screen'],
      },
      {
        species: 'Torterra',
        level: 81,
        ability: 'Overgrow',
        nature: 'Adamant',
        item: 'Yache Berry',
        moves: ['Rock Polish', 'Wood Hammer', 'Earthquake', 'Stone Edge'],
      },
      {
        species: 'Typhlosion',
        level: 81,
        ability: 'Blaze',
        nature: 'Timid',
        item: 'Choice Scarf',
        moves: ['Eruption', 'Flamethrower', 'Focus Blast', 'Extrasensory'],
      },
      {
        species: 'Swampert',
        level: 82,
        ability: 'Torrent',
        nature: 'Adamant',
        item: 'Leftovers',
        moves: ['Bulk Up', 'Waterfall', 'Earthquake', 'Ice Punch'],
      },
    ],
    strategy: 'expert',
    music: 'champion',
    defeat: 'Correct. I have checked it twice.',
    prize: 6800,
  },
}
