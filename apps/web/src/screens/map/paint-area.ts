import { isIndoors } from '@tallgrass/areas'
import { noise } from '@tallgrass/art'
import { Bitmap } from '@tallgrass/art/bitmap'
import { type AreaView, HIDDEN } from '@tallgrass/overworld'
import { inksOf, Patch } from './patch.ts'

type Draw = (tile: Bitmap, side: number) => Bitmap

const flat =
  (ink: string): Draw =>
  (tile) =>
    tile.fill(ink)
const flecked =
  (ground: string, ink: string, rarity: number): Draw =>
  (tile) =>
    tile.fill((x, y) => (noise(x, y, rarity) % rarity === 0 ? ink : ground))
/** Paper that nothing has been drawn on yet. */
const squared =
  (paper: string, ink: string): Draw =>
  (tile, side) =>
    tile.fill(paper).dot(0, 0, side > 2 ? ink : paper)
const block =
  (ramp: string): Draw =>
  (tile, side) =>
    tile.box(0, 0, side, side, ramp)
const round =
  (ground: string, ramp: string): Draw =>
  (tile, side) =>
    tile.fill(ground).ball(side / 2, side / 2, side / 2, side / 2, ramp)
const ledge: Draw = (tile, side) =>
  tile.fill('G').rect(0, side >> 1, side, Math.ceil(side / 3), 'o')

/** The picture of each terrain symbol, at any size. */
const TERRAINS: Readonly<Record<string, Draw>> = {
  '.': flecked('G', 'H', 19),
  ':': flat('P'),
  '"': (tile) => tile.fill((x, y) => (x % 2 === 0 && (y + x) % 4 < 2 ? 'm' : 'l')),
  '*': flecked('G', 'R', 7),
  ',': flecked('p', 'P', 7),
  _: block('CCf'),
  '=': (tile) => tile.fill((x) => (x % 3 === 2 ? 'o' : 'O')),
  '~': flecked('a', 'z', 11),
  o: round('G', 'fed'),
  '%': round('G', 'Llm'),
  '+': ledge,
  T: round('n', 'Llm'),
  '#': flecked('o', 'u', 5),
  X: flat('e'),
  ...{ v: ledge, '<': ledge, '>': ledge, '^': ledge },
  '-': flecked('A', 'w', 7),
  ';': block('PPp'),
  '&': flat('r'),
  '|': block('Oou'),
}

/** The explored part of an area, with each cell `side` pixels square. */
export function paintArea(area: AreaView, side: number): Patch {
  const patch = new Patch({ x: 0, y: 0, width: area.width * side, height: area.height * side })
  const [inks, plain] = [inksOf(area.theme), inksOf('meadow')]
  const unseen = isIndoors(area.theme) ? squared('k', 'd') : squared('C', 'w')
  const tiles = new Map(
    Object.entries({ ...TERRAINS, [HIDDEN]: unseen }).map(([symbol, draw]) => [
      symbol,
      draw(new Bitmap(side, side), side),
    ]),
  )
  area.terrain.forEach((row, y) => {
    for (let x = 0; x < row.length; x++)
      patch.stamp(tiles.get(row[x]) ?? (tiles.get('.') as Bitmap), x * side, y * side, inks)
  })
  for (const { sprite, x, y, width, height } of area.decor) {
    const isBuilding = !isIndoors(area.theme) && width > 2 && height > 1 && sprite !== 'fountain'
    if (!isBuilding) continue
    const [across, down] = [width * side, height * side]
    const house = new Bitmap(across, down)
      .fill('k')
      .box(1, 1, across - 2, down - 2, 'wwf')
      .box(1, 1, across - 2, Math.round(down * 0.6), 'Rrx')
    patch.stamp(house, x * side, y * side, plain)
  }
  const radius = Math.max(0.6, Math.min(side / 2, 4))
  const site = new Bitmap(side + 2, side + 2)
    .ball(side / 2 + 1, side / 2 + 1, radius, radius, 'YYy')
    .outlined()
  for (const { x, y, type } of area.things)
    if (type) patch.stamp(site, x * side - 1, y * side - 1, plain)
  return patch
}
