import type { Cell } from '../area/area.ts'
import { LIMITS } from '../area/limits.ts'
import type { LaidObject, Layout } from '../layout/layout.ts'
import { FileError, located } from '../reading/file-error.ts'
import { quoted } from '../reading/printable.ts'
import { namesOf } from '../reading/reading.ts'
import { TERRAIN } from '../terrain/terrain.ts'
import { TerrainSymbols } from '../terrain/terrain-symbols.ts'
import { cutSections, type Row, type Section } from './sections.ts'

const START = '@'
const WALL = 'X'
const BY_NUMBERS = /^(\d+)\s*[,;]\s*(\d+)(?:\s+(\d+)\s*[x×]\s*(\d+))?$/i
/** What lies under a marker, if a neighbour has it. The first wins a tie. */
const GROUNDS = [...':_;&=,."']

/** The rows as they are read, in which each marker gives way to the terrain under it. */
class Drawing {
  readonly problems: string[] = []
  readonly symbols = new TerrainSymbols()
  readonly cells: string[][]
  private readonly file: string
  private readonly rows: readonly Row[]
  private readonly markers = new Map<string, Cell[]>()
  /** The line of each marker's section. */
  private readonly claimed = new Map<string, number>()

  constructor(file: string, rows: readonly Row[]) {
    this.file = file
    this.rows = rows
    this.cells = rows.map(({ text }) => [...text])
    for (const [y, row] of this.cells.entries()) {
      for (const [x, symbol] of row.entries()) {
        if (TERRAIN[symbol]) continue
        const cells = this.markers.get(symbol) ?? []
        this.markers.set(symbol, cells)
        cells.push({ x, y })
      }
    }
    const under = [...this.markers.values()]
      .flat()
      .map((cell) => ({ ...cell, on: this.near(cell) }))
    for (const { x, y, on } of under) this.cells[y][x] = on
  }

  objectsOf({ where, title, line, properties: all }: Section): LaidObject[] {
    const { ground, ...properties } = all
    const [kind = '', ...words] = title.split(/\s+/)
    const name = words.join(' ')
    const cells = this.cellsAt(where.trim(), line)
    if (kind === '') this.complain(line, 'a class must follow the brackets, as in "[a] sign".')
    const isTerrain = kind.toLowerCase() === 'terrain'
    for (const key of isTerrain ? Object.keys(all) : [])
      this.complain(line, `terrain has no properties, such as ${quoted(key)}. Give them to a site.`)
    const paint = isTerrain ? name : ground
    for (const { x, y } of paint === undefined ? [] : cells) {
      this.cells[y][x] = TERRAIN[`${paint}`] ? `${paint}` : this.symbols.of(`${paint}`)
    }
    if (paint === undefined && kind.toLowerCase() === 'sign' && all.when === undefined) {
      for (const { x, y } of cells.filter((cell) => this.isInWall(cell))) this.cells[y][x] = WALL
    }
    if (isTerrain || kind === '' || cells.length === 0) return []
    const place = { file: this.file, line }
    return [{ class: kind, name, cell: cells[0], cells, repeats: true, properties, place }]
  }

  /** The start that `@` marks, and a problem for every other marker that nothing explains. */
  finish(): LaidObject[] {
    const strays = [...this.markers].filter(([symbol]) => !this.claimed.has(symbol))
    return strays.flatMap(([symbol, cells]): LaidObject[] => {
      const place = { file: this.file, line: this.rows[cells[0].y].line, column: cells[0].x + 1 }
      const start = { class: 'start', name: '', cell: cells[0], cells, properties: {}, place }
      if (symbol === START) return [{ ...start, repeats: true }]
      const advice = `Say what it is in a section "[${symbol}] class", or use one of ${Object.keys(TERRAIN).join(' ')}`
      this.problems.push(located(place, `${quoted(symbol)} is no terrain. ${advice}`))
      return []
    })
  }

  private near({ x, y }: Cell): string {
    const around = this.around({ x, y })
    const count = (symbol: string): number => around.filter((one) => one === symbol).length
    const best = GROUNDS.reduce((most, one) => (count(one) > count(most) ? one : most))
    if (count(best) > 0) return best
    // Nobody starts in the water, however little land there is.
    const others = this.cells[y][x] === START ? '-' : '-~'
    return around.find((one) => others.includes(one)) ?? '.'
  }

  /** Whether it is in the face of a wall, which looks south. Behind it, the map's edge will do. */
  private isInWall(cell: Cell): boolean {
    const [front, behind = WALL, ...beside] = this.around(cell)
    return front !== WALL && [behind, ...beside].every((one) => one === WALL)
  }

  private around({ x, y }: Cell): string[] {
    const { cells } = this
    return [cells[y + 1]?.[x], cells[y - 1]?.[x], cells[y][x - 1], cells[y][x + 1]]
  }

  private cellsAt(where: string, line: number): Cell[] {
    if (where === '') return this.markers.get(START) ?? [{ x: 0, y: 0 }]
    const numbers = BY_NUMBERS.exec(where)
    if (numbers) return this.rectangle(numbers, line)
    const cells = this.markers.get(where)
    const first = this.claimed.get(where)
    if (cells && first !== undefined) {
      const advice = `Use another letter or, for two things on one cell, [${cells[0].x},${cells[0].y}]`
      this.complain(
        line,
        `${quoted(where)} is defined twice, on lines ${first} and ${line}. ${advice}.`,
      )
      return []
    }
    if (where !== START) this.claimed.set(where, line)
    if (cells) return cells
    const fault = TERRAIN[where]
      ? `is the terrain "${TERRAIN[where].id}". Mark the cell with another letter`
      : 'is nowhere in the rows. Put it there, or give a column and a row, as in [3,5]'
    this.complain(line, `${quoted(where)} ${fault}.`)
    return []
  }

  private rectangle(numbers: RegExpExecArray, line: number): Cell[] {
    const [x, y, width, height] = numbers.slice(1).map((digits) => Number(digits ?? 1))
    if (width * height === 0 || this.cells[y + height - 1]?.[x + width - 1] === undefined) {
      this.complain(line, `[${numbers[0]}] is not inside the map. Columns and rows count from 0.`)
      return []
    }
    return Array.from({ length: width * height }, (_, at) => ({
      x: x + (at % width),
      y: y + Math.floor(at / width),
    }))
  }

  private complain(line: number, text: string): void {
    this.problems.push(located({ file: this.file, line }, text))
  }
}

function checkShape(rows: readonly Row[], file: string): void {
  if (rows.length === 0) throw FileError.at({ file }, 'the map has no rows. Draw some, as "T.@.T".')
  const widths = rows.map(({ text }) => [...text].length)
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1]
  const odd = rows.flatMap(({ line }, y) => {
    const text = `this row has ${widths[y]} cells, and the others have ${usual}.`
    return widths[y] === usual ? [] : located({ file, line }, text)
  })
  if (odd.length > 0) throw new FileError(odd.slice(0, 10).join('\n'))
}

/** Reads a drawn map, or throws a `FileError` if its rows make none. */
export function readDrawn(text: string, file: string): Layout {
  const { properties, lines, rows, sections, problems } = cutSections(text, file)
  checkShape(rows, file)
  if (sections.length > LIMITS.sites) {
    throw FileError.at({ file }, `the map passes the limit of ${LIMITS.sites} objects.`)
  }
  const drawing = new Drawing(file, rows)
  const objects = sections.flatMap((section) => drawing.objectsOf(section))
  return {
    file,
    lines,
    objects: [...objects, ...drawing.finish()],
    ground: {
      ...namesOf(file, properties.name === undefined ? undefined : `${properties.name}`),
      width: drawing.cells[0].length,
      height: rows.length,
      style: 'tiles',
      terrain: drawing.cells.map((row) => row.join('')),
      ...drawing.symbols.terrains,
      properties,
    },
    problems: [...problems, ...drawing.problems],
    notices: [],
  }
}
