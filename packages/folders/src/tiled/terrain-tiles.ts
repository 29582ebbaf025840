// What lies where in a terrain tileset. Maps hold these places, so add only at the end or in a gap.

/** A terrain among the neighbours that give it its look. */
export interface TerrainTile {
  readonly symbol: string
  around(dx: number, dy: number): string
  /** For Tiled's terrain brush: whether it joins each neighbour, clockwise from the north. */
  readonly joins?: readonly number[]
}

export const COLUMNS = 16

const PLAIN = '.:"*,_=~o%+T#Xv<>^-;&|'
/** Each has a tile for every way to join its neighbours. */
export const JOINED = [...':~,_#-&']

const CLOCKWISE = ['0,-1', '1,-1', '1,0', '1,1', '0,1', '-1,1', '-1,0', '-1,-1']

/** The middle of three rows. Beyond them, the outer cells go on. */
function among(picture: string): TerrainTile {
  const rows = picture.split(' ')
  const near = (offset: number): number => Math.sign(offset) + 1
  return { symbol: rows[1][1], around: (dx, dy) => rows[near(dy)][near(dx)] }
}

/** A cell of a wall that runs east and west, with so many more of it to the south. */
function wall(below: number): TerrainTile {
  return { symbol: 'X', around: (_, dy) => (dy > below ? '.' : 'X') }
}

function plain(symbol: string): TerrainTile {
  const special: Record<string, string> = {
    '=': '~~~ === ~~~',
    '+': '... +++ ...',
    T: '... .T. ...',
    '|': '... ||| ...',
  }
  if (special[symbol]) return among(special[symbol])
  return { symbol, around: () => symbol }
}

/** The 47 ways to join eight neighbours: a corner counts only between two sides that join. */
function edgesOf(symbol: string): TerrainTile[] {
  const all = Array.from({ length: 256 }, (_, bits) => CLOCKWISE.map((_, at) => (bits >> at) & 1))
  const isSound = (joins: number[]): boolean =>
    joins.every((joined, at) => at % 2 === 0 || !joined || (joins[at - 1] && joins[(at + 1) % 8]))
  return all.filter(isSound).map((joins) => ({
    symbol,
    joins,
    around: (dx, dy) =>
      (dx === 0 && dy === 0) || joins[CLOCKWISE.indexOf(`${dx},${dy}`)] ? symbol : '.',
  }))
}

function inRows(rows: number, tiles: readonly TerrainTile[]): (TerrainTile | undefined)[] {
  return Array.from({ length: rows * COLUMNS }, (_, at) => tiles[at])
}

export const TERRAIN_TILES: readonly (TerrainTile | undefined)[] = [
  ...inRows(2, [...PLAIN].map(plain)),
  ...inRows(1, [among('... .TT .TT'), among('... TT. TT.'), wall(1), among('~=~ ~=~ ~=~')]),
  ...inRows(1, [among('.TT .TT ...'), among('TT. TT. ...'), wall(0), among('.+. .+. .+.')]),
  ...JOINED.flatMap((symbol) => inRows(3, edgesOf(symbol))),
]
