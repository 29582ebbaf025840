import { battlePlugin, classicRules } from 'tallgrass/battle'
import {
  add,
  type Campaign,
  Creatures,
  city,
  definePlugin,
  defineSystem,
  endGame,
  finish,
  HP,
  hpOf,
  Inventory,
  isOver,
  item,
  person,
  say,
  startScene,
  trainerOf,
  wild,
} from 'tallgrass/campaign'
import { CLASSIC_AREAS } from './areas.ts'
import { classicMenu } from './battle-menu.ts'
import { checkPokemon, classicCreatures } from './creatures.ts'
import { professor } from './professor.ts'

const collapse = defineSystem({
  name: 'collapse',
  phase: 'cleanup',
  when: (world) => !isOver(world) && hpOf(world, trainerOf(world)) === 0,
  run(world) {
    say(world, 'Your legs give out, and the journey ends here.')
    endGame(world)
  },
})

const classicPlay = definePlugin({
  id: 'classic-play',
  uses: [battlePlugin, classicRules, classicMenu],
  items: [
    { id: 'potion', label: 'Potion', price: 5, hint: 'Restores a Pokémon to full HP' },
    { id: 'poke-ball', label: 'Poké Ball', price: 3, hint: 'Works best on a weakened Pokémon' },
  ],
  provides: [Creatures.provide(classicCreatures)],
  actions: [
    { id: 'quit', label: 'Quit', irreversible: true, means: { type: 'quit' }, run: endGame },
  ],
  systems: [collapse],
  check: checkPokemon,
})

/** The first game: three grids of 5 x 5, six Pokémon, and a trainer with HP to lose. */
export const classic: Campaign = {
  id: 'classic',
  name: 'Classic',
  areas: CLASSIC_AREAS,
  plugins: [classicPlay, professor, item, wild, person, city, finish],
  start(world) {
    const pockets = Inventory.with({ money: 25, items: { potion: 1, 'poke-ball': 5 } })
    add(world, trainerOf(world), HP.with({ hp: 25, max: 25 }), pockets)
    startScene(world, professor)
  },
}
