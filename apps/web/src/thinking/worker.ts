import { currentFight, sideAsked } from '@tallgrass/battle'
import { expertDecisions, winChances } from '@tallgrass/battle/league'
import { loadGame } from '@tallgrass/campaigns'
import { loadPlugins } from '../load-plugins.ts'
import type { Question, Reply } from './messages.ts'

async function answer({ id, save, pluginUrls, command }: Question): Promise<Reply> {
  const game = loadGame(save, { plugins: await loadPlugins(pluginUrls) })
  if (command !== undefined) {
    game.send(command)
    return { id, decisions: expertDecisions() }
  }
  const fight = game.edit(currentFight)
  return { id, chances: fight ? winChances(fight, sideAsked(fight)) : [] }
}

addEventListener('message', async ({ data }: MessageEvent<Question>) => {
  postMessage(await answer(data).catch((error): Reply => ({ id: data.id, error: String(error) })))
})
