import { type Cell, DIRECTIONS, TERRAIN } from '@tallgrass/areas'
import { noise } from '../noise.ts'
import { HIDDEN, swayAt, type TerrainBrush, TILE } from './brush.ts'
import { type Joins, quarterShape } from './joins.ts'

/** The symbol of the tile at an offset from the one being painted. */
export type Around = (dx: number, dy: number) => string

/** Symbols whose tiles change with the beat. */
export const MOVING = /[~"*]/

/** The offsets of a tile and of its eight neighbours. */
export const SURROUNDINGS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]))

const HALF = TILE / 2

export function paintJoined<T>(
  brush: TerrainBrush<T>,
  material: string,
  at: Cell,
  joins: Joins,
): void {
  for (const dy of [-1, 1]) {
    for (const dx of [-1, 1]) {
      const part = { x: dx < 0 ? 0 : HALF, y: dy < 0 ? 0 : HALF, width: HALF, height: HALF }
      const name = `${material}/${quarterShape(joins, dx, dy)}`
      brush.sheet.paintPart(brush.surface, name, at.x, at.y, part)
    }
  }
}

export function paintGrass<T>({ sheet, surface }: TerrainBrush<T>, at: Cell): void {
  sheet.paint(surface, `grass/${noise(at.x, at.y) % 8}`, at.x, at.y)
}

/** Paints a tile over plain ground. Trees are taller than a tile, and are not painted here. */
export function paintTerrain<T>(brush: TerrainBrush<T>, at: Cell, around: Around): void {
  const symbol = around(0, 0)
  const roll = noise(at.x, at.y, 1)
  const paint = (name: string): void => brush.sheet.paint(brush.surface, name, at.x, at.y)
  // A material runs on under the fog, so that no edge shows where there may be none.
  const joinsAny =
    (symbols: string): Joins =>
    (dx, dy) =>
      (symbols + HIDDEN).includes(around(dx, dy))
  const join = (material: string, symbols: string): void =>
    paintJoined(brush, material, at, joinsAny(symbols))
  const onBeach = (): boolean => SURROUNDINGS.some(([dx, dy]) => around(dx, dy) === ',')
  const isDeep: Joins = (x, y) => SURROUNDINGS.every(([dx, dy]) => joinsAny('~=')(x + dx, y + dy))
  switch (symbol) {
    case ':':
      if (onBeach()) join('sand', ',~=:')
      join('path', ':=_')
      if (roll % 3 > 0) paint(`pebbles/${(roll >> 4) & 3}`)
      break
    case ',':
      join('sand', ',~=:_')
      break
    case '_':
      join('paving', '_=')
      break
    case '~':
      if (onBeach()) join('sand', ',~=')
      join(onBeach() ? 'surf' : 'water', '~=')
      if (isDeep(0, 0)) paintJoined(brush, 'deep', at, isDeep)
      if (roll % 3 > 0) paint(`ripple/${(brush.beat + (roll >> 4)) & 3}`)
      break
    case '=':
      join('water', '~=')
      for (const name of bridgeFrames(around)) paint(name)
      break
    case '-':
      join('ice', '-')
      if (roll % 3 === 0) paint(`ice-glint/${(roll >> 4) & 3}`)
      break
    case ';':
      join('deck', ';=')
      break
    case '&':
      join('carpet', '&')
      break
    case '|':
      join('counter', '|')
      if (around(0, 1) !== '|')
        paint(`counter-front/${bits([-1, 1], (dx) => around(dx, 0) !== '|')}`)
      break
    case '"':
      paint(`tall/${swayAt(at.x, brush.beat)}`)
      break
    case '*':
      paint(`flowers/${(noise(at.x >> 6, at.y >> 6) % 3) * 2 + (brush.beat >> 1)}`)
      break
    case 'o':
      paint(`boulder/${roll % 2}`)
      break
    case '%':
      paint(`bush/${roll % 2}`)
      break
    case '+':
      paint(`fence/${bits([around(-1, 0), around(1, 0), around(0, 1)], (near) => near === '+')}`)
      break
    case '#':
      join('cliff', '#')
      if (roll % 2 && SURROUNDINGS.every(([dx, dy]) => around(dx, dy) === '#'))
        paint(`crack/${(roll >> 4) & 3}`)
      if (joinsAny('#')(0, 1)) break
      paint(`cliff-face/${bits([-1, 1], (dx) => !joinsAny('#')(dx, 0))}`)
      break
    default:
      if (TERRAIN[symbol]?.ledge) paint(`ledge/${TERRAIN[symbol].ledge}`)
  }
  if (symbol !== '#' && around(0, -1) === '#') paint('shade')
}

export function bits<T>(items: readonly T[], isSet: (item: T) => boolean): number {
  return items.reduce((sum: number, item, index) => sum + (isSet(item) ? 1 << index : 0), 0)
}

/** Planks lie across the way, with a rail on each side that faces water. */
function bridgeFrames(around: Around): string[] {
  const railed = Object.entries(DIRECTIONS).filter(([, { x, y }]) => around(x, y) === '~')
  // Its ends may rest on land, so the tiles next to it have a say in which way it runs.
  const deck = SURROUNDINGS.filter(([dx, dy]) => around(dx, dy) === '=')
  const waterBeside = (x: number, y: number): number =>
    deck.filter(([dx, dy]) => [around(dx - x, dy - y), around(dx + x, dy + y)].includes('~')).length
  const northSouth = waterBeside(1, 0) > waterBeside(0, 1)
  return [`bridge/${northSouth ? 1 : 0}`, ...railed.map(([side]) => `rail/${side}`)]
}
