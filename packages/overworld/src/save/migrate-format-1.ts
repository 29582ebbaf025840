import type { Area } from '@tallgrass/areas'
import { copyKeyOf, type SavedEntity, type Unchecked } from '@tallgrass/engine'
import { groundOf } from '../area/visits.ts'
import { layoutOf, marksOf } from '../encounter/site-marks.ts'
import { packRows } from '../tiles/fog.ts'

// Names are spelled out: they are those of the two formats, whatever the components are called later.

interface Format1 {
  readonly entities: readonly SavedEntity[]
  readonly areas: readonly Area[]
  readonly route?: readonly number[]
}

interface Region {
  readonly source: number
  readonly firstKey: number
  readonly revealed?: Readonly<Record<string, readonly number[]>>
  /** The indexes of the sites that were saved, or are gone. */
  readonly woken?: readonly number[]
}

/** Format 1 numbered an area's sites by position. They get marks from the copy that it kept of the area. */
function migrateRegion(
  { key, components }: SavedEntity,
  save: Format1,
  byKey: Map<number, SavedEntity>,
): void {
  const { source, firstKey, revealed = {}, woken = [] } = components.Region as unknown as Region
  const area = save.areas[source]
  const gone = woken.flatMap((index) => {
    const mark = marksOf(area)[index]
    const site = byKey.get(firstKey + index)?.components
    if (!site?.Encounter) return mark
    site['core:FromMap'] = { visit: key, mark }
    delete site.Encounter
    return []
  })
  const fog = Object.entries(revealed).map(([block, rows]) => [block, packRows(rows)])
  components['core:Visit'] = {
    id: area.id,
    source: { ...(!save.route?.includes(source) && { name: area.id }), copy: copyKeyOf(area) },
    ground: groundOf(area),
    firstKey,
    layout: layoutOf(area),
    ...(gone.length > 0 && { gone }),
    ...(fog.length > 0 && { fog: Object.fromEntries(fog) }),
  }
  delete components.Region
}

/** The holders known to format 1 whose Pokémon are never the player's. */
const OTHER_OWNERS = ['Side', 'encounter:roamer', 'encounter:trader', 'encounter:safari']

/** Format 1 did not say whose a Pokémon is, so one that any other holder has may be the player's. */
function isLent(
  { components }: SavedEntity,
  byKey: Map<number, SavedEntity>,
  player: unknown,
): boolean {
  const owner = components.Member?.owner as number | undefined
  if (owner === undefined || owner === player) return false
  return !OTHER_OWNERS.some((name) => byKey.get(owner)?.components[name])
}

/** Format 1 left the Item of a site blank until it was picked up. Without one, it gets its map's. */
function dropBlankItem({ components }: SavedEntity): void {
  if (components.Encounter?.type === 'item' && components.Item?.id === '') delete components.Item
}

/** Turns a save of format 1 into one of format 2. The areas that it copied serve only where the game has none. */
export function migrateFormat1(original: Unchecked): Unchecked {
  const save = { ...original, entities: structuredClone(original.entities) } as unknown as Format1
  const byKey = new Map(save.entities.map((entity) => [entity.key, entity]))
  const player = save.entities.find(({ components }) => components.Session)?.components.Session
    .trainer
  save.entities.forEach(dropBlankItem)
  for (const entity of save.entities) {
    const { components } = entity
    if (components.Session) {
      const { trainer, region, steps, legs, ...rest } = components.Session
      components.Session = { player: trainer, ...rest }
      components['core:Travels'] = { visit: region, steps, legs }
    }
    if (components.Away) {
      const { region, ...cell } = components.Away
      components.Away = { visit: region, ...cell }
    }
    if (components.Region) migrateRegion(entity, save, byKey)
    if (isLent(entity, byKey, player)) components['core:Lent'] = {}
  }
  return { ...save, campaignVersion: 1, versions: {} }
}
