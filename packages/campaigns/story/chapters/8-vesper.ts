import type { CampaignDefinition } from 'tallgrass/campaign'

export const quests: CampaignDefinition['quests'] = {
  vesper: {
    title: 'Nothing in the Dark',
    stages: {
      begun: 'Follow Wren south from Weirhead, across Sedge Fen to Vesper.',
      lamp: "Brother Compline will not light the Great Lamp. Challenge him at Vesper's gym.",
      jar: "The Lamp is lit, and Wren has something to decide in Vesper's temple.",
      stone: 'Wren has her memory back, and Maud has read out the last page.',
    },
  },
}

export const cast: CampaignDefinition['cast'] = { 'Brother Compline': 'compline' }
