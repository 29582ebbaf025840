import { speciesOf } from '@tallgrass/battle/dex'
import { type Choice, type Entity, keyOf, type World } from '@tallgrass/engine'
import type { EncounterContext } from '@tallgrass/overworld'
import { nameOf, ownerOf, pictureOf, viewPokemon } from '@tallgrass/pokemon'
import { PARTY_SIZE, teamOf } from '../journey/journey.ts'
import { rulesOf } from '../journey/journey-rules.ts'
import { indexIn, pickedPokemon } from '../party/party-choices.ts'
import { boxContents } from './box-contents.ts'
import { deposit, farewellTo, leaveChoices, release, whyNeeded, withdraw } from './box-deeds.ts'
import { askHowToBrowse, BROWSING, browse, TO_LIST } from './browsing.ts'
import { sheetOf, summaryOf } from './summary.ts'

export const BOX_STATE = { ...BROWSING, wanted: 'entity', releasing: 'u8' } as const
export type BoxContext = EncounterContext<typeof BOX_STATE>

const TO_POKEMON: Choice = { ...TO_LIST, id: 'pokemon' }

function choiceOf(world: World, entity: Entity, menu: 'boxed' | 'member'): Choice {
  const pokemon = viewPokemon(world, entity)
  const kind = pokemon.form ?? speciesOf(world, entity).name
  const item = rulesOf(world).holding?.itemOf(world, entity)
  const notes = [
    menu === 'member' && 'In your party',
    !pokemon.egg && kind !== pokemon.name && kind,
    item && `Holds ${item.label}`,
  ]
  return {
    id: `${menu}-${pokemon.key}`,
    label: pokemon.egg ? pokemon.name : `${pokemon.name} Lv ${pokemon.level}`,
    hint: notes.filter(Boolean).join('. ') || undefined,
    pokemon,
    means: { type: 'open', menu },
  }
}

function showGrid(context: BoxContext): void {
  const { world, ask } = context
  const contents = boxContents(world)
  const { entries, choices, note, options } = browse(context, contents)
  const stored = contents.entries.length
  ask(
    stored > 0 ? `The box holds ${stored}.${note}` : 'The box is empty.',
    [
      ...entries.map((pokemon) => choiceOf(world, pokemon, 'boxed')),
      ...teamOf(world).map((pokemon) => choiceOf(world, pokemon, 'member')),
      ...choices,
    ],
    { kind: 'box', ...options },
  )
}

function deedsFor({ world, trainer }: BoxContext, pokemon: Entity): Choice[] {
  if (ownerOf(world, pokemon) === trainer) {
    const disabled = whyNeeded(world, pokemon)
    return [{ id: 'deposit', label: 'Leave in the box', disabled, means: { type: 'give' } }]
  }
  const isFull = teamOf(world).length >= PARTY_SIZE
  return [
    {
      id: 'take',
      label: 'Take',
      disabled: isFull ? 'Your party is full. Swap it for one of them.' : undefined,
      means: { type: 'take' },
    },
    { id: 'swap', label: 'Swap', means: { type: 'open', menu: 'deposit' } },
    { id: 'release', label: 'Release', means: { type: 'open', menu: 'farewell' } },
  ]
}

function askAbout(context: BoxContext, pokemon: Entity): void {
  const { world, answer, ask } = context
  const name = nameOf(world, pokemon)
  const options = {
    kind: 'boxed',
    sheet: sheetOf(world, pokemon),
    portrait: pictureOf(world, pokemon),
    facts: summaryOf(world, pokemon).facts,
    back: TO_POKEMON.id,
  }
  if (answer === 'swap') {
    ask(`Who makes room for ${name}?`, [...leaveChoices(world, pokemon), TO_POKEMON], options)
  } else if (answer === 'release') {
    const { text, choice } = farewellTo(name)
    ask(text, [{ ...TO_POKEMON, id: 'keep', label: 'Keep it' }, choice, TO_POKEMON], options)
  } else {
    const choices = [...deedsFor(context, pokemon), TO_LIST]
    ask(`What will you do with ${name}?`, choices, { ...options, back: TO_LIST.id })
  }
}

function carryOut(context: BoxContext, pokemon: Entity): void {
  const { world, trainer, answer } = context
  const left = pickedPokemon(world, trainer, 'leave', answer)
  if (left) deposit(world, left)
  if (left || answer === 'take') withdraw(world, pokemon, indexIn(answer, 'leave'))
  if (answer === 'deposit') deposit(world, pokemon)
  if (answer === 'farewell') release(world, pokemon)
  if (!askHowToBrowse(context, () => boxContents(world))) showGrid(context)
}

/** The box in pages of 30 beside the party. Picking a Pokémon asks what to do with it. */
export function browseBox(context: BoxContext): void {
  const { world, self, state, answer = '' } = context
  const key = indexIn(answer, 'boxed') ?? indexIn(answer, 'member')
  if (key !== undefined) {
    const all = [...teamOf(world), ...boxContents(world).entries]
    state.wanted[self] = all.find((pokemon) => keyOf(world, pokemon) === key) ?? 0
  }
  const pokemon = state.wanted[self]
  const asks = key !== undefined || ['swap', 'release', 'keep', TO_POKEMON.id].includes(answer)
  if (pokemon && asks) askAbout(context, pokemon)
  else carryOut(context, pokemon)
}
