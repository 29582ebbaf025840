import { signal } from '@preact/signals'
import type { Description, Descriptions } from '@tallgrass/dex/standard'
import { dismiss, messageOf, notify } from './notices.ts'

export const DESCRIPTIONS_CREDIT = 'Descriptions are by Pokémon Showdown, under the MIT licence.'

const loaded = signal<Descriptions | undefined>(undefined)
let isAsked = false

export async function fetchDescriptions(): Promise<void> {
  if (loaded.peek()) return
  const response = await fetch(import.meta.env.DESCRIPTIONS)
  if (!response.ok) throw new Error(`HTTP ${response.status}`)
  loaded.value = await response.json()
}

async function load(): Promise<void> {
  isAsked = true
  try {
    await fetchDescriptions()
  } catch (error) {
    const text = `The descriptions of moves, abilities and items did not load (${messageOf(error)}). All else works without them.`
    notify('descriptions', text, [{ label: 'Try again', run: retry }])
  }
}

function retry(): Promise<void> {
  dismiss('descriptions')
  return load()
}

/** The first call fetches them all. A component that calls this is drawn again when they arrive. */
export function descriptionOf(kind: keyof Descriptions, name: string): Description | undefined {
  if (!isAsked) void load()
  const table = loaded.value?.[kind]
  return table && Object.hasOwn(table, name) ? table[name] : undefined
}
