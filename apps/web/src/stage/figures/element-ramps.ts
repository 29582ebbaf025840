import type { ElementName } from '@tallgrass/pokemon'
import type { Ramp } from './shaded-canvas.ts'

export const ELEMENT_RAMPS: Readonly<Record<ElementName, Ramp>> = {
  Normal: ['#f8ecd0', '#dcc098', '#b08c68', '#584030'],
  Fire: ['#ffc060', '#f88038', '#d04828', '#681c20'],
  Water: ['#a8e0f8', '#58a8f0', '#3870c8', '#1c3068'],
  Electric: ['#fff8a8', '#f8d838', '#d89c20', '#684418'],
  Grass: ['#b8ec78', '#70c050', '#409048', '#1c482c'],
  Ice: ['#f0fcff', '#a8e4f0', '#68b0d8', '#2c5480'],
  Fighting: ['#f0a078', '#d06848', '#9c4038', '#4c2024'],
  Poison: ['#dca0e8', '#b068c8', '#804498', '#3c2054'],
  Ground: ['#f0d898', '#d4a860', '#a07440', '#503420'],
  Flying: ['#f0f4ff', '#b4c4f4', '#8090d0', '#384070'],
  Psychic: ['#ffc0d8', '#f878a8', '#c84c88', '#60204c'],
  Bug: ['#e0ec80', '#acc438', '#788c28', '#38441c'],
  Rock: ['#d8ccb0', '#ac9c80', '#7c6c5c', '#3c3430'],
  Ghost: ['#b0a0e0', '#7c68b8', '#544488', '#241c48'],
  Dragon: ['#a0b0ff', '#6870e8', '#4c44b0', '#201c5c'],
  Dark: ['#9088a0', '#645c74', '#443c54', '#1c1828'],
  Steel: ['#f0f4f8', '#b8c4d4', '#8490a8', '#38405c'],
  Fairy: ['#fff0f8', '#f8b8dc', '#dc84b8', '#70345c'],
}
