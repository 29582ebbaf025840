import type { FirstDownload, FolderListing } from '@tallgrass/assembly'
import { baseOfForm, lookUpSpecies } from '@tallgrass/dex'
import type { Script } from '@tallgrass/gameplay/story'
import { AssetFiles } from './assets.ts'
import type { CompiledFolder } from './compile-folder.ts'

const USUAL_MASCOT = 25

/** A campaign as a browser downloads it. */
export interface PackedFolder {
  readonly listing: FolderListing
  /** By their URLs from the page. */
  readonly files: ReadonlyMap<string, Uint8Array>
}

/** Where the author keeps the folder is no business of a player's. */
function withoutFolder(script: Script): Script {
  const knots = Object.entries(script.knots).map(([name, knot]) => [
    name,
    { ...knot, place: knot.place.replace(/^.*\/(?=story\/)/, '') },
  ])
  return { ...script, knots: Object.fromEntries(knots) }
}

/** Cuts a campaign into files. `code` is what `bundleFolder` made of it for a browser. */
export function packFolder(compiled: CompiledFolder, code: string): PackedFolder {
  const { id, title, about, start } = compiled.definition
  const { index, maps, script } = compiled.contents
  const music = compiled.definition.music ?? (index.sounds.title && 'title')
  const store = new AssetFiles()
  const addJson = (value: unknown): string => store.add(Buffer.from(JSON.stringify(value)), 'json')
  const [first] = start.split('#')
  const others = Object.entries(maps).filter(([name]) => name !== first)
  const contents: FirstDownload = {
    index,
    maps: { [first]: maps[first] },
    mapUrls: Object.fromEntries(others.map(([name, area]) => [name, addJson(area)])),
    scriptUrl: script && addJson(withoutFolder(script)),
  }
  const starter = `${index.starters[0]?.species}`
  const listing: FolderListing = {
    ...{ id, title, about },
    mascot: (lookUpSpecies(starter) ?? baseOfForm(starter))?.number ?? USUAL_MASCOT,
    music: music === undefined ? undefined : { name: music, url: index.sounds[music] },
    icon: index.art.icon?.url,
    picture: index.art.title?.url,
    code: store.add(Buffer.from(code), 'js'),
    contents: addJson(contents),
  }
  return { listing, files: new Map([...compiled.assets, ...store.byUrl]) }
}
