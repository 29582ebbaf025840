import {
  type Choice,
  type Choices,
  countOf,
  defineEncounter,
  type Entity,
  emit,
  giveItem,
  itemKind,
  moneyOf,
  onShow,
  partyOf,
  restorePokemon,
  takeMoney,
  type World,
} from '../kit/basics.ts'

const STOCK = ['potion', 'poke-ball']

function offer(world: World, trainer: Entity, item: string): Choice {
  const kind = itemKind(world, item)
  const { label, price = 0 } = kind
  const money = moneyOf(world, trainer)
  return {
    id: item,
    ...onShow(world, trainer, kind, price),
    means: { type: 'buy', item },
    label: `${label} $${price}`,
    hint: `You have ${countOf(world, trainer, item)}`,
    disabled: money < price ? `You have only $${money}.` : undefined,
    irreversible: true,
  }
}

/** A store and a hospital. One visit is one errand. */
export default defineEncounter({
  id: 'city',
  letter: 'c',
  sprite: 'city',
  system({ world, trainer, answer, ask, say, finish }) {
    if (!answer) {
      const choices: Choices = {
        store: {
          label: 'Store',
          hint: 'Potions and Poké Balls',
          means: { type: 'open', menu: 'shop' },
        },
        hospital: {
          label: 'Hospital',
          hint: 'Heals your Pokémon for free',
          means: { type: 'heal' },
        },
        leave: { label: 'Leave', means: { type: 'back' } },
      }
      return ask('You reach a city. Where will you go?', choices, { kind: 'city', back: 'leave' })
    }
    if (STOCK.includes(answer)) {
      const { label, price = 0 } = itemKind(world, answer)
      if (takeMoney(world, trainer, price)) giveItem(world, trainer, answer)
      say(`One ${label}, there you are.`, 'Clerk', 'clerk')
    }
    if (answer === 'store' || STOCK.includes(answer)) {
      const choices: Choice[] = [
        ...STOCK.map((item) => offer(world, trainer, item)),
        { id: 'exit', label: 'Exit', means: { type: 'back' } },
      ]
      const question = `What can I get you? You have $${moneyOf(world, trainer)}.`
      return ask(question, choices, {
        kind: 'shop',
        speaker: 'Clerk',
        portrait: 'clerk',
        back: 'exit',
      })
    }
    if (answer === 'hospital') {
      emit(world, { type: 'sounded', sound: 'heal' })
      for (const pokemon of partyOf(world, trainer)) restorePokemon(world, pokemon)
      say('All done: your Pokémon are back to full health. Mind how you go!', 'Nurse', 'nurse')
    }
    finish()
  },
})
