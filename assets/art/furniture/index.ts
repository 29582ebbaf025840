import type { Frames } from '../../../packages/art/src/bitmap.ts'
import { drawHalls } from './halls.ts'
import { drawHangings } from './hangings.ts'
import { drawHousehold } from './household.ts'
import { drawMachines } from './machines.ts'
import { drawSeats } from './seats.ts'
import { drawTrades } from './trades.ts'

export function drawFurniture(): Frames {
  return {
    ...drawSeats(),
    ...drawHousehold(),
    ...drawMachines(),
    ...drawTrades(),
    ...drawHalls(),
    ...drawHangings(),
  }
}
