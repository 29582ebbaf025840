// Hazards and screens, as they are seen on a side's ground.
import { Bitmap, CLEAR, picture, strip } from '@tallgrass/art/bitmap'

/** A picture, and where the middle of its foot is, in stage pixels from the side's footing. */
export interface Prop {
  readonly picture: Bitmap
  /** Towards the other side. */
  readonly forward: number
  readonly down: number
}

const SPIKE = picture(`
  .....k.....
  ....kwk....
  ....kCk....
  ...kwfek...
  ...kCfek...
  .kkCffedkk.
  kwCffeeeddk
  .kkkkedkkk.
  .....kk....
`)
const BARB = SPIKE.swapped('wCfed', 'wVVvc')
const ROCKS = strip(`
  .....k... ...k.....
  ....kPk.. ..kPk....
  ...kPOk.. ..kPOk...
  ...kPOok. .kPPOok..
  ..kPOOok. .kPOOook.
  .kPPOoouk kPOOoouk.
  .kPOOoouk kOOooouk.
  kPOOoouk. .kOoouk..
  kOOoouuk. ..kouk...
  .kOouuk.. ...kk....
  ..kouk... .........
  ...kk.... .........
`)

function drawWeb(): Bitmap {
  const web = new Bitmap(61, 19)
  const corner = (spoke: number, reach: number): [number, number] => [
    Math.round(30 + 30 * reach * Math.cos((spoke * Math.PI) / 5)),
    Math.round(8 + 8 * reach * Math.sin((spoke * Math.PI) / 5)),
  ]
  for (let spoke = 0; spoke < 10; spoke++) {
    web.line(30, 8, ...corner(spoke, 1), 'w')
    for (const reach of [0.45, 0.85])
      web.line(...corner(spoke, reach), ...corner(spoke + 1, reach), 'w')
  }
  return new Bitmap(61, 19).stamp(web.swapped('w', '-'), 0, 1).stamp(web)
}

/** A pane that stands aslant. Its tint is a dither, so the Pokémon shows through. */
function drawPane([light, dark]: string): Bitmap {
  const [width, height] = [20, 50]
  return new Bitmap(width, height + width / 2).fill((x, top) => {
    const y = top - (x >> 1)
    if (y < 0 || y >= height) return CLEAR
    if (x === 0 || y === 0) return 'w'
    if (x === width - 1 || y === height - 1) return dark
    const isGlint = [14, 15, 16, 20, 48, 49].includes(x + y)
    return isGlint ? 'w' : (x + top) % 2 === 0 ? light : '~'
  })
}

const GUST = picture(`
  ...................www..
  ..................w...w.
  ......................w.
  ....wwwwwwwwwwwwwwwwww..
  ........................
  CCCCCCCCCCCCCC..........
`)

function scatter(pictures: readonly Bitmap[], ...spots: [forward: number, down: number][]): Prop[] {
  return spots.map(([forward, down], index) => ({
    picture: pictures[index % pictures.length],
    forward,
    down,
  }))
}

/** By the effect's name, what each of its layers adds. */
export const PROPS: Readonly<Record<string, readonly (readonly Prop[])[]>> = {
  'Sticky Web': [scatter([drawWeb()], [0, 17])],
  Spikes: [
    scatter([SPIKE], [-40, 8], [34, 11]),
    scatter([SPIKE], [-16, 14], [52, 4]),
    scatter([SPIKE], [-56, 1], [10, 15]),
  ],
  'Toxic Spikes': [scatter([BARB], [-28, 13], [22, 14]), scatter([BARB], [-50, 9], [45, 12])],
  'Stealth Rock': [scatter(ROCKS, [-58, -14], [-44, -4], [40, -2], [60, -12])],
  Reflect: [scatter([drawPane('Bb')], [44, 2])],
  'Light Screen': [scatter([drawPane('Yy')], [54, -1])],
  'Aurora Veil': [scatter([drawPane('AV')], [64, -4])],
  Tailwind: [scatter([GUST], [-62, -44], [-50, -30], [-68, -20])],
}
