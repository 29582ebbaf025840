import { type Area, readGrid, type Site } from '@tallgrass/areas'
import { classic, createGame } from '@tallgrass/campaigns'
import type { Game } from '@tallgrass/engine'
import { knownTypes } from '@tallgrass/overworld'
import { skipOpening } from 'tallgrass/testing'

/** Areas of any size that are alike around the start, which has a clear path to its east. */
export interface Field {
  readonly name: string
  readonly campaign: string
  area(size: number): Area
}

const START = { x: 14, y: 16 }
export const PATH_LENGTH = 3
const SITE_LETTERS = 'wipc'
const SCENERY = '....:..*...T..%..,'
const TILES_A_SITE = 8

function isOnPath(x: number, y: number): boolean {
  return y === START.y && x >= START.x && x <= START.x + PATH_LENGTH
}

function drawRows(size: number, symbolAt: (x: number, y: number) => string): string[] {
  const line = Array.from({ length: size }, (_, index) => index)
  return line.map((y) => line.map((x) => symbolAt(x, y)).join(''))
}

export function gridArea(rows: readonly string[]): Area {
  return readGrid(rows.join('\n'), { file: 'field.txt', types: knownTypes(classic) }).area
}

function letterAt(x: number, y: number): string {
  if (isOnPath(x, y)) return x === START.x ? 's' : 'n'
  return SITE_LETTERS[(x + y) % SITE_LETTERS.length]
}

export function tileMap(size: number): Area {
  const objects: Site[] = []
  const terrain = drawRows(size, (x, y) => {
    const hasSite = x % TILES_A_SITE === 4 && y % TILES_A_SITE === 4
    if (hasSite) objects.push({ type: 'item', x, y })
    return hasSite || isOnPath(x, y) ? '.' : SCENERY[(x * 5 + y * 7) % SCENERY.length]
  })
  const facts = { id: 'field', name: 'Field', style: 'tiles', theme: 'meadow' } as const
  const properties = { scatter: false }
  return { ...facts, width: size, height: size, start: START, terrain, objects, properties }
}

export const FIELDS: readonly Field[] = [
  {
    name: 'letter grid full of sites',
    campaign: 'classic',
    area: (size) => gridArea(drawRows(size, letterAt)),
  },
  { name: 'tile map', campaign: 'adventure', area: tileMap },
]

/** A game that stands on the field's start. */
export function enter({ campaign, area }: Field, size: number): Game {
  return skipOpening(createGame({ campaign, areas: [area(size)] }))
}
