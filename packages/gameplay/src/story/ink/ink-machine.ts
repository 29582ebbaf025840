import { type FlagValue, type Json, quoted } from '@tallgrass/engine'
import { InkList, Story } from 'inkjs'
import type { Script } from '../book.ts'

/** A scene that takes more steps than this without a question is taken to loop. */
const MOST_STEPS = 200_000
/** Authors need not end each knot with `-> END`. */
const LOOSE_END = /ran out of content|unexpectedly reached end of content/

type Handler = (name: string, values: FlagValue[]) => FlagValue | undefined

/** A list is a flag as the names of its items. Ink's other values are no flags. */
function flagFrom(value: unknown): FlagValue | undefined {
  if (value instanceof InkList) return value.toString()
  return typeof value === 'object' ? undefined : (value as FlagValue)
}

/** Ink's own interpreter, with a limit on its steps, and its state as plain data. */
export class InkMachine extends Story {
  handler: Handler = () => undefined
  private steps = 0

  /** `externals` says of each function whether ink may call it while it only looks ahead. */
  constructor(script: Script, externals: Iterable<readonly [string, boolean]>) {
    super(script.ink as Record<string, unknown>)
    for (const [name, isHarmless] of externals) {
      this.BindExternalFunctionGeneral(name, (values) => this.handler(name, values), isHarmless)
    }
    this.onError = (message) => {
      if (LOOSE_END.test(message)) return
      throw new Error(message.replace(/^RUNTIME (ERROR|WARNING): (\([^)]*\): )?/, ''))
    }
  }

  override Step(): void {
    if (++this.steps > MOST_STEPS) throw new Error('It loops for ever, without asking or ending.')
    super.Step()
  }

  /** A knot, or a stitch as `knot.stitch`. */
  hasKnot(path: string): boolean {
    const [knot, stitch] = path.split('.')
    const container = this.KnotContainerWithName(knot)
    return container !== null && (stitch === undefined || container.namedContent.has(stitch))
  }

  begin(knot: string, seed: number, visits: Readonly<Record<string, number>>): void {
    this.steps = 0
    this.ResetState()
    this.load({ ...(this.saved() as object), visitCounts: visits, storySeed: seed })
    this.ChoosePathString(knot)
  }

  load(state: Json): void {
    this.steps = 0
    this.state.LoadJson(JSON.stringify(state))
  }

  saved(): Json {
    return JSON.parse(this.state.toJson())
  }

  read(names: readonly string[]): Record<string, FlagValue> {
    const entries = names.map((name) => [name, flagFrom(this.variablesState.$(name))])
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
  }

  write(name: string, value: FlagValue): void {
    const old = this.variablesState.$(name)
    if (old === null || flagFrom(old) === value) return
    this.variablesState.$(name, old instanceof InkList ? this.listOf(`${value}`, old) : value)
  }

  private listOf(text: string, old: InkList): InkList {
    const list = old.Without(old)
    list.SetInitialOriginNames(old.originNames)
    for (const name of text.split(', ').filter(Boolean)) {
      const found = this.listDefinitions?.FindSingleItemListWithName(name)?.value
      // An edit may have taken the item out of its list.
      for (const [key, number] of found ?? []) list.set(key, number)
    }
    return list
  }
}

export function describeKnot({ knots }: Script, knot: string): string {
  const place = knots[knot.split('.')[0]]?.place
  return `${place ? `${place}: the` : 'The'} scene ${quoted(knot)}`
}
