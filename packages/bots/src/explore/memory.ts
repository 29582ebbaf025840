import type { Cell } from '@tallgrass/areas'
import { setupOf, type World } from '@tallgrass/engine'
import { areaOf, encounterTypesOf, positionOf } from '@tallgrass/overworld'
import { trainerOf } from '@tallgrass/pokemon'
import { Changes } from './changes.ts'
import { Chart, type Spot, type Thing } from './chart.ts'
import { Conversation } from './conversation.ts'
import { cuesOf } from './cues.ts'
import { HEALERS, isUnknown, PLAIN, WILD } from './roles.ts'
import type { Way, Ways } from './walk.ts'

/** What has been learnt of one site. Dates are those of `Changes`, and 0 is never. */
export interface SiteNotes {
  metAt: number
  /** Its last meeting left something to try. */
  isOpen: boolean
  /** No change of the story is a reason to come back. */
  isSettled: boolean
  /** Meetings since the story last gave a reason for one. */
  repeats: number
  losses: number
  /** Walks towards it that came to nothing. */
  setbacks: number
  /** It moves when walked into, so that a careless push may spoil a puzzle. */
  isLoose: boolean
  /** The answers with which it heals the party. */
  heals?: readonly string[]
  readonly cues: Set<string>
  readonly outcomes: Set<number>
  readonly ways: Map<string, Way>
  readonly conversation: Conversation
}

export interface AreaNotes {
  enteredAt: number
  setbacks: number
  /** Those of the sites that come and go, and of the scenes that play on arrival. */
  readonly cues: ReadonlySet<string>
  /** Where wild Pokémon have been seen. */
  readonly haunts: Set<number>
  /** Where a step has led that its terrain's code carried elsewhere. */
  readonly surprises: Map<string, Way[]>
}

/** Code may place new sites without end, such as a swarm each day. Past so many of a type, they count as met. */
const MOST_SPAWNED = 24

const NO_WAYS: readonly Way[] = []

export function stepName({ x, y }: Cell, direction: string): string {
  return `${x} ${y} ${direction}`
}

/** All that the bot knows of a game. */
export class Memory {
  readonly world: World
  readonly charts = new Map<string, Chart>()
  /** The cues of every site so far. */
  readonly cues = new Set<string>()
  readonly changes = new Changes(this.cues)
  /** The types that have been seen to ask, give or battle; and to move, or to change the terrain. */
  readonly hosts = new Set<string>()
  readonly movers = new Set<string>()
  /** How many sites of each type the campaign's code has placed. */
  private readonly spawned = new Map<string, number>()
  private readonly sites = new Map<string, SiteNotes>()
  private readonly areas = new Map<Chart, AreaNotes>()

  constructor(world: World) {
    this.world = world
  }

  get here(): Spot {
    const { world } = this
    const { id } = areaOf(world)
    const chart = this.charts.get(id) ?? new Chart(world)
    this.charts.set(id, chart)
    return { chart, ...positionOf(world, trainerOf(world)) }
  }

  of({ id, type, properties }: Thing): SiteNotes {
    const known = this.sites.get(id)
    if (known) return known
    const kin = id.startsWith('#') && !WILD.has(type) ? (this.spawned.get(type) ?? 0) + 1 : 0
    if (kin > 0) this.spawned.set(type, kin)
    const isSurplus = kin > MOST_SPAWNED
    const notes: SiteNotes = {
      ...{ metAt: Number(isSurplus), repeats: 0, losses: 0, setbacks: 0 },
      ...{ isOpen: false, isSettled: isSurplus || PLAIN.has(type), isLoose: false },
      heals: HEALERS.has(type) ? [] : undefined,
      cues: new Set(cuesOf(this.world, type, properties)),
      outcomes: new Set(),
      ways: new Map(),
      conversation: new Conversation(),
    }
    this.sites.set(id, notes)
    for (const cue of notes.cues) this.cues.add(cue)
    return notes
  }

  ofArea(chart: Chart): AreaNotes {
    const known = this.areas.get(chart)
    if (known) return known
    const cues = chart.area.objects.flatMap(({ type, properties = {} }) =>
      properties.on === 'enter'
        ? cuesOf(this.world, type, properties)
        : cuesOf(this.world, '', { when: properties.when ?? '' }),
    )
    const notes: AreaNotes = {
      ...{ enteredAt: 0, setbacks: 0 },
      ...{ cues: new Set(cues), haunts: new Set(), surprises: new Map() },
    }
    this.areas.set(chart, notes)
    return notes
  }

  /** Trying things on copies is slow, so a type that behaves as a scene does is taken for one. */
  mayBePiece(type: string): boolean {
    return isUnknown(type) && (this.movers.has(type) || !this.hosts.has(type))
  }

  leadsOut({ type }: Thing): boolean {
    return encounterTypesOf(setupOf(this.world)).get(type)?.leadsOut === true
  }

  readonly ways: Ways = (from, direction, { thing }) => {
    if (!thing) {
      const { surprises } = this.ofArea(from.chart)
      return surprises.size > 0 ? surprises.get(stepName(from, direction)) : undefined
    }
    if (WILD.has(thing.type)) return undefined
    const { ways } = this.of(thing)
    if (ways.size > 0) return [...ways.values()]
    return thing.solid || this.leadsOut(thing) ? NO_WAYS : undefined
  }
}
