import { type Choice, type Entity, meaning } from '@tallgrass/engine'
import { defineEncounter, type EncounterContext } from '@tallgrass/overworld'
import { joinParty, nameOf, partyOf } from '@tallgrass/pokemon'
import { restorePokemon } from '../creatures/creature-rules.ts'
import { boxOf, PARTY_SIZE, teamOf } from '../journey/journey.ts'
import { indexIn, partyChoices, pickedPokemon } from '../party/party-choices.ts'
import { BACK, pageOf, WITH_BACK } from './paging.ts'

const STATE = { page: 'u16', wanted: 'entity' } as const
type Context = EncounterContext<typeof STATE>

const TO_LIST = { ...BACK, id: 'list' }

function showBox({ world, self, state, answer, ask }: Context): void {
  const stored = meaning({ type: 'take' }, partyChoices(world, boxOf(world), 'take'))
  const page = pageOf(stored, state.page[self], answer)
  state.page[self] = page.number
  const alone = teamOf(world).length === 1 ? 'You cannot leave your last Pokémon.' : undefined
  const text =
    stored.length > 0 ? `The box holds ${stored.length}. Who joins you?` : 'The box is empty.'
  const deposit: Choice = {
    id: 'deposit',
    label: 'Leave a Pokémon',
    disabled: alone,
    means: { type: 'open', menu: 'deposit' },
  }
  ask(text, [...page.entries, ...page.turns, deposit, BACK], { kind: 'box', ...WITH_BACK })
}

function withdraw({ world, trainer, say }: Context, pokemon: Entity, index?: number): void {
  joinParty(world, trainer, pokemon, index)
  restorePokemon(world, pokemon)
  say(`${nameOf(world, pokemon)} joins your party.`)
}

/** The box, as a hospital offers it: the party has just been healed, so whoever stays can fight. */
export const boxMenu = defineEncounter({
  id: 'box-menu',
  scene: true,
  state: STATE,
  system(context) {
    const { world, trainer, self, state, answer, ask, say, finish } = context
    if (answer === BACK.id) return finish()
    const wanted = partyOf(world, boxOf(world))[indexIn(answer, 'take') ?? -1]
    if (answer === 'deposit' || (wanted && teamOf(world).length >= PARTY_SIZE)) {
      state.wanted[self] = wanted ?? 0
      const text = wanted ? `Who makes room for ${nameOf(world, wanted)}?` : 'Who stays in the box?'
      const party = meaning({ type: 'give' }, partyChoices(world, trainer, 'leave'))
      return ask(text, [...party, TO_LIST], { back: TO_LIST.id })
    }
    const left = pickedPokemon(world, trainer, 'leave', answer)
    if (left) {
      joinParty(world, boxOf(world), left)
      say(`${nameOf(world, left)} settles into the box.`)
      if (state.wanted[self]) withdraw(context, state.wanted[self], indexIn(answer, 'leave'))
    } else if (wanted) withdraw(context, wanted)
    showBox(context)
  },
})
