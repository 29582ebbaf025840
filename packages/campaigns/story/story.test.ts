import { loadCampaign, playScene, type SceneOptions, type SceneTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'

// This throws on any fault that `check` finds.
const story = await loadCampaign(import.meta.dirname)

const STRONG = 'Typhlosion 60, Lanturn 60'
const WAYS = { n: 'north', e: 'east', s: 'south', w: 'west' }

function visit(at: string, options: SceneOptions = {}): Promise<SceneTest> {
  return playScene(story, undefined, { at, party: STRONG, ...options })
}

/** Fights every battle and takes every first choice, until the player is free. */
function playOn(test: SceneTest): SceneTest {
  for (let turn = 0; !test.isOver; turn++) {
    expect(turn).toBeLessThan(100)
    if (test.game.view().battle) test.fight()
    else test.choose(test.labels[0])
  }
  return test
}

/** `route` has a letter for each step. */
function walk(test: SceneTest, route: string): SceneTest {
  for (const letter of route.replaceAll(' ', '')) {
    test.answer(WAYS[letter])
    playOn(test)
  }
  return test
}

describe("Pippin's gym", () => {
  it('opens a gate for each bed that is walked in one stroke', async () => {
    const gym = await visit('pippin-gym#out')
    expect(walk(gym, 'nn enwws').flag('bedsSown')).toBe(1)
    expect(walk(gym, 'ennnn wwwsss wwwnn ennwwwsesw').flag('bedsSown')).toBe(2)
    expect(walk(gym, 'nneennn eee nneesenesss wwnwsw').flag('bedsSown')).toBe(3)
    expect(gym.lines.join()).not.toContain('raked')
  })

  it('rakes over a bed that is left half sown', async () => {
    const gym = walk(await visit('pippin-gym#out'), 'nn s')
    expect(gym.lines.at(-1)).toContain('raked over')
    expect(walk(gym, 'n enwws').flag('bedsSown')).toBe(1)
  })
})
