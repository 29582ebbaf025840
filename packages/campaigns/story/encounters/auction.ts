// A contest of several rounds against a hidden number: the rival's limit, which a tell gives away.
import {
  type Choices,
  dayOf,
  defineEncounter,
  direct,
  itemKind,
  moneyOf,
  pick,
  property,
  roll,
  takeMoney,
} from 'tallgrass/campaign'

const { about, lines, text, wholeNumber } = property

// Prices are counted in bids, each a tenth of the lot's worth.
const OPENING = 2
const LIMITS = [8, 14] as const
const JUMP = 2
/** This near to their limit, a rival shows the tell, and folds at a jump. */
const NERVE = 4

export default defineEncounter({
  id: 'auction',
  label: 'Lot',
  about: 'One lot, put up once a day. It goes cheaply to a player who reads the other bidder.',
  sprite: 'chest',
  solid: true,
  /** `lostOn` is the last day of the journey on which the player dropped out. */
  state: { bid: 'u16', limit: 'u16', lostOn: 'u16' },
  properties: (game) =>
    property.shape({
      lot: about('How the catalogue describes it.', text),
      item: property.itemIn(game),
      worth: about('About what it fetches.', wholeNumber(10)),
      rival: about('Who else wants it.', text),
      tell: about('What they do when near their limit.', text),
      habits: about('What they do otherwise, a line each.', lines),
    }),
  system({ world, trainer, self, state, properties, answer, ask, say, finish }) {
    const { lot, item, worth, rival, tell, habits } = properties
    const priceOf = (bids: number): number => Math.round((bids * worth) / 10)
    const isRattled = (): boolean => state.limit[self] - state.bid[self] <= NERVE
    const offer = (verb: string, bids: number) => ({
      label: `${verb} $${priceOf(bids)}`,
      disabled: moneyOf(world, trainer) < priceOf(bids) ? 'You have not the money.' : undefined,
      irreversible: true,
    })

    if (state.lostOn[self] === dayOf(world)) {
      say(`Sold to ${rival}, who will have lost it again by tomorrow.`)
      return finish()
    }
    if (!answer) {
      const entry = `${lot}: one ${itemKind(world, item).label}, worth about $${worth}.`
      return ask(entry, { join: `Bid against ${rival}`, leave: 'Only looking' }, { back: 'leave' })
    }
    if (answer === 'leave') return finish()
    if (answer === 'drop') {
      state.lostOn[self] = dayOf(world)
      say(`The hammer falls to ${rival}.`)
      return finish()
    }

    if (answer === 'join') {
      state.bid[self] = OPENING
      state.limit[self] = roll(world, ...LIMITS)
    } else {
      const folds = answer === 'jump' && isRattled()
      const mine = state.bid[self] + (answer === 'jump' ? JUMP : 1)
      if (folds || mine >= state.limit[self]) {
        takeMoney(world, trainer, priceOf(mine))
        direct.sound(world, 'knock')
        say(`${rival} studies the ceiling. Yours, for $${priceOf(mine)}.`)
        direct.give(world, item, 1)
        return finish({ remove: true })
      }
      if (answer === 'jump') {
        say(`Too soon. ${rival} takes that personally.`)
        state.limit[self] += NERVE
      }
      state.bid[self] = mine + 1
    }

    const bid = state.bid[self]
    const choices: Choices = {
      nod: offer('Nod:', bid + 1),
      jump: offer('Jump to', bid + JUMP),
      drop: 'Drop out',
    }
    ask(`${rival} bids $${priceOf(bid)}, and ${isRattled() ? tell : pick(world, habits)}.`, choices)
  },
})
