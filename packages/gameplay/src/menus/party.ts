import { speciesOf } from '@tallgrass/battle/dex'
import {
  add,
  type Choice,
  type Choices,
  type Entity,
  meaning,
  NAME_LENGTH,
  type World,
} from '@tallgrass/engine'
import { defineEncounter, type EncounterContext } from '@tallgrass/overworld'
import { iconOf, joinParty, Name, nameOf, pictureOf } from '@tallgrass/pokemon'
import { isEgg, teamOf } from '../journey/journey.ts'
import { rulesOf } from '../journey/journey-rules.ts'
import { partyChoices, pickedPokemon } from '../party/party-choices.ts'
import { askWhereTo, askWhoMoves, swapPlaces } from '../party/reorder.ts'
import { BACK, WITH_BACK } from './paging.ts'
import { sheetOf, summaryOf } from './summary.ts'

const STATE = { picked: 'entity' } as const
type Context = EncounterContext<typeof STATE>

function heldItemChoices(world: World, pokemon: Entity): Record<string, Omit<Choice, 'id'>> {
  const { holding } = rulesOf(world)
  if (!holding) return {}
  const item = holding.itemOf(world, pokemon)
  return {
    hold: { label: 'Give an item', means: { type: 'open', menu: 'held-items' } },
    ...(item && {
      unhold: { label: `Take the ${item.label}`, ...iconOf(item), means: { type: 'unhold' } },
    }),
  }
}

const NEIGHBOURS: Record<string, Omit<Choice, 'id'>> = {
  next: { label: 'Next Pokémon', means: { type: 'page', by: 1 } },
  previous: { label: 'Previous Pokémon', means: { type: 'page', by: -1 } },
}
const REORDER: Choice = { id: 'reorder', label: 'Reorder', means: { type: 'open', menu: 'order' } }

/** The one after or before, round and round, if that is what the answer asks for. */
function neighbourOf(world: World, pokemon: Entity, answer?: string): Entity | undefined {
  if (answer !== 'next' && answer !== 'previous') return undefined
  const team = teamOf(world)
  return team.at((team.indexOf(pokemon) + (answer === 'next' ? 1 : -1)) % team.length)
}

function showParty({ world, trainer, ask }: Context): void {
  const party = meaning({ type: 'open', menu: 'summary' }, partyChoices(world, trainer, 'member'))
  const choices = [...party, BACK, ...(party.length > 1 ? [REORDER] : [])]
  ask('Your party.', choices, { kind: 'party', ...WITH_BACK })
}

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
    ...(!isEgg(world, pokemon) && {
      nickname: { label: 'Nickname', means: { type: 'open', menu: 'nickname' } },
      ...heldItemChoices(world, pokemon),
    }),
    list: BACK,
    ...(team.length > 1 && NEIGHBOURS),
  }
  const portrait = pictureOf(world, pokemon)
  const { text, facts } = summaryOf(world, pokemon)
  const sheet = sheetOf(world, pokemon)
  ask(text, choices, { kind: 'summary', portrait, facts, sheet, back: 'list' })
}

function askNickname({ world, ask }: Context, pokemon: Entity): void {
  const { name } = speciesOf(world, pokemon)
  ask(
    `What will you call ${nameOf(world, pokemon)}? Leave it empty for plain ${name}.`,
    { summary: BACK },
    {
      portrait: pictureOf(world, pokemon),
      input: {
        label: 'Nickname',
        maxLength: NAME_LENGTH,
        optional: true,
        value: nameOf(world, pokemon),
      },
      dressedAs: 'summary',
      sheet: sheetOf(world, pokemon),
      back: 'summary',
    },
  )
}

export const partyMenu = defineEncounter({
  id: 'party-menu',
  scene: true,
  state: STATE,
  system(context) {
    const { world, trainer, self, state, answer, text, start, finish } = context
    if (answer === BACK.id) return finish()
    const picked =
      pickedPokemon(world, trainer, 'member', answer) ??
      neighbourOf(world, state.picked[self], answer)
    const lifted = pickedPokemon(world, trainer, 'lift', answer)
    const pokemon = picked ?? lifted ?? state.picked[self]
    state.picked[self] = pokemon
    if (lifted) return askWhereTo(context, lifted)
    const displaced = pickedPokemon(world, trainer, 'place', answer)
    if (displaced) swapPlaces(world, pokemon, displaced)
    if (displaced || answer === REORDER.id) return askWhoMoves(context)
    if (answer === 'nickname') return askNickname(context, pokemon)
    const { holding } = rulesOf(world)
    if (holding && (answer === 'hold' || answer === 'unhold')) {
      const member = teamOf(world).indexOf(pokemon)
      return start(holding.menu, { member, takes: answer === 'unhold' })
    }
    if (answer === 'text')
      add(world, pokemon, Name.with({ text: text || speciesOf(world, pokemon).name }))
    if (picked || answer === 'text' || answer === 'summary' || answer === 'done')
      return showSummary(context, pokemon)
    if (answer === 'lead') joinParty(world, trainer, pokemon, 0)
    if (answer === 'down') joinParty(world, trainer, pokemon, teamOf(world).indexOf(pokemon) + 1)
    showParty(context)
  },
})
