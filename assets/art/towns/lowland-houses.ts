import { Bitmap, type Frames } from '../../../packages/art/src/bitmap.ts'
import { noise } from '../../../packages/art/src/noise.ts'
import { foliage } from '../plants.ts'
import { Facade } from './facade.ts'
import {
  arched,
  chimney,
  DAYLIT,
  flowerBox,
  LAMPLIT,
  logEnds,
  panelDoor,
  plankDoor,
  railing,
  roundWindow,
  sash,
  shrub,
  shuttered,
} from './fittings.ts'
import {
  clapboard,
  logs,
  type Material,
  masonry,
  pantiles,
  planks,
  plaster,
  shingles,
  thatch,
  tin,
} from './materials.ts'

const HALF_TIMBER: Material = (x, y) => {
  const bay = x % 14
  const isBrace = x < 14 ? bay === 22 - y : x > 55 && bay === y - 8
  return bay < 2 || y === 20 || isBrace ? 'u' : 'w'
}

function cottage(): Bitmap {
  return new Facade(5, 66)
    .wall(4, 38, 72, HALF_TIMBER, 'fed')
    .roof([1, 8, 78, 33], thatch('Yyo'), 'Yyo', 14)
    .part(chimney(15, 'Rrx'), 56, 1)
    .dome([28, 22, 24, 15], thatch('PYy'))
    .centre(arched(9, 8, 'u', DAYLIT), 29)
    .pair(sash('w', DAYLIT, 11, 10), 45, 19)
    .pair(flowerBox(), 54, 19)
    .door(plankDoor('Llm', 'o'))
    .finish()
}

function farmhouse(): Bitmap {
  const boards = clapboard('wwf')
  return new Facade(5, 68)
    .wall(48, 44, 28, boards, 'fed')
    .roof([44, 22, 35, 24], shingles('Llm'), 'Llm')
    .part(chimney(13, 'Rrx'), 64, 14)
    .wall(5, 38, 46, boards, 'fed')
    .gable([1, 1, 54, 18], 22, shingles('Llm'), 'wCf', boards)
    .set(roundWindow(9, 'w'), 32, 24)
    .set(shuttered('lm'), 49, 10, 56)
    .set(flowerBox(), 58, 12)
    .door(panelDoor('Rrx'))
    .finish()
}

function barn(): Bitmap {
  const boards = planks('Rrx')
  const doors = new Bitmap(26, 21)
    .fill('w')
    .rect(2, 2, 10, 18, 'x')
    .rect(14, 2, 10, 18, 'x')
    .rect(12, 0, 1, 21, 'k')
  for (const left of [2, 14])
    doors.line(left, 2, left + 9, 19, 'w').line(left + 9, 2, left, 19, 'w')
  const loft = new Bitmap(12, 11)
    .fill('w')
    .rect(1, 1, 10, 9, 'k')
    .ball(6, 9, 5, 3.4, 'PYy')
    .rect(0, 10, 12, 1, 'w')
  return new Facade(5, 74)
    .wall(5, 44, 70, boards, 'fed')
    .gable([1, 1, 78, 26], 20, tin('Cfe'), 'wCf', boards, 2)
    .centre(loft, 32)
    .pair(sash('w', 'dkk', 9, 9), 55, 11)
    .door(doors)
    .finish()
}

function townhouse(): Bitmap {
  const bricks = masonry('Rrx', 6, 3)
  const house = new Facade(3, 78).gable([3, 1, 42, 16], 18, shingles('fed'), 'fed', bricks)
  const front = new Bitmap(42, 60).fill((x, y) => {
    const step = Math.floor(Math.max(Math.abs(x - 20.5) - 1, 0) / 5) * 5
    return y < step ? '.' : y < step + 2 ? 'wf'[y - step] : x > 39 ? 'x' : bricks(x, y)
  })
  return house
    .part(front.rect(0, 37, 42, 2, (_, y) => 'wf'[y - 37]).box(0, 56, 42, 4, 'fed'), 3, 17, 0)
    .centre(roundWindow(8, 'w'), 26)
    .pair(sash('w', DAYLIT, 9, 12), 39, 8)
    .centre(sash('w', DAYLIT, 8, 12), 39)
    .pair(sash('w', DAYLIT, 9, 11), 59, 6)
    .door(panelDoor('Bbc'))
    .finish()
}

function fisherHut(): Bitmap {
  const net = new Bitmap(11, 13).fill((x, y) =>
    y < 13 - Math.abs(x - 5) && ((x + y) % 4 === 0 || (x - y) % 4 === 0) ? 'P' : '.',
  )
  const fish = new Bitmap(14, 6)
    .ball(5.5, 3, 5.5, 2.6, 'wYy')
    .polygon([10, 3, 14, 0, 14, 6], 'y')
    .dot(2, 2, 'k')
  return new Facade(3, 52)
    .wall(3, 28, 42, clapboard('azc'), 'oou')
    .roof([1, 7, 46, 22], (x, y) => tin(x > 27 && x < 40 && y > 9 ? 'Oou' : 'Cfe')(x, y), 'Cfe')
    .part(new Bitmap(3, 11).cylinder(0, 0, 3, 11, 'edd'), 9, 2)
    .part(fish, 17, 24, 0)
    .set(net.ball(3, 9, 1.8, 1.8, 'Rrx').ball(8, 7, 1.8, 1.8, 'wYy'), 33, 4)
    .set(roundWindow(10, 'w'), 35, 33)
    .door(panelDoor('wCf', 'c'))
    .finish()
}

function villa(): Bitmap {
  const whitewash = plaster('wC')
  return new Facade(5, 74)
    .wall(50, 48, 26, whitewash, 'Bbc')
    .terrace([50, 34, 27, 16], 'wpq')
    .set(shrub(), 33, 62)
    .part(railing(27, 'wCf'), 50, 43, 1)
    .wall(4, 24, 48, whitewash, 'Bbc')
    .roof([1, 2, 54, 24], pantiles('Yyo'), 'Yyo', 12)
    .set(shuttered('Bb'), 33, 9, 32)
    .set(flowerBox(), 43, 11, 34)
    .set(shuttered('Bb'), 55, 9, 56)
    .door(plankDoor('Bbc', 'C'))
    .finish()
}

/** The hull of an old boat, keel up. */
function boathouse(): Bitmap {
  const strakes: Material = (_, y) => (y > 17 ? 'wwwC'[y & 3] : 'Rrrx'[y & 3])
  return new Facade(3, 52)
    .wall(4, 38, 40, planks('Oou'))
    .gable([1, 1, 46, 24], 16, strakes, 'POo', planks('Oou'), 1.7)
    .centre(roundWindow(8, 'Y'), 25)
    .door(plankDoor('azc', 'w', 14, 17))
    .set(new Bitmap(5, 16).rect(2, 0, 1, 10, 'P').ball(2.5, 12, 2, 4, 'wPp'), 35, 34)
    .finish()
}

function logCabin(): Bitmap {
  return new Facade(5, 62)
    .wall(5, 35, 70, logs('Oou'))
    .pair(logEnds(5), 36, 2)
    .roof([1, 8, 78, 28], shingles('lmn'), 'Oou')
    .part(chimney(20, 'fed', 9), 10, 1)
    .gable([26, 18, 28, 10], 10, shingles('Llm'), 'POo', planks('Oou'))
    .pair(sash('P', LAMPLIT), 43, 13)
    .door(plankDoor('POo', 'o'))
    .finish()
}

function treeHouse(): Bitmap {
  const bark: Material = (x, y) => 'OooouoOoou'[(x + (noise(x >> 2, y >> 3) % 2)) % 10]
  const house = new Facade(3, 80).drum([2, 36, 44, 43], bark, 8)
  const crown = foliage(new Bitmap(48, 46), 24, 23, 23, 21, 2).outlined('n')
  return house
    .set(crown, 0, 0)
    .set(roundWindow(9, 'P', LAMPLIT), 50, 26)
    .set(roundWindow(7, 'P', LAMPLIT), 61, 9)
    .part(new Bitmap(18, 4).ball(9, 4, 9, 4, 'Rrx').dot(5, 2, 'w').dot(11, 1, 'w'), 15, 59)
    .door(plankDoor('Yyo', 'O', 14, 16))
    .finish()
}

function stiltHouse(): Bitmap {
  const house = new Facade(5, 72)
  for (const left of [5, 21, 55, 71])
    house.part(new Bitmap(4, 14).cylinder(0, 0, 4, 14, 'Oou').rect(0, 10, 4, 4, 'm'), left, 57, 0)
  const steps = new Bitmap(14, 14).fill((x, y) => (x < 1 || x > 12 ? 'o' : 'POuk'[y & 3]))
  return house
    .wall(9, 30, 62, planks('pqo'), undefined, 56)
    .roof([3, 2, 74, 29], thatch('qou'), 'Ppo', 20)
    .pair(sash('q', LAMPLIT, 9, 9), 36, 18)
    .centre(
      new Bitmap(12, 17)
        .fill('k')
        .rect(1, 1, 10, 16, (x, y) => (x === 5 && y > 5 ? 'k' : y % 4 ? 'v' : 'V')),
      38,
    )
    .part(new Bitmap(76, 5).fill(planks('POo')).rect(0, 3, 76, 2, 'u'), 2, 54)
    .pair(railing(28, 'POo').swapped('k', '.'), 47, 2)
    .part(steps, 33, 57, 0)
    .finish()
}

function reedHut(): Bitmap {
  const wattle: Material = (x, y) =>
    x % 6 === 0 ? 'u' : (Math.floor(x / 6) + (y >> 1)) % 2 ? 'O' : 'o'
  return new Facade(3, 56)
    .drum([5, 30, 38, 25], wattle)
    .part(new Bitmap(7, 6).line(0, 0, 4, 5, 'O').line(6, 0, 2, 5, 'o'), 21, 1, 0)
    .dome([1, 4, 46, 34], thatch('Ppq'), 0.85)
    .door(arched(14, 16, 'p', 'k'))
    .finish()
}

/** Homes for meadows, towns, coasts, forests and marshes. */
export function drawLowlandHouses(): Frames {
  return {
    cottage: cottage(),
    farmhouse: farmhouse(),
    barn: barn(),
    townhouse: townhouse(),
    'fisher-hut': fisherHut(),
    villa: villa(),
    boathouse: boathouse(),
    'log-cabin': logCabin(),
    'tree-house': treeHouse(),
    'stilt-house': stiltHouse(),
    'reed-hut': reedHut(),
  }
}
