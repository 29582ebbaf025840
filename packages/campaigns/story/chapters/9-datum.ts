import type { CampaignDefinition } from 'tallgrass/campaign'
import { EAST, IONE, NORTH, SOUTH, type Team, WEST, WREN } from './9-datum-teams.ts'

const REMATCH_LEVELS = 10

export const quests: CampaignDefinition['quests'] = {
  league: {
    title: 'Home by Four',
    stages: {
      begun: 'Nobody can draw your mother yet. Go north from Lastwater, up the Long Chain.',
      round: 'Beat the four Cardinals at Datum in one round, and see whose chair it is.',
      home: 'Go home to No. 9, in Lastwater. It takes two keys.',
      tea: 'You are the champion of Aldermark, and home.',
    },
  },
}

interface Member {
  readonly name: string
  readonly sprite: string
  readonly team: Team
  readonly defeat: string
  readonly music?: string
  readonly prize?: number
}

/** One of the league as first met, and as `NAME again` for every round after the credits. */
function bouts(member: Member): CampaignDefinition['trainers'] {
  const first = { music: 'league', prize: 3000, strategy: 'expert', ...member }
  const team = member.team.map((one) => ({ ...one, level: one.level + REMATCH_LEVELS }))
  return { [member.name]: first, [`${member.name} again`]: { ...first, team } }
}

export const trainers: CampaignDefinition['trainers'] = {
  'Wren at the last pin': {
    name: 'Wren',
    sprite: 'rival-2',
    team: WREN,
    strategy: 'expert',
    music: 'rival-battle',
    defeat: 'Again! No, later. No, again!',
    prize: 1925,
  },
  ...bouts({ name: 'North', sprite: 'elite-1', team: NORTH, defeat: 'I have been deflected.' }),
  ...bouts({ name: 'East', sprite: 'elite-2', team: EAST, defeat: 'Is that the time?' }),
  ...bouts({ name: 'South', sprite: 'elite-3', team: SOUTH, defeat: 'Dust.' }),
  ...bouts({ name: 'West', sprite: 'elite-4', team: WEST, defeat: 'Ah. Last waltz.' }),
  ...bouts({
    name: 'Ione',
    sprite: 'ione',
    team: IONE,
    defeat: 'Many happy returns.',
    music: 'champion',
    prize: 6000,
  }),
}

export const cast: CampaignDefinition['cast'] = { Ione: 'ione', 'Lampman Voss': 'miner' }

export const credits: CampaignDefinition['credits'] = [
  'A true survey of Aldermark, made on foot',
  'Mrs Oddie and her sister are not speaking, daily at four.',
  'Mr Tolley walks the other dog. They stop at all the gateposts.',
  'Bryn has read everything that she ever signed.',
  'Ashlar has his barrow back.',
  'Chip comes the second time that he is called.',
  'It is ten past nine in Meridian.',
  'Matron has had 212 beds stripped, and does not know what to do with her mornings.',
  'Tolland is dropping all his bells, once each.',
  'Baker Nye has still not got his ladder.',
  'Miss Tace is at the land office. So is everybody who owns the land.',
  'Edmund Sallow is shouted at on Thursdays. He is never late.',
  'Maud has thrown away her india rubber. She crosses things out.',
  'Wren is an inch taller on the post than anywhere else.',
  'Lastwater. Population 212.',
  'Errors and omissions should be reported to the surveyor.',
  'Thank you for walking it.',
]
