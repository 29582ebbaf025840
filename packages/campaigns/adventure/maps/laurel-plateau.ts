import { type AreaPlan, item, sign, site, team } from '../world/plan.ts'
import { decor } from '../world/scenery.ts'
import { STOCK } from '../world/stock.ts'
import terrain from './laurel-plateau.txt?raw'

export const laurelPlateau: AreaPlan = {
  id: 'laurel-plateau',
  terrain,
  name: 'Laurel Plateau',
  theme: 'town',
  place: { x: 1, y: 0 },
  gates: [
    { to: 'last-ascent', x: 0, y: 31, heading: 'west' },
    { to: 'frontier-1', x: 42, y: 31, heading: 'east' },
  ],
  decor: [
    decor('league', 21, 7),
    decor('fountain', 21, 32),
    decor('statue', 17, 9),
    decor('statue', 25, 9),
    decor('statue', 17, 13),
    decor('statue', 25, 13),
    decor('lamp', 19, 22),
    decor('lamp', 23, 22),
    decor('lamp', 19, 26),
    decor('lamp', 23, 26),
    decor('big-tree', 7, 14),
    decor('big-tree', 35, 14),
    decor('lamp', 7, 30),
    decor('lamp', 35, 30),
  ],
  sites: [
    site('hospital', 13, 30, {}),
    site('shop', 29, 30, { stock: STOCK.league }),
    sign(
      5,
      30,
      'Laurel Plateau, home of the league. Heal, shop, breathe; then go north from the fountain.',
    ),
    sign(
      24,
      27,
      'Champion Valeria keeps five Pokémon of up to level 42, each of another element. Bring a mixed team.',
    ),
    sign(
      36,
      33,
      'East: the Frontier. It has no end, and every kind of Pokémon lives somewhere along it. Champions only.',
    ),
    site('champion', 21, 10, {
      name: 'Valeria',
      team: team({ Arcanine: 37, Milotic: 37, Magnezone: 38, Breloom: 38, Flygon: 41 }),
      intro:
        'I watched you all the way up the mountain. You stopped for every single item. Good: so did I. Begin!',
      defeat:
        'At last! Do you know how long I have wanted a holiday? The title is yours, Champion, and so is the Frontier.',
    }),
    site('guard', 39, 31, {
      name: 'Warden Vale',
      sprite: 'officer',
      badges: 5,
      refusal: 'Only a champion goes into the Frontier. The vacancy is just north of here.',
      welcome: 'Champion! The map stops at my boots. Do write and tell us what is out there.',
    }),
    site('villager', 17, 34, {
      name: 'Groundsman Bay',
      sprite: 'hiker',
      facing: 'east',
      lines: [
        'Win or lose, keep off the flowers.',
        'Here. Somebody dropped it while running away.',
      ],
      gift: { item: 'max-revive', count: 1 },
    }),
    site('villager', 25, 34, {
      name: 'Superfan Kit',
      sprite: 'girl',
      facing: 'west',
      lines: [
        'Valeria saves her Flygon for last, and it cannot stand Ice.',
        'I know her shoe size too, if that helps.',
      ],
    }),
    item(5, 16, 'max-potion'),
    item(37, 16, 'ether', 2),
  ],
}
