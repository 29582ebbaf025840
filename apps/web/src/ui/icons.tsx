import { Bitmap, strip } from '@tallgrass/art/bitmap'
import type { Choice } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { PixelArt } from './pixel-art.tsx'

const NAMES = [
  ...['party', 'bag', 'pokedex', 'journal', 'map', 'menu', 'quit'],
  ...['settings', 'controls', 'save', 'replay', 'title', 'box', 'action'],
  'travel',
] as const

export type IconName = (typeof NAMES)[number]

/** In the order of `NAMES`. Each gets its outline when it is drawn. */
const DRAWINGS = [
  ...strip(`
    ....rrrr.... ....uuuu.... .Rrrrrrrrr.. cBBBBBBBBb.. PPp.....aaz. ............ ....RRr.....
    ..rRRrrrrr.. ...u....u... RAarrYrLrrx. cBbbbbbbbbw. PHGgPPpaaaz. wwwwwwwwwwwC .R..Rrx..r..
    .rRwRrrrrrx. .YYYYYYYYYy. Razrrrrrrrx. cBbYYYYYbbw. PGGgHHGpaaz. CCCCCCCCCCCf RRr.Rrx.Rrr.
    .rRRrrrrrrx. YYyyyyyyyyyo rrrrxxxxxxx. cBbYyyyybbw. PGGgHGGgPpz. ............ Rr..Rrx..rrx
    rrrrrkkrrrxx Yyyyyyyyyyyo rxxxrrrrrrx. cBbbbbbbbbw. PuGgHGrgrGp. ............ Rr..Rrx...rx
    kkkkkwwkkkkk YyyyywCyyyyo rrwwwwwwwrx. cBbbbbbbbbw. PGugHGGrHGg. wwwwwwwwwwwC Rr..rxx...rx
    kkkkkwCkkkkk .ooooCfoooo. rrwnLLlnwrx. cBbbbbbbbbw. PGGuHurgrGg. CCCCCCCCCCCf Rr........rx
    wwwwwkkwwwff OyyyyooyyyoO rrwnlLnnwrx. cBbbbbbbbbw. PpGgHGGgHGg. ............ Rrr......rrx
    .wwwwwwwwCf. OyYYYYYYYyoo rrwwwwwwwrx. cbbbbbbbbbw. aapgHGGgHGg. ............ .rrr....rrx.
    .CwwwwwwCff. OyYyyyyyoyoo rrrrrrrrrrx. cwwwwwrrwwC. aazpPHGgPPp. wwwwwwwwwwwC .rrrrrrrrxx.
    ..fCCCCfff.. oyyoooooyyoo rrkkrrBBrrx. .cccccrrccc. aazzaPPpaaz. CCCCCCCCCCCf ..xrrrrxxx..
    ....ffff.... .oooooooooo. .xxxxxxxxx.. ......rx.... ....aazz.... ............ ....xxxx....
  `),
  ...strip(`
    .....wC..... ............ BBCCCCCCbb.. dddddddddddd .....Rr..... ............ .....YY.....
    .wC.wCCf.Cf. .....dd..... BbCCCdCCbbc. dwdwdwdwdwdd ....RRrr.oo. .OOOOOOOOOo. .....Yy.....
    .CCwCCCCCCf. .....d...... BbCCCdCCbbbc dddddddddddd ...RRrrrrou. OPPPPYYPPPOo ....YwYy....
    ..wCCffCCf.. .wwwwwwwwwC. BbffffffbbBc dBBBBBBBBBbd ..RRrrrrrxu. OOOOOYyOOOoo YYYYYwYYYYYy
    .wCCf..CCCf. wCCdCCCCCCCf Bbbbbbbbbbbc dBBBwBBBBBbd .RRrrrrrrrx. oooooyyoooou .YYwwYYYYYy.
    wCCf....CCCf wCdddCCCCrCf Bbwwwwwwwwbc dBBBwwBBBBbd RRxxxxxxxxxx OOOOOYyOOOou ..YYYYYYYy..
    CfCf....CCfe wCCdCCCbCCCf Bbwrrrrrrwbc dBBBwwwBBBbd .qqqqqqqqqq. OOOOOYyOOOou ...YYYYYy...
    .fCCC..CCfe. wCCCCCCCCCCf Bbwwwwwwwwbc dBBBwwBBBBbd .PAaPPPooPp. OOOOOOOOOOou ..YYYYYYYy..
    ..CCCCCCfe.. wCCffffffCCf Bbwffffffwbc dbbbwbbbbbbd .PazPPPouPp. OwwwOOOOOOou ..YYYyyYYy..
    .CCffCCffCe. Cff......Cfe Bbwwwwwwwwbc dddddddddddd .PPPPPPouPp. OCCCOOOOOOou .YYyy..yyYy.
    .fe.fCfe.ee. .fe......fe. bbCCCCCCCCbc dwdwdwdwdwdd .ppppppoupp. OOOOOOOOOOou .Yy......yy.
    .....ee..... ............ cccccccccccc dddddddddddd ............ ooooooooouuu ............
  `),
  ...strip(`
    .....Oo.....
    .PPPPPPPPP..
    .PuuuPuuPPP.
    .PPPPPPPPPPp
    .pppppppppp.
    .....Oo.....
    ..RRRRRRRRr.
    RRrwwrwwwrr.
    ..xxxxxxxxx.
    .....Oo.....
    .....Oo.....
    ...GGOoGg...
  `),
]

const pictures = new Map<string, Bitmap>(
  NAMES.map((name, index) => [name, new Bitmap(14, 14).stamp(DRAWINGS[index], 1, 1).outlined()]),
)

/** The icon for what a choice means. A campaign's own action gets a star. */
export function iconFor({ means }: Choice): IconName {
  if (means?.type === 'quit') return 'quit'
  const menu = means?.type === 'open' ? means.menu : undefined
  return NAMES.find((name) => name === menu) ?? 'action'
}

export function Icon({ name }: { name: IconName }): JSX.Element {
  return <PixelArt picture={pictures.get(name) as Bitmap} />
}
