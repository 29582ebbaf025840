import { NICHE, TERRAIN_NAMES, THEME_NAMES } from '@tallgrass/areas'
import { TUNE_NAMES } from '@tallgrass/art/sound-names'
import type { Plugins } from '@tallgrass/engine'
import { assetsOf, setupWith, terrainsOf } from '@tallgrass/overworld'
import { siteClassesOf } from '../classes/site-classes.ts'
import type { CompiledFolder } from '../compile-folder.ts'
import type { FolderFiles } from '../folder-files.ts'
import { ownTerrainTileset, spriteTilesets } from './collections.ts'
import { projectFiles } from './project-file.ts'
import { PropertyTypes } from './property-types.ts'
import { terrainTileset } from './terrain-tileset.ts'

export { PROJECT } from './project-file.ts'

/** One for the open air and one for rooms, and any that a map has or had. */
function themesOf(files: FolderFiles, { campaign }: CompiledFolder): string[] {
  const used = ['meadow', 'home', ...campaign.areas.map(({ theme }) => theme)]
  return THEME_NAMES.filter(
    (theme) => used.includes(theme) || files.sizeOf(`tiled/terrain-${theme}.tsj`) > 0,
  )
}

/** A campaign's Tiled project, tilesets and pictures, by their paths from its folder. */
export function tiledFiles(
  files: FolderFiles,
  compiled: CompiledFolder,
  added: Plugins = [],
): Map<string, string | Uint8Array> {
  const { campaign, definition, plugins } = compiled
  const setup = setupWith(campaign, added)
  const classes = siteClassesOf(campaign, [definition.plugins ?? [], plugins], added)
  const tunes = new Set(['none', ...Object.keys(assetsOf(setup.plugins).sounds), ...TUNE_NAMES])
  const terrains = [...terrainsOf(setup).values()].filter(
    ({ id }) => ![...TERRAIN_NAMES, NICHE.id].includes(id),
  )
  return new Map([
    ...projectFiles(files, new PropertyTypes(classes, [...tunes])),
    ...themesOf(files, compiled).flatMap(terrainTileset),
    ...spriteTilesets(files),
    ...ownTerrainTileset(files, terrains),
  ])
}
