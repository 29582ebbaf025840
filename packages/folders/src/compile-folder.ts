import { FileError, type KnownType } from '@tallgrass/areas'
import type { CampaignDefinition, Contents } from '@tallgrass/assembly'
import { assemble } from '@tallgrass/assembly/standard'
import { type Campaign, listPlugins, type Plugins } from '@tallgrass/engine'
import { sceneFunctionsOf } from '@tallgrass/gameplay/story'
import { assetsOf, knownTypes, setupWith } from '@tallgrass/overworld'
import { AssetFiles, readAssets } from './assets.ts'
import { checkCode } from './checks/check-code.ts'
import { checkManifest } from './checks/check-manifest.ts'
import { checkMaps } from './checks/check-maps.ts'
import { checkOwnSites } from './checks/check-own-sites.ts'
import { checkObtainable, checkPokedex } from './checks/check-pokedex.ts'
import { checkReach } from './checks/check-reach.ts'
import { checkSense } from './checks/check-sense.ts'
import { checkStory } from './checks/check-story.ts'
import { Names } from './checks/names.ts'
import type { Survey } from './checks/survey.ts'
import { type CampaignFacts, countContents } from './count-contents.ts'
import type { FolderFiles } from './folder-files.ts'
import { FOLDER_LIMITS } from './limits.ts'
import { findMaps } from './maps/find-maps.ts'
import { type FolderMap, type MapTools, readMap } from './maps/read-map.ts'
import { pasteReader } from './pastes.ts'
import { Report } from './report.ts'
import { compileStory } from './story/compile-story.ts'
import { EMPTY_INDEX, writeIndex } from './write-index.ts'

/** A campaign's TypeScript, once it has been run. */
export interface FolderCode {
  readonly definition: CampaignDefinition
  /** What `encounters/` exports. */
  readonly plugins: Plugins
  /** The file that exports each of those, by its id. */
  readonly sources: ReadonlyMap<string, string>
  /** What is wrong with the shape of the manifest. */
  readonly faults: readonly string[]
  /** All of it as one text. */
  readonly code: string
}

export interface CompiledFolder extends FolderCode {
  /** It can be played only if the report has no errors. */
  readonly campaign: Campaign
  readonly contents: Contents
  /** Its pictures and sounds, by their URLs from the page. */
  readonly assets: ReadonlyMap<string, Uint8Array>
  /** Each map by its id, with where it and its sites were written. */
  readonly maps: ReadonlyMap<string, FolderMap>
  readonly facts: CampaignFacts
  readonly survey: Survey
  readonly report: Report
}

const CHECKS = [
  checkManifest,
  checkPokedex,
  checkCode,
  checkMaps,
  checkOwnSites,
  checkStory,
  checkReach,
  checkSense,
  checkObtainable,
]

/** Letter grids place these. They would ignore whatever a campaign's map said of them. */
const FOR_GRIDS = ['wild', 'person', 'city', 'finish', 'wild-pokemon']

/** The types that a campaign's map may place. */
export function classesOf(campaign: Campaign, own: Plugins, added: Plugins = []): KnownType[] {
  const ids = listPlugins([own, added]).map(({ id }) => id)
  return knownTypes(campaign, added).filter(({ id }) => ids.includes(id) || !FOR_GRIDS.includes(id))
}

function readMaps(tools: MapTools): Pick<Survey, 'maps' | 'broken'> {
  const { files, report } = tools
  const [maps, broken] = [new Map<string, FolderMap>(), new Set<string>()]
  let cells = 0
  for (const [id, path] of findMaps(files, report)) {
    const map = report.attempt(() => readMap(path, tools))
    if (map) maps.set(id, map)
    else broken.add(id)
    cells += map ? map.area.width * map.area.height : 0
    if (cells <= FOLDER_LIMITS.cells) continue
    throw FileError.at(
      { file: files.shown(path) },
      `the maps pass the limit of ${FOLDER_LIMITS.cells} cells in all here.`,
    )
  }
  return { maps, broken }
}

/**
 * Reads and checks all of a folder but its code. `added` are the plug-ins that it is played with.
 * It throws only past a limit, or if the plug-ins do not fit together.
 */
export function compileFolder(
  files: FolderFiles,
  source: FolderCode,
  added: Plugins = [],
): CompiledFolder {
  const { definition, plugins, sources, faults, code } = source
  const own = [definition.plugins ?? [], plugins]
  const [report, store] = [new Report(), new AssetFiles()]
  const manifest = { file: files.shown(files.manifest) }
  for (const fault of faults) report.errors.add(fault)
  // Maps are read by the game's types, which are the same without them.
  const bare = assemble({ definition, plugins, contents: { index: EMPTY_INDEX, maps: {} } })
  const bareSetup = setupWith(bare, added)
  const withoutPaste = pasteReader([own, added], report)
  const { scenery, ...assets } = readAssets(files, store, report)
  const story = compileStory(files, sceneFunctionsOf(bareSetup), report)
  const { maps, broken } = readMaps({
    files,
    types: classesOf(bare, own, added),
    pictures: Object.keys({ ...assetsOf([own, added]).art, ...assets.art }),
    store,
    scenery,
    report,
    withoutPaste,
  })
  const index = writeIndex({
    definition,
    manifest,
    setup: bareSetup,
    maps,
    story,
    assets,
    report,
    withoutPaste,
  })
  const areas = Object.fromEntries([...maps].map(([id, { area }]) => [id, area]))
  const contents = { index, maps: areas, script: story.script }
  const campaign = assemble({ definition, plugins, contents })
  const survey: Survey = {
    ...{ definition, manifest, index, maps, broken, story, sources, code, report },
    setup: setupWith(campaign, added),
    types: new Map(classesOf(campaign, own, added).map((type) => [type.id, type])),
    ownTypes: new Set(listPlugins([own, added]).map(({ id }) => id)),
  }
  const names = new Names(survey)
  for (const check of CHECKS) check(survey, names)
  return {
    ...source,
    campaign,
    contents,
    assets: store.byUrl,
    maps,
    facts: countContents(survey),
    survey,
    report,
  }
}
