import { givePokemon, journeyTo, place, spawnExact, trainerOf } from 'tallgrass/campaign'
import { playScene, type SceneOptions, type SceneTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { story } from '../fixtures/story.ts'

const WAYS: Record<string, string> = { n: 'north', e: 'east', s: 'south', w: 'west' }

function visit(at: string, options: SceneOptions = {}): Promise<SceneTest> {
  return playScene(story, undefined, { at, party: 'Typhlosion 80, Lanturn 80', ...options })
}

function playOn(test: SceneTest): SceneTest {
  for (let turn = 0; !test.isOver; turn++) {
    expect(turn).toBeLessThan(100)
    if (test.game.view().battle) test.fight()
    else test.choose(test.labels[0])
  }
  return test
}

/** `route` has a letter for each step, and a capital where the step is a shove. */
function walk(test: SceneTest, route: string): SceneTest {
  for (const letter of route.replaceAll(' ', '').toLowerCase()) {
    test.answer(WAYS[letter])
    playOn(test)
  }
  return test
}

function stonesOf(test: SceneTest): string[] {
  const stones = test.game.view().area.things.filter(({ type }) => type === 'curling-stone')
  return stones.map(({ x, y }) => `${x},${y}`)
}

describe('the Long Ward', () => {
  it('has Wren wait for a player who lost to her', async () => {
    const ward = playOn((await visit('winterbourne-ward', { party: undefined })).meet('meeting'))
    expect(ward.flag('wrenLeftWard')).toBeFalsy()
    ward.arrange((world) => {
      givePokemon(world, spawnExact(world, { species: 'Typhlosion', level: 90 }))
      journeyTo(world, 'winterbourne-ward')
    })
    expect(playOn(ward.meet('meeting')).stage('register')).toBe('page')
  })

  it('gives up the register only to three true lines', async () => {
    const ward = await visit('winterbourne-ward', { flags: { wrenLeftWard: true } })
    ward.meet('Register').choose('stove').choose('rope').choose('Look at the beds')
    expect(ward.flag('readRegister')).toBeFalsy()
    ward.meet('Register').choose('rope').choose('never came').reload()
    expect(playOn(ward.choose('went back')).flag('readRegister')).toBe(true)
  })
})

describe("Winterbourne's gym", () => {
  const TO_THE_ICE = 'n wwww'

  it('is crossed in six shoves', async () => {
    const gym = walk(await visit('winterbourne-gym#out'), `${TO_THE_ICE} wNnwnesw`)
    walk(gym, 'wwww nn neswNenWswn')
    walk(gym, 'nn ee esSsEesenNnwse')
    expect(walk(gym, 'eee nnnn').stage('register')).toBe('badge')
    expect(gym.count('TM Ice Beam')).toBe(1)
  })

  it.each([[['rink-bell']], [['out', 'gym']]])('is reset by meeting %s', async (sites) => {
    const gym = await visit('winterbourne-gym#out', { flags: { readRegister: true } })
    const before = stonesOf(walk(gym, TO_THE_ICE))
    expect(stonesOf(walk(gym, 'wN'))).not.toEqual(before)
    for (const site of sites) playOn(gym.meet(site))
    expect(stonesOf(gym)).toEqual(before)
  })
})

describe('the photo hunt', () => {
  async function atTheSpit(): Promise<SceneTest> {
    const tarn = await visit('blue-tarn', { stages: { proof: 'monster' } })
    tarn.arrange((world) => place(world, trainerOf(world), { x: 14, y: 12 }))
    return tarn
  }

  it('gives a blur to one who is seen, until they have backed off', async () => {
    const tarn = walk(await atTheSpit(), 'eee seee e')
    expect(tarn.lines.at(-1)).toContain('blur')
    expect(tarn.stage('proof')).toBe('monster')
    expect(walk(tarn, 'www nwww').lines.at(-1)).toContain('settles')
    expect(walk(tarn, 'eee ses ens ne e').stage('proof')).toBe('taken')
  })

  it('begins with a Sealeo, and ends with a Lapras', async () => {
    const tarn = playOn((await visit('blue-tarn')).meet('Snowman'))
    for (const site of ['Sealeo', 'Monster', 'Snowman']) playOn(tarn.meet(site))
    expect(tarn.stage('proof')).toBe('found')
    expect(tarn.game.view().trainer.party.at(-1)?.name).toBe('Lapras')
  })
})
