import { type Choice, despawn, type Entity, meaning } from '@tallgrass/engine'
import { defineEncounter, type EncounterContext } from '@tallgrass/overworld'
import { giveItem, joinParty, nameOf, partyOf, pictureOf } from '@tallgrass/pokemon'
import { restorePokemon } from '../creatures/creature-rules.ts'
import { boxOf, isEgg, PARTY_SIZE, teamOf } from '../journey/journey.ts'
import { rulesOf } from '../journey/journey-rules.ts'
import { indexIn, partyChoices, pickedPokemon } from '../party/party-choices.ts'
import { BACK, pageOf, WITH_BACK } from './paging.ts'

const STATE = { page: 'u16', wanted: 'entity', releasing: 'u8' } as const
type Context = EncounterContext<typeof STATE>

const TO_LIST = { ...BACK, id: 'list' }

function releaseSwitch({ world, self, state }: Context, stored: number): Choice[] {
  if (!rulesOf(world).releases || stored === 0) return []
  const isOn = state.releasing[self] === 1
  return [
    { id: 'release', label: 'Release a Pokémon', isOn, means: { type: 'open', menu: 'release' } },
  ]
}

function showBox(context: Context): void {
  const { world, self, state, answer, ask } = context
  const releasing = state.releasing[self] === 1
  const stored = releasing
    ? meaning({ type: 'open', menu: 'farewell' }, partyChoices(world, boxOf(world), 'free'))
    : meaning({ type: 'take' }, partyChoices(world, boxOf(world), 'take'))
  const page = pageOf(stored, state.page[self], answer)
  state.page[self] = page.number
  const alone = teamOf(world).length === 1 ? 'You cannot leave your last Pokémon.' : undefined
  const question = releasing ? 'Who goes free?' : 'Who joins you?'
  const text =
    stored.length > 0 ? `The box holds ${stored.length}. ${question}` : 'The box is empty.'
  const deposit: Choice = {
    id: 'deposit',
    label: 'Leave a Pokémon',
    disabled: alone,
    means: { type: 'open', menu: 'deposit' },
  }
  ask(
    text,
    [...page.entries, ...page.turns, deposit, ...releaseSwitch(context, stored.length), BACK],
    { kind: 'box', ...WITH_BACK },
  )
}

function withdraw({ world, trainer, say }: Context, pokemon: Entity, index?: number): void {
  joinParty(world, trainer, pokemon, index)
  restorePokemon(world, pokemon)
  say(`${nameOf(world, pokemon)} joins your party.`)
}

function askToRelease({ world, self, state, ask }: Context, pokemon: Entity): void {
  const name = nameOf(world, pokemon)
  state.wanted[self] = pokemon
  const farewell: Choice = {
    id: 'farewell',
    label: `Release ${name}`,
    irreversible: true,
    means: { type: 'release' },
  }
  ask(`${name} will not come back. Are you sure?`, [TO_LIST, farewell], {
    portrait: pictureOf(world, pokemon),
    back: TO_LIST.id,
  })
}

function release({ world, trainer, self, state, say }: Context): void {
  const pokemon = state.wanted[self]
  const item = rulesOf(world).holding?.itemOf(world, pokemon)
  if (item) giveItem(world, trainer, item.id)
  say(`Goodbye, ${nameOf(world, pokemon)}!${item ? ` It leaves you its ${item.label}.` : ''}`)
  despawn(world, pokemon)
  state.releasing[self] = 0
}

function askWhoStays({ world, trainer, self, state, ask }: Context, wanted?: Entity): void {
  state.wanted[self] = wanted ?? 0
  const text = wanted ? `Who makes room for ${nameOf(world, wanted)}?` : 'Who stays in the box?'
  const hatched = [...teamOf(world), ...(wanted ? [wanted] : [])].filter(
    (one) => !isEgg(world, one),
  )
  const party = partyChoices(world, trainer, 'leave', (pokemon) =>
    hatched.some((other) => other !== pokemon) ? undefined : 'You would have nobody left to fight.',
  )
  ask(text, [...meaning({ type: 'give' }, party), TO_LIST], { back: TO_LIST.id })
}

/** The box, as a hospital offers it: the party has just been healed, so whoever stays can fight. */
export const boxMenu = defineEncounter({
  id: 'box-menu',
  scene: true,
  state: STATE,
  system(context) {
    const { world, trainer, self, state, answer, say, finish } = context
    if (answer === BACK.id) return finish()
    const wanted = partyOf(world, boxOf(world))[indexIn(answer, 'take') ?? -1]
    if (answer === 'deposit' || (wanted && teamOf(world).length >= PARTY_SIZE)) {
      return askWhoStays(context, wanted)
    }
    const freed = pickedPokemon(world, boxOf(world), 'free', answer)
    if (freed) return askToRelease(context, freed)
    if (answer === 'release') state.releasing[self] ^= 1
    if (answer === 'farewell') release(context)
    const left = pickedPokemon(world, trainer, 'leave', answer)
    if (left) {
      joinParty(world, boxOf(world), left)
      say(`${nameOf(world, left)} settles into the box.`)
      if (state.wanted[self]) withdraw(context, state.wanted[self], indexIn(answer, 'leave'))
    } else if (wanted) withdraw(context, wanted)
    showBox(context)
  },
})
