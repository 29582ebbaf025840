import type { Choices, Entity, World } from '../kit.ts'
import {
  boxMenu,
  boxOf,
  countOf,
  defineEncounter,
  giveGift,
  itemKind,
  itemKinds,
  moneyOf,
  partyOf,
  playJingle,
  restoreParty,
  setRespawn,
  teamOf,
} from '../kit.ts'

const CHARITY = { item: 'poke-ball', count: 3 } as const

function isDestitute(world: World, trainer: Entity): boolean {
  const hasBall = itemKinds(world).some(
    ({ id, catchMultiplier }) => catchMultiplier && countOf(world, trainer, id) > 0,
  )
  return !hasBall && moneyOf(world, trainer) < (itemKind(world, CHARITY.item).price ?? 0)
}

/** Heals the party, and opens the box. */
export const hospital = defineEncounter({
  id: 'hospital',
  about:
    'Heals for free, keeps the box, and is where a loser wakes. Give it the sprite `nurse`, or a `building`.',
  sprite: 'door',
  solid: true,
  uses: [boxMenu],
  system({ world, trainer, answer, ask, say, start, finish }) {
    if (answer === 'box') return start(boxMenu)
    if (answer) return finish()
    playJingle(world, 'door')
    setRespawn(world)
    restoreParty(world)
    if (isDestitute(world, trainer)) {
      say('No balls, and no money for any? Take these from the lost property.', 'Nurse', 'nurse')
      giveGift(world, trainer, CHARITY)
    }
    const healed = 'There: your Pokémon are fit and rested.'
    const stored = partyOf(world, boxOf(world)).length
    if (stored === 0 && teamOf(world).length === 1) {
      say(healed, 'Nurse', 'nurse')
      return finish()
    }
    const choices: Choices = {
      leave: { label: 'Leave', means: { type: 'back' } },
      box: {
        label: 'Open the box',
        hint: `${stored} stored`,
        means: { type: 'open', menu: 'box' },
      },
    }
    ask(`${healed} Anything else?`, choices, { speaker: 'Nurse', portrait: 'nurse', back: 'leave' })
  },
})
