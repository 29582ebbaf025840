import {
  add,
  canBattle,
  defineEncounter,
  distance,
  emptyCells,
  has,
  joinParty,
  moveTo,
  Name,
  nameOf,
  Position,
  partyOf,
  pick,
  positionOf,
  type SiteContext,
  setSprite,
  spawnWild,
  startBattle,
  viewPokemon,
} from '../kit/basics.ts'

const WARY_WITHIN = 4
/** It stops for breath after this many strides, which is how a trainer gains on it. */
const STAMINA = 2
const DASH = 5

/** One stride away from the trainer, unless it is cornered. */
function flee({ world, trainer, self }: SiteContext): void {
  const threat = positionOf(world, trainer)
  const gap = distance(positionOf(world, self), threat)
  const ways = emptyCells(world, self).filter((cell) => distance(cell, threat) > gap)
  if (ways.length > 0) moveTo(world, self, pick(world, ways))
}

/** A legendary Pokémon that runs from the trainer, and keeps its wounds from one battle to the next. */
export default defineEncounter({
  id: 'roamer',
  about: 'A legendary Pokémon that runs from the player until it is cornered.',
  letter: 'l',
  appears: { perArea: 1, inDesigned: false },
  state: { strides: 'u8' },
  stepRange: WARY_WITHIN,
  setup({ world, self }) {
    const legend = spawnWild(world, { rarity: 'legendary' })
    const { name, species } = viewPokemon(world, legend)
    joinParty(world, self, legend)
    add(world, self, Name.with({ text: `Roaming ${name}` }))
    setSprite(world, self, { species })
  },
  onStep(context) {
    const { self, state } = context
    state.strides[self] = (state.strides[self] + 1) % (STAMINA + 1)
    if (state.strides[self] > 0) flee(context)
  },
  system(context) {
    const { world, trainer, self, answer, say, finish } = context
    const [legend] = partyOf(world, self)
    if (answer === 'caught') say('The old stories will need a new ending.')
    if (answer === 'won') say('It bows its head to you, and is gone like mist off a pond.')
    if (!legend || answer === 'won') return finish({ remove: true })
    if (!answer && canBattle(world, trainer)) {
      say(`The wind drops. The ${nameOf(world, legend)} of the old stories turns to face you.`)
      return startBattle(world, { wild: legend })
    }
    // A lost battle may have sent the trainer to another area, and left this one behind.
    if (has(world, self, Position)) {
      say(`${nameOf(world, legend)} gives you one long look, and bounds away.`)
      for (let stride = 0; stride < DASH; stride++) flee(context)
    }
    finish()
  },
})
