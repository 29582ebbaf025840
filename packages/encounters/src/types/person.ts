import {
  defineEncounter,
  giveItem,
  giveMoney,
  HP,
  hurt,
  Inventory,
  itemKind,
  Party,
  pick,
  roll,
  type Sprite,
  setSprite,
  worth,
} from '../kit/basics.ts'

interface Scene {
  readonly who: string
  readonly sprite: Sprite
  readonly line: string
  /** An item's id, `money` or `hurt`. */
  readonly effect: string
  readonly amount: readonly [min: number, max: number]
  /** What the trainer is told when it hurts. */
  readonly mishap?: string
}

export const SCENES: readonly Scene[] = [
  {
    who: 'Misty',
    sprite: 'cyclist',
    line: 'You! I would know the kid who wrecked my bike anywhere!',
    effect: 'hurt',
    amount: [1, 4],
    mishap: 'She swings her bicycle pump.',
  },
  {
    who: 'Team Rocket',
    sprite: 'grunt',
    line: 'One more step, please. A little to the left... perfect.',
    effect: 'hurt',
    amount: [2, 5],
    mishap: 'The ground gives way: a pit trap!',
  },
  {
    who: 'Officer Jenny',
    sprite: 'officer',
    line: 'Those footprints you reported led us straight to the thieves. Here is your reward.',
    effect: 'money',
    amount: [4, 8],
  },
  {
    who: 'Charmander',
    sprite: { species: 4 },
    line: 'Char. Hmph. (It is sulking, and does not want to be patted.)',
    effect: 'hurt',
    amount: [1, 3],
    mishap: 'You pat it anyway, and it singes your sleeve.',
  },
  {
    who: 'Nurse Joy',
    sprite: 'nurse',
    line: 'I always pack too much for a house call. Lighten my bag, would you?',
    effect: 'potion',
    amount: [1, 2],
  },
  {
    who: 'Hiker',
    sprite: 'hiker',
    line: 'Took these for mushrooms and carried them all morning. No good in soup!',
    effect: 'poke-ball',
    amount: [1, 3],
  },
  {
    who: 'Granny',
    sprite: 'granny',
    line: 'You look just like my grandchild. Buy yourself something warm, dear.',
    effect: 'money',
    amount: [2, 6],
  },
  {
    who: 'Fisher',
    sprite: 'fisher',
    line: 'Six hours on the bank, and this is all that bit. Take it out of my sight.',
    effect: 'poke-ball',
    amount: [1, 1],
  },
  {
    who: 'Scientist',
    sprite: 'scientist',
    line: 'Batch nineteen! It heals, and this time nobody turns purple.',
    effect: 'potion',
    amount: [1, 1],
  },
  {
    who: 'Youngster',
    sprite: 'boy',
    line: 'Watch my new curveball! Wait, no, duck!',
    effect: 'hurt',
    amount: [1, 2],
    mishap: 'It curves beautifully, into your forehead.',
  },
  {
    who: 'Ranger',
    sprite: 'ranger',
    line: 'You kept to the path and shut the gate. That deserves supplies.',
    effect: 'poke-ball',
    amount: [2, 2],
  },
  {
    who: 'Lass',
    sprite: 'girl',
    line: 'I bet my brother that the next trainer would wear a cap. Half the winnings are yours!',
    effect: 'money',
    amount: [1, 5],
  },
]

/** A passer-by, who gives something or hurts the trainer, and moves on. */
export default defineEncounter({
  id: 'person',
  letter: 'p',
  sprite: 'person',
  solid: true,
  parts: [HP.with({ hp: 25, max: 25 }), Inventory.with(), Party.with()],
  system({ world, trainer, self, say, finish }) {
    const { who, sprite, line, effect, amount, mishap } = pick(world, SCENES)
    const rolled = roll(world, ...amount)
    setSprite(world, self, sprite)
    say(line, who)
    if (effect === 'hurt') {
      const lost = hurt(world, trainer, rolled)
      say(`${mishap} ${lost > 0 ? `You lose ${lost} HP.` : 'Only your pride is hurt.'}`)
    } else if (effect === 'money') {
      const gift = worth(world, rolled)
      giveMoney(world, trainer, gift)
      say(`You receive $${gift}!`)
    } else {
      giveItem(world, trainer, effect, rolled)
      say(`You receive ${rolled} ${itemKind(world, effect).label}${rolled > 1 ? 's' : ''}!`)
    }
    finish({ remove: true })
  },
})
