import { execFileSync, spawn } from 'node:child_process'
import { readFileSync, renameSync } from 'node:fs'
import { drawArea } from '@tallgrass/art/draw'
import { decode } from 'fast-png'
import { loadCampaign } from 'tallgrass/testing'
import { expect, it, onTestFinished, vi } from 'vitest'
import { findProgram } from '../../../../scripts/programs.js'
import { Sandbox } from '../testing/sandbox.ts'

const OFFLINE = '[Install]\nCheckForUpdates=false\nDisplayNews=false\n'
const ROUTE = 'isle/maps/route.tmx'

async function newGame() {
  const box = new Sandbox({ 'home/mapeditor.org/tiled.conf': OFFLINE })
  await box.run('new-game isle')
  return box
}

function inside(box) {
  const home = { XDG_CONFIG_HOME: box.path('home'), XDG_DATA_HOME: box.path('home') }
  return { cwd: box.folder, env: { ...process.env, QT_QPA_PLATFORM: 'offscreen', ...home } }
}

function runTiled(box, program, ...args) {
  execFileSync(findProgram(program, ['tiled']), args, { ...inside(box), stdio: 'pipe' })
}

/** An export from Tiled 1.8's command line opens no project, and takes the classes from here. */
function lendClasses(box) {
  const property = ({ name, type, value }) =>
    `<property name="${name}" type="${type}" default="${value}"/>`
  const types = JSON.parse(box.read('isle/tiled/object-types.json')).map(
    ({ name, properties }) =>
      `<objecttype name="${name}">${properties.map(property).join('')}</objecttype>`,
  )
  box.write('home/tiled/objecttypes.xml', `<objecttypes>${types.join('')}</objecttypes>`)
}

async function routeOf(box) {
  return (await loadCampaign(box.path('isle'))).areas.find(({ id }) => id === 'route')
}

it("Tiled opens the project, and knows its brushes and an author's class", async () => {
  const box = await newGame()
  await box.run('new-encounter wishing-well --out isle/encounters/well.ts')
  expect((await box.run('tiled isle')).stdout).toMatch(/^Wrote 2 files/)
  expect((await box.run('tiled isle')).stdout).toMatch(/up to date/)
  box.write(
    'home/tiled/extensions/look.js',
    `tiled.assetOpened.connect(function (map) {
      var trainer = map.layerAt(1).objects.filter(function (one) { return one.name === 'Camper Rory' })[0]
      var well = new MapObject()
      well.type = 'wishing-well'
      var file = new TextFile(${JSON.stringify(box.path('seen.json'))}, TextFile.WriteOnly)
      file.write(JSON.stringify({
        trainer: trainer.resolvedProperties(),
        well: well.resolvedProperties(),
        brushes: map.tilesets[0].wangSets.map(function (set) { return set.name }),
      }))
      file.commit()
    })`,
  )
  const args = ['--new-instance', 'isle/game.tiled-project', ROUTE]
  const tiled = spawn(findProgram('tiled', ['tiled']), args, { ...inside(box), stdio: 'ignore' })
  onTestFinished(() => void tiled.kill())
  const seen = await vi.waitFor(() => JSON.parse(box.read('seen.json')), 120_000)
  expect(seen).toMatchObject({
    trainer: { sight: 2, strategy: '', music: { typeName: 'music choice' } },
    well: { when: '' },
    brushes: expect.arrayContaining(['path', 'water']),
  })
})

it('every export of the route is the same area', async () => {
  const box = await newGame()
  lendClasses(box)
  const route = await routeOf(box)
  expect([route.artwork, route.decor.length]).toEqual([undefined, 3])
  renameSync(box.path(ROUTE), box.path('isle/tiled/route.tmx'))
  const [embedded, resolved] = ['--embed-tilesets', '--resolve-types-and-properties']
  for (const [format, ending] of Object.entries({ tmx: 'tmx', json: 'tmj' })) {
    for (const flags of [[], [embedded], [resolved], [embedded, resolved]]) {
      const file = `isle/maps/route.${ending}`
      runTiled(box, 'tiled', '--export-map', format, ...flags, 'isle/tiled/route.tmx', file)
      expect(box.read(file).includes('strategy')).toBe(flags.includes(resolved))
      expect(await routeOf(box)).toEqual(route)
      renameSync(box.path(file), box.path('done'))
    }
  }
})

it('Tiled draws the route much as the game does', async () => {
  const box = await newGame()
  runTiled(box, 'tmxrasterizer', '--no-smoothing', ROUTE, 'route.png')
  const { data, channels, width, height } = decode(readFileSync(box.path('route.png')))
  const game = drawArea(await routeOf(box))
  expect([width, height]).toEqual([game.width, game.height])
  const isAlike = (at) =>
    [0, 1, 2].every((part) => Math.abs(data[at * channels + part] - game.data[at * 4 + part]) < 48)
  const alike = Array.from({ length: width * height }, (_, at) => at).filter(isAlike)
  expect(alike.length / (width * height)).toBeGreaterThan(0.75)
})
