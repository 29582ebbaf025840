import { Bitmap, type Frames } from '../../../packages/art/src/bitmap.ts'
import { noise } from '../../../packages/art/src/noise.ts'
import { plate, STAR } from '../building-parts.ts'
import { foliage } from '../plants.ts'
import { FLAMES } from '../things/flames.ts'
import { Facade } from './facade.ts'
import { arched, icicles, LAMPLIT, roundWindow, SLIDING_DOOR, sash, shrub } from './fittings.ts'
import {
  glazing,
  type Material,
  masonry,
  pantiles,
  plaster,
  SNOW,
  shingles,
  tin,
} from './materials.ts'

const HEIGHT = 96

/** Every gym has the same star over the same door. */
function entrance(gym: Facade, ramp: string): Bitmap {
  const porch = new Bitmap(28, 24).box(0, 0, 28, 24, ramp).box(0, 0, 28, 5, ramp)
  return gym.part(porch, 42, 71, 0).centre(plate(STAR), 64).door(SLIDING_DOOR).finish()
}

function grassGym(): Bitmap {
  const glass = glazing('wAl')
  const gym = new Facade(7, HEIGHT)
    .wall(3, 66, 106, glazing('AHw'), 'Rrx')
    .roof([1, 40, 110, 27], glass, 'Llm', 14)
    .drum([30, 34, 52, 26], glazing('AHw'))
    .dome([27, 7, 58, 33], glass)
    .dome([50, 1, 12, 9], () => 'L', 1)
  const vine = foliage(new Bitmap(26, 22), 13, 11, 12, 10, 1).outlined('n')
  for (const [x, y] of [
    [7, 6],
    [16, 9],
    [10, 14],
  ])
    vine.ball(x, y, 1.8, 1.8, 'wRr')
  return entrance(gym.pair(vine, 73, 0).pair(shrub(), 85, 27), 'Llm')
}

function waterGym(): Bitmap {
  const gym = new Facade(7, HEIGHT).wall(3, 62, 106, masonry('wwC', 8, 8), 'azc')
  for (const [top, ramp, shift] of [
    [10, 'azc', 0],
    [26, 'aaz', 14],
    [42, 'Aaz', 28],
  ] as const) {
    const crestAt = (x: number): number => Math.round(11 * (1 - (((x + shift) % 28) / 27) ** 2))
    const wave = new Bitmap(110, 24).fill((x, y) => {
      const depth = y - Math.min(crestAt(x), ((x + shift) % 28) * 3)
      return depth < 0
        ? '.'
        : depth < 3
          ? 'w'
          : y > 21
            ? ramp[2]
            : depth < 6 || depth === 9
              ? ramp[0]
              : ramp[1]
    })
    gym.part(wave, 1, top)
  }
  return entrance(gym.pair(roundWindow(14, 'Y'), 73, 7, 24), 'azc')
}

function rockGym(): Bitmap {
  const stone = masonry('Oou', 10, 6)
  const battlements = (width: number): Bitmap => {
    const top = new Bitmap(width, 18)
      .box(0, 3, width, 15, 'ppo')
      .rect(2, 5, width - 4, 9, 'u')
      .rect(4, 7, width - 6, 7, 'o')
    for (let x = 0; x < width; x += 8)
      top
        .box(x, 0, 4, 5, 'PPq')
        .rect(x - 1, 9, 6, 5, 'k')
        .box(x, 10, 4, 6, 'Ppq')
    return top
  }
  const gym = new Facade(7, HEIGHT)
    .wall(34, 22, 44, stone)
    .part(battlements(44), 34, 6)
    .centre(arched(8, 13, 'P', 'k'), 30)
    .wall(20, 60, 72, stone)
    .part(battlements(68), 22, 45)
  for (const left of [2, 82])
    gym.wall(left + 1, 42, 26, stone, 'oou').part(battlements(28), left, 26)
  const slit = arched(6, 12, 'P', 'k')
  return entrance(gym.pair(slit, 52, 13).pair(slit, 73, 13), 'fed')
}

function electricGym(): Bitmap {
  const gym = new Facade(7, HEIGHT).wall(3, 58, 106, tin('Cfe')).terrace([2, 28, 108, 31], 'Yed')
  const coil = new Bitmap(16, 44).cylinder(5, 10, 6, 34, 'edk').ball(8, 7, 7, 7, 'wCe')
  for (let y = 16; y < 42; y += 4) coil.cylinder(3 - (y >> 4), y, 10 + (y >> 4) * 2, 2, 'Yyo')
  const bolt = new Bitmap(26, 44).polygon(
    [14, 0, 25, 0, 17, 16, 26, 16, 5, 44, 10, 24, 1, 24],
    (x, y) => (x + y / 2 < 20 ? 'Y' : 'y'),
  )
  const stripes = new Bitmap(106, 5).fill((x, y) => ((x + y) % 8 < 4 ? 'Y' : 'k'))
  gym
    .part(coil, 12, 6)
    .part(coil, 84, 6)
    .part(bolt, 43, 7)
    .set(stripes, 90, 3)
    .pair(sash('d', LAMPLIT, 27, 12), 69, 9)
  return entrance(gym, 'Yyo')
}

function fireGym(): Bitmap {
  const gym = new Facade(7, HEIGHT)
  for (const [left, top, bottom] of [
    [2, 48, 95],
    [17, 32, 58],
    [32, 18, 41],
  ]) {
    gym
      .wall(left, top + 13, 112 - left * 2, masonry('rxu', 8, 4), undefined, bottom)
      .terrace([left, top, 112 - left * 2, 14], 'edk')
  }
  const fire = new Bitmap(28, 26)
    .polygon([2, 20, 4, 9, 8, 13, 13, 0, 19, 10, 23, 6, 26, 19, 21, 26, 7, 26], 'r')
    .polygon([6, 21, 10, 15, 13, 7, 18, 15, 21, 13, 22, 22, 18, 26, 9, 26], 'y')
    .oval(14, 21, 4, 5, 'Y')
    .oval(14, 23, 2, 3, 'w')
  const lava = new Bitmap(6, 33).fill((x, y) =>
    x % 5 === 0 ? 'k' : (y + x * 3) % 7 < 2 ? 'Y' : 'y',
  )
  gym
    .part(fire, 42, 2, 0)
    .pair(FLAMES[1], 47, 5)
    .pair(FLAMES[2], 31, 21)
    .pair(lava, 62, 31)
    .pair(arched(12, 16, 'e', 'Yyr'), 72, 11)
  return entrance(gym, 'edk')
}

function iceGym(): Bitmap {
  const shard = (width: number, height: number): Bitmap =>
    new Bitmap(width, height).polygon(
      [0, width, width / 2, 0, width, width, width, height, 0, height],
      (x, y) => {
        const facet = Math.floor((x * 3) / width)
        if (y < width + 3 - Math.abs(x - width / 2) / 2) return 'wwA'[facet]
        return facet === 1 && (x + y) % 17 < 2 ? 'w' : 'AaB'[facet]
      },
    )
  const gym = new Facade(7, HEIGHT)
  for (const [left, top, width] of [
    [28, 16, 18],
    [66, 20, 18],
    [43, 1, 26],
    [13, 32, 17],
    [82, 28, 17],
  ])
    gym.part(shard(width, 70 - top), left, top, 0)
  gym
    .wall(10, 66, 92, masonry('wAB', 10, 6))
    .roof([8, 52, 96, 15], SNOW, 'wCf', 8)
    .set(icicles(92), 68, 10)
  gym
    .part(shard(13, 44), 2, 51, 0)
    .part(shard(13, 44), 97, 51, 0)
    .pair(arched(11, 16, 'w', 'Bbc'), 75, 23)
  return entrance(gym, 'wCB')
}

function psychicGym(): Bitmap {
  const marble = plaster('wC')
  const starry: Material = (x, y) => (noise(x, y, 2) % 37 === 0 ? 'w' : y % 12 === 9 ? 'Y' : 'V')
  const eye = new Bitmap(26, 14)
    .fill((x, y) => (Math.abs(y - 6.5) < 7 * (1 - ((x - 12.5) / 13) ** 2) ? 'w' : '.'))
    .ball(13, 7, 5.5, 5.5, 'Rrx')
    .oval(13, 7, 2, 3, 'k')
    .dot(11, 4, 'w')
  const gym = new Facade(7, HEIGHT)
    .wall(12, 62, 88, marble, 'Vvc')
    .terrace([12, 44, 88, 19], 'wVv')
    .dome([25, 10, 62, 47], starry)
    .dome([51, 1, 10, 12], () => 'Y', 1.2)
    .part(eye, 43, 29, 1)
  for (const left of [2, 92])
    gym
      .drum([left + 1, 42, 16, 53], marble)
      .dome([left, 22, 18, 23], () => 'V', 0.8)
      .set(arched(6, 10, 'V', 'c'), 54, left + 6)
  return entrance(gym.pair(arched(12, 19, 'Y', 'RVv'), 70, 25), 'Vvc')
}

function darkGym(): Bitmap {
  const stone = masonry('edk', 8, 5)
  const slates = shingles('Vvc')
  const lancet = arched(8, 17, 'e', LAMPLIT)
  const moon = new Bitmap(16, 16).oval(8, 8, 8, 8, (x, y) =>
    Math.hypot(x - 11, y - 6) < 6 ? '.' : 'Y',
  )
  const gym = new Facade(7, HEIGHT)
    .wall(14, 62, 84, stone)
    .roof([12, 32, 88, 31], shingles('vck'), 'edk')
    .wall(35, 54, 42, stone)
    .gable([32, 10, 48, 28], 16, slates, 'fed', stone)
    .centre(moon, 43)
  for (const left of [3, 89])
    gym
      .wall(left, 42, 20, stone, 'edk')
      .dome([left - 2, 3, 24, 42], slates, 1.25)
      .set(lancet, 51, left + 6)
  return entrance(gym.pair(lancet, 72, 9, 25), 'vck')
}

function fightingGym(): Bitmap {
  const panels: Material = (x, y) => (x % 14 < 3 ? 'Rrx'[x % 14] : y % 16 === 7 ? 'x' : 'w')
  const tiles = pantiles('lmn')
  const gym = new Facade(7, HEIGHT)
    .wall(6, 64, 101, panels, 'fed')
    .eaves([1, 38, 110, 28], tiles, 'Yyu')
    .wall(26, 27, 59, panels, undefined, 46)
    .eaves([13, 6, 86, 25], tiles, 'Yyu')
    .pair(new Bitmap(7, 8).polygon([0, 0, 4, 2, 7, 8, 1, 8], 'Y').outlined('u'), 0, 33)
  return entrance(gym, 'Rrx')
}

export function drawGyms(): Frames {
  return {
    'gym-grass': grassGym(),
    'gym-water': waterGym(),
    'gym-rock': rockGym(),
    'gym-electric': electricGym(),
    'gym-fire': fireGym(),
    'gym-ice': iceGym(),
    'gym-psychic': psychicGym(),
    'gym-dark': darkGym(),
    'gym-fighting': fightingGym(),
  }
}
