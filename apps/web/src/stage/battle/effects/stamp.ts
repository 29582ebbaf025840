import type { Cell } from '@tallgrass/areas'
import type { ElementName } from '@tallgrass/pokemon'
import { type StampName, stampRows } from '../../../../../../assets/art/battle/stamps.ts'
import type { Raster } from '../raster.ts'
import { type Ink, WHITE } from './ink.ts'
import type { Shot } from './picture.ts'

const MOTES: Readonly<Record<ElementName, StampName>> = {
  Normal: 'star',
  Fire: 'flame',
  Water: 'drop',
  Electric: 'bolt',
  Grass: 'leaf',
  Ice: 'shard',
  Fighting: 'star',
  Poison: 'bubble',
  Ground: 'rock',
  Flying: 'feather',
  Psychic: 'star',
  Bug: 'needle',
  Rock: 'rock',
  Ghost: 'wisp',
  Dragon: 'flame',
  Dark: 'moon',
  Steel: 'cog',
  Fairy: 'heart',
}

const ROWS = new Map<StampName, readonly string[]>()

export function stamp(raster: Raster, ink: Ink, name: StampName, at: Cell, zoom = 1): void {
  const rows = ROWS.get(name) ?? stampRows(name)
  ROWS.set(name, rows)
  const colors = [WHITE, ink.light, ink.base, ink.shade, ink.line]
  const left = Math.round(at.x - (rows[0].length * zoom) / 2)
  const top = Math.round(at.y - (rows.length * zoom) / 2)
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const color = colors['w1234'.indexOf(row[x])]
      if (color) raster.rect(color, left + x * zoom, top + y * zoom, zoom, zoom)
    }
  })
}

/** A scrap of the move's type: a flame, a leaf, a drop. */
export function mote({ front, ink, element }: Shot, at: Cell, zoom = 1): void {
  stamp(front, ink, MOTES[element], at, zoom)
}

/** Scraps that fly out from a point as `spread` goes from 0 to 1. */
export function debris(shot: Shot, from: Cell, spread: number, count = 6): void {
  if (spread <= 0) return
  for (let index = 0; index < count; index++) {
    const angle = ((index + 0.3) / count) * Math.PI * 2
    const reach = (24 + spread * (index % 2 ? 30 : 42)) * shot.size
    mote(shot, { x: from.x + Math.cos(angle) * reach, y: from.y + Math.sin(angle) * reach * 0.85 })
  }
}
