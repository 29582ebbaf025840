import { isIndoors } from '@tallgrass/areas'
import { Bitmap, picture, strip } from '@tallgrass/art/bitmap'
import type { PlaceView } from '@tallgrass/overworld'

function outlined(drawing: Bitmap): Bitmap {
  return new Bitmap(drawing.width + 2, drawing.height + 2).stamp(drawing, 1, 1).outlined()
}

const HOUSE = outlined(
  picture(`
    .RRRRRr.
    RRrrrrrr
    rrrrrrrx
    xxxxxxxx
    wawwowwC
    wwwwuwwC
  `),
)
const [HALL, CAVE, TOWER, RUINS, SHIP] = strip(`
  .....YYy..... .....OOo..... ......V...... ............. ......ur.....
  ...YYYyyyo... ...OOOOooo... .....VVv..... wCCCCCCf..... ......urr....
  .YYYyywyyyoo. ..OOOoOoooo.. ....VVvvc.... ffffffee..C.. ...ww.u......
  YYyyyyyyyyyoo .OOOOOOooouo. ...VVvvvcc... .Cf..Cf...Cf. ..www.uww....
  ooooooooooooo .OOoOuuuoooo. ....wCdCf.... .Cf..Cf...Cf. .wwwC.uwwC...
  .wfwfwfwfwfw. OOOOukkkuooou ....wCCCf.... .Cf..Cf...Cf. .wwwC.uwwwC..
  .wfwfdddfwfw. OoOukkkkkuoou ...VVvvvcc... .Cf..Cl...Cf. ......u......
  .wfwfdddfwfw. OOOukkkkkuouu ....wCdCf.... .lf..Cf.C.lf. OOOOOOOOOOOOo
  wwwwwwwwwwwwC OOoukkkkkuoou ....wCdCf.... wClCCCCCCflle .ooooooooouu.
  CCCCCCCCCCCCf ooouuqqquuuuu ...CCCfffe... ffffffffeeeee ..uuuuuuuu...
`).map(outlined)
const [WAYMARK, UNKNOWN] = strip(`
  .www. .fff.
  wBBbC fwwwe
  wBbbC fwwwe
  wbbcC fwwwe
  .CCC. .eee.
`).map(outlined)
const [BLUE_HOUSE, GREEN_HOUSE] = ['Bbc', 'Llm'].map((roof) => HOUSE.swapped('Rrx', roof))

function town(middle: Bitmap): Bitmap {
  return new Bitmap(27, 22)
    .oval(13.5, 15, 13.5, 7, 'q')
    .oval(13.5, 15, 12.5, 6, 'P')
    .stamp(middle, (27 - middle.width) >> 1, 12 - middle.height)
    .stamp(HOUSE, 1, 10)
    .stamp(BLUE_HOUSE, 16, 11)
}

/** Each kind of place, by what the legend and the card call it. */
export const LANDMARKS = {
  Town: town(GREEN_HOUSE),
  'Gym town': town(HALL.swapped('Yyo', 'Vvc')),
  'Rest stop': HOUSE,
  Wilds: WAYMARK,
  Cave: CAVE,
  Tower: TOWER,
  Ruins: RUINS,
  Ship: SHIP,
  Hall: HALL,
  Unexplored: UNKNOWN,
} satisfies Record<string, Bitmap>

export type Landmark = keyof typeof LANDMARKS

const INDOORS: Readonly<Record<string, Landmark>> = {
  ...{ cave: 'Cave', 'ice-cave': 'Cave', mine: 'Cave', hideout: 'Cave' },
  ...{ tower: 'Tower', ruins: 'Ruins', ship: 'Ship' },
}

export function landmarkOf({ name, theme, services = [] }: PlaceView): Landmark {
  if (!name) return 'Unexplored'
  if (isIndoors(theme)) return INDOORS[theme] ?? 'Hall'
  if (services.includes('gym')) return 'Gym town'
  if (theme === 'town') return 'Town'
  return services.length > 0 ? 'Rest stop' : 'Wilds'
}

export const [PIN, FLAG] = strip(`
  ..RRRr... wYYYy....
  .RRrrrr.. CYwYYYYy.
  RRrwwrrx. CYYYYYYYy
  RrwwwCrx. CYYYYyyy.
  RrrwCrrx. Cyyyy....
  .rrrrrx.. C........
  .rrrrxx.. C........
  ..rrxx... C........
  ...rx.... C........
  ...xx.... f........
`).map(outlined)
