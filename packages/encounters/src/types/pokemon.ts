import {
  add,
  canBattle,
  defineEncounter,
  Look,
  Name,
  nameOf,
  noteBeaten,
  playKnot,
  property,
  spawnExact,
  speciesNamed,
  startBattle,
} from '../kit.ts'

/** One wild Pokémon that stays in its place. */
export const pokemon = defineEncounter({
  id: 'pokemon',
  about: 'One wild Pokémon that stands in its place until it is caught or beaten.',
  solid: true,
  state: { isOver: 'u8' },
  properties: (game) =>
    property.shape({
      pokemon: property.about(
        'Such as `Snorlax 30`, or a Showdown paste.',
        property.pokemonIn(game),
      ),
      intro: property.about('What is said before the battle.', property.optional(property.text)),
      stays: property.about(
        'Whether it stays when beaten, until it is caught.',
        property.optional(property.yesOrNo, false),
      ),
      music: property.about("The battle's tune.", property.optional(property.text)),
      after: property.about('A knot to play once it is gone.', property.optional(property.text)),
    }),
  parts({ properties }) {
    const { species, shiny } = properties.pokemon
    const { name, number } = speciesNamed(species)
    const sprite = {
      species: number,
      ...(species !== name && { form: species }),
      ...(shiny && { shiny }),
    }
    return [Name.with({ text: name }), Look.with({ sprite })]
  },
  system({ world, trainer, self, state, properties, answer, say, finish }) {
    const { intro, stays, music, after } = properties
    if (state.isOver[self]) return finish({ remove: true })
    if (!answer) {
      say(intro ?? `${nameOf(world, self)} stares at you.`)
      if (!canBattle(world, trainer)) return finish()
      return startBattle(world, { wild: spawnExact(world, properties.pokemon), music })
    }
    if (answer !== 'caught' && (answer !== 'won' || stays)) return finish()
    noteBeaten(world, self)
    if (!after) return finish({ remove: true })
    state.isOver[self] = 1
    add(world, self, Look.with({ sprite: 'door' }))
    playKnot(world, after)
  },
})
