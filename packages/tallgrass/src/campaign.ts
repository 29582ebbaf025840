// `tallgrass/campaign`: all that a whole game is made with.

export { type CampaignDefinition, defineCampaign } from '@tallgrass/assembly'
export * from '@tallgrass/encounters'
export * from '@tallgrass/encounters/kit/basics'
export * from '@tallgrass/encounters/kit/journeys'
