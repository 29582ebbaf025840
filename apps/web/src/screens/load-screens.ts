import { signal } from '@preact/signals'
import type { Prompt } from '@tallgrass/engine'
import { loadMapDialog } from '../ui/map-dialog.tsx'
import { SCREENS } from './kinds.ts'
import type { ScreenModule } from './screen-props.ts'

/** How long a prompt waits for its screen, before it shows as a list. */
const PATIENCE_MS = 3000

const loaded = signal<Readonly<Record<string, ScreenModule>>>({})

/** A plain menu that begins with the player's party looks like the party, whoever asks. */
function screenKindOf({ kind, dressedAs, choices }: Prompt): string {
  return dressedAs ?? (kind === 'menu' && choices[0]?.member ? 'party' : kind)
}

async function load(kind: string): Promise<void> {
  try {
    const screen = await SCREENS[kind]()
    loaded.value = { ...loaded.value, [kind]: screen }
  } catch (error) {
    console.warn(`The ${kind} screen did not load, so a list stands in.`, error)
  }
}

/** Undefined unless there is something to wait for. */
export function loadScreenFor(prompt: Prompt): Promise<unknown> | undefined {
  const kind = screenKindOf(prompt)
  if (!Object.hasOwn(SCREENS, kind) || Object.hasOwn(loaded.value, kind)) return undefined
  return Promise.race([load(kind), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))])
}

export function loadAllScreens(): void {
  for (const kind of Object.keys(SCREENS)) void load(kind)
  void loadMapDialog()
}

export function screenFor(prompt: Prompt | undefined): ScreenModule | undefined {
  if (!prompt || !Object.hasOwn(loaded.value, screenKindOf(prompt))) return undefined
  const screen = loaded.value[screenKindOf(prompt)]
  return screen.accepts?.(prompt) === false ? undefined : screen
}
