import type { CampaignDefinition } from 'tallgrass/campaign'

export const quests: CampaignDefinition['quests'] = {
  stones: {
    title: 'To Be Broken Small',
    stages: {
      begun: "Ask the roadman, at the top of Brinemouth, about the north road's new trig stone.",
      cliffs: 'Climb Gannet Cliffs. The mason at the top has sent for help.',
      mason: "Top Row has gone. Call at the mason's yard, on the west side of Scarth.",
      incline: 'Go in at the pit head, and through the Old Incline to the crusher.',
      row: 'The cracked stone is back by the steps in Scarth. Draw what stood above them.',
      gym: 'Gritt would like to throw rocks at you, at the gym in Scarth.',
      badge: 'You have the Wedge Badge, and a paper that Maud signed.',
    },
  },
  letters: {
    side: true,
    title: 'Forty Letters',
    stages: {
      asked: "Find who in Scarth each of Reg's letters is for. He will read the top one again.",
      last: 'One letter is left. Take it back to Reg, by the square in Scarth.',
      kept: 'The last letter is for somebody called Ione. You are keeping it dry.',
    },
  },
  assembly: {
    side: true,
    title: 'Some Assembly',
    stages: {
      asked: "Dig a fossil head out of Scarth's quarry, for Dr Plinth.",
      built: 'Dr Plinth is writing a retraction. He will build the other head after four badges.',
    },
  },
}

export const trainers: CampaignDefinition['trainers'] = {
  'Crake at the crusher': {
    name: 'Mr Crake',
    sprite: 'gentleman',
    team: [
      { species: 'Koffing', level: 23, moves: ['Sludge', 'Assurance', 'Smokescreen'] },
      { species: 'Drilbur', level: 23, moves: ['Bulldoze', 'Metal Claw', 'Hone Claws'] },
      {
        species: 'Gurdurr',
        level: 25,
        item: 'Oran Berry',
        moves: ['Rock Smash', 'Low Kick', 'Rock Throw', 'Bulk Up'],
      },
    ],
    music: 'villain-battle',
    defeat: 'There is no form for this.',
    prize: 875,
  },
}

export const cast: CampaignDefinition['cast'] = {
  Ashlar: 'old-man',
  Clerk: 'agent',
  Gritt: 'gritt',
  Roadman: 'worker',
}
