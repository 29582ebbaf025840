import { Bitmap, type Frames, series } from '../../packages/art/src/bitmap.ts'
import {
  BAG,
  EGG,
  FLASK,
  GLASS_DOOR,
  HEART,
  plate,
  roof,
  STAR,
  WINDOW,
  WOODEN_DOOR,
} from './building-parts.ts'

interface Plan {
  readonly width: number
  readonly roofHeight: number
  readonly wallHeight: number
  readonly roof: string
  readonly wall: string
  /** Public buildings show one over a glass door. Homes have a chimney instead. */
  readonly emblem?: Bitmap
  readonly columns?: boolean
}

/** Room above the roof for a chimney. */
const HEADROOM = 4

function paintFront(canvas: Bitmap, plan: Plan): void {
  const { width, wallHeight, wall } = plan
  const floor = canvas.height - 1
  const top = floor - wallHeight
  canvas.box(3, top, width - 6, wallHeight, wall)
  for (let y = top + 4; y < floor - 3; y += 4) canvas.rect(4, y, width - 8, 1, wall[0])
  canvas.box(3, floor - 3, width - 6, 3, 'fed').rect(3, top, width - 6, 2, wall[2])
  for (let x = 7; x < width / 2 - 14; x += 13) {
    for (const left of [x, width - 8 - x]) {
      for (let y = floor - 12; y > top + 1; y -= 12) canvas.stamp(WINDOW, left, y)
    }
    if (!plan.columns) continue
    for (const left of [x + 9, width - 12 - x]) canvas.box(left, top + 2, 3, wallHeight - 3, 'wwf')
  }
  const door = plan.emblem ? GLASS_DOOR : WOODEN_DOOR
  canvas.stamp(door, (width - door.width) / 2, floor - door.height)
}

function building(plan: Plan): Bitmap {
  const { width, roofHeight, wallHeight, emblem } = plan
  const height = HEADROOM + roofHeight + wallHeight + 1
  const canvas = new Bitmap(width, height)
  paintFront(canvas, plan)
  canvas.stamp(roof(width - 2, roofHeight, plan.roof), 1, HEADROOM)
  if (emblem) canvas.stamp(plate(emblem), width / 2 - 6, HEADROOM + roofHeight - 11)
  else canvas.box(width - 16, 2, 6, 8, 'fed').box(width - 17, 1, 8, 3, 'Cfd')
  return new Bitmap(width, height)
    .rect(4, height - wallHeight, width - 4, wallHeight, '-')
    .stamp(canvas.outlined())
}

const HOME = { width: 48, roofHeight: 21, wallHeight: 17, wall: 'wPq' }
const STORE = { ...HOME, wall: 'wCf' }
const HALL = { width: 80, roofHeight: 30, wallHeight: 22 }
/** Small enough for two to share a plot with a lane between them. */
const KIOSK = { width: 28, roofHeight: 16, wallHeight: 14, wall: 'wCf' }

function league(): Bitmap {
  const style = { roof: 'Vvc', wall: 'wCf', emblem: STAR, columns: true }
  const tower = building({ ...style, width: 48, roofHeight: 26, wallHeight: 52 })
  return new Bitmap(112, 83)
    .stamp(building({ ...style, width: 112, roofHeight: 32, wallHeight: 30 }), 0, 16)
    .stamp(tower, 32, 0)
}

/** A round tower that narrows upwards, with its ramp chosen by row. */
function tower(height: number, top: number, rampAt: (y: number) => string): Bitmap {
  const canvas = new Bitmap(48, height)
    .box(3, height - 15, 42, 14, 'wPq')
    .box(3, height - 4, 42, 3, 'fed')
  canvas.stamp(roof(46, 14, 'azc'), 1, height - 27)
  canvas.fill((x, y) => {
    const across = (x - 23.5) / (8 + ((y - top) * 8) / (height - top))
    if (y < top || y > height - 2 || Math.abs(across) > 1) return '.'
    if (Math.abs(across) > 0.92) return 'd'
    return rampAt(y + Math.round(across * across * 2))[across < -0.45 ? 0 : across < 0.5 ? 1 : 2]
  })
  return canvas.stamp(WOODEN_DOOR, 19, height - 12).stamp(WINDOW, 20, height - 30)
}

function lighthouse(): Bitmap {
  return tower(78, 20, (y) => (Math.floor(y / 11) % 2 ? 'Rrx' : 'wCf'))
    .ball(24, 9, 8, 7, 'Rrx')
    .box(17, 9, 14, 10, 'wYy')
    .rect(21, 9, 1, 10, 'd')
    .rect(26, 9, 1, 10, 'd')
    .box(13, 18, 22, 4, 'fed')
    .outlined()
}

function windmill(frame: number): Bitmap {
  const sails = new Bitmap(48, 68).fill((x, y) => {
    const turn = (Math.PI * (frame + 2)) / 8
    const along = (x - 23.5) * Math.cos(turn) + (y - 23.5) * Math.sin(turn)
    const across = (y - 23.5) * Math.cos(turn) - (x - 23.5) * Math.sin(turn)
    const arms = [
      [along, across],
      [-along, -across],
      [across, -along],
      [-across, along],
    ]
    const arm = arms.find(
      ([out, side]) => out > 0 && out < 21 && side > -1 && side < (out > 6 ? 6 : 1),
    )
    if (!arm) return '.'
    return arm[1] < 1 ? 'o' : arm[0] % 5 < 1 ? 'f' : 'w'
  })
  const body = tower(68, 22, (y) => (y % 5 ? 'Ppq' : 'pqo')).ball(24, 20, 11, 9, 'Rrx')
  return body.outlined().stamp(sails.outlined('u')).ball(24, 24, 2.5, 2.5, 'Yyu')
}

export function drawBuildings(): Frames {
  const shop = { roof: 'Bbc', emblem: BAG }
  const hospital = { roof: 'Rrx', emblem: HEART }
  const smallShop = building({ ...KIOSK, ...shop })
  const smallHospital = building({ ...KIOSK, ...hospital })
  return {
    house: building({ ...HOME, roof: 'Yyo' }),
    'house-blue': building({ ...HOME, roof: 'azc' }),
    shop: building({ ...STORE, ...shop }),
    hospital: building({ ...STORE, ...hospital }),
    lab: building({ ...HALL, roof: 'fed', wall: 'wPq', emblem: FLASK }),
    gym: building({ ...HALL, roof: 'Oou', wall: 'wPq', emblem: STAR, columns: true }),
    league: league(),
    lighthouse: lighthouse(),
    windmill: windmill(0),
    ...series('windmill', 4, windmill),
    'small-shop': smallShop,
    'small-hospital': smallHospital,
    'small-house': building({ ...KIOSK, roof: 'Yyo', wall: 'wPq' }),
    city: new Bitmap(44, 39).stamp(smallShop).stamp(smallHospital, 16, 4),
    'day-care': building({ ...KIOSK, roof: 'Vvc', wall: 'wPq', emblem: EGG }),
  }
}
