// The two teams that are being built, and the way back from each change to them.
import { signal } from '@preact/signals'
import { LARGEST_TEAM } from '@tallgrass/battle/dex'
import { type StandardSet, writeStandardTeams } from '@tallgrass/standard/sets'
import * as v from 'valibot'
import { download } from '../../files/transfer.ts'
import { dismiss, notify } from '../../notices.ts'
import { remembered } from '../../storage/remembered.ts'
import { lineUp, sideName, type TeamIndex } from '../line-up.ts'
import { setSchema } from './set-schema.ts'

export type Members = readonly StandardSet[]

interface Step {
  readonly before: Members
  /** Changes in a row with the same key, such as the notches of a slider, are undone as one. */
  readonly key?: string
}

const STEPS_KEPT = 100

/** A set that cannot be read costs only itself. */
const team = v.fallback(
  v.pipe(
    v.array(v.fallback(v.nullable(setSchema), null)),
    v.transform((sets): Members => sets.filter((set) => set !== null).slice(0, LARGEST_TEAM)),
  ),
  [],
)
const stored = remembered('tallgrass-standard', v.object({ near: team, far: team }))
const FIELDS = ['near', 'far'] as const
const steps = FIELDS.map(() => signal<readonly Step[]>([]))

export function membersOf(index: TeamIndex): Members {
  return stored.value[FIELDS[index]]
}

export function foesOf(index: TeamIndex): Members {
  return membersOf(index === 0 ? 1 : 0)
}

function saveBothAsFile(): void {
  const teams = ([0, 1] as const).map((index) => ({
    name: sideName(lineUp.value, index),
    members: membersOf(index),
  }))
  download(
    'tallgrass-teams.txt',
    writeStandardTeams(teams.filter(({ members }) => members.length > 0)),
  )
}

let hasWarned = false

function write(index: TeamIndex, change: (members: Members) => Members): void {
  const field = FIELDS[index]
  const isStored = stored.update((latest) => ({ ...latest, [field]: change(latest[field]) }))
  if (isStored) dismiss('unstored-teams')
  else if (!hasWarned) {
    const text =
      "These teams cannot be stored, because the browser's storage is full or forbidden. They last until this page closes."
    notify('unstored-teams', text, [{ label: 'Save as file', run: saveBothAsFile }])
  }
  hasWarned = !isStored
}

export function changeMembers(
  index: TeamIndex,
  change: (members: Members) => Members,
  key?: string,
): void {
  write(index, (before) => {
    const taken = steps[index].value
    if (!key || taken.at(-1)?.key !== key)
      steps[index].value = [...taken, { before, key }].slice(-STEPS_KEPT)
    return change(before)
  })
}

export function changeSet(
  index: TeamIndex,
  place: number,
  change: Partial<StandardSet>,
  key?: string,
): void {
  changeMembers(
    index,
    (members) => members.map((set, at) => (at === place ? { ...set, ...change } : set)),
    key && `${place} ${key}`,
  )
}

export function canUndo(index: TeamIndex): boolean {
  return steps[index].value.length > 0
}

export function undo(index: TeamIndex): void {
  const last = steps[index].value.at(-1)
  steps[index].value = steps[index].value.slice(0, -1)
  if (last) write(index, () => last.before)
}
