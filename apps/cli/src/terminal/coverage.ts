import type { Coverage, MissedSite } from '@tallgrass/bots'
import type { CompiledFolder } from '@tallgrass/folders'
import { print } from '../output.ts'

type Unreached = Coverage['unreached']
type PlacedSite = Omit<MissedSite, 'index'> & { readonly place?: string }

/** As `--json` gives it. A `place` is a file, or `file:line`. */
export interface PlacedUnreached extends Omit<Unreached, 'maps' | 'sites' | 'unbeaten'> {
  readonly maps: readonly { readonly id: string; readonly place?: string }[]
  readonly sites: readonly PlacedSite[]
  readonly unbeaten: readonly PlacedSite[]
}

export function withPlaces(unreached: Unreached, folder?: CompiledFolder): PlacedUnreached {
  const placed = ({ index, ...site }: MissedSite): PlacedSite => {
    const { file, line } = folder?.maps.get(site.map)?.places[index] ?? {}
    return { ...site, place: line === undefined ? file : `${file}:${line}` }
  }
  return {
    ...unreached,
    maps: unreached.maps.map((id) => ({ id, place: folder?.maps.get(id)?.file })),
    sites: unreached.sites.map(placed),
    unbeaten: unreached.unbeaten.map(placed),
  }
}

function describeSite({ map, type, name, x, y, place = map }: PlacedSite): string {
  return `${place}: the ${type}${name ? ` "${name}"` : ''} at ${x},${y}`
}

export function printCoverage(unreached: PlacedUnreached, credits: boolean): void {
  const { maps, sites, unbeaten, knots, quests, badges } = unreached
  const sections = Object.entries({
    'Maps never entered': maps.map(({ id, place }) => (place ? `${place}: ${id}` : id)),
    'Sites never met': sites.map(describeSite),
    'Never beaten, even after training': unbeaten.map(describeSite),
    'Knots never played': knots.map(({ name, place }) => `${place}: ${name}`),
    'Quests not finished': quests.map(
      ({ id, stage }) => `${id}: ${stage === null ? 'never begun' : `left at "${stage}"`}`,
    ),
    'Badges not earned': badges,
  }).filter(([, lines]) => lines.length > 0)
  for (const [title, lines] of sections) print('', `${title}:`, ...lines.map((line) => `  ${line}`))
  if (sections.length === 0) print('', 'The bot reached every map, site, knot, quest and badge.')
  print('', credits ? 'It saw the credits.' : 'It never saw the credits.')
}
