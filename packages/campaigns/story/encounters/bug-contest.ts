// A site that sets a task on the open map, and listens for how it goes: the last bug caught counts.
import {
  countOf,
  defineEncounter,
  defineItem,
  defineSystem,
  direct,
  type EncounterContext,
  flagOf,
  holds,
  playKnot,
  property,
  roll,
  say,
  setFlag,
  stepsTaken,
  takeItem,
  type World,
} from 'tallgrass/campaign'

const { about, knot, lines, text } = property

const BALLS = 20
const STEPS = 150
/** A bug scores its full HP, and up to this much more for the share that it has left. */
const CONDITION_POINTS = 20
const RIVAL_POINTS = { least: 70, most: 86 }
const CHAMPION_POINTS = 120
const JUDGE = { speaker: 'Judge', portrait: 'gentleman', back: 'leave' }

type Placing = { readonly name: string; readonly points: number }

const sportBall = defineItem({
  id: 'sport-ball',
  hint: 'Lent for the contest',
  pocket: 'Balls',
  catchMultiplier: 1.5,
})

/** The step on which the whistle goes, or 0 while no contest is on. */
function whistleOf(world: World): number {
  return Number(flagOf(world, 'contestWhistle') ?? 0)
}

const enterCatch = defineSystem({
  name: 'enterCatch',
  phase: 'settle',
  hears: ['caught'],
  run(world, { pokemon: { name, elements, hp, max } }) {
    if (stepsTaken(world) >= whistleOf(world) || !elements.includes('Bug')) return
    const points = max + Math.round((CONDITION_POINTS * hp) / max)
    setFlag(world, 'contestPoints', points)
    say(world, `${name} is now your entry. It looks worth ${points} points.`)
  },
})

function begin({ world, say }: Pick<EncounterContext, 'world' | 'say'>): void {
  setFlag(world, 'contestWhistle', stepsTaken(world) + STEPS)
  setFlag(world, 'contestPoints', 0)
  direct.give(world, 'sport-ball', BALLS)
  say(`${STEPS} steps, from now. Eighty-odd points is a good bug.`, JUDGE.speaker, JUDGE.portrait)
}

/** Reads out the placings, and returns whether the player has won. A tie goes to them. */
function judge(world: World, rivals: readonly Placing[]): boolean {
  const entry = { name: 'You', points: Number(flagOf(world, 'contestPoints') ?? 0) }
  const placings = [entry, ...rivals].sort((a, b) => b.points - a.points)
  const results = placings.map(({ name, points }) => `${name}, ${points}`).join('. ')
  say(world, `The results! ${results}.`, JUDGE.speaker, JUDGE.portrait)
  setFlag(world, 'contestWhistle', 0)
  return placings[0] === entry
}

export default defineEncounter({
  id: 'bug-contest',
  label: 'Contest judge',
  about: 'Lends twenty balls, and marks the last bug that is caught before the whistle.',
  sprite: 'gentleman',
  solid: true,
  uses: [sportBall],
  systems: [enterCatch],
  state: { hasPaid: 'u8' },
  properties: (game) =>
    property.shape({
      rivals: about('Who else enters, a line each.', lines),
      champion: about('One more, who cannot be beaten.', text),
      retired: about('A condition under which the champion scores like anybody else.', text),
      prize: about('What the first win brings.', property.itemIn(game)),
      after: about('A knot to play after the results.', knot),
    }),
  onStep({ world }) {
    if (stepsTaken(world) !== whistleOf(world)) return
    direct.sound(world, 'bell')
    say(world, 'Time! Take your entry to the judge.')
  },
  system(context) {
    const { world, trainer, self, state, properties, answer, ask, finish } = context
    if (!answer && whistleOf(world)) {
      return ask('Ready to be judged?', { judge: 'Judge my entry', leave: 'Not yet' }, JUDGE)
    }
    if (!answer) {
      const rules = `The bug-catching contest! ${BALLS} balls, no fee, and the last bug that you catch is your entry. You keep them all.`
      return ask(rules, { enter: 'Enter', leave: 'Not today' }, JUDGE)
    }
    if (answer === 'enter') begin(context)
    if (answer !== 'judge') return finish()

    const { rivals, champion, retired, prize, after } = properties
    const field = [...rivals, champion].map((name) => {
      const isUnbeatable = name === champion && !holds(world, retired)
      const { least, most } = RIVAL_POINTS
      return { name, points: isUnbeatable ? CHAMPION_POINTS : roll(world, least, most) }
    })
    takeItem(world, trainer, 'sport-ball', countOf(world, trainer, 'sport-ball'))
    const hasWon = judge(world, field)
    setFlag(world, 'contestWon', hasWon)
    if (hasWon && !state.hasPaid[self]) {
      state.hasPaid[self] = 1
      direct.give(world, prize)
    }
    playKnot(world, after)
  },
})
