import {
  givePokemon,
  journeyTo,
  positionOf,
  selectTiles,
  spawnExact,
  trainerOf,
} from 'tallgrass/campaign'
import { playScene, type SceneOptions, type SceneTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { meet, playOn, walk } from '../fixtures/play.ts'
import { story } from '../fixtures/story.ts'

const CHAMPION = { species: 'Gardevoir', level: 100, moves: ['Moonblast'] }

function visit(at: string, options: SceneOptions = {}): Promise<SceneTest> {
  return playScene(story, undefined, { at, ...options })
}

function goTo(test: SceneTest, place: string): SceneTest {
  return playOn(test.arrange((world) => journeyTo(world, place)))
}

function placeOf(test: SceneTest): string {
  return test.game.view().area.id
}

function cellOf(test: SceneTest): string {
  let cell = ''
  test.arrange((world) => {
    const { x, y } = positionOf(world, trainerOf(world))
    cell = `${x},${y}`
  })
  return cell
}

function isDark(test: SceneTest): boolean {
  let planks = 0
  test.arrange((world) => {
    planks = selectTiles(world, 'gangplank').length
  })
  return planks === 0
}

describe("Vesper's gym", () => {
  const TO_THE_FIRST = 'n e n'

  async function enter(): Promise<SceneTest> {
    const town = await visit('vesper#gym', { flags: { wrenGreeted: true } })
    town.arrange((world) => givePokemon(world, spawnExact(world, CHAMPION)))
    return meet(town, 'gym')
  }

  it('shows the floor for ten steps, through a save', async () => {
    const gym = walk(await enter(), TO_THE_FIRST)
    expect(isDark(gym)).toBe(true)
    walk(gym, 'e nwwnn').reload()
    expect(isDark(walk(gym, 'wwwn'))).toBe(false)
    expect(isDark(walk(gym, 's'))).toBe(true)
  })

  it('is crossed from memory, and then stays lit with its aisle open', async () => {
    const gym = walk(await enter(), `${TO_THE_FIRST} e nwwnnwwwnn`)
    walk(gym, 'eeeen w n eeee nn ww n ww s ww nnn')
    walk(gym, 'een w nn ee s eee nn w n wwwwww s ww nnn ee n eee e')
    expect(gym.lines.join()).not.toContain('not a plank')
    expect(gym.flag('naveLit')).toBe(true)
    walk(goTo(gym, 'vesper-gym#out'), `n ${'e'.repeat(8)} ${'n'.repeat(22)} ww`)
    expect([cellOf(gym), isDark(gym)]).toEqual(['13,3', false])
  })

  it('lets nobody fall in on the way along a ledge to its brazier', async () => {
    const gym = await enter()
    expect(() => walk(gym, 'nn')).toThrow('a drop')
    expect(cellOf(gym)).toBe('7,25')
  })

  it('fishes a player out at the last brazier, then at the door, and resets', async () => {
    const gym = walk(await visit('vesper-gym#third'), 'w nn snsnsnsn n')
    expect(gym.lines.at(-1)).toContain('not a plank')
    expect(cellOf(gym)).toBe('7,11')
    expect(cellOf(walk(gym, 'nnn'))).toBe('8,24')
    expect(isDark(walk(gym, 'e'))).toBe(false)
    expect(isDark(meet(gym, 'out', 'gym'))).toBe(true)
  })
})

it('loses to Compline, lights the Lamp with a full party, and gets the stone back', async () => {
  const game = playOn(await visit('vesper#east'))
  expect(placeOf(meet(game, 'west'))).toBe('vesper')
  expect(meet(game, 'temple', 'Wren').flag('wrenRemembers')).toBeFalsy()
  expect(meet(game, 'out', 'gym', 'Brother Compline').flag('greatLampLit')).toBeFalsy()

  game.arrange((world) => {
    for (let count = 0; count < 5; count++) givePokemon(world, spawnExact(world, CHAMPION))
  })
  meet(goTo(game, 'vesper-gym#out'), 'Brother Compline')
  expect(game.lines.join()).toMatch(/egg.*box/i)
  meet(game, 'temple')
  expect([game.flag('stoneReturned'), game.stage('vesper')]).toEqual([true, 'stone'])
  expect(meet(game, 'out', 'west', 'bench').flag('wrenWalkedOn')).toBe(true)
  expect(placeOf(meet(game, 'west'))).toBe('thimble')
})

it('gives one Super Rod', async () => {
  const hut = meet(await visit('vesper-hut#out'), 'Mother Grig', 'Mother Grig')
  expect(hut.count('Super Rod')).toBe(1)
})

it('clears the air over Sedge Fen once the mist is gone', async () => {
  const whole = { x: 0, y: 0, width: 42, height: 22, landscape: true }
  const viewOf = async (mistGone: boolean) =>
    playOn(await visit('sedge-fen#north', { flags: { mistGone } })).game.view(whole).area
  const [before, after] = [await viewOf(false), await viewOf(true)]
  expect([before?.weather, after?.weather]).toEqual(['mist', undefined])
  expect([before, after].map((area) => area?.terrain.join().includes('?'))).toEqual([true, false])
})
