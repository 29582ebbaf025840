import type { Contents, FirstDownload, FolderListing } from '@tallgrass/assembly'
import { baseOfForm, lookUpSpecies } from '@tallgrass/dex'
import { AssetFiles } from './assets.ts'
import type { CompiledFolder } from './compile-folder.ts'
import { excerptOf } from './story/excerpt.ts'

const USUAL_MASCOT = 25

/** A campaign as a browser downloads it. */
export interface PackedFolder {
  readonly listing: FolderListing
  /** By their URLs from the page. */
  readonly files: ReadonlyMap<string, Uint8Array>
}

/** Where the author keeps the folder is no business of a player's. */
export function withoutFolder({ script, ...rest }: Contents): Contents {
  if (!script) return rest
  const knots = Object.entries(script.knots).map(([name, knot]) => [
    name,
    { ...knot, place: knot.place.replace(/^.*\/(?=story\/)/, '') },
  ])
  return { ...rest, script: { ...script, knots: Object.fromEntries(knots) } }
}

/** Cuts all of a campaign but its code into files. `url` is that of its `FirstDownload`. */
export function packContents(compiled: CompiledFolder): {
  url: string
  files: PackedFolder['files']
} {
  const { index, maps, script } = withoutFolder(compiled.contents)
  const store = new AssetFiles()
  const addJson = (value: unknown): string => store.add(Buffer.from(JSON.stringify(value)), 'json')
  const { start, opening } = compiled.definition
  const [first] = start.split('#')
  const others = Object.entries(maps).filter(([name]) => name !== first)
  const contents: FirstDownload = {
    index,
    maps: { [first]: maps[first] },
    excerpt: script && typeof opening === 'string' ? excerptOf(script, opening) : undefined,
    mapUrls: Object.fromEntries(others.map(([name, area]) => [name, addJson(area)])),
    scriptUrl: script && addJson(script),
  }
  const url = addJson(contents)
  return { url, files: new Map([...compiled.assets, ...store.byUrl]) }
}

/** Cuts a campaign into files. `code` is what `bundleFolder` made of it for a browser. */
export function packFolder(compiled: CompiledFolder, code: string): PackedFolder {
  const { id, title, about } = compiled.definition
  const { index } = compiled.contents
  const music = compiled.definition.music ?? (index.sounds.title && 'title')
  const [contents, store] = [packContents(compiled), new AssetFiles()]
  const starter = `${index.starters[0]?.species}`
  const listing: FolderListing = {
    ...{ id, title, about },
    mascot: (lookUpSpecies(starter) ?? baseOfForm(starter))?.number ?? USUAL_MASCOT,
    music: music === undefined ? undefined : { name: music, url: index.sounds[music] },
    icon: index.art.icon?.url,
    picture: index.art.title?.url,
    code: store.add(Buffer.from(code), 'js'),
    contents: contents.url,
  }
  return { listing, files: new Map([...contents.files, ...store.byUrl]) }
}
