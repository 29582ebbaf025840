import type { Campaign } from '@tallgrass/engine'
import { type SceneOptions, type SceneTest, startKnot } from './play-scene.ts'

/**
 * Reads a campaign's folder, for `createGame`, `loadGame` or `playScene`. It throws an error that
 * lists whatever keeps the game from being played. Node only.
 */
export async function loadCampaign(folder: string): Promise<Campaign> {
  const [{ openFolder }, { ENTRIES }] = await Promise.all([
    import('@tallgrass/folders'),
    import('../entries.ts'),
  ])
  return (await openFolder(folder, ENTRIES)).campaign
}

/**
 * Starts a game of a campaign, or of the one in a folder, and plays a knot up to its first question.
 * Without a knot the player is left free, `at` a place.
 * @example
 * const scene = await playScene('.', 'keeper')
 * scene.choose('I will find it')
 * assert.equal(scene.stage('lamp'), 'asked')
 */
export async function playScene(
  campaign: Campaign | string,
  knot?: string,
  options?: SceneOptions,
): Promise<SceneTest> {
  return startKnot(
    typeof campaign === 'string' ? await loadCampaign(campaign) : campaign,
    knot,
    options,
  )
}
