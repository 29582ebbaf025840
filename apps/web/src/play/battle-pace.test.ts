// Real battles, through the real presenter and scene, on a timeline that the test advances.
import { Texture } from 'pixi.js'
import { answer, createGame, type Game } from 'tallgrass'
import { beforeEach, expect, it, vi } from 'vitest'
import { battleWith } from '../../e2e/support/moves.ts'
import { stage } from '../media.ts'
import { createBattleScene } from '../stage/battle/index.ts'
import { Timeline } from '../stage/timeline.ts'
import { Presenter } from './presenter.ts'

vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))
vi.mock('../media.ts', () => ({
  stage: { show() {} },
  audio: new Proxy({}, { get: () => () => {} }),
}))
vi.mock('./standard-screen.ts', () => ({ standardScreen: {}, async loadStandardScreen() {} }))
vi.mock('../stage/sprite-source.ts', () => ({
  mayFetchSprites: () => false,
  offerToFetchSprites() {},
}))
vi.mock('../stage/battle/backdrop.ts', () => ({ paintBackdrop: () => ({ width: 1, height: 1 }) }))
vi.mock('../stage/figures/pictures.ts', () => ({
  async download() {},
  downloadAhead() {},
  async loadPicture() {},
  trim: (canvas) => canvas,
}))
vi.mock('../stage/surface.ts', () => ({
  createSurface(width: number, height: number) {
    const createImageData = () => ({
      width,
      height,
      data: new Uint8ClampedArray(width * height * 4),
    })
    const parts = { canvas: { width, height }, createImageData, getImageData: createImageData }
    return new Proxy(parts, { get: (known, name) => known[name] ?? (() => {}) })
  },
}))

const FRAME_MS = 1000 / 60
/** FireRed's frames for the text and the blink alone, as docs/performance.md counts them. */
const FIRERED = { used: 20 * 4 + 32, remark: 21 * 4 + 64 }

let presenter: Presenter
/** For each frame: what was lit, and where everything stood. */
let film: { isLit: boolean; isTinted: boolean; places: string }[]

function partsOf() {
  const [field, wipe] = stage.battle.root.children
  const [, , , veil, actors] = field.children
  const [behind, far, near, , front] = actors.children
  const [own, other] = [near, far].map(({ children }) => children[1])
  return { wipe, veil, actors, behind, front, own, other }
}

function shoot(): void {
  stage.battle.update()
  const { wipe, veil, actors, behind, front, own, other } = partsOf()
  const places = [actors, own, other, own.children[1], other.children[1]].map(({ x, y }) => [x, y])
  const isLit = [wipe, veil, behind, front].some(({ visible }) => visible)
  film.push({ isLit, isTinted: veil.visible, places: places.join() })
}

/** Returns how many frames it took. */
async function watch(showing: Promise<void>, eachFrame = (_frame: number) => {}): Promise<number> {
  let frames = 0
  for (await new Promise(setImmediate); presenter.busy; frames++) {
    eachFrame(frames)
    stage.timeline.advance(FRAME_MS)
    await new Promise(setImmediate)
    shoot()
  }
  await showing
  return frames
}

async function open(game: Game): Promise<void> {
  presenter = new Presenter(game)
  await stage.battle.prepare(Promise.resolve([]))
  await vi.dynamicImportSettled()
  await watch(presenter.open())
  for (let frame = 0; frame < 70; frame++) stage.timeline.advance(FRAME_MS)
  film = []
  shoot()
}

function play(game: Game, eachFrame?: (frame: number) => void): Promise<number> {
  const events = answer(game, game.prompt().choices[0].id)
  return watch(presenter.present(events), eachFrame)
}

beforeEach(() => {
  const timeline = new Timeline()
  const atlas = {
    isPerson: () => false,
    async fetchFor() {},
    fullFigure: () => Texture.EMPTY,
  }
  Object.assign(stage, { timeline, battle: createBattleScene(atlas, timeline) })
  film = []
  vi.spyOn(console, 'error').mockImplementation((error) => expect.soft(error).toBeUndefined())
})

it.each([
  ['the weakest attacks', ['Chansey', 'Tackle', 'Snorlax', 'Tackle'], 0],
  ['the strongest attacks', ['Lugia', 'Boomburst', 'Snorlax', 'Giga Impact'], 0],
  [
    'two super-effective attacks that lower a stat',
    ['Lugia', 'Lumina Crash', 'Toxapex', 'Icy Wind'],
    4,
  ],
])("a turn of %s is shorter than FireRed's", async (_, teams, remarks) => {
  const game = battleWith(...teams)
  await open(game)
  const frames = await play(game)
  expect(film.filter(({ isTinted }) => isTinted).length).toBeGreaterThan(60)
  expect(frames).toBeLessThan(FIRERED.used * 2 + FIRERED.remark * remarks)
})

it.each([0.7, 1, 2, 3, 6, 9, 20])(
  'flashes at most three times a second at speed %d',
  async (speed) => {
    const game = battleWith('Cinccino', 'Population Bomb', 'Shuckle', 'Rock Blast')
    await open(game)
    stage.timeline.speed = speed
    for (let turn = 0; turn < 3; turn++) await play(game)
    presenter.busy = true
    const wipes = async () => {
      for (let wipe = 0; wipe < 5; wipe++) await stage.battle.close()
      presenter.busy = false
    }
    await watch(wipes())
    const changes = film.map(({ isLit }, frame) => isLit !== (film[frame - 1]?.isLit ?? false))
    const inASecond = changes.map(
      (_, frame) => changes.slice(frame, frame + 60).filter(Boolean).length,
    )
    expect(Math.max(...inASecond)).toBeGreaterThan(1)
    expect(Math.max(...inASecond)).toBeLessThanOrEqual(6)
  },
)

it('under reduced motion shows the picture, and moves and tints nothing', async () => {
  stage.timeline.reducedMotion = true
  const game = battleWith('Infernape', 'Flare Blitz', 'Slowbro', 'Earthquake')
  await open(game)
  await play(game)
  expect(film.some(({ isLit }) => isLit)).toBe(true)
  expect(film.some(({ isTinted }) => isTinted)).toBe(false)
  expect(new Set(film.map(({ places }) => places)).size).toBe(1)
})

it.each([5, 30, 45, 70])('leaves nothing behind when skipped at frame %d', async (at) => {
  const game = battleWith('Infernape', 'Flare Blitz', 'Slowbro', 'Earthquake')
  await open(game)
  const { elapsed } = stage.timeline
  const frames = await play(game, (frame) => frame === at && presenter.skip(true))
  // Figures bob with the time.
  stage.timeline.elapsed = elapsed
  shoot()
  expect(frames).toBeLessThan(at + 3)
  expect(film.at(-1)).toEqual(film[0])
})

it('lets go of the textures of a battle as it closes', async () => {
  const game = battleWith('Gengar', 'Hypnosis', 'Slowbro', 'Splash', 'No Guard')
  await open(game)
  await play(game)
  const { front, behind, other } = partsOf()
  const textures = [front, behind, other.children[1]].map(({ texture }) => texture)
  await presenter.close()
  expect(textures.map(({ destroyed }) => destroyed)).toEqual([true, true, true])
})

it.each(['standard', 'mainline'])(
  'takes a Pokémon out of sight for Fly, under %s',
  async (rules) => {
    const team = (species: string, move: string) => [{ species, level: 50, moves: [move] }]
    const sides = [
      { name: 'Robin', strategy: 'human', team: team('Snorlax', 'Tackle') },
      { name: 'Rival', strategy: 'random', team: team('Pidgeot', 'Fly') },
    ]
    const game = createGame({ campaign: 'duel', seed: 1, options: { rules, sides } })
    await open(game)
    const { texture } = partsOf().other.children[1]
    await play(game)
    expect(partsOf().other.children[1].texture).not.toBe(texture)
    await play(game)
    expect(partsOf().other.children[1].texture).toBe(texture)
  },
)
