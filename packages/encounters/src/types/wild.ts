import { defineEncounter, moveTo, openCells, pick, startBattle } from '../kit/basics.ts'

/** Tall grass that hides a wild Pokémon. It stays only if the trainer runs away. */
export default defineEncounter({
  id: 'wild',
  letter: 'w',
  label: 'Tall grass',
  sprite: 'grass',
  system({ world, trainer, answer, finish }) {
    if (!answer) return startBattle(world)
    const ways = answer === 'fled' ? openCells(world, trainer) : []
    if (ways.length > 0) moveTo(world, trainer, pick(world, ways))
    finish({ remove: answer !== 'fled' })
  },
})
