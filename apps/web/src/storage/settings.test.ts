import { afterEach, expect, it, vi } from 'vitest'

let device: EventTarget

/** Loads the settings as a new page would, over this stored text. */
async function openWith(
  text: string,
): Promise<typeof import('./settings.ts') & { stored: Map<string, string> }> {
  const stored = new Map([['tallgrass-settings', text]])
  vi.stubGlobal('localStorage', {
    getItem: stored.get.bind(stored),
    setItem: stored.set.bind(stored),
  })
  device = Object.assign(new EventTarget(), { matches: true })
  vi.stubGlobal('matchMedia', () => device)
  vi.resetModules()
  return { ...(await import('./settings.ts')), stored }
}

afterEach(() => vi.unstubAllGlobals())

it.each(['', '{"music"', 'null', '7'])('takes the defaults in place of %j', async (text) => {
  const { settings, isMotionReduced, DEFAULT_KEYS } = await openWith(text)
  expect(settings.value).toMatchObject({ speed: 1, keys: DEFAULT_KEYS })
  expect(isMotionReduced.value).toBe(true)
})

it("follows the device's reduced motion as that changes, until the player chooses", async () => {
  const { changeSettings, isMotionReduced, stored } = await openWith('{}')
  const setDevice = (matches: boolean) =>
    device.dispatchEvent(Object.assign(new Event('change'), { matches }))
  setDevice(false)
  changeSettings({ speed: 2 })
  expect(isMotionReduced.value).toBe(false)
  expect(stored.get('tallgrass-settings')).not.toContain('reducedMotion')
  changeSettings({ reducedMotion: true })
  expect(isMotionReduced.value).toBe(true)
  changeSettings({ reducedMotion: false })
  setDevice(true)
  expect(isMotionReduced.value).toBe(true)
})

it('loses only the field that is bad', async () => {
  const keys = { north: 'KeyI', south: ['KeyK', ''] }
  const { settings, DEFAULT_KEYS } = await openWith(JSON.stringify({ music: 9, speed: 2, keys }))
  expect(settings.value).toMatchObject({
    music: 0.6,
    speed: 2,
    keys: { north: DEFAULT_KEYS.north, south: keys.south },
  })
})

it('keeps what another tab has changed, even before it hears of it', async () => {
  const { bindKey, changeSettings, stored } = await openWith('{}')
  stored.set('tallgrass-settings', JSON.stringify({ keys: { north: ['KeyI', 'KeyW'] } }))
  changeSettings({ speed: 2 })
  bindKey('south', 0, 'KeyK')
  const { settings } = await openWith(stored.get('tallgrass-settings') ?? '')
  expect(settings.value).toMatchObject({
    speed: 2,
    keys: { north: ['KeyI', 'KeyW'], south: ['KeyK', 'KeyS'] },
  })
})

it('swaps a key that is already bound, and stores the result', async () => {
  const { bindKey, stored } = await openWith('{}')
  bindKey('north', 1, 'Enter')
  const { settings } = await openWith(stored.get('tallgrass-settings') ?? '')
  expect(settings.value.keys).toMatchObject({
    north: ['ArrowUp', 'Enter'],
    confirm: ['KeyW', 'Space'],
  })
})
