// Replays and recordings. None of this is loaded until one is opened.
import { battleIn } from '@tallgrass/battle/recording'
import { type Replay, readRecording } from '@tallgrass/engine'
import { Playback } from '@tallgrass/overworld'
import type { App } from '../app.ts'
import { loadCampaign } from '../campaigns.ts'
import { takeAssets } from '../own-assets.ts'
import { RecordingScreen } from './recording-screen.tsx'
import { RecordingSession } from './recording-session.ts'
import { ReplayScreen } from './replay-screen.tsx'
import { ReplaySession } from './replay-session.ts'

export async function watchReplay(app: App, replay: Replay): Promise<void> {
  const campaign = await loadCampaign(replay.campaign)
  await campaign.downloads?.fetchEverything()
  const playback = new Playback(replay, { campaigns: [campaign], plugins: app.launch.plugins })
  await takeAssets([campaign.plugins, app.launch.plugins])
  const session = new ReplaySession(playback)
  const content = <ReplayScreen app={app} session={session} />
  if (await app.goTo({ name: 'watch', session, content })) void session.play()
}

/** It loads no campaign, and is given neither the plug-ins nor the storage. */
export async function watchRecording(app: App, text: string): Promise<void> {
  const session = new RecordingSession(battleIn(readRecording(text)))
  const content = <RecordingScreen app={app} session={session} />
  if (await app.goTo({ name: 'watch', session, content })) session.play()
}
