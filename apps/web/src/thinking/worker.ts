import type { FolderListing } from '@tallgrass/assembly'
import { currentFight, sideAsked } from '@tallgrass/battle'
import { type WinChance, winChances } from '@tallgrass/battle-ai'
import type { Campaign, Command, Game, Result } from '@tallgrass/engine'
import { readSave } from '@tallgrass/overworld'
import { expose } from 'comlink'
import { loadPlugins } from '../load-plugins.ts'
import { loadOffered, offerFolder } from '../offered.ts'
import { openSave } from '../open-save.ts'

export interface Played {
  readonly result: Result
  /** The game after the command. */
  readonly save: string
}

/** Where the page got its code from. */
export interface Sources {
  readonly pluginUrls: readonly string[]
  readonly folder?: FolderListing
  readonly pageUrl: string
}

async function open(text: string, sources: Sources): Promise<[Game, Campaign]> {
  const { pluginUrls, folder, pageUrl } = sources
  if (folder) offerFolder(folder, pageUrl)
  const save = readSave(text)
  const campaign = await loadOffered(save.campaign, pageUrl)
  return [await openSave(save, await loadPlugins(pluginUrls)), campaign]
}

async function play(save: string, sources: Sources, command: Command): Promise<Played> {
  const [game, { downloads }] = await open(save, sources)
  let result = game.send(command)
  while (!result.ok && (await downloads?.catchUp())) result = game.send(command)
  return { result, save: game.save() }
}

async function weigh(save: string, sources: Sources): Promise<WinChance[]> {
  const [game] = await open(save, sources)
  const fight = game.edit(currentFight)
  return fight ? winChances(fight, sideAsked(fight)) : []
}

const api = { play, weigh }

export type WorkerApi = typeof api

expose(api)
