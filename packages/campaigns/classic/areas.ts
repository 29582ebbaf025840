import { type Area, city, finish, item, person, readGrid, wild } from 'tallgrass/campaign'
import first from './maps/area-1.txt?raw'
import second from './maps/area-2.txt?raw'
import third from './maps/area-3.txt?raw'

const types = [item, wild, person, city, finish].map(({ encounter }) => encounter)

function read(source: string, file: string, name: string, theme: string): Area {
  return { ...readGrid(source, { file, types }).area, name, theme }
}

export const CLASSIC_AREAS: readonly Area[] = [
  read(first, 'area-1.txt', 'Clover Meadow', 'meadow'),
  read(second, 'area-2.txt', 'Whisper Wood', 'forest'),
  read(third, 'area-3.txt', 'Amber Hills', 'autumn'),
]
