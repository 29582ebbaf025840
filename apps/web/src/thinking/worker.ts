import { currentFight, sideAsked } from '@tallgrass/battle'
import { type WinChance, winChances } from '@tallgrass/battle-ai'
import type { Command, Result } from '@tallgrass/engine'
import { expose } from 'comlink'
import { loadPlugins } from '../load-plugins.ts'
import { openSave } from '../open-save.ts'

export interface Played {
  readonly result: Result
  /** The game after the command. */
  readonly save: string
}

async function play(
  save: string,
  pluginUrls: readonly string[],
  command: Command,
): Promise<Played> {
  const game = await openSave(save, await loadPlugins(pluginUrls))
  const result = game.send(command)
  return { result, save: game.save() }
}

async function weigh(save: string, pluginUrls: readonly string[]): Promise<WinChance[]> {
  const game = await openSave(save, await loadPlugins(pluginUrls))
  const fight = game.edit(currentFight)
  return fight ? winChances(fight, sideAsked(fight)) : []
}

const api = { play, weigh }

export type WorkerApi = typeof api

expose(api)
