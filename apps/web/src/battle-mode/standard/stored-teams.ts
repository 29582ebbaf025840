// Each stored team has a key of its own in localStorage, so that two tabs never overwrite each
// other's, and one that is damaged costs no other.
import { signal } from '@preact/signals'
import { LARGEST_TEAM } from '@tallgrass/battle/dex'
import type { StandardTeam } from '@tallgrass/standard/sets'
import * as v from 'valibot'
import { setSchema } from './set-schema.ts'

const PREFIX = 'tallgrass-team:'

const schema = v.object({
  name: v.string(),
  members: v.pipe(v.array(setSchema), v.minLength(1), v.maxLength(LARGEST_TEAM)),
})

export interface StoredTeam extends StandardTeam {
  readonly key: string
  /** What is stored, if this version cannot read it. It then has no members. */
  readonly unreadable?: string
}

function readTeam(key: string, text: string): StoredTeam {
  try {
    return { key, ...v.parse(schema, JSON.parse(text)) }
  } catch {
    return { key, name: 'A team that cannot be read', members: [], unreadable: text }
  }
}

function readAll(): StoredTeam[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => readTeam(key, localStorage.getItem(key) ?? ''))
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
  } catch {
    // Storage is forbidden, which is told when something is to be stored.
    return []
  }
}

/** In the order of their names. */
export const storedTeams = signal<readonly StoredTeam[]>(readAll())

function refresh(): void {
  storedTeams.value = readAll()
}

globalThis.addEventListener?.('storage', ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) refresh()
})

function newKey(): string {
  return PREFIX + crypto.getRandomValues(new Uint32Array(2)).join('-')
}

/** Stores all of them or none. One with a `key` replaces the team that has it. */
export function storeTeams(teams: readonly (StandardTeam & { readonly key?: string })[]): void {
  const added: string[] = []
  try {
    for (const { key, name, members } of teams) {
      const used = key ?? newKey()
      localStorage.setItem(used, JSON.stringify({ name, members }))
      if (!key) added.push(used)
    }
  } catch (cause) {
    for (const key of added) localStorage.removeItem(key)
    const advice =
      'Nothing has changed. Delete a stored team, or keep this as a file with Import or export.'
    throw new Error(
      `That was not stored, because the browser's storage is full or forbidden. ${advice}`,
      { cause },
    )
  } finally {
    refresh()
  }
}

export function deleteTeam({ key }: StoredTeam): void {
  localStorage.removeItem(key)
  refresh()
}

/** The name, with a number after it if it is taken. */
export function freeName(
  name: string,
  taken: readonly string[] = storedTeams.value.map((team) => team.name),
): string {
  let free = name
  for (let number = 2; taken.includes(free); number++) free = `${name} ${number}`
  return free
}

/** Adds teams beside those that are stored, under names of their own. */
export function addTeams(teams: readonly StandardTeam[]): void {
  const taken = storedTeams.value.map(({ name }) => name)
  const named = teams.map(({ name, members }) => {
    const free = freeName(name, taken)
    taken.push(free)
    return { name: free, members }
  })
  storeTeams(named)
}
