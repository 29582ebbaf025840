import { DARKNESS, ramps, type Theme } from './theme.ts'

/** A pattern's name, and then its colours from light to dark. */
type Surface = `${string} #${string}`

interface Room {
  readonly floor: Surface
  readonly wall: Surface
  /** Panelling, skirting, banks and the fronts of counters. */
  readonly trim?: string
  readonly carpet?: string
  /** The tops of counters, and paths and sand. */
  readonly counter?: string
  readonly water?: string
  /** Hewn from rock: its walls have a ragged top, and spires grow in place of trees. */
  readonly rocky?: boolean
}

const OAK = '#d8a870 #a87448 #68443c'
const WALNUT = '#a87050 #784838 #482c30'
const STEEL = '#c8d0e0 #8c98b4 #505878'
const BLUE = '#88b0f0 #5078c8 #344c94'
const GREEN = '#88c890 #4c9468 #2c604c'
const PURPLE = '#c090dc #8454b4 #503480'
const CRIMSON = '#dc6868 #b03848 #742840'
const LINEN = '#ffffff #e8ecf4 #b8c0d8'

const ROCKS = {
  tree: 'spire',
  'tree-wide': 'spire-wide',
  flowers: 'mushrooms',
  'wall-top': 'rock-top',
}

function room({ floor, wall, trim = OAK, carpet = CRIMSON, counter, water, rocky }: Room): Theme {
  const [flooring, ...floorColors] = floor.split(' ')
  const [facing, ...wallColors] = wall.split(' ')
  return {
    room: true,
    land: ramps({
      HGg: floorColors.join(' '),
      Bbc: wallColors.join(' '),
      Oou: trim,
      Rrx: carpet,
      k: '#181428',
      ...(counter && { Ppq: counter }),
      ...(water && { Aaz: water }),
    }),
    fog: DARKNESS,
    frames: {
      grass: 'floor',
      paving: 'tiling',
      flooring: `flooring-${flooring}`,
      facing: `facing-${facing}`,
      ...(rocky && ROCKS),
    },
  }
}

export const ROOM_THEMES = {
  home: room({
    floor: 'planks #f0d4a0 #e4c088 #c8a070',
    wall: 'stripes #fcf8e4 #e4ecc8 #b8cca0',
    carpet: GREEN,
    counter: LINEN,
  }),
  cabin: room({
    floor: 'planks #d0a878 #bc9068 #987050',
    wall: 'logs #d09860 #ac7448 #744834',
    trim: WALNUT,
  }),
  lab: room({
    floor: 'tiles #f4f8fc #dce4ec #b8c4d8',
    wall: 'panels #f4fcfc #d0e8e8 #78b4bc',
    trim: STEEL,
    carpet: BLUE,
    counter: LINEN,
  }),
  hospital: room({
    floor: 'diamonds #fff8e8 #fcecd0 #f0d4b4',
    wall: 'band #fffcf8 #fce8e0 #f0b8b0',
    trim: '#fc9c90 #e45c60 #9c3850',
    carpet: '#fcb8a8 #f08880 #c85868',
    counter: LINEN,
  }),
  shop: room({
    floor: 'checks #f0f8f4 #d4ece8 #b4d4d8',
    wall: 'band #fffcf8 #e4f0fc #b0c8ec',
    trim: BLUE,
    carpet: BLUE,
    counter: LINEN,
  }),
  library: room({
    floor: 'parquet #d0a070 #bc8c60 #9c6c4c',
    wall: 'damask #78ac88 #548c70 #3c6c5c',
    trim: WALNUT,
    counter: OAK,
  }),
  mansion: room({
    floor: 'checks #ece4dc #b4a8b4 #94889c',
    wall: 'damask #b86070 #94405c #6c3050',
    trim: WALNUT,
    counter: OAK,
  }),
  tower: room({
    floor: 'flags #b8b4cc #a09cb8 #807c9c',
    wall: 'ashlar #9c94b8 #787098 #504870',
    trim: '#b8b4cc #807c9c #484064',
    carpet: PURPLE,
  }),
  ship: room({
    floor: 'boards #dcb484 #c89c6c #9c7050',
    wall: 'hull #fcfcfc #e0e8f0 #a8b8d0',
    trim: '#6890cc #3c5c9c #28386c',
  }),
  hideout: room({
    floor: 'plates #9ca4b8 #848ca4 #646884',
    wall: 'pipes #747c98 #585c7c #3c3c58',
    trim: '#c87080 #8c4060 #482848',
    carpet: PURPLE,
    counter: STEEL,
  }),
  league: room({
    floor: 'diamonds #fcfcff #e0e4f4 #bcc0e0',
    wall: 'drapes #7080d8 #4c54ac #343878',
    trim: '#fce080 #d8a040 #84542c',
  }),
  'ice-cave': room({
    floor: 'grit #f4f8ff #d8e4f4 #b4c8e4',
    wall: 'ice #c8ecfc #88bce8 #5884c4',
    trim: '#d8f0fc #80a8dc #44589c',
    counter: LINEN,
    water: '#c0e8fc #4884cc #3464b0',
    rocky: true,
  }),
  mine: room({
    floor: 'grit #b89878 #a08068 #846458',
    wall: 'timbers #8c7470 #6c5458 #483848',
    trim: '#c89860 #906040 #503438',
    counter: '#d0b890 #bca078 #846458',
    water: '#90c8e8 #3c70b0 #2c508c',
    rocky: true,
  }),
  ruins: room({
    floor: 'broken #dcd0a4 #c8b890 #a09074',
    wall: 'glyphs #d0bc88 #ac9468 #786450',
    trim: '#c8b488 #948060 #584840',
    water: '#b8ecdc #48a8a8 #348490',
  }),
  gym: room({
    floor: 'boards #f4dca4 #e8c888 #d0a868',
    wall: 'bricks #f4ecdc #dcd0c0 #b0a098',
    trim: '#f09070 #d05848 #843040',
    carpet: BLUE,
  }),
  'gym-grass': room({
    floor: 'lawn #a8dc7c #8ccc6c #70b460',
    wall: 'trellis #f4fcf0 #c0e8dc #88c4b4',
    trim: '#e8b088 #b87058 #744040',
  }),
  'gym-water': room({
    floor: 'mosaic #f8fcff #d4ecf8 #a4d0ec',
    wall: 'waves #c8f0fc #68bce8 #3c84cc',
    trim: '#e8f8ff #84b4dc #3c5c9c',
    carpet: BLUE,
    water: '#e0fcfc #48c8e4 #34a4d8',
  }),
  'gym-rock': room({
    floor: 'grit #e4c498 #d0ac80 #b08868',
    wall: 'strata #dc9c6c #b87050 #804840',
    trim: '#dca878 #a86c4c #603838',
    rocky: true,
  }),
  'gym-electric': room({
    floor: 'plates #c8d0d8 #acb4c4 #848ca4',
    wall: 'cables #687090 #4c5070 #34344c',
    trim: '#fce468 #d8a434 #504058',
    carpet: '#fcec90 #e8bc40 #a87428',
    counter: STEEL,
  }),
  'gym-fire': room({
    floor: 'embers #806068 #685058 #483440',
    wall: 'bricks #c86848 #9c4438 #602830',
    trim: '#986c68 #64444c #382430',
    water: '#fff088 #f88030 #d84428',
  }),
  'gym-ice': room({
    floor: 'diamonds #ffffff #e8ecfc #c8d0f0',
    wall: 'bricks #e8fcff #b0dcf8 #80ace4',
    trim: '#c8d8fc #8498dc #4c549c',
    carpet: BLUE,
    counter: LINEN,
  }),
  'gym-psychic': room({
    floor: 'rings #e8c8f0 #d0a8e4 #b488d4',
    wall: 'stars #8868c8 #58449c #40307c',
    trim: '#fcc0dc #d078b4 #74407c',
    carpet: PURPLE,
  }),
  'gym-dark': room({
    floor: 'flags #605c80 #504c6c #3c3858',
    wall: 'drapes #84406c #5c2c58 #3c2044',
    trim: '#8480a4 #54506c #2c2840',
    carpet: PURPLE,
    water: '#8878c0 #403878 #302860',
  }),
  'gym-fighting': room({
    floor: 'mats #dce0a0 #c8cc88 #8c9c60',
    wall: 'screens #fffcec #f4ecd0 #d8c8a4',
    trim: WALNUT,
  }),
}
