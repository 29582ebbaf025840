import { type Area, siteProblems, summarize, TERRAIN, type TerrainKind } from '@tallgrass/areas'
import type { Setup } from '@tallgrass/engine'
import { knownTypes, setupWith, terrainsOf } from '@tallgrass/overworld'
import { Failure } from '../failures.ts'
import { readAreaFile } from '../files/area-file.ts'
import { areaInFolder } from '../files/folder-maps.ts'
import { otherCampaignNotices } from '../files/other-campaigns.ts'
import { counted } from '../output.ts'
import type { Finding, Subject } from './finding.ts'

function blockedCells({ terrain = [], terrains = {} }: Area, setup: Setup): number {
  const kindOf = (symbol: string): TerrainKind | undefined =>
    TERRAIN[symbol] ?? terrainsOf(setup).get(terrains[symbol])
  return [...terrain.join('')].filter((symbol) => kindOf(symbol)?.blocks).length
}

export function checkArea({ file, bytes, campaign, plugins }: Subject): Finding {
  const types = knownTypes(campaign, plugins)
  const own = areaInFolder(campaign, file)
  const { area, notices } = own ? { area: own, notices: [] } : readAreaFile(file, types, bytes)
  const problems = siteProblems(area, types)
  if (problems.length > 0) throw new Failure(`${file}: ${problems.join('\n')}`)
  const facts = {
    ...summarize(area),
    name: area.name,
    blocked: blockedCells(area, setupWith(campaign, plugins)),
  }
  const { width, height, start, encounters, layers, blocked } = facts
  const sites = Object.entries(encounters).map(([id, count]) => `${id} ${count}`)
  const lines = [
    `${file}: an area of ${width} x ${height} cells, "${area.name}"`,
    `Start: row ${start.row}, column ${start.column}`,
    `Encounters: ${sites.join(', ') || 'none'}`,
    `Blocked: ${counted(blocked, 'cell')}`,
    ...layers.map(({ name, tiles }) => `Layer "${name}": ${counted(tiles, 'tile')}`),
  ]
  return {
    facts,
    lines,
    notices: [...notices, ...otherCampaignNotices(file, bytes, types, notices)],
  }
}
