import { type KnownType, siteProblems, sitesOf } from '@tallgrass/areas'
import { knownTypes } from '@tallgrass/overworld'
import { GENERAL_CAMPAIGNS, JOURNEYS } from '../campaigns.ts'
import { readAreaFile } from './area-file.ts'

/** For a map that was read without some campaign's types: what it would hold with them. */
export function otherCampaignNotices(
  file: string,
  bytes: Uint8Array,
  types: readonly KnownType[],
  notices: readonly string[],
): string[] {
  const isNew = ({ id }: KnownType): boolean => !types.some((type) => type.id === id)
  const isNamed = ({ id }: KnownType): boolean =>
    notices.some((notice) => notice.toLowerCase().includes(`"${id}"`))
  const others = JOURNEYS.filter((campaign) => GENERAL_CAMPAIGNS.includes(campaign))
  return others.flatMap((campaign) => {
    const lacking = knownTypes(campaign).filter(isNew).filter(isNamed)
    if (lacking.length === 0) return []
    const { area } = readAreaFile(file, [...types, ...lacking], bytes)
    const placed = new Set(sitesOf(area).map(({ type }) => type))
    const ids = lacking.map(({ id }) => id).filter((id) => placed.has(id))
    if (ids.length === 0) return []
    return [
      `Only ${campaign.name} has ${ids.join(', ')}. To use them, add --campaign ${campaign.id}.`,
      ...siteProblems(area, lacking).map((problem) => `In ${campaign.name}: ${problem}`),
    ]
  })
}
