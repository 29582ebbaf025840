import type { Choice, Entity } from '@tallgrass/engine'
import { defineEncounter } from '@tallgrass/overworld'
import { nameOf, partyOf, pictureOf } from '@tallgrass/pokemon'
import { boxOf, PARTY_SIZE, teamOf } from '../journey/journey.ts'
import { rulesOf } from '../journey/journey-rules.ts'
import { indexIn, memberChoice, pickedPokemon } from '../party/party-choices.ts'
import { BOX_STATE, type BoxContext, browseBox } from './box-browser.ts'
import { deposit, farewellTo, leaveChoices, release, withdraw } from './box-deeds.ts'
import { BROWSE, isBrowsing, TO_LIST } from './browsing.ts'
import { BACK, PAGE_SIZE, pageOf, WITH_BACK } from './paging.ts'

function releaseSwitch({ world, self, state }: BoxContext, stored: number): Choice[] {
  if (!rulesOf(world).releases || stored === 0) return []
  const isOn = state.releasing[self] === 1
  return [
    { id: 'release', label: 'Release a Pokémon', isOn, means: { type: 'open', menu: 'release' } },
  ]
}

function showBox(context: BoxContext): void {
  const { world, self, state, answer, ask } = context
  const releasing = state.releasing[self] === 1
  const stored = partyOf(world, boxOf(world))
  const page = pageOf(stored, state.page[self], answer)
  state.page[self] = page.number
  const entries = page.entries.map((pokemon, at): Choice => {
    const id = `${releasing ? 'free' : 'take'}-${page.number * PAGE_SIZE + at}`
    const choice = memberChoice(world, pokemon, id)
    return { ...choice, means: releasing ? { type: 'open', menu: 'farewell' } : { type: 'take' } }
  })
  const alone = teamOf(world).length === 1 ? 'You cannot leave your last Pokémon.' : undefined
  const question = releasing ? 'Who goes free?' : 'Who joins you?'
  const text =
    stored.length > 0 ? `The box holds ${stored.length}. ${question}` : 'The box is empty.'
  const leave: Choice = {
    id: 'deposit',
    label: 'Leave a Pokémon',
    disabled: alone,
    means: { type: 'open', menu: 'deposit' },
  }
  ask(
    text,
    [...entries, ...page.turns, leave, ...releaseSwitch(context, stored.length), BACK, BROWSE],
    { kind: 'box', ...WITH_BACK },
  )
}

function askToRelease({ world, self, state, ask }: BoxContext, pokemon: Entity): void {
  const { text, choice } = farewellTo(nameOf(world, pokemon))
  state.wanted[self] = pokemon
  ask(text, [TO_LIST, choice], { portrait: pictureOf(world, pokemon), back: TO_LIST.id })
}

function askWhoStays({ world, self, state, ask }: BoxContext, wanted?: Entity): void {
  state.wanted[self] = wanted ?? 0
  const text = wanted ? `Who makes room for ${nameOf(world, wanted)}?` : 'Who stays in the box?'
  ask(text, [...leaveChoices(world, wanted), TO_LIST], { back: TO_LIST.id })
}

/** The box, as a hospital offers it: the party has just been healed, so whoever stays can fight. */
export const boxMenu = defineEncounter({
  id: 'box-menu',
  scene: true,
  state: BOX_STATE,
  system(context) {
    const { world, trainer, self, state, answer, finish } = context
    if (answer === BACK.id) return finish()
    if (isBrowsing(context)) return browseBox(context)
    const wanted = pickedPokemon(world, boxOf(world), 'take', answer)
    if (answer === 'deposit' || (wanted && teamOf(world).length >= PARTY_SIZE)) {
      return askWhoStays(context, wanted)
    }
    const freed = pickedPokemon(world, boxOf(world), 'free', answer)
    if (freed) return askToRelease(context, freed)
    if (answer === 'release') state.releasing[self] ^= 1
    if (answer === 'farewell') {
      release(world, state.wanted[self])
      state.releasing[self] = 0
    }
    const left = pickedPokemon(world, trainer, 'leave', answer)
    if (left) {
      deposit(world, left)
      if (state.wanted[self]) withdraw(world, state.wanted[self], indexIn(answer, 'leave'))
    } else if (wanted) withdraw(world, wanted)
    showBox(context)
  },
})
