import { type AreaPlan, item, sign, site, weighted } from '../world/plan.ts'
import { decor } from '../world/scenery.ts'
import { STOCK } from '../world/stock.ts'
import terrain from './fernhollow.txt?raw'

export const fernhollow: AreaPlan = {
  id: 'fernhollow',
  terrain,
  name: 'Fernhollow',
  theme: 'town',
  place: { x: 0, y: 5 },
  start: { x: 13, y: 22 },
  gates: [{ to: 'clover-way', x: 19, y: 0, heading: 'north' }],
  wild: {
    levels: [2, 3],
    count: 3,
    species: weighted({ Sentret: 4, Bidoof: 4, Sunkern: 3, Azurill: 2, Eevee: 1 }),
    water: ['Magikarp', 'Poliwag', 'Lotad'],
  },
  decor: [
    decor('lab', 27, 20),
    decor('house-blue', 12, 11),
    decor('house', 28, 10),
    decor('house-blue', 7, 20),
    decor('big-tree', 20, 19),
    decor('windmill', 8, 29),
    decor('lamp', 16, 21),
    decor('lamp', 23, 21),
    decor('lamp', 18, 8),
  ],
  sites: [
    site('home', 13, 21, {}),
    site('shop', 24, 11, { stock: STOCK.village }),
    sign(11, 21, 'Home. Step in whenever your Pokémon need a rest, and wipe your feet.'),
    sign(
      21,
      6,
      'North: Clover Way, then Millbrook and its gym. Wild Pokémon wander in the tall grass: walk into one to battle it.',
    ),
    sign(30, 21, 'Pokémon Laboratory. If it is smoking, that is probably on purpose.'),
    site('villager', 18, 21, {
      name: 'Gran Tilly',
      sprite: 'granny',
      facing: 'south',
      lines: [
        'Off to see the world in those shoes?',
        'Take these. I packed them the day you learned to walk.',
      ],
      gift: { item: 'potion', count: 3 },
    }),
    site('villager', 25, 24, {
      name: 'Aide Osric',
      sprite: 'scientist',
      facing: 'north',
      lines: [
        'A tired Pokémon is easier to catch, and a sleeping one easier still.',
        'I have tested this on myself. Here, I have spares.',
      ],
      gift: { item: 'poke-ball', count: 3 },
    }),
    site('villager', 15, 15, {
      name: 'Pim',
      sprite: 'boy',
      facing: 'east',
      wanders: true,
      lines: [
        'Four badges, then the champion. That is my plan too.',
        'I start as soon as I am allowed past the sign.',
      ],
    }),
    site('villager', 22, 30, {
      name: 'Old Wick',
      sprite: 'fisher',
      facing: 'east',
      lines: [
        'Where the water ripples, something is biting.',
        'Forty years at this pond. The Magikarp and I are on first-name terms.',
      ],
    }),
    site('fishing-spot', 27, 31, {}),
    item(5, 34, 'potion'),
    item(35, 6, 'poke-ball', 2),
  ],
}
