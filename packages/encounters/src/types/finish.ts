import { areaOf, defineEncounter, nextArea } from '../kit/basics.ts'

/** The gate to the next area. */
export default defineEncounter({
  id: 'finish',
  letter: 'f',
  label: 'Gate',
  sprite: 'gate',
  leadsOut: true,
  system({ world, say, finish }) {
    say('You found the gate! A new area lies ahead.')
    nextArea(world)
    say(`Welcome to ${areaOf(world).name}.`)
    finish()
  },
})
