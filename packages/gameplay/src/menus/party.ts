import { speciesOf } from '@tallgrass/battle/dex'
import { add, type Choices, type Entity, meaning, NAME_LENGTH } from '@tallgrass/engine'
import { defineEncounter, type EncounterContext } from '@tallgrass/overworld'
import { joinParty, Name, nameOf } from '@tallgrass/pokemon'
import { teamOf } from '../journey/journey.ts'
import { partyChoices, pickedPokemon } from '../party/party-choices.ts'
import { BACK, WITH_BACK } from './paging.ts'
import { summaryOf } from './summary.ts'

const STATE = { picked: 'entity' } as const
type Context = EncounterContext<typeof STATE>

function showSummary({ world, ask }: Context, pokemon: Entity): void {
  const team = teamOf(world)
  const leads = team[0] === pokemon ? 'It leads already.' : undefined
  const choices: Choices = {
    lead: {
      label: 'Lead the party',
      hint: 'It fights first, and walks with you',
      disabled: leads,
      means: { type: 'reorder', to: 0 },
    },
    down: {
      label: 'Move down',
      means: { type: 'reorder', to: team.indexOf(pokemon) + 1 },
      disabled: team.at(-1) === pokemon ? 'It is last already.' : undefined,
    },
    nickname: { label: 'Nickname', means: { type: 'open', menu: 'nickname' } },
    list: BACK,
  }
  const portrait = { species: speciesOf(world, pokemon).number }
  const { text, facts } = summaryOf(world, pokemon)
  ask(text, choices, { kind: 'summary', portrait, facts, back: 'list' })
}

function askNickname({ world, ask }: Context, pokemon: Entity): void {
  const { name, number } = speciesOf(world, pokemon)
  ask(
    `What will you call ${nameOf(world, pokemon)}? Leave it empty for plain ${name}.`,
    { summary: BACK },
    {
      portrait: { species: number },
      input: { label: 'Nickname', maxLength: NAME_LENGTH, optional: true },
      back: 'summary',
    },
  )
}

export const partyMenu = defineEncounter({
  id: 'party-menu',
  scene: true,
  state: STATE,
  system(context) {
    const { world, trainer, self, state, answer, text, ask, finish } = context
    if (answer === BACK.id) return finish()
    const picked = pickedPokemon(world, trainer, 'member', answer)
    const pokemon = picked ?? state.picked[self]
    state.picked[self] = pokemon
    if (answer === 'nickname') return askNickname(context, pokemon)
    if (answer === 'text')
      add(world, pokemon, Name.with({ text: text || speciesOf(world, pokemon).name }))
    if (picked || answer === 'text' || answer === 'summary') return showSummary(context, pokemon)
    if (answer === 'lead') joinParty(world, trainer, pokemon, 0)
    if (answer === 'down') joinParty(world, trainer, pokemon, teamOf(world).indexOf(pokemon) + 1)
    const party = meaning({ type: 'open', menu: 'summary' }, partyChoices(world, trainer, 'member'))
    ask('Your party.', [...party, BACK], {
      kind: 'party',
      ...WITH_BACK,
    })
  },
})
