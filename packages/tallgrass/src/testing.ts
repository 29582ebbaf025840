// `tallgrass/testing`: playing a game from a test.
export * from './testing/helpers.ts'
export { loadCampaign, playScene } from './testing/load-campaign.ts'
export { type SceneOptions, SceneTest } from './testing/play-scene.ts'
