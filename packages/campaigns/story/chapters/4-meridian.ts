import type { CampaignDefinition } from 'tallgrass/campaign'

export const quests: CampaignDefinition['quests'] = {
  archive: {
    title: 'Five to Nine',
    stages: {
      begun: "Cross High Fell, and look for Maud's missing field book in the Archive at Meridian.",
      clock:
        "The Archive opens at nine, and Horace has stopped the clock. See her at Meridian's gym.",
      stacks: "Climb through Meridian's Archive, and reach the field book before Clean Slate does.",
      read: 'Maud rubbed out Lastwater. Two roads leave Meridian, to the north and to the east.',
    },
  },
  overdue: {
    side: true,
    title: 'Overdue',
    stages: {
      asked:
        "Miss Amory's book is sixty years late. She liked the Archive's reading room, behind Z.",
      read: 'Take the book back to Miss Quire, at the front desk of the Archive.',
      returned: 'The book never left the building, so there was no fine.',
    },
  },
  champion: {
    side: true,
    title: 'The Oldest Champion',
    stages: {
      asked: 'The same Scyther has won in Meridian Park for thirty-one years. Look at it closely.',
      seen: 'Have a quiet word with Major Instar, in Meridian Park.',
      retired: 'The Major has retired, and anybody may win the contest.',
    },
  },
}

export const trainers: CampaignDefinition['trainers'] = {
  'Wren on the roof': {
    name: 'Wren',
    sprite: 'rival-2',
    team: [
      { species: 'Staravia', level: 32, moves: ['Aerial Ace', 'Quick Attack', 'U-turn'] },
      { species: 'Ampharos', level: 33, moves: ['Discharge', 'Thunder Wave', 'Power Gem'] },
      {
        species: 'Zoroark',
        level: 34,
        item: 'Sitrus Berry',
        moves: ['Snarl', 'Extrasensory', 'Incinerate', 'Taunt'],
      },
      { species: 'Drifblim', level: 32, moves: ['Hex', 'Air Cutter', 'Will-O-Wisp'] },
    ],
    strategy: 'expert',
    music: 'rival-battle',
    defeat: 'All right. But I do the voices.',
    prize: 1200,
  },
}

export const cast: CampaignDefinition['cast'] = { 'Clerk Dobbs': 'agent', Horace: 'leader-4' }
