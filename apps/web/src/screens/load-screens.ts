import { signal } from '@preact/signals'
import type { Prompt } from '@tallgrass/engine'
import { SCREENS } from './kinds.ts'
import type { ScreenModule } from './screen-props.ts'

/** How long a prompt waits for its screen, before it shows as a list. */
const PATIENCE_MS = 3000

const loaded = signal<Readonly<Record<string, ScreenModule>>>({})

async function load(kind: string): Promise<void> {
  try {
    const screen = await SCREENS[kind]()
    loaded.value = { ...loaded.value, [kind]: screen }
  } catch (error) {
    console.warn(`The ${kind} screen did not load, so a list stands in.`, error)
  }
}

/** Undefined unless there is something to wait for. */
export function loadScreenFor({ kind }: Prompt): Promise<unknown> | undefined {
  if (!Object.hasOwn(SCREENS, kind) || Object.hasOwn(loaded.value, kind)) return undefined
  return Promise.race([load(kind), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))])
}

export function loadAllScreens(): void {
  for (const kind of Object.keys(SCREENS)) void load(kind)
}

export function screenFor(prompt: Prompt | undefined): ScreenModule | undefined {
  if (!prompt || !Object.hasOwn(loaded.value, prompt.kind)) return undefined
  const screen = loaded.value[prompt.kind]
  return screen.accepts?.(prompt) === false ? undefined : screen
}
