import { Bitmap, CLEAR, strip } from '@tallgrass/art/bitmap'

const [TREE, PINE, PALM, CACTUS, WILLOW, SNAG] = strip(`
  ..mmmm.. ...n.... .ll.Ll.. ...m.... ..mmmm.. ........
  .mLLllm. ..nLn... lLLlLlm. ..mLn... .mLLllm. .u...u..
  mLLllllm ..Llm... l.mlm.lm m.mLn... mLlLlllm ..u.ou..
  mLlllmlm .nLlmn.. ..mom..m LmmLn.m. mlmlmlmn ..ouu..u
  mlllmlmn .Lllmm.. ...o.... mLlLnmLn mlmlmlmn ...ouuu.
  nmlmmmmn nLllmmn. ...ou... .nmLlln. m.nmu.mn ...ou...
  .nnmmnn. Llmlmmn. ....o... ..mLnn.. n..ou..n ...ou...
  ..-uu--. nnnunnn. ...ou-.. ..mLn-.. ..-ou--. ..ouuu-.
  ...---.. ..-u---. ...---.. ...---.. ...---.. ...----.
`)
const [TUFT, FLOWERS, HEATHER, REEDS, DUNE, ROCK, POOL, WAVE] = strip(`
  ........ .w...... ........ .u...u.. ........ ........ ..gggg.. ........
  ........ wYw..R.. .V...V.. .u.u.u.. ...HHH.. ..OO.... .gzzzzg. ........
  .g.g.... .w..RYR. VvV.VvV. .m.u.m.. .HH.gggg .OOoou.. gzaAAaaH ..B...B.
  ..g..g.g .g...R.. .m.V.m.. .m.m.m.. H....ggg .Ooouu-. .aaaaaH. BB.BBB.B
  ......g. .....g.. ...m.... aamamaa. ........ ..uuu--. ..HHHH.. ........
`)
const BLOSSOM = TREE.swapped('Llmn', 'wSRx')

/** Lit from the left, with a ridge that wanders down its face. */
function peak(width: number, height: number, cap: number): Bitmap {
  const middle = width / 2
  const rock = new Bitmap(width + 2, height + 1).polygon(
    [
      1,
      height + 1,
      middle - 3,
      height / 2.4,
      middle + 1,
      0,
      middle + 4,
      height / 2.8,
      width + 1,
      height + 1,
    ],
    (x, y) => {
      const isLit = x < middle + [0, 1, 1, 0, 0, 1, 2, 2, 1][y % 9]
      if (y < cap + (x % 3 === 0 ? 2 : x % 3) - 1) return isLit ? 'w' : 'f'
      const isCrag = (x * 2 + y) % 7 === 0 && y % 4 > 1
      return isLit !== isCrag ? 'O' : 'o'
    },
  )
  return rock.outlined('u')
}

function hill(width: number): Bitmap {
  return new Bitmap(width + 2, 6).ball(width / 2 + 1, 7, width / 2, 6, 'HHg').outlined('m')
}

function cloud(...puffs: readonly (readonly [x: number, y: number, radius: number])[]): Bitmap {
  const whole = new Bitmap(30, 14)
  for (const [x, y, radius] of puffs) whole.oval(x, y, radius * 1.25, radius, 'w')
  return whole.redrawn((x, y) => {
    if (whole.at(x, y) === CLEAR) return whole.at(x, y - 1) === CLEAR ? CLEAR : 'f'
    return whole.at(x + 1, y + 2) === CLEAR ? 'C' : 'w'
  })
}

const PEAKS = [peak(14, 10, 0), peak(18, 13, 0), peak(20, 16, 6)]
const SNOW_PEAKS = [peak(14, 11, 5), peak(18, 14, 7), peak(20, 16, 8)]
const HILLS = [hill(11), hill(14)]
const MESA = new Bitmap(16, 9)
  .polygon([1, 9, 4, 1, 12, 1, 15, 9], (x, y) => (y < 3 ? 'P' : x < 9 && y !== 5 ? 'O' : 'o'))
  .outlined('u')

export const VOLCANO: Bitmap = new Bitmap(30, 27)
  .polygon([1, 27, 8, 18, 11, 9, 19, 9, 22, 18, 29, 27], (x, y) => (x < 15 + (y % 3) ? 'O' : 'o'))
  .outlined('u')
  .oval(15, 10, 4, 1.6, 'a')
  .line(14, 11, 12, 19, 'a')
  .line(17, 11, 19, 16, 'z')
  .line(14, 10, 16, 10, 'A')
  .ball(16, 6, 2.5, 2, 'wCf')
  .ball(20, 3, 4, 2.6, 'wCf')

export const WAVES: readonly Bitmap[] = [WAVE, WAVE.mirrored()]
export const CLOUDS: readonly Bitmap[] = [
  cloud([7, 9, 3.5], [14, 6, 5.5], [22, 9, 3.5]),
  cloud([9, 7, 4.5], [17, 8, 4], [23, 10, 2.5], [4, 10, 2]),
  cloud([10, 9, 3], [16, 7, 4]),
]

/** What grows and rises in a theme. Shares are from 0 to 1. */
export interface Cover {
  readonly trees: readonly Bitmap[]
  readonly wooded: number
  readonly heights: readonly Bitmap[]
  readonly hilly: number
  readonly litter: readonly Bitmap[]
  /** Pixels of beach. */
  readonly beach: number
}

const MEADOW: Cover = {
  ...{ trees: [TREE], wooded: 0.36, heights: HILLS, hilly: 0.2 },
  ...{ litter: [TUFT, TUFT, FLOWERS], beach: 2 },
}
const ROCKY: Cover = {
  ...{ trees: [PINE], wooded: 0.3, heights: PEAKS, hilly: 0.8 },
  ...{ litter: [ROCK, TUFT], beach: 0 },
}

const COVERS: Readonly<Record<string, Partial<Cover>>> = {
  forest: { trees: [TREE, TREE, PINE], wooded: 0.9, hilly: 0 },
  autumn: { wooded: 0.62, litter: [TUFT] },
  blossom: { trees: [BLOSSOM, BLOSSOM, BLOSSOM, TREE], wooded: 0.55, litter: [FLOWERS] },
  coast: { trees: [PALM], wooded: 0.3, hilly: 0, litter: [TUFT], beach: 6 },
  mountain: ROCKY,
  snow: { ...ROCKY, heights: SNOW_PEAKS, hilly: 0.5, wooded: 0.45 },
  volcano: {
    ...ROCKY,
    trees: [SNAG],
    heights: PEAKS.slice(0, 2),
    hilly: 0.5,
    litter: [ROCK, POOL],
  },
  desert: { trees: [CACTUS], wooded: 0.2, heights: [MESA], hilly: 0.3, litter: [DUNE], beach: 0 },
  marsh: { trees: [WILLOW], wooded: 0.33, hilly: 0, litter: [REEDS, POOL, POOL], beach: 0 },
  moor: { trees: [SNAG], wooded: 0.15, hilly: 0.55, litter: [HEATHER, HEATHER, ROCK], beach: 0 },
  mist: { trees: [PINE, SNAG], wooded: 0.4, litter: [TUFT] },
}

/** The land about a place that is indoors. */
const OUTSIDE: Readonly<Record<string, string>> = {
  ...{ cave: 'mountain', mine: 'mountain', 'ice-cave': 'snow', ruins: 'moor', ship: 'coast' },
}

/** The outdoor theme that a place's land is drawn in. */
export function climateOf(theme: string): string {
  if (Object.hasOwn(OUTSIDE, theme)) return OUTSIDE[theme]
  return Object.hasOwn(COVERS, theme) || theme === 'town' ? theme : 'meadow'
}

export function coverOf(climate: string): Cover {
  return { ...MEADOW, ...COVERS[climate] }
}
