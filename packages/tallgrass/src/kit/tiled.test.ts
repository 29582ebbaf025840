import { TERRAIN } from '@tallgrass/areas'
import { FolderFiles } from '@tallgrass/folders'
import { tiledFiles } from '@tallgrass/folders/tiled'
import { expect, test } from 'vitest'
import { Folder, manifest } from './fixtures/folder.ts'

const OWN = `import * as v from 'valibot'
import { defineEncounter, defineTerrain, property } from 'tallgrass/campaign'
export const mud = defineTerrain({ id: 'mud', looksLike: ',' })
export const gong = defineEncounter({
  id: 'gong',
  properties: property.shape({
    pitch: property.about('How high.', property.oneOf(['low', 'high'])),
    strokes: property.optional(property.wholeNumber(1), 3),
    cracked: property.optional(property.yesOrNo),
    loud: v.optional(v.boolean(), true),
  }),
  system: ({ finish }) => finish(),
})`

/** Writes the project into a folder, and returns a reader of its JSON files. */
async function refresh(folder) {
  const files = tiledFiles(new FolderFiles(folder.path), await folder.read())
  // The reader must do without the pictures.
  folder.write(Object.fromEntries([...files].filter(([path]) => !path.endsWith('.png'))))
  return (path) => JSON.parse(files.get(path))
}

const listed = (given) => Object.entries(given).map(([name, value]) => ({ name, value }))
const valuesOf = ({ properties }) =>
  Object.fromEntries(properties.map((one) => [one.name, one.value]))

/** Paints rows of terrain symbols, and places objects by their sprites. */
function painted(read, rows, objects) {
  const tilesets = ['terrain-home', 'people', 'decor', 'own-terrain'].map((name, at) => ({
    firstgid: at * 1000 + 1,
    source: `../tiled/${name}.tsj`,
  }))
  const tiles = tilesets.flatMap(({ firstgid, source }) =>
    read(source.slice(3)).tiles.map((tile) => ({
      ...tile,
      ...valuesOf(tile),
      gid: firstgid + tile.id,
    })),
  )
  const gidOf = (name) =>
    tiles.find(({ terrain, sprite, type }) => [terrain, sprite ?? type].includes(name)).gid
  const size = { width: rows[0].length, height: rows.length }
  const names = { m: 'mud', b: 'bed' }
  const data = [...rows.join('')].map((symbol) => gidOf(names[symbol] ?? TERRAIN[symbol].id))
  const placed = objects.map(({ tile, x, y, given = {}, ...rest }) => ({
    ...{ gid: gidOf(tile), x: x * 16, y: (y + 1) * 16, properties: listed(given) },
    ...rest,
  }))
  const layers = [
    { type: 'tilelayer', name: 'Ground', ...size, data },
    { type: 'objectgroup', objects: placed },
  ]
  return JSON.stringify({ ...size, tilewidth: 16, tileheight: 16, tilesets, layers })
}

test("an author's type becomes a class, and a refresh keeps what is theirs", async () => {
  const folder = new Folder({
    'encounters/own.ts': OWN,
    'game.tiled-project': JSON.stringify({
      folders: ['.'],
      propertyTypes: [{ id: 7, name: 'Mine' }],
    }),
    'tiled/people.tsj': JSON.stringify({ tiles: [{ id: 4, image: 'pictures/people/cook.png' }] }),
  })
  const read = await refresh(folder)
  const { folders, propertyTypes } = read('game.tiled-project')
  const named = (name) => propertyTypes.find((one) => one.name === name)
  const [pitch, strokes, cracked, loud] = named('gong').members
  expect([named(pitch.propertyType).values, named(cracked.propertyType).values]).toEqual([
    ['', 'low', 'high'],
    ['', 'true', 'false'],
  ])
  expect([strokes, loud]).toMatchObject([
    { type: 'int', value: 3 },
    { type: 'bool', value: true },
  ])
  expect([folders, named('Mine').id]).toEqual([['.'], 7])
  expect(new Set(propertyTypes.map(({ id }) => id)).size).toBe(propertyTypes.length)
  expect(valuesOf(read('tiled/people.tsj').tiles[0])).toEqual({ sprite: 'cook' })
  const terrains = read('tiled/terrain-meadow.tsj').tiles.map((tile) => valuesOf(tile).terrain)
  expect(new Set(terrains)).toEqual(new Set(Object.values(TERRAIN).map(({ id }) => id)))

  folder.write({ 'encounters/own.ts': 'export {}' })
  const after = (await refresh(folder))('game.tiled-project').propertyTypes.map(({ name }) => name)
  expect([after.includes('gong'), after.includes('Mine')]).toEqual([false, true])
})

test('a map that is painted with the built-in art plays as one that is drawn', async () => {
  const rows = ['XXXXXXX', '.......', '.......', '&&...m~']
  const folder = new Folder({
    'game.ts': manifest(),
    'encounters/own.ts': OWN,
    'maps/town.map': `theme: home\n${rows.join('\n')}\n[m] terrain mud\n[0,3] start\n[1,2] decor table
[5,2] door\nto: town\nbuilding: house\nsprite: door\n[2,3] trainer Tim\nsprite: cook\nteam: Onix 3`,
  })
  const read = await refresh(folder)
  const objects = [
    { tile: 'start', x: 0, y: 3 },
    { tile: 'table', x: 0, y: 2 },
    { tile: 'house', x: 4, y: 2, type: 'door', given: { to: 'town' } },
    { tile: 'cook', x: 2, y: 3, type: 'trainer', name: 'Tim', given: { team: 'Onix 3', name: '' } },
  ]
  folder.write({
    'maps/copy.tmj': painted(read, rows, objects),
    'maps/slips.tmj': painted(
      read,
      ['.b.'],
      [
        { tile: 'cook', x: 0, y: 0, type: 'trainr' },
        { tile: 'sand', x: 2, y: 0 },
      ],
    ),
  })
  const { contents, report } = await folder.read()
  expect(contents.maps.copy).toEqual({ ...contents.maps.town, id: 'copy', name: 'copy' })
  expect([...report.errors]).toEqual([expect.stringMatching(/no class "trainr".*"trainer"/)])
  expect([...report.notices].join('\n')).toMatch(/as an object is left out.*painted with "decor"/s)
})
