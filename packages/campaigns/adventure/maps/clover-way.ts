import { type AreaPlan, item, sign, site, team, weighted } from '../world/plan.ts'
import { decor } from '../world/scenery.ts'
import terrain from './clover-way.txt?raw'

export const cloverWay: AreaPlan = {
  id: 'clover-way',
  terrain,
  name: 'Clover Way',
  theme: 'meadow',
  place: { x: 0, y: 4 },
  gates: [
    { to: 'fernhollow', x: 19, y: 47, heading: 'south' },
    { to: 'millbrook', x: 21, y: 0, heading: 'north' },
  ],
  wild: {
    levels: [3, 6],
    count: 10,
    species: weighted({
      Pidgey: 5,
      Zigzagoon: 5,
      Lillipup: 4,
      Hoppip: 3,
      Starly: 4,
      Mareep: 3,
      Shinx: 2,
      Ralts: 1,
      Fletchling: 1,
    }),
    water: ['Magikarp', 'Marill', 'Surskit'],
  },
  decor: [decor('big-tree', 33, 36), decor('windmill', 8, 8), decor('tent', 33, 8)],
  sites: [
    sign(
      18,
      43,
      'Clover Way. Millbrook lies north, over the brook. Ledges can be hopped down but not climbed: a quick way home.',
    ),
    sign(24, 5, 'Millbrook is just ahead, with a hospital that heals for free.'),
    site('villager', 22, 40, {
      name: 'Ranger Holly',
      sprite: 'ranger',
      facing: 'west',
      lines: [
        'Trainers challenge anyone who crosses their line of sight.',
        'It is considered good manners. Catch a friend or two first.',
      ],
    }),
    site('trainer', 7, 31, {
      name: 'Schoolboy Ned',
      sprite: 'boy',
      facing: 'east',
      sight: 4,
      team: team({ Rattata: 4 }),
      intro: 'I have never lost a battle! This is my first.',
      defeat: 'So much for the streak.',
    }),
    site('trainer', 30, 18, {
      name: 'Picnicker Bea',
      sprite: 'girl',
      facing: 'west',
      sight: 4,
      team: team({ Hoppip: 5, Bidoof: 5 }),
      intro: 'You trod on my sandwich. Prepare yourself.',
      defeat: 'It was only cucumber.',
    }),
    site('rematch', 19, 8, {
      meeting: 0,
      facing: 'east',
      sight: 3,
      level: 6,
      team: team({ Starly: 4 }),
      intro: 'There you are! I have been standing here looking casual for ages.',
      defeat: 'That was a warm-up. It does not go on the record.',
    }),
    site('villager', 31, 10, {
      name: 'Camper Jo',
      sprite: 'hiker',
      facing: 'south',
      lines: [
        'Side paths nearly always end in something good.',
        'This one ends in me. Sorry. Have this.',
      ],
      gift: { item: 'antidote', count: 2 },
    }),
    site('fishing-spot', 7, 25, {}),
    item(35, 39, 'potion', 2),
    item(5, 41, 'poke-ball', 2),
    item(5, 12, 'rare-candy'),
    item(35, 28, 'paralyze-heal'),
  ],
}
