import { type Area, FileError, sitesOf } from '@tallgrass/areas'
import { DEFAULT_MANIFEST, type Manifest } from '@tallgrass/campaigns/manifests'
import { knownTypes } from '@tallgrass/overworld'
import { loadCampaign } from '../campaigns.ts'
import type { Launch } from '../launch.ts'
import { lookUpOffered, offered } from '../offered.ts'
import type { AreaReading } from './read-areas.ts'
import type { GivenFile } from './read-file.ts'

/** The player's areas, which a new game plays in place of its campaign's. */
export interface OwnAreas {
  readonly names: string
  /** The id of the campaign that suits them best. */
  readonly campaign: string
  /** Campaigns have different encounter types, so each reads the files for itself. */
  readFor(campaign: string): Promise<AreaReading>
}

function usualCampaign(): string {
  return (lookUpOffered(DEFAULT_MANIFEST.id) ?? offered()[0])?.id ?? ''
}

function namesOf(areas: readonly Area[]): string {
  return areas.map(({ name }) => name).join(', ')
}

/** The areas of `serve --area`, which the command has read already. */
export function servedAreas({ areas, campaign = usualCampaign() }: Launch): OwnAreas | undefined {
  if (areas.length === 0) return undefined
  return { names: namesOf(areas), campaign, readFor: async () => ({ areas, notices: [] }) }
}

function sitesIn(reading: AreaReading | FileError): number {
  if (reading instanceof FileError) return -1
  return reading.areas.reduce((count, area) => count + sitesOf(area).length, 0)
}

/** Reads files for the usual campaign or, if another one uses more of what they hold, for that. */
export async function openAreas(
  files: readonly GivenFile[],
  launch: Launch,
): Promise<{ own: OwnAreas; notices: readonly string[] }> {
  const { readAreas } = await import('./read-areas.ts')
  const readFor = async (id: string): Promise<AreaReading> =>
    readAreas(files, knownTypes(await loadCampaign(id), launch.plugins))
  const usual = launch.campaign ?? usualCampaign()
  let campaign = usual
  let best = await readFor(usual).catch((error) => {
    if (error instanceof FileError) return error
    throw error
  })
  const isOther = ({ id, isMatch, standsApart }: Manifest): boolean =>
    !isMatch && !standsApart && id !== usual
  for (const { id } of offered().filter(isOther)) {
    if (!(best instanceof FileError) && best.notices.length === 0) break
    const reading = await readFor(id).catch(() => best)
    if (sitesIn(reading) <= sitesIn(best)) continue
    best = reading
    campaign = id
  }
  if (best instanceof FileError) throw best
  return { own: { names: namesOf(best.areas), campaign, readFor }, notices: best.notices }
}
