import { BYTE_BUDGETS, MODES, measureFirstLoad } from './support/first-load.ts'
import { expect, test } from './support/test.ts'

/** A species that nothing but the Pokédex names. */
const DEEP_IN_THE_DEX = 'Brambleghast'
/** An ability that nothing but the Standard data and its descriptions name. */
const DEEP_IN_STANDARD = 'Well-Baked Body'

for (const mode of MODES) {
  test(`${mode} reaches its first step within its budget @webgl`, async ({
    page,
    server,
    request,
  }) => {
    const { bytes, files } = await measureFirstLoad(page, server.url, mode)
    expect(files.map(({ url }) => url).join()).toContain('synth-worker')
    expect(bytes).toBeLessThanOrEqual(BYTE_BUDGETS[mode])
    const bodies = await Promise.all(files.map(async ({ url }) => (await request.get(url)).text()))
    expect(bodies.some((body) => body.includes(DEEP_IN_THE_DEX))).toBe(mode !== 'Classic')
    expect(bodies.some((body) => body.includes(DEEP_IN_STANDARD))).toBe(mode === 'Story')
    // The index with the first map and scene, and the map beyond the door: nothing that grows with the game.
    const pieces = files.filter(({ url }) => /campaign\/files\/.*json$/.test(url))
    expect(pieces).toHaveLength(mode === 'Story' ? 2 : 0)
  })
}
