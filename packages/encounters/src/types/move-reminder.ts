import * as v from 'valibot'
import {
  BACK,
  type Choice,
  defineEncounter,
  describeMove,
  type EncounterContext,
  type Entity,
  forgottenMoves,
  indexIn,
  meaning,
  nameOf,
  offerMove,
  pageOf,
  partyChoices,
  pickedPokemon,
  property,
} from '../kit.ts'

const STATE = { pupil: 'entity', page: 'u16' } as const
type Context = EncounterContext<typeof STATE, { name: string }>

function askPupil({ world, trainer, properties, ask }: Context): void {
  const party = partyChoices(world, trainer, 'pupil', (pokemon) =>
    forgottenMoves(world, pokemon).length > 0 ? undefined : 'It has nothing to remember.',
  )
  const choices = [
    ...meaning({ type: 'open', menu: 'moves' }, party),
    { ...BACK, id: 'leave', label: 'Nobody' },
  ]
  ask('A move is never lost, only mislaid. Who needs reminding?', choices, {
    speaker: properties.name,
    back: 'leave',
  })
}

function askMove({ world, self, state, properties, answer, ask }: Context, pupil: Entity): void {
  const page = pageOf(forgottenMoves(world, pupil), state.page[self], answer)
  state.page[self] = page.number
  const moves = page.entries.map(
    (move): Choice => ({
      id: `recall-${move.id}`,
      label: move.name,
      hint: describeMove(move),
      element: move.element,
      means: { type: 'learn', move: move.id },
    }),
  )
  ask(`What should ${nameOf(world, pupil)} remember?`, [...moves, ...page.turns, BACK], {
    speaker: properties.name,
    back: BACK.id,
  })
}

/** Teaches, for nothing, any move that a Pokémon could have learned by its level. */
export const moveReminder = defineEncounter({
  id: 'move-reminder',
  about: 'Teaches a Pokémon a move that it could have learnt by its level.',
  sprite: 'granny',
  solid: true,
  state: STATE,
  properties: v.object({
    name: property.about('What they are called.', v.optional(property.text, 'Move reminder')),
  }),
  system(context) {
    const { world, trainer, self, state, properties, answer, say, finish } = context
    if (answer === 'leave') return finish()
    if (!answer || answer === BACK.id) return askPupil(context)
    const picked = pickedPokemon(world, trainer, 'pupil', answer)
    if (picked) {
      state.pupil[self] = picked
      state.page[self] = 0
    }
    const pupil = state.pupil[self]
    const move = forgottenMoves(world, pupil).find(({ id }) => id === indexIn(answer, 'recall'))
    if (!move) return askMove(context, pupil)
    say('Now, where did you last have it? There we are.', properties.name)
    offerMove(world, pupil, move.name)
    finish()
  },
})
