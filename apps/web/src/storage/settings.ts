import { computed, signal } from '@preact/signals'
import * as v from 'valibot'
import { canBind } from '../input/keys.ts'
import { remembered } from './remembered.ts'

/** Keys by physical position (`KeyboardEvent.code`), so that they suit any layout. */
export const DEFAULT_KEYS = {
  north: ['ArrowUp', 'KeyW'],
  south: ['ArrowDown', 'KeyS'],
  west: ['ArrowLeft', 'KeyA'],
  east: ['ArrowRight', 'KeyD'],
  confirm: ['Enter', 'Space'],
  back: ['Escape', 'Backspace'],
  map: ['KeyM', ''],
}

export type Control = keyof typeof DEFAULT_KEYS

export const SPEEDS = { Slow: 0.7, Normal: 1, Fast: 2, Fastest: 6 } as const

const volume = (usual: number) =>
  v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), usual)
/** The first release bound keys that could do nothing. */
const key = v.fallback(v.pipe(v.string(), v.check(canBind)), '')
const keyPair = (usual: string[]) => v.fallback(v.pipe(v.array(key), v.length(2)), usual)
const keys = Object.fromEntries(
  Object.entries(DEFAULT_KEYS).map(([control, usual]) => [control, keyPair(usual)]),
) as Record<Control, ReturnType<typeof keyPair>>

const schema = v.object({
  music: volume(0.6),
  effects: volume(0.8),
  muted: v.fallback(v.boolean(), false),
  speed: v.fallback(v.pipe(v.number(), v.minValue(0.25), v.maxValue(20)), 1),
  text: v.fallback(v.picklist(['press', 'auto']), 'press'),
  /** Unless it is set, the device says. */
  reducedMotion: v.fallback(v.optional(v.boolean()), undefined),
  keys: v.fallback(v.object(keys), DEFAULT_KEYS),
})

export type Settings = v.InferOutput<typeof schema>

export const settings = remembered('tallgrass-settings', schema)

export function changeSettings(change: Partial<Settings>): void {
  settings.update((latest) => ({ ...latest, ...change }))
}

const device = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)')
const deviceReduces = signal(device?.matches ?? false)

// Whichever was changed last holds: the device's setting, or the game's.
device?.addEventListener('change', ({ matches }) => {
  deviceReduces.value = matches
  changeSettings({ reducedMotion: undefined })
})

export const isMotionReduced = computed(() => settings.value.reducedMotion ?? deviceReduces.value)

/** A key does one thing, so whatever had it gets the key that it replaces. */
export function bindKey(control: Control, slot: number, code: string): void {
  settings.update((latest) => {
    const bound = structuredClone(latest.keys)
    for (const codes of Object.values(bound)) {
      if (codes.includes(code)) codes[codes.indexOf(code)] = latest.keys[control][slot]
    }
    bound[control][slot] = code
    return { ...latest, keys: bound }
  })
}
