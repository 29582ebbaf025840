// The Hall of Fame's room.
import type { Cell } from '@tallgrass/areas'
import { inks, luck, shade, tone } from '../stage/pixels.ts'
import type { Surface } from '../stage/surface.ts'
import type { Frame } from './act.ts'
import { box, GOLD, INK, oval, star, WHITE } from './light.ts'

const WALL = inks('#1c1830 #2b2340 #2d2c58 #30408c #4468cc')
const FLOOR = inks('#2b2340 #504c6c #8488a8 #b8c0dc #e0e8f8')
const CARPET = inks('#541c30 #742440 #9c2c48 #e44c4c')
const TRIM = inks('#a4744c #ec9c34 #ffe068')
const MARBLE = ['#2b2340', '#b8c0dc', '#e0e8f8', '#8488a8', '#e0e8f8', '#b8c0dc', '#8488a8']
const CONFETTI = [GOLD, WHITE, '#ff9480', '#94d858', '#7ca8f8']
const BAY = 64

function paintColumn(surface: Surface, x: number, foot: number): void {
  box(surface, INK, x - 8, 0, 16, foot)
  MARBLE.slice(1).forEach((color, flute) => {
    box(surface, color, x - 7 + flute * 2, 0, flute === 5 ? 4 : 2, foot)
  })
  for (const top of [6, foot - 5]) {
    box(surface, INK, x - 11, top - 1, 22, 9)
    box(surface, '#ec9c34', x - 10, top, 20, 7)
    box(surface, GOLD, x - 10, top, 16, 2)
    box(surface, '#a4744c', x - 10, top + 5, 20, 2)
  }
}

function paintBanner(surface: Surface, x: number, length: number): void {
  for (let across = -11; across <= 11; across++) {
    const [out, end] = [Math.abs(across), length - Math.abs(across)]
    box(surface, INK, x + across, 0, 1, end + 1)
    if (out < 11) box(surface, '#ec9c34', x + across, 0, 1, end)
    if (out < 9) box(surface, across > 4 ? '#742440' : '#9c2c48', x + across, 0, 1, end - 3)
  }
  star(surface, GOLD, x, length - 20, 5)
}

/** `horizon` is where the wall meets the floor. */
export function paintHall(surface: Surface, frame: Frame, horizon: number): void {
  const { width, height, x: middle } = frame
  shade(surface, (x, y) => {
    const out = Math.abs(x + 0.5 - middle)
    const lit = 1 - out / (width * 0.62)
    if (y < horizon) {
      const isJoint = (horizon - y) % 10 === 0 || (x + ((horizon - y) % 20 < 10 ? 10 : 0)) % 20 < 1
      return tone(WALL, 0.6 + lit * 2 + (y / horizon) * 1.3 - Number(isJoint) * 0.8, x, y)
    }
    const near = 1 + ((y - horizon) / (height - horizon)) * 1.5
    const dim = y - horizon < 4 ? 1 : 0
    if (out / near < 22) return tone(CARPET, 1.7 + near * 0.6 - dim, x, y)
    if (out / near < 24) return tone(TRIM, near + 0.4 - dim, x, y)
    const isDark = (Math.floor(out / near / 24) + Math.floor(11 / near)) % 2
    const isFar = out / near >= 72
    return FLOOR[Math.max(0, 3 - Number(isFar) - isDark - dim)]
  })
  for (let out = BAY + 14; out < middle + BAY; out += BAY) {
    for (const side of [-1, 1]) {
      paintBanner(surface, middle + side * (out + BAY / 2), Math.round(horizon * 0.7))
      paintColumn(surface, middle + side * out, horizon)
    }
  }
}

export function paintSpotlight(surface: Surface, { x, y }: Cell): void {
  for (let row = 0; row < y - 2; row++) {
    const half = Math.round(12 + (row / y) * 36)
    box(surface, '#fff8c824', x - half, row, half * 2, 1)
    box(surface, '#fff8c824', x - half + 7, row, half * 2 - 14, 1)
  }
  oval(surface, '#fff8c860', { x, y: y - 2 }, 48, 10)
}

export function paintConfetti(surface: Surface, { t, width, height }: Frame, from: number): void {
  for (let index = 0; index < 70; index++) {
    const fallen = (t - from) * (0.04 + luck(index) * 0.04) - luck(index, 1) * height * 0.8
    const sway = Math.sin(t / 380 + index)
    const [x, color] = [luck(index, 2) * width + sway * 4, CONFETTI[index % CONFETTI.length]]
    if (fallen > 0) box(surface, color, x, fallen % height, sway > 0 ? 2 : 1, 2)
  }
}
