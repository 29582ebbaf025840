import type { Content } from '../ecs/component.ts'
import { Dormant, Key } from '../ecs/entities.ts'
import type { World } from '../ecs/world.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Written } from '../ledger/pages.ts'
import { setupOf } from '../plugin/setup.ts'
import { hashText } from '../random/hash.ts'
import { checksumFrom } from './checksum.ts'
import { copyKeyOf } from './content.ts'
import { type Makings, SAVE_FORMAT, SAVE_VERSION, type SaveData } from './format.ts'
import type { GrowingText } from './growing-text.ts'

/** What a save holds of how the game came to be where it is. */
export interface Past {
  readonly history: GrowingText
  recording?: GrowingText
}

interface Head {
  readonly makings: Makings
  readonly text: string
  readonly hash: number
}

const heads = new WeakMap<World, Head>()
const copyTexts = new WeakMap<Content, string>()

function distinct(copies: readonly Content[]): Content[] {
  return [...new Map(copies.map((copy) => [copyKeyOf(copy), copy])).values()]
}

function makingsOf(world: World): Makings {
  const { campaign, plugins, extras, components, owners } = setupOf(world)
  const { seed, options, areas } = world.origin
  const copied = distinct(areas ?? []).map(copyKeyOf)
  const saved = [...components.values()].filter((one) => one !== Key && one !== Dormant)
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    campaign: campaign.id,
    campaignVersion: campaign.version ?? 1,
    seed,
    options,
    plugins: extras,
    versions: Object.fromEntries(
      plugins.flatMap(({ id, version = 1 }) => (version > 1 ? [[id, version]] : [])),
    ),
    components: Object.fromEntries(
      saved.map((one) => [one.name, { plugin: owners.get(one)?.id ?? '', fields: one.schema }]),
    ),
    route: areas?.map((area) => copied.indexOf(copyKeyOf(area))),
  }
}

function headOf(world: World): Head {
  const known = heads.get(world)
  if (known) return known
  const makings = makingsOf(world)
  const json = JSON.stringify(makings)
  const head = { makings, text: `${json.slice(0, -1)},"areas":[`, hash: hashText(json) }
  heads.set(world, head)
  return head
}

/** Whether a save was written with the same components and versions as this world has. */
export function isWrittenBy(world: World, save: Makings): boolean {
  const codeOf = ({ components, versions, campaignVersion }: Makings): string =>
    JSON.stringify([components, versions, campaignVersion])
  return codeOf(save) === codeOf(headOf(world).makings)
}

function textOf(copy: Content): string {
  const text = copyTexts.get(copy) ?? JSON.stringify(copy)
  copyTexts.set(copy, text)
  return text
}

interface Seal {
  readonly areas: readonly Content[]
  readonly rest: Pick<SaveData, 'nextKey' | 'random' | 'asked'>
  readonly restText: string
  readonly checksum: string
}

function seal(ledger: Ledger, past: Past, pages: readonly Written[]): Seal {
  const { world, counters, asked } = ledger
  const needed = pages.flatMap(({ copies }) => copies)
  const areas = distinct([...(world.origin.areas ?? []), ...needed, ...(asked?.copies ?? [])])
  const rest = { ...counters, asked: asked?.rewind }
  const restText = JSON.stringify(rest)
  const checksum = checksumFrom({
    makings: headOf(world).hash,
    areas,
    history: past.history.hash,
    recording: past.recording?.hash,
    entities: pages.reduce((sum, page) => (sum + page.sum) >>> 0, 0),
    rest: hashText(restText),
  })
  return { areas, rest, restText, checksum }
}

export function writeSave(ledger: Ledger, past: Past): SaveData {
  const { areas, rest, checksum } = seal(ledger, past, ledger.pages.written())
  const entities = ledger.pages.rows().map(({ saved }) => saved)
  return {
    ...headOf(ledger.world).makings,
    areas,
    history: past.history.text,
    ...(past.recording && { recording: past.recording.text }),
    entities,
    ...rest,
    checksum,
  }
}

/** The JSON text of `writeSave`, in pieces. What changes least comes first. */
export function writeSaveParts(ledger: Ledger, past: Past): string[] {
  const pages = ledger.pages.written()
  const { areas, restText, checksum } = seal(ledger, past, pages)
  const parts = [headOf(ledger.world).text]
  parts.push(...areas.flatMap((area, index) => (index > 0 ? [',', textOf(area)] : [textOf(area)])))
  parts.push('],"history":"', ...past.history.pieces)
  if (past.recording) parts.push('","recording":"', ...past.recording.pieces)
  parts.push('","entities":[')
  for (const page of pages) parts.push(page === pages[0] ? page.text : page.following)
  parts.push(`],${restText.slice(1, -1)},"checksum":"${checksum}"}`)
  return parts
}
