import { DexError, quote } from '@tallgrass/dex'
import { FORMS, type Form, NameIndex, suggestion } from '@tallgrass/dex/standard'
import { type Effect, idOf } from './effect.ts'
import { RECHARGING, type StandardMove } from './move.ts'

/** What `defineMove`, `defineAbility`, `defineHeldItem` and `defineCondition` describe. */
export type Entry = Effect | StandardMove

/** Things of one kind, by their exact names, and by names as people type them. */
class Shelf<Thing extends { readonly name: string }> {
  readonly all: readonly Thing[]
  private readonly noun: string
  private readonly exact: ReadonlyMap<string, Thing>
  private readonly loose: NameIndex<Thing>

  constructor(noun: string, all: readonly Thing[]) {
    this.noun = noun
    this.all = all
    this.exact = new Map(all.map((thing) => [thing.name, thing]))
    this.loose = new NameIndex(all)
  }

  find(name: string): Thing {
    const thing = this.exact.get(name) ?? this.loose.get(String(name))
    if (thing) return thing
    const advice = suggestion(this.loose.nearest(String(name)))
    throw new DexError(`No ${this.noun} is called ${quote(String(name))}. ${advice}`)
  }
}

const forms = new Shelf('Pokémon', FORMS)
const formsById = new Map(FORMS.map((form) => [idOf('form', form.name), form]))
const formIds = new Map([...formsById].map(([id, form]) => [form, id]))

export function findForm(name: string): Form {
  return forms.find(name)
}

export function formId(form: Form): number {
  return formIds.get(form) as number
}

function byId<Thing>(thing: Thing | undefined, noun: string): Thing {
  if (thing) return thing
  throw new DexError(`This battle has ${noun} that nothing defines. Load the plug-in that did.`)
}

export function formById(id: number): Form {
  return byId(formsById.get(id), 'a form')
}

function checkDistinct(entry: Entry, rival: Entry | undefined): void {
  if (!rival || rival === entry) return
  const clash =
    rival.name === entry.name
      ? 'is defined twice, or is built in'
      : `has the same id as "${rival.name}"`
  throw new DexError(`The ${entry.kind} "${entry.name}" ${clash}. Give it another name.`)
}

/** Every move, ability, item and condition that a battle can have. A miss throws a `DexError`. */
export class Catalogue {
  readonly entries: readonly Entry[]
  readonly moves: Shelf<StandardMove>
  readonly abilities: Shelf<Effect>
  readonly items: Shelf<Effect>
  readonly conditions: Shelf<Effect>
  readonly ailments: Shelf<Effect>
  /** @internal By id, 1 for a move whose own rules may keep it from being chosen. */
  readonly fussyMoves = new Uint8Array(2 ** 16)
  private readonly movesById: StandardMove[] = []
  private readonly newMovesById = new Map<number, StandardMove>([[RECHARGING.id, RECHARGING]])
  private readonly effectsById = new Map<number, Effect>()

  constructor(entries: readonly Entry[]) {
    this.entries = [...new Set(entries)]
    for (const entry of this.entries) this.enter(entry)
    const ofKind = <Thing extends Entry>(kind: Entry['kind']): Shelf<Thing> =>
      new Shelf(kind, this.entries.filter((entry) => entry.kind === kind) as Thing[])
    this.moves = ofKind('move')
    this.abilities = ofKind('ability')
    this.items = ofKind('item')
    this.conditions = ofKind('condition')
    this.ailments = ofKind('ailment')
  }

  move(id: number): StandardMove {
    const known = id < this.movesById.length ? this.movesById[id] : undefined
    return known ?? byId(this.newMovesById.get(id), 'a move')
  }

  effect(id: number): Effect {
    return byId(this.effectsById.get(id), 'an ability, item or condition')
  }

  condition(name: string): Effect {
    return this.conditions.find(name)
  }

  private enter(entry: Entry): void {
    if (entry.kind !== 'move') {
      checkDistinct(entry, this.effectsById.get(entry.id))
      this.effectsById.set(entry.id, entry)
      return
    }
    checkDistinct(entry, this.movesById[entry.id] ?? this.newMovesById.get(entry.id))
    if (entry.flags.notTwice || entry.rules.forbidden) this.fussyMoves[entry.id] = 1
    // A plain array is quicker, for the ids that are small enough to fill one.
    if (entry.id < 1024) this.movesById[entry.id] = entry
    else this.newMovesById.set(entry.id, entry)
  }
}
