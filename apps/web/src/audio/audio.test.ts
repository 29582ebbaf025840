import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createAudio } from './index.ts'
import { keyOf, type Sound } from './sound.ts'

/** What is sounding, as its key and where it has got to. */
const sounding = new Map<string, number>()
/** How long each sound takes to load. */
const delays = new Map<string, number>()

function howlOf(key: string) {
  const howl = {
    play: () => sounding.set(key, 0).size,
    stop: () => sounding.delete(key),
    playing: () => sounding.has(key),
    seek: (...[to, id]: number[]) => (id ? sounding.set(key, to) : sounding.get(key)),
    loop: () => howl,
    volume: () => 1,
    fade() {},
    once() {},
    unload() {},
  }
  return howl
}

vi.mock('howler', () => ({ Howler: { mute() {}, ctx: { state: 'running' } } }))
vi.mock('./load-sound.ts', () => ({
  LOOP: 'loop',
  async loadSound(sound: Sound) {
    await new Promise((resolve) => setTimeout(resolve, delays.get(keyOf(sound)) ?? 1))
    return sound.name === 'lost.ogg' ? undefined : howlOf(keyOf(sound))
  },
}))

function unlockedAudio() {
  const audio = createAudio()
  window.dispatchEvent(new Event('click'))
  return audio
}

async function heard() {
  await vi.advanceTimersByTimeAsync(400)
  return [...sounding.keys()]
}

beforeEach(async () => {
  vi.useFakeTimers()
  vi.stubGlobal('window', new EventTarget())
  vi.stubGlobal('document', new EventTarget())
  vi.stubGlobal('navigator', {})
  sounding.clear()
  delays.clear()
  await vi.advanceTimersByTimeAsync(1000)
})

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

test('a tune starts from its preview, and the whole takes over where that has got to', async () => {
  delays.set('tune gym', 600)
  unlockedAudio().music('gym')
  expect(await heard()).toEqual(['preview gym'])
  sounding.set('preview gym', 0.6)
  expect(await heard()).toEqual(['tune gym'])
  expect(sounding.get('tune gym')).toBe(0.6)
})

test('after a battle the route carries on, and the next battle starts afresh', async () => {
  const audio = unlockedAudio()
  for (const name of ['map', 'battle']) {
    audio.music(name)
    await heard()
    sounding.set(`tune ${name}`, 20)
  }
  audio.music('map')
  expect(await heard()).toEqual(['tune map'])
  expect(sounding.get('tune map')).toBe(20)
  audio.music('battle')
  await heard()
  expect(sounding.get('tune battle')).toBeCloseTo(0)
})

test('of tunes asked for in a rush, only the last plays', async () => {
  const audio = unlockedAudio()
  for (const name of ['map', 'cave', 'map', 'sad']) audio.music(name)
  expect(await heard()).toEqual(['tune sad'])
})

test("an author's files win over built-in names, until the table is replaced", async () => {
  const audio = unlockedAudio()
  audio.useSounds({ map: 'road.ogg', bell: 'gong.mp3', moo: 'moo.wav' })
  audio.music('map')
  for (const name of ['bell', 'moo', 'knock']) audio.named(name)
  expect((await heard()).sort()).toEqual([
    'effect knock',
    'file gong.mp3',
    'file moo.wav',
    'file road.ogg',
  ])
  audio.useSounds({})
  expect(await heard()).toContain('tune map')
  expect(sounding.has('file road.ogg')).toBe(false)
})

test('a file that fails is silence, and so is an unknown tune, with a warning', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const audio = unlockedAudio()
  audio.useSounds({ map: 'lost.ogg' })
  audio.music('map')
  expect(await heard()).toEqual([])
  audio.music('polka')
  expect(await heard()).toEqual([])
  expect(warn).toHaveBeenCalledWith('There is no tune called "polka".')
})
